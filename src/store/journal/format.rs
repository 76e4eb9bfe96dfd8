//! The journal's bytes. Each entry is a table's whole state, so recovery replays nothing: the last
//! sound entry of a table is the table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yosumi_protocol::{
    Mandate, MoveTimes, Payload, RunningScore, SignedState, TableId, decode, encode,
};

use crate::{
    clock_log::ClockLog,
    host::SavedTable,
    keys::PasswordSecret,
    store::log::{self, Format, Tail},
};

/// Version 1 lacks only the last four kinds of entry.
const FORMAT: Format = Format { magic: b"YOSUMI-J", version: 2 };

#[derive(Serialize, Deserialize)]
enum Entry {
    /// A port that the clients will look for.
    Port(u16),
    Table {
        id: TableId,
        state: Box<SignedState>,
        hidden: Option<Payload>,
        password: Option<[u8; 32]>,
        mandate: Option<Mandate>,
        superseded: bool,
    },
    Gone(TableId),
    /// The clocks at the earlier positions of the table in the next entry.
    Clocks(BTreeMap<u32, Vec<u32>>),
    /// The milliseconds that the player on turn has used since the table's latest entry.
    Used(TableId, u32),
    /// The running score of the table in the next `Table` entry.
    Score(RunningScore),
    /// The times of the moves of the table in the next `Table` entry.
    Times(MoveTimes),
}

/// How a journal begins.
pub fn opening(ports: &[u16]) -> Vec<u8> {
    let ports = ports.iter().flat_map(|&port| log::entry(&encode(&Entry::Port(port))));
    FORMAT.header().into_iter().chain(ports).collect()
}

/// What is appended for a table's new state, or for its end.
pub fn entry(id: TableId, saved: Option<SavedTable>) -> Vec<u8> {
    parts(id, saved).concat()
}

/// The table, and then the time used, which is all that changes while a player thinks.
pub(super) fn parts(id: TableId, saved: Option<SavedTable>) -> [Vec<u8>; 2] {
    let bytes = |entry: Entry| log::entry(&encode(&entry));
    let Some(SavedTable { state, hidden, password, mandate, superseded, clocks, score }) = saved
    else {
        return [bytes(Entry::Gone(id)), Vec::new()];
    };
    let password = password.map(|secret| secret.0);
    let table = Entry::Table { id, state: state.into(), hidden, password, mandate, superseded };
    let positions = Some(clocks.positions).filter(|it| !it.is_empty()).map(Entry::Clocks);
    let score = (score.games > 0).then_some(Entry::Score(score));
    let times = Some(clocks.times).filter(|it| !it.moves.is_empty()).map(Entry::Times);
    let table =
        [score, positions, times, Some(table)].into_iter().flatten().flat_map(bytes).collect();
    let used = (clocks.used_ms > 0).then(|| bytes(Entry::Used(id, clocks.used_ms)));
    [table, used.unwrap_or_default()]
}

/// What a journal holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contents {
    pub ports: Vec<u16>,
    /// In the order in which they were opened.
    pub tables: Vec<(TableId, SavedTable)>,
    pub tail: Tail,
}

pub fn read(bytes: &[u8]) -> Contents {
    let (entries, tail) = FORMAT.scan(bytes, |body| decode::<Entry>(body).ok());
    let (mut ports, mut clocks, mut score) =
        (Vec::new(), ClockLog::default(), RunningScore::default());
    let mut tables: BTreeMap<TableId, (usize, SavedTable)> = BTreeMap::new();
    for (index, entry) in entries.into_iter().enumerate() {
        match entry {
            Entry::Port(number) => ports.push(number),
            Entry::Gone(id) => drop(tables.remove(&id)),
            Entry::Score(of_next) => score = of_next,
            Entry::Clocks(of_next) => clocks.positions = of_next,
            Entry::Times(of_next) => clocks.times = of_next,
            Entry::Used(id, ms) => drop(tables.entry(id).and_modify(|it| it.1.clocks.used_ms = ms)),
            Entry::Table { id, state, hidden, password, mandate, superseded } => {
                let saved = SavedTable {
                    state: *state,
                    hidden,
                    password: password.map(PasswordSecret),
                    mandate,
                    superseded,
                    clocks: std::mem::take(&mut clocks),
                    score: std::mem::take(&mut score),
                };
                let opened = tables.get(&id).map_or(index, |(opened, _)| *opened);
                tables.insert(id, (opened, saved));
            }
        }
    }
    // These are written in one piece with the table that they are about.
    let lacks_table = clocks != ClockLog::default() || score.games > 0;
    let tail = if lacks_table && tail == Tail::Whole { Tail::Torn } else { tail };
    let mut tables: Vec<_> = tables.into_iter().collect();
    tables.sort_by_key(|(_, (opened, _))| *opened);
    Contents {
        ports,
        tables: tables.into_iter().map(|(id, (_, saved))| (id, saved)).collect(),
        tail,
    }
}
