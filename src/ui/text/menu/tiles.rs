//! My tiles, and the HexaStore.

use yosumi_protocol::club::{ClubRefusal, Collection};

use super::{Menu, means_back};
use crate::{
    app::club::{Club, ClubError},
    game::hexaflip::Tile,
    i18n::{Message, msg},
    present::tiles::{Ware, purchase, wares},
    ui::text::{
        club::{
            Signing,
            tiles::{self, store_card},
        },
        console::{PROMPT, normalise},
        draw::Block,
        words::yes_or_no,
    },
};

/// Under the cards: a gap, a notice, two rows of hint, and the prompt.
const FOOT_ROWS: usize = 5;
/// Longer news has a page of its own.
const MOST_NEWS_ROWS: usize = 2;

impl Menu<'_> {
    pub fn my_tiles(&mut self, club: &Club) -> Result<(), Message> {
        let collection = match self.collection(club)? {
            Some(collection) => collection,
            None => self.sign_in_for_tiles(club)?,
        };
        let mut head = self.title(&tiles::heading(&collection));
        let news: Block =
            tiles::news(&collection).iter().flat_map(|it| self.wrapped(it).0).collect();
        if news.height() <= MOST_NEWS_ROWS {
            head.0.splice(1..1, news.0);
        } else {
            for rows in news.0.chunks(self.console.size().1.saturating_sub(FOOT_ROWS).max(1)) {
                let page = Block([&head.0, rows, &[String::new()]].concat());
                self.show(page, &msg!("text-go-on"));
                if self.console.read_line(PROMPT).is_none() {
                    return Ok(());
                }
            }
        }
        let (cards, mut first) = (tiles::collection_cards(self.context.lang, &collection), 0);
        let hint = msg!("text-tiles-hint");
        while self.leaf_through(&head, &cards, &mut first, &hint).is_some() {
            self.notice = Some(msg!("text-not-a-choice"));
        }
        if !collection.changes.is_empty() {
            club.mark_seen(collection.mark)?;
        }
        Ok(())
    }

    /// A guest may look around, and signs in to buy.
    pub fn store(&mut self, club: &Club) -> Result<(), Message> {
        let lang = self.context.lang;
        let mut buyer = self.collection(club)?;
        let affordable = wares(buyer.as_ref()).iter().rposition(|it| it.lacking == 0);
        let mut first = affordable.filter(|_| buyer.is_some()).unwrap_or(0);
        loop {
            let head = self.title(&tiles::store_heading(buyer.as_ref()));
            let cards =
                Vec::from_iter(wares(buyer.as_ref()).into_iter().map(|it| store_card(lang, it)));
            let typed = self.leaf_through(&head, &cards, &mut first, &msg!("text-store-hint"));
            let Some(typed) = typed else { return Ok(()) };
            let tile = tiles::parse_tile(typed.trim_start_matches("buy "));
            self.notice = tile.and_then(|tile| self.buy(club, tile, &mut buyer)).err();
        }
    }

    fn buy(
        &mut self,
        club: &Club,
        tile: Tile,
        buyer: &mut Option<Collection>,
    ) -> Result<(), Message> {
        // Another machine may have won or spent points since the store was opened.
        let collection = self.collection(club)?.map_or_else(|| self.sign_in_for_tiles(club), Ok)?;
        let (price, balance) = (tile.price(), buyer.insert(collection.clone()).balance());
        if balance < price.into() {
            return Err(ClubError::from(ClubRefusal::TooFewPoints { price, balance }).message());
        }
        let question = yes_or_no(&purchase(tile, &collection));
        let card = store_card(self.context.lang, Ware::new(tile, buyer.as_ref()));
        let mut dialogue = self.dialogue();
        dialogue.preface = card;
        if dialogue.confirm("buy", &question) {
            dialogue.show_waiting();
            *buyer = Some(club.buy(tile.item())?);
            drop(dialogue);
            self.news = Some(msg!("tiles-bought", tile = tile.name()));
        }
        Ok(())
    }

    /// `None` for a guest.
    fn collection(&mut self, club: &Club) -> Result<Option<Collection>, Message> {
        self.dialogue().reach(club, false)?;
        Ok(club.or_as_guest(tiles::fetch, |why| self.notice = Some(why))?)
    }

    fn sign_in_for_tiles(&mut self, club: &Club) -> Result<Collection, Message> {
        let why = self.notice.take().unwrap_or_else(|| msg!("text-tiles-need-account"));
        let why = self.wrapped(&why);
        let mut dialogue = self.dialogue();
        dialogue.preface = why;
        dialogue.sign_in(club, None, Signing::default(), false)?;
        Ok(club.collection()?)
    }

    /// Shows the page with the card at `first`, and turns pages until something else is typed.
    /// `None` if the person goes back.
    fn leaf_through(
        &mut self,
        head: &Block,
        cards: &[Block],
        first: &mut usize,
        hint: &Message,
    ) -> Option<String> {
        loop {
            let (columns, rows) = self.console.size();
            let columns = columns.saturating_sub(1);
            let size =
                tiles::page_size(cards, columns, rows.saturating_sub(head.height() + FOOT_ROWS));
            let (at, count) = (*first / size, cards.len().div_ceil(size).max(1));
            let mut page = head.clone();
            page.append(tiles::shelves(cards.chunks(size).nth(at).unwrap_or_default(), columns));
            page.push("");
            let turning = match count {
                1 => msg!("text-status-page"),
                _ => msg!("text-tiles-pages", page = at + 1, count = count),
            };
            self.show(page, &msg!("text-tiles-foot", hint = hint.clone(), turning = turning));
            let line = normalise(&self.console.read_line(PROMPT)?);
            *first = match line.as_str() {
                "" if count == 1 => return None,
                "" | "+" => (at + 1) % count * size,
                "-" => (at + count - 1) % count * size,
                line if means_back(line) => return None,
                _ => return Some(line),
            };
        }
    }
}
