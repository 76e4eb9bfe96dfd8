//! An event file's bytes: its setup, then its log. `Opening` is positional, so it must not change.

use serde::{Deserialize, Serialize};
use yosumi_protocol::{GameKind, Level, Payload, TableOptions, WallTime, decode, encode};

use super::entries::Stored;
use crate::{
    keys::PasswordSecret,
    store::log::{self, Tail},
    tournament::{Cause, Entry, Event, Fill, Format, Setup},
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
    let Setup { on_boards, round_minutes, .. } = *setup;
    let venue = (on_boards || round_minutes.is_some())
        .then(|| line(WallTime::default(), Stored::Venue { on_boards, round_minutes }));
    [FORMAT.header(), log::entry(&encode(&opening)), venue.unwrap_or_default()].concat()
}

fn line(at: WallTime, stored: Stored) -> Vec<u8> {
    log::entry(&encode(&(at, stored)))
}

/// What is appended for an entry.
pub fn entry(entry: &Entry) -> Vec<u8> {
    let stored = Stored::from(entry.change.clone());
    let commanded = |is_first| Stored::Commanded { is_first, entry: encode(&stored) };
    let stored = match entry.cause {
        Cause::Command => commanded(true),
        Cause::SameCommand => commanded(false),
        Cause::Other => stored,
    };
    line(entry.at, stored)
}

/// Whether the entry fits. `None` if this release does not know it.
fn take_in(event: &mut Event, body: &[u8]) -> Option<bool> {
    let (at, stored) = decode::<(WallTime, Stored)>(body).ok()?;
    let (cause, stored) = match stored {
        Stored::Venue { on_boards, round_minutes } if event.log().is_empty() => {
            *event = Event::new(Setup { on_boards, round_minutes, ..event.setup().clone() });
            return Some(true);
        }
        Stored::Commanded { is_first: true, entry } => (Cause::Command, decode(&entry).ok()?),
        Stored::Commanded { entry, .. } => (Cause::SameCommand, decode(&entry).ok()?),
        stored => (Cause::Other, stored),
    };
    let length = event.log().len();
    event.apply(&Entry { at, change: stored.into_change()?, cause });
    Some(event.log().len() > length)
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
            Some(event) => take_in(event, &body),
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
        on_boards: false,
        round_minutes: None,
    };
    let is_known = |size: usize| (2..=4).contains(&size) && setup.game_for(size).is_some();
    let are_known = setup.starts.iter().all(|&(size, _)| is_known(size.into()));
    (are_known && !setup.starts.is_empty()).then_some(setup)
}
