//! The open connections, and the limits on those that have not joined a table.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use yosumi_protocol::{Act, MoveTimes, TableId};

use super::{ConnectionId, Origin, game_kinds::KnownGames, vetting::Applicant};
use crate::{
    keys::{Channel, PasswordSecret, Proofs},
    time::{DEAD_AFTER, Moment},
};

const MAX_CONNECTIONS: usize = 20_000;
const MAX_STRANGERS: usize = 512;
/// Clients hang up while a person types an answer, so nobody needs longer.
const TIME_TO_JOIN: Duration = Duration::from_secs(10);

pub(super) struct Connection {
    pub origin: Origin,
    pub channel: Option<Channel>,
    pub last_heard: Moment,
    pub challenge: Option<Challenge>,
    /// The password that it has shown that it knows.
    pub proved: Option<PasswordSecret>,
    pub games: KnownGames,
    /// Until its `Join` comes.
    pub times: MoveTimes,
    pub has_shown_link: bool,
    /// Whether `proved` came from a link.
    pub is_invited: bool,
    pub vetting: Option<Vetting>,
    /// To a table, or to a tournament.
    pub is_admitted: bool,
    table: Option<TableId>,
    accepted: Moment,
}

/// A password that is being proved.
pub(super) struct Challenge {
    /// The `Join` that waits for it, if any.
    pub applicant: Option<Box<Applicant>>,
    pub secret: PasswordSecret,
    /// Set once the SPAKE2 messages have crossed.
    pub proofs: Option<Proofs>,
}

/// A request that waits for the club to say whose name it bears.
pub(super) enum Vetting {
    Join(Box<Applicant>),
    Act(Act),
}

impl Connection {
    pub fn table(&self) -> Option<TableId> {
        self.table
    }
}

#[derive(Default)]
pub(super) struct Connections {
    all: BTreeMap<ConnectionId, Connection>,
    /// Those that have not been let in.
    strangers: BTreeSet<ConnectionId>,
    /// How many the system has room for. Strangers get half of that at most.
    pub limit: Option<usize>,
}

impl Connections {
    /// Returns a connection to close, if there are now too many. It is the oldest stranger from
    /// the address with the most, so that silent connections push out only each other.
    pub fn accept(
        &mut self,
        id: ConnectionId,
        origin: Origin,
        now: Moment,
    ) -> Option<ConnectionId> {
        let connection = Connection {
            origin,
            channel: None,
            last_heard: now,
            challenge: None,
            proved: None,
            games: KnownGames::default(),
            times: MoveTimes::default(),
            has_shown_link: false,
            is_invited: false,
            vetting: None,
            is_admitted: false,
            table: None,
            accepted: now,
        };
        self.all.insert(id, connection);
        self.strangers.insert(id);
        let most = self.limit.unwrap_or(usize::MAX).min(MAX_CONNECTIONS);
        if self.strangers.len() <= MAX_STRANGERS.min(most / 2) && self.all.len() <= most {
            return None;
        }
        let mut by_origin: BTreeMap<Origin, (usize, ConnectionId)> = BTreeMap::new();
        for &stranger in &self.strangers {
            by_origin.entry(self.all[&stranger].origin).or_insert((0, stranger)).0 += 1;
        }
        let crowds = by_origin.into_values();
        crowds.max_by_key(|&(count, oldest)| (count, std::cmp::Reverse(oldest))).map(|(_, id)| id)
    }

    pub fn get(&mut self, id: ConnectionId) -> Option<&mut Connection> {
        self.all.get_mut(&id)
    }

    pub fn admit(&mut self, id: ConnectionId, table: Option<TableId>) {
        self.strangers.remove(&id);
        if let Some(connection) = self.get(id) {
            (connection.is_admitted, connection.table) = (true, table);
        }
    }

    pub fn remove(&mut self, id: ConnectionId) -> Option<Connection> {
        self.strangers.remove(&id);
        self.all.remove(&id)
    }

    pub fn ids(&self) -> Vec<ConnectionId> {
        self.all.keys().copied().collect()
    }

    /// Those that have gone silent, or never joined. The hosting player's link cannot break.
    pub fn overdue(&self, now: Moment) -> Vec<ConnectionId> {
        let overdue = self.all.iter().filter(|(_, connection)| {
            connection.origin != Origin::Local
                && (now - connection.last_heard > DEAD_AFTER
                    || !connection.is_admitted && now - connection.accepted > TIME_TO_JOIN)
        });
        overdue.map(|(&id, _)| id).collect()
    }
}
