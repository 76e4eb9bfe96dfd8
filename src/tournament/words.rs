//! An event in words.

use yosumi_protocol::{Fixture, GameKind, Stage};

use super::{
    Change, EntrantId, Entry, Event, Renaming, RoundResult, TableResult, points_text,
    standings::decimal,
};
use crate::{
    i18n::{Message, msg},
    keys::PasswordSecret,
};

impl Event {
    /// The id as people see it.
    pub fn id_text(&self) -> String {
        format!("{:016x}", self.setup.id)
    }

    /// `entry` has been applied.
    pub fn describe(&self, entry: &Entry) -> Message {
        if let Some((_, words)) = self.undone.iter().rfind(|&(&index, _)| self.log[index] == *entry)
        {
            return words.clone();
        }
        let name = |id: EntrantId| self.entrants.get(id.index()).map_or("?", |it| it.name.as_str());
        match entry.change {
            Change::Listening { port, .. } => msg!("log-listening", port = port.to_string()),
            Change::Entered { ref name, key: Some(_), .. } => {
                match self.entrant_named(name).is_some_and(|it| it.came_unlisted) {
                    true => msg!("log-joined-unlisted", name = name),
                    false => msg!("log-joined", name = name),
                }
            }
            Change::Entered { ref name, key: None, .. } => msg!("log-entered", name = name),
            Change::Bound { entrant, .. } => msg!("log-bound", name = name(entrant)),
            Change::Unbound(id) => msg!("log-unbound", name = name(id)),
            Change::Renamed(Renaming { ref from, ref to, replaces, .. }) => match replaces {
                Some(_) => msg!("log-merged", from = from, to = to),
                None => msg!("log-renamed", from = from, to = to),
            },
            Change::Withdrawn(id) => msg!("log-withdrawn", name = name(id)),
            Change::Reinstated(id) => msg!("log-reinstated", name = name(id)),
            Change::Absent(id) => msg!("log-absent", name = name(id)),
            Change::Seated(ref seating) => {
                let round = subject(seating.round, seating.is_final);
                msg!("log-seated", round = round, tables = seating.tables.len())
            }
            Change::Exchanged(a, b) => msg!("log-exchanged", a = name(a), b = name(b)),
            Change::Started(round) => {
                msg!("log-started", round = subject(round, self.is_final(round)))
            }
            Change::OnBoard { fixture, on_board } => match (on_board, self.table_title(fixture)) {
                (true, table) => msg!("log-on-board", table = table),
                (false, table) => msg!("log-off-board", table = table),
            },
            Change::Reported { .. } | Change::Ruled { .. } => {
                let ruling = self.result_entry_words(&entry.change, |seat| self.seat_name(seat));
                let ruling = ruling.expect("it is a result");
                match &entry.change {
                    Change::Ruled { reason, .. } if !reason.is_empty() => {
                        msg!("log-with-reason", ruling = ruling, reason = reason)
                    }
                    _ => ruling,
                }
            }
            Change::Clock(None) => msg!("log-no-clock"),
            Change::Clock(Some(clock)) => msg!(
                "log-clock",
                minutes = decimal(clock.initial_ms, 60_000),
                seconds = decimal(clock.increment_ms, 1000)
            ),
            Change::TimeAdded { entrant, seconds, .. } => {
                msg!("log-time-added", name = name(entrant), seconds = seconds)
            }
            Change::Paused => msg!("log-paused"),
            Change::Resumed => msg!("log-resumed"),
            Change::Rounds(rounds) => msg!("log-rounds", rounds = rounds),
            Change::Finished => msg!("log-finished"),
            Change::Undone(ref indices) => {
                msg!("log-undone", command = self.command_words(indices))
            }
            Change::Freed => msg!("log-freed"),
            Change::Reopened(fixture) => msg!("log-reopened", table = self.table_title(fixture)),
            Change::Guarded(PasswordSecret::LINK_ONLY) => msg!("log-guarded-by-link"),
            Change::Guarded(_) => msg!("log-guarded"),
            Change::Copied => msg!("log-copied"),
            Change::Missed(fixture) => msg!("log-missed", table = self.table_title(fixture)),
        }
    }

    /// The entry at this place in the log, with a note if it has been undone.
    pub fn log_line(&self, index: usize) -> Message {
        match self.undone.get(&index) {
            Some(words) => msg!("log-was-undone", entry = words.clone()),
            None => self.describe(&self.log[index]),
        }
    }

    /// Without the organiser's reason. `None` if the change is no result.
    pub(super) fn result_entry_words(
        &self,
        change: &Change,
        name: impl Fn(Option<EntrantId>) -> Message,
    ) -> Option<Message> {
        let (Change::Reported { fixture, result } | Change::Ruled { fixture, result, .. }) = change
        else {
            return None;
        };
        let (table, places) = (self.table_title(*fixture), self.places_of(*fixture, result, name));
        Some(match change {
            Change::Ruled { corrects: true, .. } => {
                msg!("log-corrected", table = table, places = places)
            }
            Change::Ruled { .. } => msg!("log-ruled", table = table, places = places),
            _ => msg!("log-reported", table = table, places = places),
        })
    }

    pub fn round_title(&self, number: u16) -> Message {
        round_title(number, self.is_final(number))
    }

    /// What the last tie-break counts, as a column's heading.
    pub fn left_heading(&self) -> Message {
        match self.setup.kind {
            GameKind::HEXAFLIP => msg!("standings-tiles"),
            _ => msg!("standings-left"),
        }
    }

    /// "Round 2, table 5".
    pub fn table_title(&self, fixture: Fixture) -> Message {
        msg!("event-table", round = self.round_title(fixture.round), table = fixture.table)
    }

    /// The entrant's name, or the word for a stand-in.
    pub fn seat_name(&self, seat: Option<EntrantId>) -> Message {
        match seat {
            Some(id) => Message::verbatim(&self.entrant(id).name),
            None => msg!("event-stand-in"),
        }
    }

    /// Where the event is, in a sentence.
    pub fn progress(&self) -> Message {
        progress(self.stage(), self.active, self.paused, |round| self.is_final(round))
    }

    /// A table's players from first to last.
    pub fn places(&self, fixture: Fixture, result: &TableResult) -> Message {
        self.places_of(fixture, result, |seat| self.seat_name(seat))
    }

    fn places_of(
        &self,
        fixture: Fixture,
        result: &TableResult,
        name: impl Fn(Option<EntrantId>) -> Message,
    ) -> Message {
        let has_bonuses = result.game.is_none() && self.setup.has_bonuses();
        let seats = self.pairing(fixture).into_iter().flat_map(|table| &table.seats);
        let mut seats: Vec<_> = seats.zip(&result.seats).filter(|(_, it)| it.has_place()).collect();
        seats.sort_by_key(|(_, seat)| seat.place.rank);
        let each = seats.into_iter().map(|(&id, seat)| {
            let (name, place) = (name(id), seat.place.rank);
            let (left, bonus) = (seat.place.left, seat.bonus());
            if seat.no_show && id.is_some() {
                msg!("event-place-no-show", place = place, name = name)
            } else if result.is_bye() {
                msg!("event-has-bye", name = name)
            } else if has_bonuses && bonus > 0 {
                msg!("event-place-bonus", place = place, name = name, left = left, bonus = bonus)
            } else if result.has_squares() {
                msg!("event-place-left", place = place, name = name, left = left)
            } else {
                msg!("event-place", place = place, name = name)
            }
        });
        let list = each.reduce(|first, second| msg!("event-list", first = first, second = second));
        list.unwrap_or_else(|| Message::verbatim(""))
    }

    /// A cell of the standings: the points, or the place in a final.
    pub fn result_words(&self, result: RoundResult) -> Message {
        match result {
            RoundResult::Out => Message::verbatim(""),
            RoundResult::Pending(_) if self.over => Message::verbatim("-"),
            RoundResult::Pending(_) => Message::verbatim("…"),
            RoundResult::Bye { twelfths } => msg!("event-cell-bye", points = points_text(twelfths)),
            RoundResult::NoShow(_) => msg!("event-cell-no-show"),
            RoundResult::Played { fixture, place, .. } if self.is_final(fixture.round) => {
                msg!("event-cell-place", place = place)
            }
            RoundResult::Played { twelfths, .. } => Message::verbatim(points_text(twelfths)),
        }
    }
}

/// "Round 2", or "Final".
pub fn round_title(number: u16, is_final: bool) -> Message {
    if is_final { msg!("event-final") } else { msg!("event-round", round = number) }
}

/// A round at the head of a sentence.
fn subject(number: u16, is_final: bool) -> Message {
    if is_final { msg!("event-the-final") } else { round_title(number, false) }
}

/// Where an event is, in a sentence.
pub fn progress(
    stage: Stage,
    players: usize,
    paused: bool,
    is_final: impl Fn(u16) -> bool,
) -> Message {
    let subject = |round| subject(round, is_final(round));
    let stage = match stage {
        Stage::Registering { wanted: None } => msg!("event-registering", players = players),
        Stage::Registering { wanted: Some(wanted) } => {
            msg!("event-registering-until", players = players, wanted = wanted)
        }
        Stage::Seated(round) => msg!("event-seated", round = subject(round)),
        Stage::Playing { round, tables_left } => {
            msg!("event-playing", round = subject(round), tables = tables_left)
        }
        Stage::After(round) => msg!("event-after", round = subject(round)),
        Stage::Over => msg!("log-finished"),
    };
    if paused { msg!("event-paused-at", stage = stage) } else { stage }
}
