//! The searches of a review: a quick look at every move, and a close one where that leaves doubt.

use std::{
    num::NonZero,
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use super::{Aim, Budget, Findings, Network, Search};
use crate::{
    game::blokus::{Placement, Position},
    record::Record,
    review::{Choice, Judgement, Outlook, Review, Turn},
};

/// A quick look is this many times shorter than a close one.
const QUICK: u32 = 5;
/// A quick look that finds a cost outside this range settles whether the move is marked.
const DOUBT: Range<f32> = 0.5..9.0;
/// A line is cut to this many replies.
const REPLIES: usize = 5;

#[derive(Clone, Copy)]
pub struct Reviewer<'a> {
    /// Its simulations are about those of a close look at one move.
    pub budget: Budget,
    pub cancel: &'a AtomicBool,
}

impl<'a> Reviewer<'a> {
    /// A build without optimisation searches far more slowly, and would take many minutes.
    pub const USUAL_SIMULATIONS: u32 = if cfg!(debug_assertions) { 60 } else { 6000 };

    pub fn usual(cancel: &'a AtomicBool) -> Self {
        Self { budget: Budget::simulations(Self::USUAL_SIMULATIONS).on_all_cores(), cancel }
    }

    /// Judges the main line, except what the record keeps from a budget as large. `progress` gets
    /// the moves done and their total. If it is cancelled, it returns the verdicts so far.
    ///
    /// Each thread takes whole moves, so their number does not change the result.
    pub fn review(&self, record: &Record, progress: impl Fn(usize, usize) + Sync) -> Review {
        let (kept, turns) = (Review::kept(record), Turn::all_of(record).collect::<Vec<_>>());
        let kept_of = |turn: &Turn| Some(kept.verdict(turn.node)?.judgement.clone());
        let Budget { threads, memory, simulations, .. } = self.budget;
        let budget =
            Budget { threads: NonZero::<usize>::MIN, memory: memory / threads, ..self.budget };
        let alone = Self { budget, ..*self };
        let (next, verdicts) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = || {
            while let Some(turn) = turns.get(next.fetch_add(1, Relaxed)) {
                let judgement = kept_of(turn)
                    .filter(|kept| kept.simulations >= simulations)
                    .or_else(|| alone.judge(&turn.before, turn.placement))
                    .or_else(|| kept_of(turn));
                if let (Some(judgement), Ok(mut verdicts)) = (judgement, verdicts.lock()) {
                    verdicts.push(turn.verdict(judgement));
                    progress(verdicts.len(), turns.len());
                }
            }
        };
        progress(0, turns.len());
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            (1..threads.get()).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
        let mut verdicts = verdicts.into_inner().unwrap_or_default();
        verdicts.sort_by_key(|verdict| verdict.line.ply);
        Review { verdicts }
    }

    /// Holds a legal move against the best. `None` if it is cancelled.
    pub fn judge(&self, position: &Position, played: Placement) -> Option<Judgement> {
        let quick = self.shorter(QUICK).judge_closely(position, played)?;
        match DOUBT.contains(&quick.loss().cost()) {
            true => self.judge_closely(position, played),
            false => Some(Judgement { simulations: self.budget.simulations, ..quick }),
        }
    }

    /// Like [`judge`](Self::judge), with the whole budget however plain the answer is.
    pub fn judge_closely(&self, position: &Position, played: Placement) -> Option<Judgement> {
        let choices = self.choices(position, Some(played))?;
        Judgement::new(position, played, choices, self.budget.simulations)
    }

    /// Holds another legal move against the same best moves.
    pub fn retry(&self, earlier: &Judgement, tried: Placement) -> Option<Judgement> {
        let mut choices: Vec<_> = earlier.choices().cloned().collect();
        if choices.iter().all(|choice| choice.placement != tried) {
            choices.push(self.look_at(&earlier.before, tried)?);
        }
        Judgement::new(&earlier.before, tried, choices, earlier.simulations)
    }

    /// The best first. Empty if the seat on turn cannot place, or if it is cancelled.
    pub fn best_moves(&self, position: &Position) -> Vec<Choice> {
        let mut choices = self.choices(position, None).unwrap_or_default();
        Choice::rank(&mut choices, position);
        choices
    }

    /// A search flatters the moves that it visits most, so each move gets a fresh and equal look.
    fn choices(&self, position: &Position, played: Option<Placement>) -> Option<Vec<Choice>> {
        let found = self.shorter(3).search(position, Aim::Compare)?.candidates;
        let mut moves: Vec<_> =
            found.iter().take(Judgement::BEST_FEW).map(|it| it.placement).collect();
        moves.extend(played.filter(|played| !moves.contains(played)));
        moves.into_iter().map(|placement| self.look_at(position, placement)).collect()
    }

    fn look_at(&self, position: &Position, placement: Placement) -> Option<Choice> {
        let Findings { candidates, line, .. } =
            self.shorter(6).search(position, Aim::Judge(placement))?;
        let (found, variant) = (candidates.first()?, position.rules().variant);
        let replies = line.into_iter().skip(1).collect();
        let mut choice = Choice { placement, replies, outlook: Outlook::default() };
        // A bonus depends on which piece comes last, and a solved line knows that.
        let line = choice.played_from(position);
        let (.., end) = if found.solved { line.last() } else { line.first() }?;
        for player in variant.players() {
            let scores = variant.scoring_seats(player).map(|seat| found.forecast.score(end, seat));
            choice.outlook.scores[player.index()] = scores.sum();
            choice.outlook.prospects[player.index()] = found.forecast.prospects[player.index()];
        }
        choice.outlook = choice.outlook.rounded();
        choice.replies.truncate(REPLIES.min(line.len() - 1));
        Some(choice)
    }

    fn shorter(&self, times: u32) -> Self {
        Self { budget: self.budget.shared_by(times), ..*self }
    }

    fn search(&self, position: &Position, aim: Aim) -> Option<Findings> {
        let (network, Self { budget, cancel }) =
            (Network::built_in(position.rules().variant), *self);
        let findings = Search { network, aim, budget, seed: 0, cancel }.run(position);
        (!cancel.load(Relaxed)).then_some(findings)
    }
}
