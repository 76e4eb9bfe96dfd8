//! An event file's bytes: its setup, then its log.
//!
//! These types are positional, so none may change. A later release adds a variant to the end of
//! `Stored`, and this one then refuses the files that use it.

use serde::{Deserialize, Serialize};
use yosumi_protocol::{
    Account, Fixture, GameId, GameKind, Label, Level, Name, Payload, Player, PublicKey,
    TableOptions, TimeControl, WallTime, decode, encode,
};

use crate::{
    game::Place,
    keys::PasswordSecret,
    store::log::{self, Tail},
    tournament::{
        Change, EntrantId, Entry, Event, Fill, Format, Pairing, Renaming, SeatResult, Seating,
        Setup, TableResult,
    },
};

const FORMAT: log::Format = log::Format { magic: b"YOSUMI-E", version: 1 };

#[derive(Serialize, Deserialize)]
struct Opening {
    id: u64,
    kind: GameKind,
    starts: Vec<(u8, Payload)>,
    options: TableOptions,
    rounds: u16,
    format: String,
    final_tables: u16,
    fills_with_stand_ins: bool,
    stand_in: Level,
    seed: u64,
    grace_seconds: u32,
    password: Option<[u8; 32]>,
    web_port: Option<u16>,
    auto_players: Option<u32>,
}

/// Entrants are numbered from 0 in the order of their `Entered`.
#[derive(Serialize, Deserialize)]
enum Stored {
    Listening(u16, Option<u16>),
    Entered(Name, Option<PublicKey>, Option<Account>),
    Bound(u32, PublicKey, Option<Account>),
    Unbound(u32),
    Withdrawn(u32),
    Reinstated(u32),
    Absent(u32),
    Seated { round: u16, is_final: bool, tables: Vec<Table>, byes: Vec<u32>, ahead: Vec<Vec<u32>> },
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
    Renamed { entrant: u32, from: Name, to: Name, replaces: Option<u32> },
}

#[derive(Serialize, Deserialize)]
struct Table {
    seats: Vec<Option<u32>>,
    on_board: bool,
    absent: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    /// Each seat's rank, score and squares left, and whether its entrant was a no-show.
    seats: Vec<(u8, i32, u32, bool)>,
    game: Option<GameId>,
    record: Option<String>,
}

/// How an event's file begins.
pub fn opening(setup: &Setup) -> Vec<u8> {
    let opening = Opening {
        id: setup.id,
        kind: setup.kind,
        starts: setup.starts.clone(),
        options: setup.options.clone(),
        rounds: setup.rounds,
        format: setup.format.word().to_owned(),
        final_tables: setup.final_tables,
        fills_with_stand_ins: setup.fill == Fill::StandIns,
        stand_in: setup.stand_in,
        seed: setup.seed,
        grace_seconds: setup.grace_seconds,
        password: setup.password.map(|secret| secret.0),
        web_port: setup.web_port,
        auto_players: setup.auto_players,
    };
    [FORMAT.header(), log::entry(&encode(&opening))].concat()
}

/// What is appended for an entry.
pub fn entry(entry: &Entry) -> Vec<u8> {
    log::entry(&encode(&(entry.at, Stored::from(entry.change.clone()))))
}

/// The event as far as the file is sound, and how many bytes that is.
pub fn read(bytes: &[u8]) -> (Option<Event>, usize, Tail) {
    let (bodies, tail) = FORMAT.scan(bytes, |body| Some(body.to_vec()));
    let (mut event, mut at): (Option<Event>, _) = (None, FORMAT.header().len());
    for body in bodies {
        // The checksum holds, so what cannot be understood was written that way.
        let fits = match &mut event {
            None => decode(&body)
                .ok()
                .and_then(setup)
                .map(|it| event = Some(Event::new(it)))
                .map(|()| true),
            Some(event) => decode::<(WallTime, Stored)>(&body).ok().map(|(at, stored)| {
                let entry = Entry { at, change: stored.into() };
                event.fits(&entry).then(|| event.apply(&entry)).is_some()
            }),
        };
        match fits {
            Some(true) => {}
            Some(false) => return (event, at, Tail::Damaged { at }),
            None => return (event, at, Tail::NewerVersion),
        }
        at += log::entry(&[]).len() + body.len();
    }
    (event, at, tail)
}

/// `None` for a game or a format that this release does not know.
fn setup(opening: Opening) -> Option<Setup> {
    let setup = Setup {
        id: opening.id,
        kind: opening.kind,
        starts: opening.starts,
        options: opening.options,
        rounds: opening.rounds,
        format: Format::from_word(&opening.format)?,
        final_tables: opening.final_tables,
        fill: if opening.fills_with_stand_ins { Fill::StandIns } else { Fill::Fewer },
        stand_in: opening.stand_in,
        seed: opening.seed,
        grace_seconds: opening.grace_seconds,
        password: opening.password.map(PasswordSecret),
        web_port: opening.web_port,
        auto_players: opening.auto_players,
    };
    let is_known = |size: usize| (2..=4).contains(&size) && setup.game_for(size).is_some();
    let are_known = setup.starts.iter().all(|&(size, _)| is_known(size.into()));
    (are_known && !setup.starts.is_empty()).then_some(setup)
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
            Change::Reported { fixture, result } => Self::Reported(fixture, result.into()),
            Change::Ruled { fixture, result, corrects, reason } => {
                Self::Ruled(fixture, result.into(), corrects, reason)
            }
            Change::Clock(clock) => Self::Clock(clock),
            Change::TimeAdded { entrant, fixture, player, seconds } => {
                Self::TimeAdded(entrant.0, fixture, player, seconds)
            }
            Change::Paused => Self::Paused,
            Change::Resumed => Self::Resumed,
            Change::Rounds(rounds) => Self::Rounds(rounds),
            Change::Finished => Self::Finished,
        }
    }
}

impl From<Stored> for Change {
    fn from(stored: Stored) -> Self {
        let pairing = |(table, number): (Table, u16)| Pairing {
            on_board: table.on_board,
            absent: ids(table.absent),
            ..Pairing::new(number, table.seats.iter().map(|seat| seat.map(EntrantId)).collect())
        };
        match stored {
            Stored::Listening(port, web_port) => Self::Listening { port, web_port },
            Stored::Entered(name, key, account) => Self::Entered { name, key, account },
            Stored::Bound(id, key, account) => Self::Bound { entrant: EntrantId(id), key, account },
            Stored::Unbound(id) => Self::Unbound(EntrantId(id)),
            Stored::Renamed { entrant, from, to, replaces } => {
                let (entrant, replaces) = (EntrantId(entrant), replaces.map(EntrantId));
                Self::Renamed(Renaming { entrant, from, to, replaces })
            }
            Stored::Withdrawn(id) => Self::Withdrawn(EntrantId(id)),
            Stored::Reinstated(id) => Self::Reinstated(EntrantId(id)),
            Stored::Absent(id) => Self::Absent(EntrantId(id)),
            Stored::Seated { round, is_final, tables, byes, ahead } => Self::Seated(Seating {
                round,
                is_final,
                tables: tables.into_iter().zip(1..=u16::MAX).map(pairing).collect(),
                byes: ids(byes),
                ahead: ahead.into_iter().map(ids).collect(),
            }),
            Stored::Exchanged(a, b) => Self::Exchanged(EntrantId(a), EntrantId(b)),
            Stored::Started(round) => Self::Started(round),
            Stored::OnBoard(fixture, on_board) => Self::OnBoard { fixture, on_board },
            Stored::Reported(fixture, result) => Self::Reported { fixture, result: result.into() },
            Stored::Ruled(fixture, result, corrects, reason) => {
                Self::Ruled { fixture, result: result.into(), corrects, reason }
            }
            Stored::Clock(clock) => Self::Clock(clock),
            Stored::TimeAdded(id, fixture, player, seconds) => {
                Self::TimeAdded { entrant: EntrantId(id), fixture, player, seconds }
            }
            Stored::Paused => Self::Paused,
            Stored::Resumed => Self::Resumed,
            Stored::Rounds(rounds) => Self::Rounds(rounds),
            Stored::Finished => Self::Finished,
        }
    }
}

impl From<TableResult> for Outcome {
    fn from(TableResult { seats, game, record }: TableResult) -> Self {
        let seat = |SeatResult { place, no_show }| (place.rank, place.score, place.left, no_show);
        Self { seats: seats.into_iter().map(seat).collect(), game, record }
    }
}

impl From<Outcome> for TableResult {
    fn from(Outcome { seats, game, record }: Outcome) -> Self {
        let seat = |(rank, score, left, no_show)| SeatResult {
            place: Place { rank, score, left },
            no_show,
        };
        Self { seats: seats.into_iter().map(seat).collect(), game, record }
    }
}
