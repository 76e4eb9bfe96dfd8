//! What all of a host's tables share.

use std::collections::{BTreeMap, VecDeque};

use rand::rngs::StdRng;
use yosumi_protocol::{Farewell, Fixture, GameId, Label, Notice, TableId};

use super::{ConnectionId, Effect, Now, QueryId, SavedTable, WriteId};
use crate::{club::ClubQuery, keys::Identity};

/// Who awaits a query's answer.
pub(super) enum Asker {
    Connection(ConnectionId),
    Table(TableId, GameId),
    /// The tournament, for the result of one of its tables.
    Event(Fixture),
}

pub(super) struct Shared {
    pub now: Now,
    pub identity: Identity,
    pub secret_random: StdRng,
    pub game_random: StdRng,
    pub games_left: Option<u32>,
    /// Why the journal cannot be written, while it cannot.
    pub disk_trouble: Option<Label>,
    pub last_write: WriteId,
    pub unsynced: VecDeque<(WriteId, TableId)>,
    pub is_event_paused: bool,
    pub has_club: bool,
    pub last_query: QueryId,
    pub queries: BTreeMap<QueryId, Asker>,
    pub effects: VecDeque<Effect>,
}

impl Shared {
    pub fn emit(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    pub fn send(&mut self, to: ConnectionId, notice: Notice) {
        self.emit(Effect::Send(to, notice));
    }

    pub fn dismiss(&mut self, connection: ConnectionId, why: Farewell) {
        self.send(connection, Notice::Farewell(why));
        self.emit(Effect::Close(connection));
    }

    /// The journal and a tournament's log are synced in one order.
    pub fn next_write(&mut self) -> WriteId {
        self.last_write.0 += 1;
        self.last_write
    }

    pub fn journal(&mut self, table: TableId, saved: Option<SavedTable>) -> WriteId {
        let write = self.next_write();
        self.unsynced.push_back((write, table));
        self.emit(Effect::Journal(write, table, saved));
        write
    }

    pub fn ask(&mut self, asker: Asker, query: ClubQuery) {
        self.last_query.0 += 1;
        self.queries.insert(self.last_query, asker);
        self.emit(Effect::Ask(self.last_query, query));
    }

    pub fn may_start_game(&self) -> bool {
        self.games_left != Some(0)
    }

    pub fn count_game(&mut self) {
        self.games_left = self.games_left.map(|left| left.saturating_sub(1));
    }
}
