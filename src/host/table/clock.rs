//! The players' clocks. A player pays for the time that they had the position and had not moved.
//!
//! The host measures each turn, and a remote player's client reports how much of it was theirs. The
//! rest is the network's delay, which is free within a budget, so a client that lies gains little.

use std::{collections::BTreeMap, time::Duration};

use yosumi_protocol::{Occupant, OutReason, Player, PublicKey, Revision, Thinking};

use super::Table;
use crate::{
    clock_log::ClockLog,
    game::{self, Viewer},
    host::shared::Shared,
    time::{Moment, from_ms, to_ms},
};

/// The delay that is free for each player in a game, or a tenth of the starting time if more.
const LEAST_DELAY_BUDGET: Duration = Duration::from_secs(15);
/// Screens are told when a clock has been corrected by more than this.
const VISIBLE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Clock {
    turn: Option<Turn>,
    /// The free delay of each player's earlier turns.
    delays: BTreeMap<Player, Duration>,
    /// When each player's connection was last closed, as opposed to falling silent.
    closed_at: BTreeMap<Player, Moment>,
    log: ClockLog,
    /// The second in which the running clock was last journalled.
    saved_in: u64,
}

/// One player's time at one position, through any pauses.
struct Turn {
    position: Revision,
    player: Player,
    running_since: Option<Moment>,
    /// How long the clock ran before `running_since`.
    measured: Duration,
    /// How much of the turn was the network's.
    delay: Duration,
    delay_told: Duration,
    /// What has been taken off the player's `time_left_ms` so far.
    booked: Duration,
}

impl Turn {
    fn new(position: Revision, player: Player, measured: Duration) -> Self {
        let none = Duration::ZERO;
        Self {
            position,
            player,
            running_since: None,
            measured,
            delay: none,
            delay_told: none,
            booked: none,
        }
    }

    fn elapsed(&self, now: Moment) -> Duration {
        self.measured + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }
}

impl Table {
    /// At a table with no clocks, turns are only measured for the record.
    fn running_turn(&self) -> Option<&Turn> {
        let turn = self.state.options.clock.and(self.clock.turn.as_ref());
        turn.filter(|turn| turn.running_since.is_some())
    }

    /// What the player had on the clock when the turn began.
    fn allowance(&self, turn: &Turn) -> Duration {
        from_ms(self.player(turn.player).time_left_ms) + turn.booked
    }

    fn time_left(&self, turn: &Turn, now: Moment) -> Duration {
        self.allowance(turn).saturating_sub(turn.elapsed(now).saturating_sub(turn.delay))
    }

    /// The delay that is still free for the player in this game, this turn's included.
    fn delay_budget(&self, player: Player) -> Duration {
        let initial = self.state.options.clock.map_or(0, |clock| clock.initial_ms);
        let used = self.clock.delays.get(&player).copied().unwrap_or_default();
        LEAST_DELAY_BUDGET.max(from_ms(initial / 10)).saturating_sub(used)
    }

    /// Whose clock runs, and the milliseconds left on it.
    pub(super) fn running_clock(&self, now: Moment) -> Option<(Player, u32)> {
        self.running_turn().map(|turn| (turn.player, to_ms(self.time_left(turn, now))))
    }

    /// Whose clock runs, and when it will run out.
    pub(super) fn flag_falls(&self) -> Option<(Player, Moment)> {
        let turn = self.running_turn()?;
        let left = (self.allowance(turn) + turn.delay).saturating_sub(turn.measured);
        Some((turn.player, turn.running_since? + left))
    }

    pub(super) fn stop_clock(&mut self, at: Moment) {
        if let Some(turn) = self.clock.turn.as_mut().filter(|it| it.running_since.is_some()) {
            (turn.measured, turn.running_since) = (turn.elapsed(at), None);
            self.book_time(at);
        }
    }

    /// Puts what the turn has cost so far into the table's state.
    fn book_time(&mut self, at: Moment) {
        let has_clocks = self.state.options.clock.is_some();
        let Some(mut turn) = self.clock.turn.take_if(|_| has_clocks) else { return };
        let left = to_ms(self.time_left(&turn, at));
        turn.booked = self.allowance(&turn) - from_ms(left);
        self.player_mut(turn.player).time_left_ms = left;
        self.clock.turn = Some(turn);
    }

    /// The milliseconds that the player on turn has spent on this ply. With clocks, it is what they
    /// have been charged, under this host and any before it.
    pub(super) fn time_spent(&mut self, player: Player, ply: u32, now: Moment) -> Option<u32> {
        if self.state.options.clock.is_none() {
            return self.clock.turn.as_ref().map(|turn| to_ms(turn.elapsed(now)));
        }
        self.book_time(now);
        let at_first = self.clock.log.positions.get(&ply)?.get(player.index())?;
        Some(at_first.saturating_sub(self.player(player).time_left_ms))
    }

    pub(super) fn end_turn(&mut self, now: Moment) {
        self.book_time(now);
        if let Some(turn) = self.clock.turn.take() {
            let Turn { player, booked, delay, .. } = turn;
            tracing::debug!(table = self.number, player = player.0, ?booked, ?delay, "turn ends");
            *self.clock.delays.entry(turn.player).or_default() += turn.delay;
        }
    }

    /// Starts or stops the clock to suit the table.
    pub(super) fn run_clock(&mut self, shared: &Shared) {
        let (now, position) = (shared.now.moment, self.state.moved_at);
        if self.clock.turn.as_ref().is_some_and(|turn| turn.position != position) {
            self.end_turn(now);
        }
        let Some(player) = self.free_to_move(shared).filter(|&player| !self.excuses(player, now))
        else {
            return self.stop_clock(now);
        };
        let turn = self.clock.turn.get_or_insert(Turn::new(position, player, Duration::ZERO));
        turn.running_since.get_or_insert(now);
    }

    /// A client has not moved, or its move comes next. A bare heartbeat claims no delay.
    pub fn hear_thinking(&mut self, key: PublicKey, report: Option<Thinking>, shared: &mut Shared) {
        let now = shared.now.moment;
        let Some(player) = self.running_turn().map(|turn| turn.player) else { return };
        if self.player(player).mover() != Occupant::Human(key) {
            return;
        }
        let (budget, table) = (self.delay_budget(player), self.state.id);
        if let (Some(report), Some(turn)) = (report, &mut self.clock.turn) {
            // A report about an earlier position shows that this one is still on its way.
            let has_position = (report.table, report.position) == (table, turn.position);
            let used = if has_position { from_ms(report.used_ms) } else { Duration::ZERO };
            turn.delay = turn.elapsed(now).saturating_sub(used).min(budget);
            if turn.delay.abs_diff(turn.delay_told) > VISIBLE {
                turn.delay_told = turn.delay;
                self.members.iter_mut().for_each(|member| member.is_behind = true);
            }
        }
        self.settle_flag(shared);
    }

    /// Puts the player on turn out, if they have used all their time.
    fn settle_flag(&mut self, shared: &mut Shared) {
        if let Some((player, 0)) = self.running_clock(shared.now.moment) {
            let _ = self.put_out(player, OutReason::Time, shared);
        }
    }

    /// The flag of a remote player who has not been heard waits while a move may be on its way.
    pub(super) fn enforce_clock(&mut self, shared: &mut Shared) {
        let Some((turn, (player, falls))) = self.running_turn().zip(self.flag_falls()) else {
            return;
        };
        let budget = self.delay_budget(player);
        let closed_at = self.clock.closed_at.get(&player).filter(|_| !self.is_present(player));
        let too_late = falls + budget.saturating_sub(turn.delay);
        let too_late = closed_at.map_or(too_late, |&closed| too_late.min(closed + budget));
        // Until the network is known to have worked after that, it may be the host's own link.
        let is_certain = match self.has_remote_member() {
            true => self.last_heard() >= too_late,
            false => shared.now.moment >= too_late && !self.is_cut_off(),
        };
        if is_certain || !self.is_remote(player) {
            self.settle_flag(shared);
        }
    }

    pub(super) fn note_closed(&mut self, key: PublicKey, now: Option<Moment>) {
        for player in self.players_of(key).collect::<Vec<_>>() {
            match now {
                Some(now) => self.clock.closed_at.insert(player, now),
                None => self.clock.closed_at.remove(&player),
            };
        }
    }

    /// Sets every clock back to when `ply` was reached. Call it before the moves are withdrawn.
    pub(super) fn take_back_clocks(&mut self, ply: u32, now: Moment) {
        let Some(control) = self.state.options.clock else { return };
        self.end_turn(now);
        let earlier = self.clock.log.positions.get(&ply).cloned().unwrap_or_default();
        for player in self.players() {
            let left = self.player(player).time_left_ms;
            // A host that never saw the position can at least take back what its moves earned.
            let earned = || control.increment_ms.saturating_mul(self.moves_since(player, ply));
            let restored = earlier.get(player.index()).copied();
            let restored =
                restored.unwrap_or_else(|| left.saturating_sub(earned()).max(left.min(1000)));
            if !self.game.is_out(player) {
                self.player_mut(player).time_left_ms = restored;
            }
        }
    }

    fn moves_since(&self, player: Player, ply: u32) -> u32 {
        let mut copy = game::restore(self.state.kind, &self.game.view(Viewer::Journal));
        let withdraw_one = || {
            let copy = copy.as_mut()?;
            copy.takeback_ply(player).filter(|&last| last >= ply).map(|last| copy.take_back(last))
        };
        std::iter::from_fn(withdraw_one).count() as u32
    }

    /// For a new game, or one that is restored.
    pub(super) fn reset_clock(&mut self, log: ClockLog) {
        let on_turn = self.game.to_act().filter(|_| log.used_ms > 0);
        let turn = on_turn.map(|it| Turn::new(self.state.moved_at, it, from_ms(log.used_ms)));
        self.clock = Clock { turn, log, ..Clock::default() };
    }

    /// For a newer state, which has the turn's time in it.
    pub(super) fn forget_turn(&mut self) {
        self.clock.turn = None;
    }

    /// What is saved beside the state as it stands.
    pub(super) fn clock_log(&mut self, now: Moment) -> ClockLog {
        self.clock.log.note(&self.state, self.game.next_ply());
        let used = |turn: &Turn| {
            self.player(turn.player).time_left_ms.saturating_sub(to_ms(self.time_left(turn, now)))
        };
        ClockLog {
            positions: self.clock.log.positions.clone(),
            used_ms: self.clock.turn.as_ref().map_or(0, used),
            times: self.move_times(),
        }
    }

    /// Journals a running clock once a second, so that killing the host gives no thinking back.
    /// All tables do it in the same tick, and so share one sync.
    pub(super) fn save_clock(&mut self, shared: &mut Shared) {
        let now = shared.now.moment;
        let is_due = std::mem::replace(&mut self.clock.saved_in, now.0.as_secs()) < now.0.as_secs();
        let is_long = self.running_turn().is_some_and(|turn| turn.elapsed(now) > VISIBLE);
        if is_due && is_long && self.unsynced.is_empty() && shared.disk_trouble.is_none() {
            let Some(told) = self.told.as_ref().map(|it| it.checkpoint.signed().clone()) else {
                return;
            };
            let saved = self.saved(told, now);
            shared.journal(self.state.id, Some(saved));
        }
    }
}
