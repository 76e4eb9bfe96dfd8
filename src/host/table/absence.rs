//! How long each player has been away, and when that abandons a game for a trophy.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use yosumi_protocol::{MINUTES_TO_ABANDON, OutReason, Player};

use super::Table;
use crate::{host::shared::Shared, time::Moment, tournament::Recalls};

const TIME_TO_ABANDON: Duration = Duration::from_mins(MINUTES_TO_ABANDON);

#[derive(Default)]
pub(super) struct Absences {
    /// Since when each absent player has been missed.
    since: BTreeMap<Player, Moment>,
    /// Those who have not been back since their game was reopened. They are waited for without limit.
    sent_away: BTreeSet<Player>,
    heeded: BTreeMap<Player, Recalls>,
}

impl Table {
    /// The time during which nobody could have come back is not held against them.
    pub(super) fn watch_absences(&mut self, shared: &mut Shared) {
        let (now, is_held) = (shared.now.moment, self.is_held_up(shared));
        for player in self.players() {
            let is_present = self.is_present(player);
            if is_present {
                self.absences.sent_away.remove(&player);
            }
            if is_held || is_present || self.was_sent_away(player) {
                self.absences.since.remove(&player);
            } else {
                self.absences.since.entry(player).or_insert(now);
            }
        }
        let earliest = self.absences.since.iter().min_by_key(|(_, since)| **since);
        if let Some((&player, _)) = earliest
            && self.has_abandoned(player, now)
            && !self.is_cut_off()
        {
            let _ = self.put_out(player, OutReason::Forfeit, shared);
        }
    }

    /// Returns whether the player's seat has just been restored to them.
    pub(super) fn heed_recalls(&mut self, player: Player, recalls: Recalls) -> bool {
        let heeded = self.absences.heeded.insert(player, recalls).unwrap_or_default();
        if recalls.reopened > heeded.reopened {
            self.absences.sent_away.insert(player);
            self.absences.since.remove(&player);
        }
        recalls.restored > heeded.restored
    }

    pub(super) fn was_sent_away(&self, player: Player) -> bool {
        self.absences.sent_away.contains(&player)
    }

    /// After the host's own outage, everyone has their whole time to return.
    pub(super) fn forgive_absences(&mut self) {
        self.absences.since.clear();
    }

    pub(super) fn time_away(&self, player: Player, now: Moment) -> Option<Duration> {
        self.absences.since.get(&player).map(|&since| now - since)
    }

    pub(super) fn has_abandoned(&self, player: Player, now: Moment) -> bool {
        self.is_for_trophy() && self.time_away(player, now) > Some(TIME_TO_ABANDON)
    }
}
