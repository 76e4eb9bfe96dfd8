//! The seats by name, the log, and the downloads.

use maud::{Markup, html};
use yosumi_protocol::Fixture;

use super::View;
use crate::{
    date::Time,
    i18n::{Message, msg},
    name::name_key,
    tournament::{Change, Entrant, Entry},
    web::{
        drawing::swatch,
        route::{Page, Route},
    },
};

/// A live page is sent again at each change, so it has only the end of a long log.
const LIVE_LOG_ENTRIES: usize = 200;

impl View<'_> {
    pub(super) fn seats(&self) -> Markup {
        let title = match self.event.current_round() {
            Some(round) => msg!("web-seats-in", round = self.event.round_title(round.number)),
            None => msg!("web-entrants"),
        };
        let entrants = self.by_name();
        html! {
            h2 { (self.words(title)) }
            (self.finder())
            ul.seats.findable { @for entrant in &entrants { (self.seat(entrant, false)) } }
            @if entrants.is_empty() { p.note { (self.words(msg!("web-nobody"))) } }
        }
    }

    /// Everyone who is in the event or still has a seat.
    pub(super) fn by_name(&self) -> Vec<&Entrant> {
        let is_seated = |id| self.event.seat_of(id).is_some();
        let is_listed =
            |it: &&Entrant| !it.withdrawn || self.event.is_public(it.id) && is_seated(it.id);
        let mut entrants = Vec::from_iter(self.event.entrants().iter().filter(is_listed));
        entrants.sort_by_cached_key(|entrant| name_key(&entrant.name));
        entrants
    }

    /// A name, with its table or why it has none.
    pub(super) fn seat(&self, entrant: &Entrant, is_printed: bool) -> Markup {
        let seated = self.event.seat_of(entrant.id);
        let seated = seated
            .and_then(|(fixture, player)| Some((fixture, self.event.pairing(fixture)?, player)));
        let remark = match self.event.current_round() {
            _ if seated.is_some() => None,
            Some(round) if round.byes.contains(&entrant.id) => Some(msg!("web-bye")),
            Some(round) if round.is_final => Some(msg!("web-not-in-final")),
            Some(_) => Some(msg!("web-late")),
            None => (entrant.key.is_none() && self.join_address().is_some())
                .then(|| msg!("web-expected")),
        };
        html! {
            li {
                (self.name(Some(entrant.id)))
                @if let Some((fixture, table, player)) = seated {
                    @let colours = || self.event.setup().colours(table.seats.len()).of_players.swap_remove(player.index());
                    a href=(self.link(Page::Table(fixture))) {
                        @if table.on_board && !is_printed {
                            @for colour in colours() { (swatch(colour, self.lang)) }
                        }
                        (self.words(msg!("web-table", table = table.number)))
                    }
                    @if is_printed { (self.colours_in_words(&colours())) }
                }
                @if let Some(remark) = remark { span.tag { (self.words(remark)) } }
            }
        }
    }

    pub(super) fn log(&self) -> Markup {
        let log = Vec::from_iter(self.event.public_log());
        let decisions = Vec::from_iter(log.iter().rev().filter(|(it, _)| is_decision(&it.change)));
        let most = if self.site.live.is_some() { LIVE_LOG_ENTRIES } else { log.len() };
        html! {
            h2 { (self.words(msg!("web-decisions"))) }
            (self.entries(decisions.iter().copied().cloned()))
            p.note hidden[!decisions.is_empty()] { (self.words(msg!("web-no-decisions"))) }
            h2 { (self.words(msg!("web-whole-log"))) }
            (self.entries(log.iter().rev().take(most).cloned()))
            @if log.len() > most {
                p.note { a href=(Route::EventJson(self.lang)) { (self.words(msg!("web-older"))) } }
            }
        }
    }

    /// The results that the organiser entered for one table.
    pub(super) fn rulings(&self, table: Fixture) -> Markup {
        let is_ruling =
            |it: &Entry| matches!(it.change, Change::Ruled { fixture, .. } if fixture == table);
        // Most tables have none, and putting a long log into words for each would be slow.
        let log = self.event.log().iter().any(is_ruling).then(|| self.event.public_log());
        self.entries(log.into_iter().flatten().filter(|(entry, _)| is_ruling(entry)))
    }

    fn entries<'a>(&self, entries: impl Iterator<Item = (&'a Entry, Message)>) -> Markup {
        html! {
            ol.log {
                @for (entry, words) in entries {
                    @let at = Time::from(entry.at).local().unwrap_or_default();
                    li { time { (at.strftime("%Y-%m-%d %H:%M")) } span { (self.words(words)) } }
                }
            }
        }
    }

    pub(super) fn downloads(&self) -> Markup {
        html! {
            h2 { (self.words(msg!("web-downloads"))) }
            nav.chips {
                a href=(Route::StandingsCsv(self.lang)) download { (self.words(msg!("web-csv"))) }
                a href=(Route::EventJson(self.lang)) { (self.words(msg!("web-json"))) }
            }
            @if let Some(round) = self.event.current_round() { (self.sheet_links(round, None)) }
            @for round in self.event.rounds().iter().filter(|round| round.has_started) {
                @let title = self.event.round_title(round.number);
                h3 { (self.words(msg!("web-records-of", round = title))) }
                nav.chips {
                    @for table in &round.tables {
                        @let record = self.site.games.finished(self.event, round.fixture(table));
                        @let words = self.say(msg!("web-table", table = table.number));
                        @match record {
                            Some(record) => { a href=(record) download { (words) } }
                            None => { span { (words) } }
                        }
                    }
                }
            }
        }
    }
}

/// Whether the organiser stepped in, as against the event taking its course.
fn is_decision(change: &Change) -> bool {
    !matches!(
        change,
        Change::Listening { .. }
            | Change::Entered { .. }
            | Change::Bound { .. }
            | Change::Seated(_)
            | Change::Started(_)
            | Change::Reported { .. }
            | Change::Finished
    )
}
