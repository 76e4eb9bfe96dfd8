//! A main line as programs see it that have no passes, and let any colour place at any time.

use yosumi_protocol::Seat;

use super::{NodeId, Record, Tip};
use crate::game::blokus::{Move, Placement};

impl Record {
    /// Where the placements begin: after the main line's last set-up, or on the empty board.
    pub(crate) fn start_of_play(&self) -> Tip {
        let is_set_up =
            |node: &NodeId| self.tree.line(*node).is_some_and(|it| it.played.is_set_up());
        let node = self.tree.ancestry(self.tree.main_end()).find(is_set_up).unwrap_or(NodeId::ROOT);
        Tip { node, position: self.branching_position(node) }
    }

    pub(crate) fn placements(&self) -> Vec<(Seat, Placement)> {
        let lines =
            self.tree.onwards(self.start_of_play().node).filter_map(|node| self.tree.line(node));
        lines.filter_map(|line| Some((line.seat, line.played.placement()?))).collect()
    }

    /// Makes legal placements the main line. Whatever else the tree holds stays, as variations.
    pub(crate) fn set_placements(&mut self, placements: &[(Seat, Placement)]) {
        if self.placements() == placements {
            return;
        }
        self.outs.clear();
        let mut tip = self.start_of_play();
        if tip.position.must_pass() {
            self.follow(&mut tip, Move::Pass);
        }
        for &(seat, placement) in placements {
            while tip.position.turn() != Some(seat) && !tip.position.is_finished(seat) {
                self.follow(&mut tip, Move::Skip);
            }
            self.follow(&mut tip, Move::Place(placement));
        }
        *self.tree.main_end_mut() = tip.node;
    }

    /// Steps onto a move and the passes that it forces, making each the first child.
    fn follow(&mut self, tip: &mut Tip, played: Move) {
        let parent = tip.node;
        let is_it = |&node: &NodeId| self.tree.line(node).is_some_and(|it| it.played == played);
        match self.tree.children(parent).iter().copied().find(is_it) {
            Some(known) => {
                tip.node = known;
                tip.position.play_unchecked(played);
            }
            None => tip.push(&mut self.tree, played),
        }
        self.tree.children_mut(parent).sort_by_key(|&child| child != tip.node);
        if tip.position.must_pass() {
            self.follow(tip, Move::Pass);
        }
    }
}
