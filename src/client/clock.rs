//! The client's side of the clocks: how long its player has had the position, and clocks that stand
//! still on the screen while the host is not heard.

use std::time::Duration;

use yosumi_protocol::{MoveTimes, Player, Request, TableState, Thinking};

use super::{Client, Link, Table, Target};
use crate::clock_log::ClockLog;
use crate::time::{Moment, SILENT_AFTER, from_ms, to_ms};

#[derive(Default)]
pub(super) struct Clock {
    /// About the latest position, without the time since `mine_since`.
    thinking: Option<Thinking>,
    /// Set while the host's last word is that this client's clock runs.
    mine_since: Option<Moment>,
    /// As the host last told it.
    running: Option<(Player, Moment)>,
    host_heard: Moment,
    /// If so, this client may have counted an outage that the host has not.
    was_cut_off: bool,
    /// For the ticket, in case this client takes the table over.
    pub log: ClockLog,
    /// On this connection. They go into the log with the state that follows them.
    pub told_times: MoveTimes,
}

impl Clock {
    pub fn heard(&mut self, now: Moment) {
        self.host_heard = now;
    }

    pub fn thinking_at(&self, at: Moment) -> Option<Thinking> {
        let lately = self.mine_since.map_or(Duration::ZERO, |since| at - since);
        self.thinking.map(|it| Thinking { used_ms: it.used_ms.saturating_add(to_ms(lately)), ..it })
    }

    /// Takes in an update.
    pub fn follow(&mut self, state: &TableState, table: &Table, now: Moment) {
        self.heard(now);
        self.log.note(state, table.rules().next_ply());
        // A host of the first release tells none, and then those of its predecessor are kept.
        if !self.told_times.of(state.game).is_empty() {
            self.log.times.clone_from(&self.told_times);
        } else if self.log.times.game != state.game {
            self.log.times = MoveTimes::default();
        }
        let is_mine = |(player, _): &(Player, Moment)| table.mine().any(|me| me.player == *player);
        let mine = table.running_clock.filter(is_mine);
        // Only a running clock shows how much of the turn the host has counted.
        let counted = mine.map(|(me, runs_out)| {
            let at_first = self.log.positions.get(&table.rules().next_ply());
            let at_first = at_first.and_then(|times| times.get(me.index()).copied());
            to_ms(from_ms(at_first.unwrap_or_default()).saturating_sub(runs_out - now))
        });
        let most = counted.filter(|_| std::mem::take(&mut self.was_cut_off)).unwrap_or(u32::MAX);
        let used_ms = match self.thinking_at(now).filter(|before| before.table == state.id) {
            Some(before) if before.position == state.moved_at => Some(before.used_ms.min(most)),
            // The time before this program came to the table was no delay of the network's.
            None if table.on_turn().is_some_and(|it| it.mine) => counted,
            _ => Some(0),
        };
        self.thinking =
            used_ms.map(|used_ms| Thinking { table: state.id, position: state.moved_at, used_ms });
        (self.mine_since, self.running) = (mine.map(|_| now), table.running_clock);
    }
}

impl Client {
    /// It counts up to the moment of a move that is still on its way.
    pub(super) fn thinking(&self) -> Option<Request> {
        let has_clock = self.model.table.as_ref().is_some_and(|it| it.options.clock.is_some());
        let so_far = self.clock.thinking_at(self.now).filter(|_| has_clock)?;
        let moved = self.actions.thinking_before_move().filter(|it| it.position == so_far.position);
        Some(Request::Thinking(moved.unwrap_or(so_far)))
    }

    /// How long this client has had the position, and whether its clock runs.
    pub fn time_used(&self, now: Moment) -> Option<(Thinking, bool)> {
        Some((self.clock.thinking_at(now)?, self.clock.mine_since.is_some()))
    }

    /// Whether the host should hear at once that this client's time is up.
    pub(super) fn is_out_of_time(&self) -> bool {
        self.clock.mine_since.is_some()
            && self.clock.running.is_some_and(|(_, runs_out)| self.now >= runs_out)
    }

    pub(super) fn show_clock(&mut self) {
        let Clock { running, host_heard, .. } = self.clock;
        self.clock.was_cut_off |= self.model.link != Link::Up;
        let is_silent = self.model.host != Target::Local && self.now - host_heard > SILENT_AFTER;
        let is_live = self.model.link == Link::Up && !is_silent && self.model.ending.is_none();
        match &mut self.model.table {
            Some(table) if is_live => table.running_clock = running,
            Some(table) => table.stop_clock(host_heard),
            None => {}
        }
    }
}
