//! The HTML. Maud escapes every value, and nothing from a user goes round it.

mod frame;
mod lists;
mod projector;
mod rounds;
mod standings;

use maud::{Markup, html};
use yosumi_protocol::Stage;

use super::{
    route::{Page, Route},
    site::Site,
};
use crate::{
    i18n::{Lang, Message, msg},
    tournament::{EntrantId, Event},
};
pub(super) use frame::POLICY;

pub(super) const TABLES_A_PAGE: usize = 24;

/// The site in one language.
pub(super) struct View<'a> {
    site: &'a Site,
    event: &'a Event,
    lang: Lang,
}

impl<'a> View<'a> {
    pub fn new(site: &'a Site, lang: Lang) -> Self {
        Self { site, event: &site.room.event, lang }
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
            Page::Log => (Some(msg!("web-log")), self.log()),
            Page::Downloads => (Some(msg!("web-downloads")), self.downloads()),
            Page::Projector(slide) => return Some(self.projector(slide)),
        };
        Some(self.frame(page, title, content))
    }

    pub fn not_found(&self) -> Markup {
        let home = html! { p { a href=(self.link(Page::Home)) { (self.event_name()) } } };
        self.bare(html! { main { h1 { (self.say(msg!("web-not-found"))) } (home) } })
    }

    /// Whatever matters most at this stage.
    fn home(&self) -> Option<Markup> {
        let is_over = self.event.stage() == Stage::Over;
        let content = match self.event.current_round() {
            _ if is_over => self.standings(),
            Some(round) => self.round(round, 1)?,
            None => self.seats(),
        };
        let join = self.site.live.and_then(|it| it.join).filter(|_| !is_over);
        Some(html! {
            p.join hidden[join.is_none()] {
                @if let Some(address) = join {
                    (self.say(msg!("web-join"))) " " strong { (address) }
                }
            }
            (content)
        })
    }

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
                Some(id) => { bdi.name { (self.event.entrant(id).name) } }
                None => { i.name { (self.say(self.event.seat_name(None))) } }
            }
        }
    }

    /// It hides the rows of `.findable` that lack what is typed.
    fn finder(&self) -> Markup {
        let words = self.say(msg!("web-find"));
        html! {
            input.scripted id="find" type="search" placeholder=(words) aria-label=(words)
                autocomplete="off" autocapitalize="off" spellcheck="false";
            p id="unfound" hidden { (self.say(msg!("web-unfound"))) }
        }
    }
}
