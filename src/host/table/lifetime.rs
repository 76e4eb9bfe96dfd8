//! How long a table waits for people, and when it can be forgotten.

use std::time::Duration;

use yosumi_protocol::{GameId, Phase, PublicKey};

use super::{Departure, Table};
pub(in crate::host) use crate::permissions::GRACE;
use crate::{host::shared::Shared, time::Moment};
/// How long a finished table stays for a player who has yet to fetch the record.
const LINGER: Duration = Duration::from_secs(60 * 60);

/// Long enough for a night with the lids closed.
const DESERTED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Lifetime {
    last_departure: Moment,
    last_visited: Moment,
    /// The players who went on purpose.
    left: Vec<PublicKey>,
    /// Those of them who stayed for the end, and so have the record.
    served: Vec<PublicKey>,
    /// When it became certain that no more will be played here.
    done_at: Option<Moment>,
    record_kept: bool,
    closed: bool,
}

impl Lifetime {
    pub fn new(now: Moment) -> Self {
        Self {
            last_departure: now,
            last_visited: now,
            left: Vec::new(),
            served: Vec::new(),
            done_at: None,
            record_kept: false,
            closed: false,
        }
    }

    pub fn departed(&mut self, key: PublicKey, how: Departure, now: Moment) {
        match how {
            Departure::Left => self.left.push(key),
            Departure::Dropped | Departure::Silent => self.last_departure = now,
        }
    }

    pub fn left_with_record(&mut self, key: PublicKey) {
        self.served.retain(|&served| served != key);
        self.served.push(key);
    }

    pub fn returned(&mut self, key: PublicKey) {
        self.left.retain(|&gone| gone != key);
    }

    pub fn has_left(&self, key: PublicKey) -> bool {
        self.left.contains(&key)
    }

    pub fn expects_return(&self, now: Moment) -> bool {
        now - self.last_departure < GRACE
    }

    pub fn has_record(&self) -> bool {
        self.record_kept
    }

    /// For another game, or another state of this one.
    pub fn await_record(&mut self) {
        self.record_kept = false;
        self.served.clear();
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }
}

impl Table {
    pub fn record_kept(&mut self, game: GameId) {
        self.lifetime.record_kept |= game == self.state.game;
    }

    pub fn close(&mut self, shared: &mut Shared) {
        self.lifetime.closed = true;
        self.lifetime.record_kept = !self.keep_record_so_far(shared);
        self.dismiss_all(shared);
    }

    /// Whether no more will be played here.
    pub fn is_done(&self) -> bool {
        let phase = &self.state.phase;
        self.lifetime.closed || phase.is_over() && phase.rematch_awaits().is_none()
    }

    pub fn is_deserted(&self, now: Moment) -> bool {
        !self.is_done() && now - self.lifetime.last_visited > DESERTED_AFTER
    }

    pub fn is_empty_lobby(&self) -> bool {
        self.state.phase == Phase::Lobby && self.members.is_empty() && self.humans().count() == 0
    }

    /// Clients leave a finished table by themselves. One that does not must not keep the host.
    pub(super) fn dismiss_stragglers(&mut self, shared: &mut Shared) {
        let now = shared.now.moment;
        if !self.members.is_empty() {
            self.lifetime.last_visited = now;
        }
        let players = &self.state.players;
        self.lifetime.left.retain(|&key| players.iter().any(|player| player.belongs_to(key)));
        if self.is_done()
            && self.unsynced.is_empty()
            && now - *self.lifetime.done_at.get_or_insert(now) > GRACE
            && self.fixture().is_none()
        {
            self.dismiss_all(shared);
        }
    }

    /// Whether a player is absent who is not one of these.
    fn misses_any_but(&self, excused: &[PublicKey]) -> bool {
        !self.lifetime.closed
            && self.keys().any(|key| !self.is_connected(key) && !excused.contains(&key))
    }

    pub fn is_needed(&self, now: Moment) -> bool {
        let expects_someone =
            self.misses_any_but(&self.lifetime.left) && self.lifetime.expects_return(now);
        let has_remote_player = self
            .members
            .iter()
            .any(|member| !member.is_local && (self.has_seat_for(member.key) || self.is_done()));
        let owes_record =
            !self.is_playing() && self.state.started.is_some() && !self.lifetime.record_kept;
        has_remote_player || expects_someone || owes_record
    }

    pub fn is_spent(&self, now: Moment) -> bool {
        let lingers = self
            .lifetime
            .done_at
            .is_none_or(|done| self.misses_any_but(&self.lifetime.served) && now - done < LINGER);
        self.lifetime.record_kept && self.members.is_empty() && !lingers
    }

    /// The host is stopping. Returns whether the table is worth resuming.
    pub fn stop(&mut self, shared: &mut Shared) -> bool {
        let unkept = self.state.started.is_some() && !self.lifetime.record_kept;
        if unkept {
            self.keep_record_so_far(shared);
        }
        unkept
    }
}
