//! A collection and the store's tiles, as cards.

use yosumi_protocol::{
    Item,
    club::{ClubRefusal, Collection},
};

use crate::{
    app::club::{Club, ClubError},
    game::hexaflip::{self, Tile},
    i18n::{Lang, Message, msg},
    present::tiles::{self, Stack, Ware},
    ui::text::{
        console::normalise,
        draw::{self, BOLD, Block, DIM, REVERSE, paint},
    },
};

/// So that a new account's tiles are one page of 80x24.
const OWN_CARD_COLUMNS: usize = 10;
const STORE_CARD_COLUMNS: usize = 12;

/// `None` for a guest.
pub fn fetch(club: &Club) -> Result<Option<Collection>, ClubError> {
    match club.collection() {
        Err(ClubError::Refused(ClubRefusal::NotSignedIn)) => Ok(None),
        outcome => outcome.map(Some),
    }
}

pub fn owned(collection: &Collection) -> hexaflip::Collection {
    hexaflip::Collection::of_items(&collection.items)
}

/// A tile's number in the store, or its name in any language.
pub fn parse_tile(typed: &str) -> Result<Tile, Message> {
    let word = normalise(typed);
    let word = word.trim_start_matches('#');
    let is_named =
        |tile: &Tile| Lang::ALL.iter().any(|it| normalise(&it.text(&tile.name())) == word);
    let tile =
        word.parse().map_or_else(|_| Tile::all().find(is_named), |id| Tile::from_item(Item(id)));
    tile.ok_or_else(|| msg!("text-store-no-such-tile", typed = typed, most = Tile::all().len()))
}

pub fn store_heading(buyer: Option<&Collection>) -> Message {
    match buyer {
        Some(buyer) => msg!("text-store-heading", points = buyer.balance()),
        None => msg!("text-store-heading-guest"),
    }
}

pub fn heading(collection: &Collection) -> Message {
    msg!("text-tiles-heading", count = owned(collection).size(), points = collection.balance())
}

/// What came and went since the collection was last looked at, and whether it is at stake now.
pub fn news(collection: &Collection) -> Vec<Message> {
    let staked = collection.staked.then(|| msg!("text-tiles-staked"));
    tiles::news(collection).into_iter().map(|(text, _)| text).chain(staked).collect()
}

/// The strongest first, each with its name and count.
pub fn collection_cards(lang: Lang, collection: &Collection) -> Vec<Block> {
    let card = |Stack { tile, count, is_new }| {
        let mut tally = format!("x{count}");
        if is_new {
            tally += &format!(" {}", paint(REVERSE, lang.text(&msg!("text-tiles-new"))));
        }
        let captions = [lang.text(&tile.name()), tally];
        draw::card(draw::tile(tile.values(), "", BOLD), &captions, OWN_CARD_COLUMNS)
    };
    tiles::stacks(collection).into_iter().map(card).collect()
}

/// The tile with its number, name and price, and how many the buyer has. One too dear is dimmed.
pub fn store_card(lang: Lang, Ware { tile, owned, lacking }: Ware) -> Block {
    let style = if lacking > 0 { DIM } else { BOLD };
    let price = paint(style, lang.text(&msg!("text-store-price", price = tile.price())));
    let price = if owned > 0 { format!("{price} x{owned}") } else { price };
    let captions = [format!("{} {}", tile.item().0, lang.text(&tile.name())), price];
    draw::card(draw::tile(tile.values(), "", style), &captions, STORE_CARD_COLUMNS)
}

pub fn shelves(cards: &[Block], columns: usize) -> Block {
    let shelves = Block::shelved(cards.iter().cloned(), columns, 1);
    shelves.0.iter().map(|row| row.trim_end().to_owned()).collect()
}

/// How many of the cards fit in these columns and rows. One always does.
pub fn page_size(cards: &[Block], columns: usize, rows: usize) -> usize {
    // Each takes a gap too, but for the last of a row or a column.
    let fit = |room: usize, size: fn(&Block) -> usize| {
        ((room + 1) / (cards.iter().map(size).max().unwrap_or(0) + 1)).max(1)
    };
    fit(columns, Block::width) * fit(rows, Block::height)
}
