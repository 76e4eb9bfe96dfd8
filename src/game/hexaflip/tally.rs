//! What a player's own moves came to.

use std::iter::once;

use yosumi_protocol::Player;

use super::{Cell, HexaFlip, MoveLine};
use crate::game::ranking::{StandIns, Tally};

impl HexaFlip {
    /// A tile counts for whoever last placed or flipped it, and for nobody if that was a stand-in.
    pub(super) fn tally(&self, player: Player, stand_ins: &StandIns) -> Tally {
        let is_theirs = |line: &&MoveLine| line.seat.0 == player.0;
        let is_own = |line: &MoveLine| is_theirs(&line) && !stand_ins.held(player, line.ply);
        let mut owned: Vec<Cell> = Vec::new();
        for line in self.lines() {
            for cell in once(line.played.cell).chain(line.flipped.iter().copied()) {
                owned.retain(|&other| other != cell);
                owned.extend(is_own(line).then_some(cell));
            }
        }
        // One late move can turn the whole board, so leaving for good is a loss whatever the count.
        let has_left = stand_ins.held(player, u32::MAX)
            && self.lines().iter().rfind(is_theirs).is_none_or(|last| !is_own(last));
        let is_out = self.out().is_some_and(|(loser, _)| loser == player);
        Tally {
            score: owned.len() as i32,
            left: (Cell::COUNT - owned.len()) as u32,
            has_placed: self.lines().iter().any(is_own),
            // Whoever left did so before the game ended by an exit.
            out_order: has_left.then_some(0).or(is_out.then_some(1)),
            was_cut_short: self.out().is_some() && !is_out && !has_left,
        }
    }
}
