//! The seats by name, the log, and the downloads.

use maud::{Markup, html};
use yosumi_protocol::Fixture;

use super::View;
use crate::{
    i18n::msg,
    name::name_key,
    record::Time,
    tournament::{Change, Entrant, Entry},
    web::route::{Page, Route},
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
            h2 { (self.say(title)) }
            (self.finder())
            ul.seats.findable { @for entrant in &entrants { (self.seat(entrant)) } }
            @if entrants.is_empty() { p.note { (self.say(msg!("web-nobody"))) } }
        }
    }

    /// Everyone who is in the event or still has a seat.
    pub(super) fn by_name(&self) -> Vec<&Entrant> {
        let is_listed = |it: &&Entrant| !it.withdrawn || self.event.seat_of(it.id).is_some();
        let mut entrants = Vec::from_iter(self.event.entrants().iter().filter(is_listed));
        entrants.sort_by_cached_key(|entrant| name_key(&entrant.name));
        entrants
    }

    pub(super) fn seat(&self, entrant: &Entrant) -> Markup {
        let round = self.event.current_round();
        html! {
            li {
                (self.name(Some(entrant.id)))
                @if let Some((fixture, _)) = self.event.seat_of(entrant.id) {
                    a href=(self.link(Page::Table(fixture))) {
                        (self.say(msg!("web-table", table = fixture.table)))
                    }
                } @else if round.is_some_and(|round| round.byes.contains(&entrant.id)) {
                    span.tag { (self.say(msg!("web-bye"))) }
                } @else if entrant.key.is_none() && round.is_none() {
                    span.tag { (self.say(msg!("web-expected"))) }
                }
            }
        }
    }

    pub(super) fn log(&self) -> Markup {
        let log = self.event.log();
        let decisions = Vec::from_iter(log.iter().rev().filter(|it| is_decision(&it.change)));
        let most = if self.site.live.is_some() { LIVE_LOG_ENTRIES } else { log.len() };
        html! {
            h2 { (self.say(msg!("web-decisions"))) }
            (self.entries(decisions.iter().copied()))
            p.note hidden[!decisions.is_empty()] { (self.say(msg!("web-no-decisions"))) }
            h2 { (self.say(msg!("web-whole-log"))) }
            (self.entries(log.iter().rev().take(most)))
            @if log.len() > most {
                p.note { a href=(Route::EventJson(self.lang)) { (self.say(msg!("web-older"))) } }
            }
        }
    }

    /// The results that the organiser entered for one table.
    pub(super) fn rulings(&self, table: Fixture) -> Markup {
        self.entries(self.event.log().iter().filter(
            |entry| matches!(entry.change, Change::Ruled { fixture, .. } if fixture == table),
        ))
    }

    fn entries<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Markup {
        html! {
            ol.log {
                @for entry in entries {
                    @let at = Time::from(entry.at).local().unwrap_or_default();
                    li {
                        time { (at.strftime("%Y-%m-%d %H:%M")) }
                        span { (self.say(self.event.describe(entry))) }
                    }
                }
            }
        }
    }

    pub(super) fn downloads(&self) -> Markup {
        html! {
            h2 { (self.say(msg!("web-downloads"))) }
            nav.chips {
                a href=(Route::StandingsCsv(self.lang)) download { (self.say(msg!("web-csv"))) }
                a href=(Route::EventJson(self.lang)) { (self.say(msg!("web-json"))) }
            }
            @for round in self.event.rounds().iter().filter(|round| round.has_started) {
                @let title = self.event.round_title(round.number);
                h3 { (self.say(msg!("web-records-of", round = title))) }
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
