//! The tiles off the board: a collection, a hand and the trophies.

use anstyle::Style;
use yosumi_protocol::Player;

use super::input::{letter, pickable};
use crate::{
    client::Table,
    game::{
        Game,
        hexaflip::{HexaFlip, Tile, hand_size},
    },
    i18n::msg,
    ui::text::{
        draw::{self, BOLD, Block, DIM, REVERSE, clip, paint, width},
        game::screen::Screen,
    },
};

/// Room for a number, a space and a name.
const CARD_COLUMNS: usize = 12;
/// A small tile, its caption and a blank row.
const SMALL_CARD_ROWS: usize = 5;

/// The first layout that fits, or else the last.
fn fitting(layouts: impl IntoIterator<Item = Block>, rows: usize) -> Block {
    let mut last = Block::default();
    for layout in layouts {
        last = layout;
        if last.height() <= rows {
            break;
        }
    }
    last
}

/// The tiles that are there, each with its letter, and with its name if there is room.
pub fn lettered(
    screen: &Screen<'_>,
    tiles: &[Option<Tile>],
    chosen: Option<usize>,
    (columns, rows): (usize, usize),
) -> Block {
    let lay_out = |(is_named, is_spaced): (bool, bool)| {
        let draw = |(place, tile): (usize, &Option<Tile>)| {
            let (tile, letter) = ((*tile)?, letter(place));
            let block = match chosen == Some(place) {
                true => draw::small_tile(tile.values(), &format!(">{letter}<"), REVERSE),
                false => draw::small_tile(tile.values(), &letter.to_string(), Style::new()),
            };
            let name = Vec::from_iter(is_named.then(|| paint(DIM, screen.lang.text(&tile.name()))));
            let columns = block.width();
            Some(draw::card(block, &name, columns))
        };
        let mut block = Block::shelved(tiles.iter().enumerate().filter_map(draw), columns, 2);
        block.0.retain(|row| is_spaced || !row.is_empty());
        block
    };
    fitting([(true, true), (true, false), (false, true), (false, false)].map(lay_out), rows)
}

/// The whole screen on which a hand is picked.
pub fn picking(game: &HexaFlip, screen: &Screen<'_>, table: &Table, me: Player) -> Block {
    let (tiles, marked) = (pickable(game, me), screen.aids.tray.marked(me));
    let style = draw::fill(table.seat_colours()[me.index()]);
    // One row is the title's, and two are the footer's.
    let (columns, rows) = (screen.size.0, screen.size.1.saturating_sub(3));
    let per_page = (columns / CARD_COLUMNS).max(1) * (rows / SMALL_CARD_ROWS).max(1);
    let pages = tiles.len().div_ceil(per_page).max(1);
    let page = screen.aids.tray.page.rem_euclid(pages as isize) as usize;
    let lay_out = |shape: fn(_, &str, _) -> Block| {
        let card = |(place, tile): (usize, &Tile)| {
            let caption = format!("{} {}", place + 1, screen.lang.text(&tile.name()));
            let (centre, style) =
                if marked.contains(&place) { ("*", style) } else { ("", Style::new()) };
            draw::card(shape(tile.values(), centre, style), &[caption], CARD_COLUMNS)
        };
        let shown = tiles.iter().enumerate().skip(page * per_page).take(per_page);
        Block::shelved(shown.map(card), columns, 0)
    };
    let mut title = vec![match hand_size(me) == hand_size(Player(0)) {
        true => msg!("hexaflip-text-pick-first", count = hand_size(me)),
        false => msg!("hexaflip-text-pick-second", count = hand_size(me)),
    }];
    title.extend(game.has_stakes().then(|| msg!("hexaflip-text-pick-stakes")));
    title.extend(
        (pages > 1).then(|| msg!("hexaflip-text-pick-page", page = page + 1, pages = pages)),
    );
    let mut title: Vec<String> = title.iter().map(|part| screen.lang.text(part)).collect();
    let limit = msg!("hexaflip-text-pick-limit", minutes = yosumi_protocol::MINUTES_TO_CHOOSE);
    let limit = table.options.clock.map(|_| screen.lang.text(&limit));
    let used: usize = title.iter().map(|part| width(part) + 1).sum();
    title.extend(limit.filter(|limit| used + width(limit) <= columns));
    let mut block = Block(vec![paint(BOLD, clip(&title.join(" "), columns))]);
    block.append(fitting([draw::tile, draw::small_tile].map(lay_out), rows));
    block
}
