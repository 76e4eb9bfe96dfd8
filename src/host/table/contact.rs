//! Whether a table can hear its remote players, and whose fault it is if not.

use std::{collections::BTreeSet, time::Duration};

use yosumi_protocol::{Occupant, Player, PublicKey};

use super::Table;
use crate::time::{Moment, SILENT_AFTER};

/// After an outage, how long an absent player's clock waits for them.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    #[default]
    Fine,
    /// The only remote player fell silent, and either link may have failed. Their clock runs, but
    /// nothing is decided against them until they are heard again.
    Doubtful,
    /// The host was down, or cut off from several players at once. It costs nobody time.
    Outage,
}

#[derive(Default)]
pub(super) struct Contact {
    reach: Reach,
    /// When anyone on another machine was last heard: the last proof that the network worked.
    last_heard: Moment,
    patient_until: Moment,
    /// Those who have joined again since the last outage, and so are waited for no longer.
    returned: BTreeSet<Player>,
}

impl Table {
    pub fn heard(&mut self, now: Moment) {
        self.contact.last_heard = now;
        let before = std::mem::take(&mut self.contact.reach);
        if before == Reach::Outage {
            self.contact.patient_until = now + TIME_TO_RECONNECT;
        }
        if before != Reach::Fine {
            self.forgive_absences();
        }
    }

    pub fn last_heard(&self) -> Moment {
        self.contact.last_heard
    }

    /// The time since `since` is given back.
    pub fn begin_outage(&mut self, since: Moment) {
        self.stop_clock(since);
        self.contact.reach = Reach::Outage;
        self.contact.returned.clear();
    }

    /// Begins an outage if these players, at this table or at all of a host's, are silent at once.
    pub fn watch_silence(&mut self, remote_players: usize, last_heard: Moment, now: Moment) {
        if remote_players > 1
            && now - last_heard > SILENT_AFTER
            && self.contact.reach != Reach::Outage
            && self.has_remote_member()
        {
            tracing::info!(table = self.number, "several players are silent: the clock stops");
            self.begin_outage(last_heard);
        }
    }

    /// The connections from other machines that have a seat here.
    pub fn remote_players(&self) -> usize {
        self.members.iter().filter(|it| !it.is_local && self.has_seat_for(it.key)).count()
    }

    pub(super) fn note_return(&mut self, key: PublicKey) {
        let players = Vec::from_iter(self.players_of(key));
        self.contact.returned.extend(players);
    }

    /// The last remote connection has timed out.
    pub(super) fn lose_contact(&mut self) {
        self.contact.reach = self.contact.reach.max(Reach::Doubtful);
    }

    /// Whether the player's moves come over the network, if they come at all.
    pub(super) fn is_remote(&self, player: Player) -> bool {
        match self.player(player).mover() {
            Occupant::Human(key) => !self.members.iter().any(|it| it.is_local && it.key == key),
            Occupant::Computer(_) => false,
            Occupant::Vacant | Occupant::Reserved => true,
        }
    }

    /// Whether the host's own link may be why a player is missing.
    pub(super) fn is_cut_off(&self) -> bool {
        self.contact.reach != Reach::Fine
            && self.players().any(|it| self.is_remote(it) && !self.game.is_out(it))
    }

    /// Whether an outage, or the wait for the player's return after one or after an undo, stops
    /// their clock.
    pub(super) fn excuses(&self, player: Player, now: Moment) -> bool {
        self.contact.reach == Reach::Outage && self.is_cut_off()
            || self.was_sent_away(player)
            || !self.is_present(player)
                && now < self.contact.patient_until
                && !self.contact.returned.contains(&player)
    }
}
