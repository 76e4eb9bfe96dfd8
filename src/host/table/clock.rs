//! The players' clocks, which stand still through any outage of the host.

use std::time::Duration;

use yosumi_protocol::{OutReason, Player};

use super::Table;
use crate::{
    host::shared::Shared,
    time::{HEARTBEAT, Moment},
};

/// After an outage, how long an absent player's clock waits for them.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct Clock {
    /// Whose clock runs, and since when. Their `time_left_ms` is as of that moment.
    running: Option<(Player, Moment)>,
    /// When anyone on another machine was last heard: the last proof that the network worked.
    last_heard: Moment,
    /// Whether the host was down or cut off, and has heard nobody since.
    in_outage: bool,
    patient_until: Moment,
}

impl Clock {
    pub fn last_heard(&self) -> Moment {
        self.last_heard
    }

    /// For a table whose whole state is being replaced.
    pub fn forget_running(&mut self) {
        self.running = None;
    }
}

impl Table {
    pub fn heard(&mut self, now: Moment) {
        self.clock.last_heard = now;
        if std::mem::take(&mut self.clock.in_outage) {
            self.clock.patient_until = now + TIME_TO_RECONNECT;
            self.forgive_absences();
        }
    }

    /// The time since `since` is given back.
    pub fn begin_outage(&mut self, since: Moment) {
        self.stop_clock(since);
        self.clock.in_outage = true;
    }

    /// An outage means nothing to a table whose players are all at the host's machine.
    pub(super) fn is_cut_off(&self) -> bool {
        self.clock.in_outage
            && !self.players().all(|it| self.is_present(it) || self.game.is_out(it))
    }

    /// Whose clock runs, and the milliseconds left on it.
    pub(super) fn running_clock(&self, now: Moment) -> Option<(Player, u32)> {
        let (player, since) = self.clock.running?;
        let used = u32::try_from((now - since).as_millis()).unwrap_or(u32::MAX);
        Some((player, self.player(player).time_left_ms.saturating_sub(used)))
    }

    /// Whose clock runs, and when it will run out.
    pub(super) fn flag_falls(&self) -> Option<(Player, Moment)> {
        let (player, since) = self.clock.running?;
        Some((player, since + Duration::from_millis(self.player(player).time_left_ms.into())))
    }

    pub(super) fn stop_clock(&mut self, at: Moment) {
        if let Some((player, left)) = self.running_clock(at) {
            self.player_mut(player).time_left_ms = left;
            self.clock.running = None;
        }
    }

    /// Starts or stops the clock to suit the table.
    pub(super) fn run_clock(&mut self, shared: &Shared) {
        let now = shared.now.moment;
        let due =
            self.state.options.clock.and_then(|_| self.free_to_move(shared)).filter(|&player| {
                !self.is_cut_off() && (self.is_present(player) || now >= self.clock.patient_until)
            });
        if due != self.clock.running.map(|(player, _)| player) {
            self.stop_clock(now);
            self.clock.running = due.map(|player| (player, now));
        }
    }

    pub(super) fn enforce_clock(&mut self, shared: &mut Shared) {
        let now = shared.now.moment;
        // If everyone has gone quiet, it may be the host's cable. The flag waits until that is known.
        let in_doubt = self.has_remote_member() && now - self.clock.last_heard > 2 * HEARTBEAT;
        if let Some((player, 0)) = self.running_clock(now).filter(|_| !in_doubt) {
            let _ = self.put_out(player, OutReason::Time, shared);
        }
    }
}
