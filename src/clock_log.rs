//! What a table's signed state does not say about its clocks. Journals and tickets keep it beside
//! the state, so that a restart or a take-over changes nobody's time.

use std::collections::BTreeMap;

use yosumi_protocol::{MoveTimes, Phase, TableState};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ClockLog {
    /// Every player's time left when each ply was reached, for a takeback to restore.
    pub positions: BTreeMap<u32, Vec<u32>>,
    /// What the player on turn has used since the state was signed.
    pub used_ms: u32,
    /// For the record. A table with no clocks has these too.
    pub times: MoveTimes,
}

impl ClockLog {
    /// Notes the clocks of a state whose next move is `ply`, and forgets any later position.
    pub fn note(&mut self, state: &TableState, ply: u32) {
        if state.options.clock.is_none() || !matches!(state.phase, Phase::Playing { .. }) {
            return self.positions.clear();
        }
        self.positions.retain(|&earlier, _| earlier <= ply);
        let times = || state.players.iter().map(|player| player.time_left_ms).collect();
        self.positions.entry(ply).or_insert_with(times);
    }
}
