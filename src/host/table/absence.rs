//! How long each player has been away, and when that abandons a game for a trophy.

use std::{collections::BTreeMap, time::Duration};

use yosumi_protocol::{MINUTES_TO_ABANDON, OutReason, Player};

use super::Table;
use crate::{host::shared::Shared, time::Moment};

const TIME_TO_ABANDON: Duration = Duration::from_mins(MINUTES_TO_ABANDON);

/// Since when each absent player has been missed.
#[derive(Default)]
pub(super) struct Absences(BTreeMap<Player, Moment>);

impl Table {
    /// The time during which nobody could have come back is not held against them.
    pub(super) fn watch_absences(&mut self, shared: &mut Shared) {
        let (now, is_held) = (shared.now.moment, self.is_held_up(shared));
        for player in self.players() {
            if is_held || self.is_present(player) {
                self.absences.0.remove(&player);
            } else {
                self.absences.0.entry(player).or_insert(now);
            }
        }
        let earliest = self.absences.0.iter().min_by_key(|(_, since)| **since);
        if let Some((&player, _)) = earliest
            && self.has_abandoned(player, now)
            && !self.is_cut_off()
        {
            let _ = self.put_out(player, OutReason::Forfeit, shared);
        }
    }

    /// After the host's own outage, everyone has their whole time to return.
    pub(super) fn forgive_absences(&mut self) {
        self.absences.0.clear();
    }

    pub(super) fn time_away(&self, player: Player, now: Moment) -> Option<Duration> {
        self.absences.0.get(&player).map(|&since| now - since)
    }

    pub(super) fn has_abandoned(&self, player: Player, now: Moment) -> bool {
        self.is_for_trophy() && self.time_away(player, now) > Some(TIME_TO_ABANDON)
    }
}
