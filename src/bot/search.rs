//! A search of one position, within a budget.

use std::{
    num::NonZero,
    sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{
    Forecast, Network,
    tree::{Edge, MAX_SIMULATIONS, Tree},
};
use crate::game::blokus::{Placement, Position};

/// The seed moves each logit of the root by up to this much, so that games differ.
const VARIETY: f32 = 0.5;
/// A move with at least this share of the most visits can be chosen for its better mean.
const TRUSTED_SHARE: f32 = 0.4;
/// A thread is not worth starting for fewer simulations.
const SIMULATIONS_PER_THREAD: u32 = 2000;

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
    pub const USUAL_ADVICE: u32 = 20_000;

    /// This many simulations, on one thread.
    pub fn simulations(simulations: u32) -> Self {
        Self { simulations, time: None, memory: 512 << 20, threads: NonZero::<usize>::MIN }
    }

    pub fn on_all_cores(self) -> Self {
        Self { threads: thread::available_parallelism().unwrap_or(self.threads), ..self }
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

    /// Adds the mean result of some more visits.
    pub fn record(&mut self, forecast: &Forecast, visits: u32) {
        self.visits += visits;
        self.forecast.blend(forecast, visits as f32 / self.visits.max(1) as f32);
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
            logits.iter_mut().for_each(|logit| *logit /= 2.0);
        }
        let tree = Tree::new(self.network, *position, &moves, &logits);

        let mut candidates = self.on_threads(&tree, started);
        for (candidate, edge) in candidates.iter_mut().zip(tree.edges()) {
            if let Some(exact) = edge.exact() {
                (candidate.forecast, candidate.solved) = (*exact, true);
            }
        }
        candidates.retain(|candidate| candidate.visits > 0);
        rank(&mut candidates, mover.index());
        let simulations = candidates.iter().map(|candidate| candidate.visits).sum();
        let best = candidates.first().map(|best| best.placement);
        let best = tree.edges().iter().find(|edge| Some(edge.placement) == best);
        let line = best.map(Edge::line).unwrap_or_default();
        Findings { candidates, line, simulations, memory: tree.bytes() }
    }

    fn on_threads(&self, tree: &Tree, started: Instant) -> Vec<Candidate> {
        let count = AtomicU32::new(0);
        let work = || self.work(tree, &count, started);
        let worthwhile = (self.budget.simulations / SIMULATIONS_PER_THREAD) as usize;
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let others: Vec<_> = (1..self.budget.threads.get().min(worthwhile))
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let mut candidates = work();
            for theirs in others.into_iter().filter_map(|other| other.join().ok()) {
                for (ours, theirs) in candidates.iter_mut().zip(theirs) {
                    ours.record(&theirs.forecast, theirs.visits);
                }
            }
            candidates
        })
    }

    /// One thread's simulations. The first of the search always runs, so that there is a move.
    fn work(&self, tree: &Tree, count: &AtomicU32, started: Instant) -> Vec<Candidate> {
        let mut candidates: Vec<_> =
            tree.edges().iter().map(|edge| Candidate::untried(edge.placement)).collect();
        while let Some(edge) = tree.select() {
            let done = count.fetch_add(1, Relaxed);
            if done > 0 && self.should_stop(tree, done, started) {
                break;
            }
            candidates[edge].record(&tree.simulate(edge), 1);
        }
        candidates
    }

    fn should_stop(&self, tree: &Tree, done: u32, started: Instant) -> bool {
        let Budget { simulations, time, memory, .. } = self.budget;
        let left = simulations.min(MAX_SIMULATIONS).saturating_sub(done);
        left == 0
            || self.cancel.load(Relaxed)
            || tree.bytes() >= memory
            || time.is_some_and(|time| started.elapsed() >= time)
            || self.aim == Aim::Play && (tree.edges().len() == 1 || is_decided(tree, left))
    }
}

/// Whether no other move could catch up with the most visited, even with all the visits left.
fn is_decided(tree: &Tree, left: u32) -> bool {
    let (mut most, mut second) = (0, 0);
    for edge in tree.edges().iter().take_while(|edge| edge.visits() > 0) {
        // A solved move gets no more visits, so the counts no longer say which is best.
        if edge.exact().is_some() {
            return false;
        }
        (most, second) = (most.max(edge.visits()), second.max(most.min(edge.visits())));
    }
    most - second > left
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
