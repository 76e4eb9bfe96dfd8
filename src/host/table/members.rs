//! The connections at a table. A seat outlives them.

use yosumi_protocol::{
    Account, Farewell, GameId, Join, MoveTimes, Name, Notice, Phase, Player, PublicKey, Refusal,
    RequestId, Revision, RunningScore, TableState, Wish,
};

use super::{Table, require};
use crate::{
    host::{ConnectionId, Origin, shared::Shared, vetting::Applicant},
    keys::Checkpoint,
    permissions::is_present,
};

const MAX_MEMBERS: usize = 200;

/// A player's or a spectator's connection.
pub(in crate::host) struct Member {
    pub(super) connection: ConnectionId,
    pub(super) key: PublicKey,
    pub(super) name: Name,
    pub(super) account: Option<Account>,
    /// Whether `name` is that of someone else's account.
    pub(super) poses: bool,
    pub(super) is_local: bool,
    /// Whether they have joined the games night. If not, they are a script or of the first release.
    pub(super) is_person: bool,
    /// Whether they get the next seat that is free in the lobby.
    pub(super) awaits_seat: bool,
    pub(super) told_score: Option<RunningScore>,
    pub(super) told_times: MoveTimes,
    /// They are told nothing older, which would not have their seat in it.
    pub(super) seated_at: Revision,
    pub(super) is_behind: bool,
    /// The game that they held when they connected, until they have been brought up to date.
    pub(super) last_seen: Option<GameId>,
    /// So that a repeat of a refused action is refused again, whatever has changed since.
    pub(super) last_refused: Option<(RequestId, Refusal)>,
}

impl Member {
    pub fn new(connection: ConnectionId, origin: Origin, applicant: &Applicant) -> Self {
        Self {
            connection,
            key: applicant.join.key,
            name: applicant.join.name.clone(),
            account: applicant.account,
            poses: applicant.poses,
            is_local: origin == Origin::Local,
            is_person: false,
            awaits_seat: false,
            told_score: None,
            told_times: MoveTimes::default(),
            seated_at: Revision(0),
            is_behind: true,
            last_seen: None,
            last_refused: None,
        }
    }

    pub(super) fn owns(&self, state: &TableState) -> bool {
        self.is_local || state.owner == Some(self.key)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::host) enum Departure {
    /// On purpose.
    Left,
    /// The connection was closed, so the network works.
    Dropped,
    /// Nothing more was heard, which may be this host's own cable.
    Silent,
}

impl Table {
    pub fn admit(
        &mut self,
        mut member: Member,
        applicant: Applicant,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let Applicant { join: Join { key, name, wish, newest, .. }, times, .. } = applicant;
        if self.lifetime.is_closed() {
            return Err(Refusal::NoSuchTable);
        }
        if let Some(offered) = newest.and_then(Checkpoint::open) {
            member.last_seen = Some(offered.state().game);
            self.consider(offered, times, shared);
        }
        let runs_table = member.is_local || matches!(wish, Wish::Open(_));
        let colour = match &wish {
            Wish::Play { colour, .. } => *colour,
            Wish::Open(table) => table.colour,
            Wish::Watch(_) | Wish::Return(_) => None,
        };
        let is_back = self.welcome_back(&mut member);
        match wish {
            _ if is_back || self.has_seat_for(key) => {}
            Wish::Return(_) => return Err(Refusal::NotSeated),
            Wish::Watch(_) => require(self.members.len() < MAX_MEMBERS, Refusal::Busy)?,
            _ if shared.disk_trouble.is_some() => return Err(Refusal::DiskTrouble),
            _ => match self.seat_newcomer(key, &name, member.account, colour) {
                Ok(()) => {}
                // A hosting player who is not in the record still runs its table.
                Err(_) if member.is_local => {}
                Err(refusal) => return Err(refusal),
            },
        }
        if self.has_seat_for(key) {
            member.seated_at = self.revision_with_seat(key);
            self.lifetime.returned(key);
            if runs_table {
                self.state.owner = Some(key);
            }
        } else if member.is_local {
            // So that the players can tell that someone runs the table.
            self.state.owner.get_or_insert(key);
        }
        self.night.has_script_as_host |= member.is_local;
        self.dismiss(key, Farewell::Replaced, shared);
        if !member.is_local {
            self.heard(shared.now.moment);
        }
        self.note_return(key);
        self.members.push(member);
        Ok(())
    }

    /// A revision, no later than the next, that has the key's seat in it.
    fn revision_with_seat(&self, key: PublicKey) -> Revision {
        let told = self.told.as_ref().map(|told| told.checkpoint.state());
        match told.filter(|told| told.players.iter().any(|player| player.belongs_to(key))) {
            Some(_) => Revision(0),
            None => Revision(self.state.revision.0.saturating_add(self.changed.into())),
        }
    }

    pub fn depart(&mut self, connection: ConnectionId, how: Departure, shared: &mut Shared) {
        let Some(index) = self.members.iter().position(|it| it.connection == connection) else {
            return;
        };
        let member = self.members.remove(index);
        if self.has_seat_for(member.key) {
            self.lifetime.departed(member.key, how, shared.now.moment);
            if how == Departure::Left && self.state.phase.is_over() && self.position_is_told() {
                self.lifetime.left_with_record(member.key);
            }
        }
        self.note_closed(member.key, (how != Departure::Silent).then_some(shared.now.moment));
        if how == Departure::Silent && !self.has_remote_member() {
            self.lose_contact();
        }
        if self.state.phase == Phase::Lobby && member.is_local {
            self.close(shared);
        } else if self.state.phase == Phase::Lobby {
            self.vacate_where(|_, key| key == member.key);
        }
    }

    pub(super) fn dismiss(&mut self, key: PublicKey, why: Farewell, shared: &mut Shared) {
        for member in self.members.extract_if(.., |member| member.key == key) {
            shared.dismiss(member.connection, why);
        }
    }

    pub(super) fn dismiss_all(&mut self, shared: &mut Shared) {
        for member in self.members.drain(..) {
            // A tournament's connections outlast its tables.
            match self.state.options.fixture {
                Some(_) => shared.send(member.connection, Notice::Farewell(Farewell::TableClosed)),
                None => shared.dismiss(member.connection, Farewell::TableClosed),
            }
        }
    }

    pub fn key_of(&self, connection: ConnectionId) -> Option<PublicKey> {
        self.members.iter().find(|it| it.connection == connection).map(|member| member.key)
    }

    pub(super) fn is_connected(&self, key: PublicKey) -> bool {
        self.members.iter().any(|member| member.key == key)
    }

    /// Whether someone is here to move for the player.
    pub(super) fn is_present(&self, player: Player) -> bool {
        is_present(self.player(player).mover(), |key| self.is_connected(key))
    }

    pub(super) fn has_remote_member(&self) -> bool {
        self.members.iter().any(|member| !member.is_local)
    }

    pub(super) fn has_owner_present(&self) -> bool {
        self.members.iter().any(|member| member.owns(&self.state))
    }

    /// The players that a key moves for.
    pub(super) fn players_of(&self, key: PublicKey) -> impl Iterator<Item = Player> {
        self.humans().filter(move |(_, of)| *of == key).map(|(player, _)| player)
    }
}
