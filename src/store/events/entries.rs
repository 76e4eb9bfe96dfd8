//! The entries of an event's log, as they are stored.
//!
//! These types are positional, so none may change. A later release adds a variant to the end of
//! `Stored`, and this one then refuses the files that use it.

use serde::{Deserialize, Serialize};
use yosumi_protocol::{Account, Fixture, GameId, Label, Name, Player, PublicKey, TimeControl};

use crate::{
    game::Place,
    keys::PasswordSecret,
    tournament::{Change, EntrantId, Pairing, Renaming, SeatResult, Seating, TableResult},
};

/// Entrants are numbered from 0 in the order of their `Entered`.
#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    Listening(u16, Option<u16>),
    Entered(Name, Option<PublicKey>, Option<Account>),
    Bound(u32, PublicKey, Option<Account>),
    Unbound(u32),
    Withdrawn(u32),
    Reinstated(u32),
    Absent(u32),
    Seated {
        round: u16,
        is_final: bool,
        tables: Vec<Table>,
        byes: Vec<u32>,
        ahead: Vec<Vec<u32>>,
    },
    Exchanged(u32, u32),
    Started(u16),
    OnBoard(Fixture, bool),
    Reported(Fixture, Outcome),
    Ruled(Fixture, Outcome, bool, Label),
    Clock(Option<TimeControl>),
    TimeAdded(u32, Fixture, Player, u32),
    Paused,
    Resumed,
    Rounds(u16),
    Finished,
    Renamed {
        entrant: u32,
        from: Name,
        to: Name,
        replaces: Option<u32>,
    },
    /// An entry of an organiser's command, encoded. Nesting the type would let a file recurse.
    Commanded {
        is_first: bool,
        entry: Vec<u8>,
    },
    Undone(Vec<usize>),
    Freed,
    Reopened(Fixture),
    Copied,
    Missed(Fixture),
    /// A result that `Reported` and `Ruled` cannot hold: a seat has rank 0 and so no place, or its
    /// game was cut short.
    Scored {
        fixture: Fixture,
        outcome: Outcome,
        cut_short: Vec<bool>,
        ruling: Option<(bool, Label)>,
    },
    /// More of the setup. It follows the opening.
    Venue {
        on_boards: bool,
        round_minutes: Option<u16>,
    },
    Guarded([u8; 32]),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    seats: Vec<Option<u32>>,
    on_board: bool,
    absent: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Outcome {
    /// Each seat's rank, score and squares left, and whether its entrant was a no-show.
    seats: Vec<(u8, i32, u32, bool)>,
    game: Option<GameId>,
    record: Option<String>,
}

fn numbers(ids: Vec<EntrantId>) -> Vec<u32> {
    ids.into_iter().map(|id| id.0).collect()
}

fn ids(numbers: Vec<u32>) -> Vec<EntrantId> {
    numbers.into_iter().map(EntrantId).collect()
}

impl From<Change> for Stored {
    fn from(change: Change) -> Self {
        let table = |table: Pairing| Table {
            seats: table.seats.iter().map(|seat| seat.map(|id| id.0)).collect(),
            on_board: table.on_board,
            absent: numbers(table.absent),
        };
        match change {
            Change::Listening { port, web_port } => Self::Listening(port, web_port),
            Change::Entered { name, key, account } => Self::Entered(name, key, account),
            Change::Bound { entrant, key, account } => Self::Bound(entrant.0, key, account),
            Change::Unbound(id) => Self::Unbound(id.0),
            Change::Renamed(Renaming { entrant, from, to, replaces }) => {
                Self::Renamed { entrant: entrant.0, from, to, replaces: replaces.map(|id| id.0) }
            }
            Change::Withdrawn(id) => Self::Withdrawn(id.0),
            Change::Reinstated(id) => Self::Reinstated(id.0),
            Change::Absent(id) => Self::Absent(id.0),
            Change::Seated(Seating { round, is_final, tables, byes, ahead }) => Self::Seated {
                round,
                is_final,
                tables: tables.into_iter().map(table).collect(),
                byes: numbers(byes),
                ahead: ahead.into_iter().map(numbers).collect(),
            },
            Change::Exchanged(a, b) => Self::Exchanged(a.0, b.0),
            Change::Started(round) => Self::Started(round),
            Change::OnBoard { fixture, on_board } => Self::OnBoard(fixture, on_board),
            Change::Reported { fixture, result } => Self::result(fixture, result, None),
            Change::Ruled { fixture, result, corrects, reason } => {
                Self::result(fixture, result, Some((corrects, reason)))
            }
            Change::Clock(clock) => Self::Clock(clock),
            Change::TimeAdded { entrant, fixture, player, seconds } => {
                Self::TimeAdded(entrant.0, fixture, player, seconds)
            }
            Change::Paused => Self::Paused,
            Change::Resumed => Self::Resumed,
            Change::Rounds(rounds) => Self::Rounds(rounds),
            Change::Finished => Self::Finished,
            Change::Undone(indices) => Self::Undone(indices),
            Change::Freed => Self::Freed,
            Change::Reopened(fixture) => Self::Reopened(fixture),
            Change::Copied => Self::Copied,
            Change::Missed(fixture) => Self::Missed(fixture),
            Change::Guarded(password) => Self::Guarded(password.0),
        }
    }
}

impl Stored {
    fn result(fixture: Fixture, result: TableResult, ruling: Option<(bool, Label)>) -> Self {
        let cut_short: Vec<bool> = result.seats.iter().map(|seat| seat.is_cut_short).collect();
        if cut_short.contains(&true) || !result.seats.iter().all(SeatResult::has_place) {
            return Self::Scored { fixture, outcome: result.into(), cut_short, ruling };
        }
        match ruling {
            Some((corrects, reason)) => Self::Ruled(fixture, result.into(), corrects, reason),
            None => Self::Reported(fixture, result.into()),
        }
    }

    /// `None` for what is no change.
    pub fn into_change(self) -> Option<Change> {
        let pairing = |(table, number): (Table, u16)| Pairing {
            on_board: table.on_board,
            absent: ids(table.absent),
            ..Pairing::new(number, table.seats.iter().map(|seat| seat.map(EntrantId)).collect())
        };
        Some(match self {
            Self::Listening(port, web_port) => Change::Listening { port, web_port },
            Self::Entered(name, key, account) => Change::Entered { name, key, account },
            Self::Bound(id, key, account) => Change::Bound { entrant: EntrantId(id), key, account },
            Self::Unbound(id) => Change::Unbound(EntrantId(id)),
            Self::Renamed { entrant, from, to, replaces } => {
                let (entrant, replaces) = (EntrantId(entrant), replaces.map(EntrantId));
                Change::Renamed(Renaming { entrant, from, to, replaces })
            }
            Self::Withdrawn(id) => Change::Withdrawn(EntrantId(id)),
            Self::Reinstated(id) => Change::Reinstated(EntrantId(id)),
            Self::Absent(id) => Change::Absent(EntrantId(id)),
            Self::Seated { round, is_final, tables, byes, ahead } => Change::Seated(Seating {
                round,
                is_final,
                tables: tables.into_iter().zip(1..=u16::MAX).map(pairing).collect(),
                byes: ids(byes),
                ahead: ahead.into_iter().map(ids).collect(),
            }),
            Self::Exchanged(a, b) => Change::Exchanged(EntrantId(a), EntrantId(b)),
            Self::Started(round) => Change::Started(round),
            Self::OnBoard(fixture, on_board) => Change::OnBoard { fixture, on_board },
            Self::Scored { fixture, outcome, cut_short, ruling } => {
                let mut result = TableResult::from(outcome);
                result
                    .seats
                    .iter_mut()
                    .zip(cut_short)
                    .for_each(|(seat, it)| seat.is_cut_short = it);
                match ruling {
                    Some((corrects, reason)) => Change::Ruled { fixture, result, corrects, reason },
                    None => Change::Reported { fixture, result },
                }
            }
            Self::Reported(fixture, result) => Change::Reported { fixture, result: result.into() },
            Self::Ruled(fixture, result, corrects, reason) => {
                Change::Ruled { fixture, result: result.into(), corrects, reason }
            }
            Self::Clock(clock) => Change::Clock(clock),
            Self::TimeAdded(id, fixture, player, seconds) => {
                Change::TimeAdded { entrant: EntrantId(id), fixture, player, seconds }
            }
            Self::Paused => Change::Paused,
            Self::Resumed => Change::Resumed,
            Self::Rounds(rounds) => Change::Rounds(rounds),
            Self::Finished => Change::Finished,
            Self::Undone(indices) => Change::Undone(indices),
            Self::Freed => Change::Freed,
            Self::Reopened(fixture) => Change::Reopened(fixture),
            Self::Copied => Change::Copied,
            Self::Missed(fixture) => Change::Missed(fixture),
            Self::Guarded(secret) => Change::Guarded(PasswordSecret(secret)),
            Self::Commanded { .. } | Self::Venue { .. } => return None,
        })
    }
}

impl From<TableResult> for Outcome {
    fn from(TableResult { seats, game, record }: TableResult) -> Self {
        let seat =
            |SeatResult { place, no_show, .. }| (place.rank, place.score, place.left, no_show);
        Self { seats: seats.into_iter().map(seat).collect(), game, record }
    }
}

impl From<Outcome> for TableResult {
    fn from(Outcome { seats, game, record }: Outcome) -> Self {
        let seat = |(rank, score, left, no_show)| SeatResult {
            place: Place { rank, score, left },
            no_show,
            is_cut_short: false,
        };
        Self { seats: seats.into_iter().map(seat).collect(), game, record }
    }
}
