//! The journal's bytes. Each entry is a table's whole state, so recovery replays nothing: the last
//! sound entry of a table is the table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yosumi_protocol::{Mandate, Payload, SignedState, TableId, decode, encode};

use crate::{
    host::SavedTable,
    keys::PasswordSecret,
    store::log::{self, Format, Tail},
};

const FORMAT: Format = Format { magic: b"YOSUMI-J", version: 1 };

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
}

/// How a journal begins.
pub fn opening(ports: &[u16]) -> Vec<u8> {
    let ports = ports.iter().flat_map(|&port| log::entry(&encode(&Entry::Port(port))));
    FORMAT.header().into_iter().chain(ports).collect()
}

/// What is appended for a table's new state, or for its end.
pub fn entry(id: TableId, saved: Option<SavedTable>) -> Vec<u8> {
    log::entry(&encode(&match saved {
        Some(SavedTable { state, hidden, password, mandate, superseded }) => {
            let password = password.map(|secret| secret.0);
            Entry::Table { id, state: state.into(), hidden, password, mandate, superseded }
        }
        None => Entry::Gone(id),
    }))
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
    let mut ports = Vec::new();
    let mut tables: BTreeMap<TableId, (usize, SavedTable)> = BTreeMap::new();
    for (index, entry) in entries.into_iter().enumerate() {
        match entry {
            Entry::Port(number) => ports.push(number),
            Entry::Gone(id) => drop(tables.remove(&id)),
            Entry::Table { id, state, hidden, password, mandate, superseded } => {
                let saved = SavedTable {
                    state: *state,
                    hidden,
                    password: password.map(PasswordSecret),
                    mandate,
                    superseded,
                };
                let opened = tables.get(&id).map_or(index, |(opened, _)| *opened);
                tables.insert(id, (opened, saved));
            }
        }
    }
    let mut tables: Vec<_> = tables.into_iter().collect();
    tables.sort_by_key(|(_, (opened, _))| *opened);
    Contents {
        ports,
        tables: tables.into_iter().map(|(id, (_, saved))| (id, saved)).collect(),
        tail,
    }
}
