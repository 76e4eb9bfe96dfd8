//! The HTML. Maud escapes every value, and nothing from a user goes round it.

mod frame;
mod lists;
mod projector;
mod rounds;
mod sheets;
mod standings;

use std::net::SocketAddr;

pub(super) use frame::{POLICY, locked};
use maud::{Markup, html};
use yosumi_protocol::Stage;

use super::{
    route::{Page, Route},
    site::Site,
};
use crate::{
    i18n::{Lang, Message, msg, printable},
    tournament::{EntrantId, Event},
};

pub(super) const TABLES_A_PAGE: usize = 24;

/// The site in one language.
pub(super) struct View<'a> {
    site: &'a Site,
    event: &'a Event,
    lang: Lang,
}

impl<'a> View<'a> {
    pub fn new(site: &'a Site, lang: Lang) -> Self {
        Self { site, event: &site.snapshot.event, lang }
    }

    /// `None` if the event has no such round or table.
    pub fn page(&self, page: Page) -> Option<Markup> {
        let (title, content) = match page {
            Page::Home => (None, self.home()?),
            Page::Seats => (Some(msg!("web-seats")), self.seats()),
            Page::Standings => (Some(msg!("web-standings")), self.standings()),
            Page::Round { round, part } => {
                (Some(self.event.round_title(round)), self.round(self.event.round(round)?, part)?)
            }
            Page::Table(fixture) => {
                (Some(self.event.table_title(fixture)), self.replay(&self.site.table(fixture)?))
            }
            Page::Sheet(sheet, round) => {
                let round = self.event.current_round().filter(|it| it.number == round)?;
                (Some(sheet.title()), self.sheet(sheet, round))
            }
            Page::Log => (Some(msg!("web-log")), self.log()),
            Page::Downloads => (Some(msg!("web-downloads")), self.downloads()),
            Page::Projector(slide) => return Some(self.projector(slide)),
        };
        Some(self.frame(page, title, content))
    }

    pub fn not_found(&self) -> Markup {
        let home = html! { p { a href=(self.link(Page::Home)) { (self.event_name()) } } };
        self.bare(html! { main { h1 { (self.words(msg!("web-not-found"))) } (home) } })
    }

    /// Whatever matters most at this stage.
    fn home(&self) -> Option<Markup> {
        let content = match self.event.current_round() {
            _ if self.event.stage() == Stage::Over => self.standings(),
            Some(round) => self.round(round, 1)?,
            None => self.seats(),
        };
        let join = self.join_address();
        Some(html! {
            p.join hidden[join.is_none()] {
                @if let Some(address) = join {
                    (self.words(msg!("web-join"))) " " strong { (address) }
                }
            }
            (content)
        })
    }

    /// While there is anything to join.
    fn join_address(&self) -> Option<SocketAddr> {
        let is_open = !self.event.is_over() && !self.event.setup().on_boards;
        self.site.live.as_ref()?.join.filter(|_| is_open)
    }

    fn has_results(&self) -> bool {
        self.event.rounds().iter().flat_map(|round| &round.tables).any(|it| it.result.is_some())
    }

    /// A sentence with each name in it isolated. One that reads from right to left would otherwise
    /// carry the figures around it along.
    fn words(&self, message: Message) -> Markup {
        // No printable text has this control character.
        const MARK: char = '\0';
        let marked =
            self.lang.text_with(&message, &|text| format!("{MARK}{}{MARK}", printable(text)));
        let is_figure = |text: &str| text.parse::<f64>().is_ok();
        html! {
            @for (index, part) in marked.split(MARK).enumerate() {
                @if index % 2 == 0 || is_figure(part) { (part) } @else { bdi { (part) } }
            }
        }
    }

    /// For an attribute or a title, which can have no markup.
    fn say(&self, message: Message) -> String {
        self.lang.text(&message)
    }

    fn link(&self, page: Page) -> Route {
        Route::Page(page, self.lang)
    }

    fn event_name(&self) -> String {
        match &self.event.setup().options.event {
            name if name.is_empty() => self.say(msg!("web-untitled")),
            name => name.to_string(),
        }
    }

    fn name(&self, seat: Option<EntrantId>) -> Markup {
        html! {
            @match seat {
                Some(id) if self.event.is_public(id) => { bdi.name { (self.event.entrant(id).name) } }
                _ => { i.name { (self.words(self.event.public_name(seat))) } }
            }
        }
    }

    /// It hides the rows of `.findable` that lack what is typed.
    fn finder(&self) -> Markup {
        let words = self.say(msg!("web-find"));
        html! {
            input.scripted id="find" type="search" placeholder=(words) aria-label=(words)
                autocomplete="off" autocapitalize="off" spellcheck="false";
            p id="unfound" hidden { (self.words(msg!("web-unfound"))) }
        }
    }
}
