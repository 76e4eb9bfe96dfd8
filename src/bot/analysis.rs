//! Where a game turned: each player's prospects move by move, and the moves that cost the most.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use yosumi_protocol::Player;

use super::{Aim, Budget, Findings, Network, Search};
use crate::{
    game::blokus::{Move, MoveLine, Placement, Position},
    i18n::{Lang, Message, msg},
    record::{Comment, NodeId, Notes, Record, Tip},
};

/// A move is costly if it gives away this much of its maker's prospects.
const COSTLY: f32 = 0.1;
/// A better line is cut to this many placements.
const LINE_LENGTH: usize = 8;

/// What analysis says of one placement.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub node: NodeId,
    pub line: MoveLine,
    pub mover: Player,
    /// By player, after the move. See [`super::Forecast::prospects`].
    pub prospects: [f32; 4],
    /// Only for a costly move.
    pub better: Option<Better>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Better {
    /// The better move, then the expected replies.
    pub line: Vec<Placement>,
    /// The mover's prospects after it.
    pub prospects: f32,
}

impl Verdict {
    /// Why the move is costly, if it is.
    pub fn remark(&self) -> Option<Message> {
        let better = self.better.as_ref()?;
        let percent = |prospects: f32| (prospects * 100.0).round() as u32;
        Some(msg!(
            "analysis-costly",
            played = percent(self.prospects[self.mover.index()]),
            best = percent(better.prospects),
            better = better.line.first()?.to_string(),
        ))
    }
}

/// A verdict for each placement of a record's main line, in order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Analysis(pub Vec<Verdict>);

impl Analysis {
    /// Gives each move about twice the budget, and calls `progress` with the moves done and their
    /// total. If it is cancelled, it returns the verdicts so far.
    pub fn of(
        record: &Record,
        budget: Budget,
        cancel: &AtomicBool,
        mut progress: impl FnMut(usize, usize),
    ) -> Self {
        let network = Network::built_in(record.rules().variant);
        let search = Search { network, aim: Aim::Play, budget, seed: 0, cancel };
        let tree = record.tree();
        let main_line =
            tree.onwards(NodeId::ROOT).filter_map(|node| Some((node, tree.line(node)?)));
        let moves: Vec<_> =
            main_line.filter(|(_, line)| line.played.placement().is_some()).collect();
        let mut verdicts = Vec::new();
        progress(0, moves.len());
        for &(node, line) in &moves {
            let before = record.position_at(tree.parent(node).unwrap_or(NodeId::ROOT));
            let verdict = judge(search, &before, node, line);
            if cancel.load(Relaxed) {
                break;
            }
            verdicts.extend(verdict);
            progress(verdicts.len(), moves.len());
        }
        Self(verdicts)
    }

    /// The record that was analysed, with a comment on each costly move and the better line as a
    /// variation. What it already has is not added again.
    pub fn annotate(&self, mut record: Record, lang: Lang) -> Record {
        for verdict in &self.0 {
            // The record may have been edited since it was analysed.
            if !record.tree.contains(verdict.node)
                || record.tree.line(verdict.node) != Some(verdict.line)
            {
                continue;
            }
            let Some((better, remark)) = verdict.better.as_ref().zip(verdict.remark()) else {
                continue;
            };
            let (notes, text) = (record.tree.notes_mut(verdict.node), lang.text(&remark));
            if !notes.comment.contains(&text) {
                notes.append(Notes { comment: Comment::new(&text), ..Notes::default() });
            }
            let fork = record.tree.parent(verdict.node).unwrap_or(NodeId::ROOT);
            add_variation(&mut record, fork, &better.line);
        }
        record
    }
}

fn judge(search: Search, before: &Position, node: NodeId, line: MoveLine) -> Option<Verdict> {
    let (played, mover) = (line.played.placement()?, before.mover()?);
    let prospects =
        |findings: &Findings| findings.candidates.first().map(|it| it.forecast.prospects);
    let best = search.run(before).candidates.first()?.placement;
    // A search flatters the move that it picks, so both moves get a fresh and equal look.
    let budget = Budget { simulations: search.budget.simulations / 2, ..search.budget };
    let look_at = |placement| Search { aim: Aim::Judge(placement), budget, ..search }.run(before);
    let after = prospects(&look_at(played))?;
    let better = (best != played).then(|| look_at(best)).and_then(|mut findings| {
        let prospects = prospects(&findings)?[mover.index()];
        findings.line.truncate(LINE_LENGTH);
        (prospects - after[mover.index()] >= COSTLY)
            .then_some(Better { line: findings.line, prospects })
    });
    Some(Verdict { node, line, mover, prospects: after, better })
}

fn add_variation(record: &mut Record, fork: NodeId, line: &[Placement]) {
    let tried = record.tree.children(fork).iter().filter_map(|&child| record.tree.line(child));
    if tried.filter_map(|it| it.played.placement()).any(|it| Some(&it) == line.first()) {
        return;
    }
    let mut tip = Tip { node: fork, position: record.branching_position(fork) };
    for &placement in line {
        // A variation is free of an exit at its first ply, so the turns may not be those searched.
        if tip.position.check(placement.code()).is_err() {
            break;
        }
        tip.push(&mut record.tree, Move::Place(placement));
        tip.pass_as_needed(&mut record.tree, |_, _| ());
    }
}
