//! A search of one position, within a budget.

use std::{
    num::NonZero,
    sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{Forecast, Network, neural::Impression, tree::Tree};
use crate::game::blokus::{Placement, Position};

/// The seed moves each logit of the root by up to this much, so that games differ.
const VARIETY: f32 = 0.5;
/// A move with at least this share of the most visits can be chosen for its better mean.
const TRUSTED_SHARE: f32 = 0.4;
/// A thread is not worth starting for fewer simulations.
const SIMULATIONS_PER_THREAD: u32 = 200;
/// How often the search asks whether its move is already decided.
const DECISION_INTERVAL: u32 = 4;

/// A search ends at the first of its limits, or when it has solved the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Budget {
    pub simulations: u32,
    pub time: Option<Duration>,
    /// The most that the tree may take, in bytes.
    pub memory: usize,
    /// With one thread and no time limit, a seed always gives the same result.
    pub threads: NonZero<usize>,
}

impl Budget {
    /// For a hint, and for each move of an analysis.
    pub const USUAL_ADVICE: u32 = 3000;

    /// This many simulations, on one thread.
    pub fn simulations(simulations: u32) -> Self {
        Self { simulations, time: None, memory: 512 << 20, threads: NonZero::<usize>::MIN }
    }

    pub fn on_all_cores(self) -> Self {
        Self { threads: thread::available_parallelism().unwrap_or(self.threads), ..self }
    }

    /// One of this many equal parts.
    pub fn shared_by(self, parts: u32) -> Self {
        let time = self.time.map(|time| time / parts);
        Self { simulations: (self.simulations / parts).max(1), time, ..self }
    }

    /// Adds a time limit, unless there is a shorter one.
    pub fn within(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |limit| limit.min(time))), ..self }
    }
}

/// A move that was searched.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Candidate {
    pub placement: Placement,
    pub visits: u32,
    /// How the game is expected to end after it.
    pub forecast: Forecast,
    /// Whether it was searched to the end of the game.
    pub solved: bool,
}

impl Candidate {
    pub fn untried(placement: Placement) -> Self {
        Self { placement, visits: 0, forecast: Forecast::default(), solved: false }
    }
}

/// What a search found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    /// The best first. Empty only if there is no placement to make.
    pub candidates: Vec<Candidate>,
    /// The best move, and the replies that the search expects.
    pub line: Vec<Placement>,
    pub simulations: u32,
    /// The size of the tree, in bytes.
    pub memory: usize,
}

/// What a search is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The best move alone, so the search ends as soon as that is clear.
    Play,
    /// A forecast for each of the best few.
    Compare,
    /// A forecast for this legal move.
    Judge(Placement),
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub network: &'a Network,
    pub aim: Aim,
    pub budget: Budget,
    pub seed: u64,
    /// Ends the search early, with the best so far.
    pub cancel: &'a AtomicBool,
}

impl Search<'_> {
    pub fn run(&self, position: &Position) -> Findings {
        let started = Instant::now();
        let Some(mover) = position.mover().filter(|_| !position.must_pass()) else {
            return Findings::default();
        };
        let (moves, mut logits) = match self.aim {
            Aim::Judge(placement) => (vec![placement], vec![0.0]),
            Aim::Play | Aim::Compare => self.network.rate_moves(position),
        };
        let mut random = StdRng::seed_from_u64(self.seed);
        logits.iter_mut().for_each(|logit| *logit += random.gen_range(-VARIETY..VARIETY));
        if self.aim == Aim::Compare {
            // Flatter priors spread the visits over more moves.
            logits.iter_mut().for_each(|logit| *logit *= 0.7);
        }
        let impression =
            Impression::new(self.network.evaluate(position).0, &moves, &logits, usize::MAX);
        let tree = Tree::new(self.network, *position, impression);

        let count = AtomicU32::new(0);
        let work = || {
            // The first simulation always runs, so that there is a move.
            let goes_on = |done| done == 0 || !self.should_stop(&tree, moves.len(), done, started);
            while goes_on(count.fetch_add(1, Relaxed)) && tree.simulate(None) {}
        };
        let worthwhile = (self.budget.simulations / SIMULATIONS_PER_THREAD) as usize;
        thread::scope(|scope| {
            for _ in 1..self.budget.threads.get().min(worthwhile) {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });

        let mut candidates = tree.candidates();
        rank(&mut candidates, mover.index());
        let simulations = candidates.iter().map(|candidate| candidate.visits).sum();
        let line = candidates.first().map(|best| tree.line(best.placement)).unwrap_or_default();
        Findings { candidates, line, simulations, memory: tree.bytes() }
    }

    fn should_stop(&self, tree: &Tree, moves: usize, done: u32, started: Instant) -> bool {
        let Budget { simulations, time, memory, .. } = self.budget;
        let left = simulations.saturating_sub(done);
        let is_decided = || done.is_multiple_of(DECISION_INTERVAL) && is_decided(tree, left);
        left == 0
            || self.cancel.load(Relaxed)
            || tree.bytes() >= memory
            || time.is_some_and(|time| started.elapsed() >= time)
            || self.aim == Aim::Play && (moves == 1 || is_decided())
    }
}

/// Whether no other move could catch up with the most visited, even with half of the visits left.
fn is_decided(tree: &Tree, left: u32) -> bool {
    let (mut most, mut second) = (0, 0);
    for Candidate { visits, solved, .. } in tree.candidates() {
        // A solved move gets no more visits, so the counts no longer say which is best.
        if solved {
            return false;
        }
        (most, second) = (most.max(visits), second.max(most.min(visits)));
    }
    most - second > left / 2
}

/// Puts first the moves whose means can be trusted, by those, and then the rest by visits.
fn rank(candidates: &mut [Candidate], mover: usize) {
    let open = candidates.iter().filter(|candidate| !candidate.solved);
    let most = open.map(|candidate| candidate.visits).max().unwrap_or(0) as f32;
    let merit = |candidate: &Candidate| {
        let (visits, reward) = (candidate.visits as f32, candidate.forecast.rewards[mover]);
        if candidate.solved || visits >= most * TRUSTED_SHARE { reward } else { -1.0 / visits }
    };
    candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
}
