//! The review of a game: how good each move was, and why.
//!
//! `bot::Reviewer` does the searching, and `present::review` finds the words. What is here follows
//! from the search's figures and the rules alone.

mod judgement;
mod kept;
mod reach;
mod reasons;

pub use judgement::{Choice, Grade, Judgement, Loss, Outlook};
pub use reach::Reach;
pub use reasons::{Fact, Reason};
use yosumi_protocol::Player;

use crate::{
    game::blokus::{MoveLine, Placement, Position},
    record::{NodeId, Record},
};

/// A placement of a record's main line.
#[derive(Debug, Clone, Copy)]
pub struct Turn {
    pub node: NodeId,
    pub line: MoveLine,
    pub before: Position,
    pub placement: Placement,
}

impl Turn {
    /// The moves that a review judges, in order.
    pub fn all_of(record: &Record) -> impl Iterator<Item = Self> {
        let (tree, mut position) = (record.tree(), Position::new(record.rules()));
        tree.onwards(NodeId::ROOT).filter_map(move |node| {
            let line = tree.line(node)?;
            record.outs_before(line.ply).for_each(|out| position.retire(out.player));
            let before = position;
            position.play_unchecked(line.played);
            Some(Self { node, line, before, placement: line.played.placement()? })
        })
    }

    pub fn verdict(&self, judgement: Judgement) -> Verdict {
        Verdict { node: self.node, line: self.line, judgement }
    }
}

/// A judgement, with its move's place in the record.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub node: NodeId,
    pub line: MoveLine,
    pub judgement: Judgement,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Review {
    /// In the order of the main line. Some are missing if the review was stopped, or if the moves
    /// have been edited since.
    pub verdicts: Vec<Verdict>,
}

impl Review {
    pub fn is_complete(&self, record: &Record) -> bool {
        self.verdicts.len() == Turn::all_of(record).count()
    }

    pub fn verdict(&self, node: NodeId) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.node == node)
    }

    /// The inaccuracies, mistakes and blunders.
    pub fn marked(&self) -> impl DoubleEndedIterator<Item = &Verdict> + Clone {
        self.verdicts.iter().filter(|verdict| verdict.judgement.grade().is_marked())
    }

    /// The first marked move after a node, or the last before it. It goes round at the ends, and
    /// passes over the computer's mistakes if people made any.
    pub fn next_marked(&self, record: &Record, at: NodeId, backwards: bool) -> Option<&Verdict> {
        let is_human = |it: &&Verdict| {
            record.header.computer(it.judgement.mover).is_none_or(|it| it.stands_in)
        };
        let (ply, any_human) = (record.tree().ply(at), self.marked().any(|it| is_human(&it)));
        let mut all = self.marked().filter(|it| is_human(it) || !any_human);
        match backwards {
            true => all.clone().rfind(|it| it.line.ply < ply).or_else(|| all.next_back()),
            false => all.clone().find(|it| it.line.ply > ply).or_else(|| all.next()),
        }
    }

    pub fn moves_of(&self, player: Player) -> impl Iterator<Item = &Judgement> + Clone {
        self.verdicts.iter().map(|it| &it.judgement).filter(move |it| it.mover == player)
    }

    /// From 0 to 100: the mean over the moves at which the player had a choice, if there were any.
    pub fn accuracy(&self, player: Player) -> Option<f32> {
        let chosen = self.moves_of(player).filter(|it| !it.is_forced());
        let each: Vec<f32> = chosen.map(|it| it.loss().accuracy()).collect();
        (!each.is_empty()).then(|| each.iter().sum::<f32>() / each.len() as f32)
    }
}
