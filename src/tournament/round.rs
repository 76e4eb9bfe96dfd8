//! Rounds, their tables, and what a place at one is worth.

use yosumi_protocol::{Fixture, GameId, TimeControl};

use super::EntrantId;
use crate::game::Place;

/// First place at any table, in twelfths of a point.
pub(super) const WIN: u32 = 6 * 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    /// From 1. A final is the round after the last ordinary one.
    pub number: u16,
    pub is_final: bool,
    pub has_started: bool,
    pub tables: Vec<Pairing>,
    pub byes: Vec<EntrantId>,
    pub clock: Option<TimeControl>,
}

/// One table of a round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pairing {
    /// From 1.
    pub number: u16,
    /// In turn order. `None` is a computer stand-in.
    pub seats: Vec<Option<EntrantId>>,
    /// Whether it plays on a real board, so that the organiser enters its result.
    pub on_board: bool,
    pub result: Option<TableResult>,
    /// Those whom the organiser declared no-shows.
    pub absent: Vec<EntrantId>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableResult {
    /// In turn order, with stand-ins.
    pub seats: Vec<SeatResult>,
    /// `None` if no game ended at the host.
    pub game: Option<GameId>,
    /// The file's name in the records folder.
    pub record: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatResult {
    /// Where the organiser entered the squares left, its score is the bonus less those.
    pub place: Place,
    /// Whether the entrant did not play, and so gets nothing.
    pub no_show: bool,
    /// Whether they won a game that ended early, so that their squares left say nothing of them.
    pub is_cut_short: bool,
}

impl SeatResult {
    /// Of a seat that only the computer fills.
    pub const NO_PLACE: Self =
        Self { place: Place { rank: 0, score: 0, left: 0 }, no_show: false, is_cut_short: false };

    pub fn has_place(&self) -> bool {
        self.place.rank > 0
    }

    /// In a game that has bonuses.
    pub fn bonus(&self) -> i32 {
        self.place.score.saturating_add_unsigned(self.place.left)
    }
}

impl Round {
    pub fn table(&self, number: u16) -> Option<&Pairing> {
        self.tables.get(usize::from(number).checked_sub(1)?)
    }

    pub fn fixture(&self, table: &Pairing) -> Fixture {
        Fixture { round: self.number, table: table.number }
    }

    /// The tables that have no result.
    pub fn unfinished(&self) -> impl Iterator<Item = &Pairing> {
        self.tables.iter().filter(|table| table.result.is_none())
    }

    /// Everyone with a seat or a bye.
    pub fn entrants(&self) -> impl Iterator<Item = EntrantId> {
        self.tables.iter().flat_map(Pairing::entrants).chain(self.byes.iter().copied())
    }
}

impl Pairing {
    pub fn new(number: u16, seats: Vec<Option<EntrantId>>) -> Self {
        Self { number, seats, on_board: false, result: None, absent: Vec::new() }
    }

    pub fn entrants(&self) -> impl Iterator<Item = EntrantId> {
        self.seats.iter().flatten().copied()
    }

    /// How each entrant did, if the table has a result.
    pub fn finishers(&self) -> impl Iterator<Item = (EntrantId, SeatResult)> + Clone {
        let results = self.result.iter().flat_map(|result| &result.seats);
        self.seats.iter().zip(results).filter_map(|(id, result)| Some(((*id)?, *result)))
    }

    /// Those whom its result gives nothing.
    pub fn no_shows(&self) -> impl Iterator<Item = EntrantId> {
        self.finishers().filter(|(_, result)| result.no_show).map(|(id, _)| id)
    }
}

impl TableResult {
    /// Of a game of two that is not played. Each of them has come or has not.
    pub fn walkover(no_shows: [bool; 2]) -> Self {
        let seat = |no_show| {
            let place = Place { rank: 1 + u8::from(no_show), score: 0, left: 0 };
            SeatResult { place, no_show, is_cut_short: false }
        };
        Self { seats: no_shows.map(seat).into(), game: None, record: None }
    }

    /// Whether one player had only the computer for company.
    pub fn is_bye(&self) -> bool {
        self.seats.iter().filter(|seat| seat.has_place()).count() == 1
    }

    /// What a seat earns, in twelfths: equal steps from six points down to none, shared on ties.
    pub fn twelfths(&self, seat: usize) -> u32 {
        let Some(own) = self.seats.get(seat).filter(|it| it.has_place() && !it.no_show) else {
            return 0;
        };
        let ranks = || self.seats.iter().filter(|it| it.has_place()).map(|it| it.place.rank);
        let behind = ranks().filter(|&rank| rank > own.place.rank).count() as u32;
        let level = ranks().filter(|&rank| rank == own.place.rank).count() as u32 - 1;
        let others = (ranks().count() as u32 - 1).max(1);
        WIN * (2 * behind + level) / (2 * others)
    }

    /// False for a result that was entered as places alone.
    pub fn has_squares(&self) -> bool {
        self.game.is_some() || self.seats.iter().any(|seat| seat.place.left > 0)
    }
}
