//! The search tree, which threads share without locks.
//!
//! A simulation follows the most promising moves to a position not seen before and evaluates it;
//! there are no playouts. Each player maximises their own reward. A branch whose moves are all
//! solved is solved too, so near the end the search is exact.

use std::{
    iter::successors,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{Forecast, Network, neural::simd::softmax};
use crate::game::blokus::{Move, Placement, Position, Variant};

/// Far more than a position has.
const MAX_MOVES: u32 = 4096;
/// How many moves are kept below the root.
const BREADTH: usize = 24;
/// How much a move's prior counts against its mean reward.
const EXPLORATION: f32 = 0.35;
/// In Duo one move changes the reward more.
const DUO_EXPLORATION: f32 = 0.7;
/// An untried move is taken to be this much worse than its siblings' mean.
const UNTRIED_PENALTY: f32 = 0.03;
/// How much worse a move looks while another thread is searching it.
const BUSY_PENALTY: f32 = 0.05;

/// A move with fewer visits is too much of a guess to show in a line.
const CLOSE_LOOK: u32 = 16;

/// A tally packs a count of visits into its low bits and their rewards, in fixed point, above.
const COUNT_BITS: u32 = 24;
const REWARD_UNIT: f32 = 65535.0;
/// Well within what a tally can count.
pub const MAX_SIMULATIONS: u32 = 1 << (COUNT_BITS - 1);

/// A move, and what is known of it.
pub struct Edge {
    pub placement: Placement,
    pub prior: f32,
    solved: AtomicBool,
    /// Visits, with those still under way.
    started: AtomicU32,
    tally: AtomicU64,
    next: OnceLock<Box<Branch>>,
}

impl Edge {
    pub fn visits(&self) -> u32 {
        self.started.load(Relaxed)
    }

    /// The finished visits, and the sum of their rewards for the player who makes the move.
    fn totals(&self) -> (f32, f32) {
        let tally = self.tally.load(Relaxed) as i64;
        ((tally % (1 << COUNT_BITS)) as f32, (tally >> COUNT_BITS) as f32 / REWARD_UNIT)
    }

    /// How the game ends after this move, if that is solved.
    pub fn exact(&self) -> Option<&Forecast> {
        self.next.get()?.exact.get()
    }

    /// This move and the replies that the search expects, as far as it has looked closely.
    pub fn line(&self) -> Vec<Placement> {
        let line = successors(Some(self), |edge| edge.next.get()?.likeliest());
        line.map(|edge| edge.placement).collect()
    }
}

/// A position with a choice to make, or the end of the game.
struct Branch {
    position: Position,
    mover: usize,
    /// The likeliest first.
    edges: Box<[Edge]>,
    exact: OnceLock<Forecast>,
}

impl Branch {
    fn new(position: Position, moves: &[Placement], logits: &[f32], breadth: usize) -> Self {
        // Whole numbers sort faster than pairs: the logit's rank above, the move's index below.
        let rank = |logit: f32| ((128.0 - logit.clamp(-127.0, 127.0)) * 4096.0) as u32;
        let keys = logits.iter().zip(0..MAX_MOVES).map(|(&it, index)| rank(it) * MAX_MOVES + index);
        let mut order: Vec<u32> = keys.collect();
        if order.len() > breadth {
            order.select_nth_unstable(breadth);
            order.truncate(breadth);
        }
        order.sort_unstable();
        let order = order.iter().map(|key| (key % MAX_MOVES) as usize);
        let mut priors: Vec<f32> = order.clone().map(|index| logits[index]).collect();
        softmax(&mut priors);
        let edges = order.zip(priors).map(|(index, prior)| Edge {
            placement: moves[index],
            prior,
            solved: false.into(),
            started: 0.into(),
            tally: 0.into(),
            next: OnceLock::new(),
        });
        let mover = position.mover().map_or(0, |player| player.index());
        Self { position, mover, edges: edges.collect(), exact: OnceLock::new() }
    }

    /// The most promising edge, and the most promising of those that are not solved.
    fn select(&self) -> (usize, Option<usize>) {
        let (mut visits, mut rewards, mut tried) = (0.0, 0.0, 0);
        for edge in self.edges.iter().take_while(|edge| edge.visits() > 0) {
            let (count, sum) = edge.totals();
            (visits, rewards, tried) = (visits + count, rewards + sum, tried + 1);
        }
        let untried = rewards / visits.max(1.0) - UNTRIED_PENALTY;
        let is_duo = self.position.rules().variant == Variant::Duo;
        let exploration =
            if is_duo { DUO_EXPLORATION } else { EXPLORATION } * (visits + 1.0).sqrt();
        let (mut best, mut best_open) = ((f32::MIN, 0), (f32::MIN, None));
        // Of the untried edges, only the likeliest can win.
        for (index, edge) in self.edges.iter().enumerate().take(tried + 1) {
            let ((count, sum), started) = (edge.totals(), edge.visits() as f32);
            let mut promise = if count > 0.0 { sum / count } else { untried };
            if !edge.solved.load(Relaxed) {
                let busy = (started - count).max(0.0);
                promise += (exploration * edge.prior - BUSY_PENALTY * busy) / (1.0 + started);
                if promise > best_open.0 {
                    best_open = (promise, Some(index));
                }
            }
            if promise > best.0 {
                best = (promise, index);
            }
        }
        (best.1, best_open.1)
    }

    fn likeliest(&self) -> Option<&Edge> {
        if let Some(exact) = self.exact.get() {
            return self.edges.iter().find(|edge| edge.exact() == Some(exact));
        }
        self.edges
            .iter()
            .max_by_key(|edge| edge.visits())
            .filter(|edge| edge.visits() >= CLOSE_LOOK)
    }

    /// The best of the edges, if all are solved.
    fn solve(&self) -> Option<&Forecast> {
        let mut best = self.edges.first()?.exact()?;
        for edge in &self.edges[1..] {
            let exact = edge.exact()?;
            if exact.rewards[self.mover] > best.rewards[self.mover] {
                best = exact;
            }
        }
        Some(self.exact.get_or_init(|| *best))
    }
}

pub struct Tree<'a> {
    network: &'a Network,
    root: Branch,
    bytes: AtomicUsize,
}

impl<'a> Tree<'a> {
    /// A tree of these moves, which must be legal, with priors from their logits.
    pub fn new(
        network: &'a Network,
        position: Position,
        moves: &[Placement],
        logits: &[f32],
    ) -> Self {
        Self { network, root: Branch::new(position, moves, logits, usize::MAX), bytes: 0.into() }
    }

    /// The root's moves, the likeliest first.
    pub fn edges(&self) -> &[Edge] {
        &self.root.edges
    }

    /// The memory that the tree has taken.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// The root's edge that most needs a visit. `None` once all are solved.
    pub fn select(&self) -> Option<usize> {
        self.root.select().1
    }

    /// Runs one simulation through an edge of the root.
    pub fn simulate(&self, edge: usize) -> Forecast {
        self.visit(&self.root, &self.root.edges[edge])
    }

    fn visit(&self, branch: &Branch, edge: &Edge) -> Forecast {
        let after = || {
            let mut position = branch.position;
            position.play_unchecked(Move::Place(edge.placement));
            position
        };
        // Most positions are seen only once, so their moves are not rated until the second visit.
        let forecast = if edge.started.fetch_add(1, Relaxed) == 0 {
            let position = after();
            let (forecast, is_over) = self.network.evaluate(&position);
            if is_over {
                let end = Branch { exact: forecast.into(), ..Branch::new(position, &[], &[], 0) };
                edge.next.get_or_init(|| self.keep(end));
            }
            forecast
        } else {
            // A thread that loses the race to expand drops its copy, which is cheaper than waiting.
            let next = edge.next.get().unwrap_or_else(|| {
                let next = self.expand(after());
                edge.next.get_or_init(|| self.keep(next))
            });
            self.descend(next)
        };
        let tally = |forecast: &Forecast| {
            ((forecast.rewards[branch.mover] * REWARD_UNIT) as u64) << COUNT_BITS | 1
        };
        match edge.exact() {
            Some(exact) => {
                edge.tally.store(tally(exact) * u64::from(edge.visits()), Relaxed);
                edge.solved.store(true, Relaxed);
                *exact
            }
            None => {
                edge.tally.fetch_add(tally(&forecast), Relaxed);
                forecast
            }
        }
    }

    fn descend(&self, branch: &Branch) -> Forecast {
        if let Some(exact) = branch.exact.get() {
            return *exact;
        }
        // When the best move is solved its value is the answer, and the effort goes to a rival.
        let (best, open) = branch.select();
        let found = self.visit(branch, &branch.edges[open.unwrap_or(best)]);
        branch.edges[best].exact().map_or(found, |exact| *branch.solve().unwrap_or(exact))
    }

    fn expand(&self, mut position: Position) -> Branch {
        position.pass_as_needed();
        let (moves, logits) = self.network.rate_moves(&position);
        let mut branch = Branch::new(position, &moves, &logits, BREADTH);
        if moves.is_empty() {
            branch.exact = self.network.evaluate(&position).0.into();
        }
        branch
    }

    fn keep(&self, branch: Branch) -> Box<Branch> {
        self.bytes.fetch_add(size_of::<Branch>() + size_of_val(&*branch.edges), Relaxed);
        Box::new(branch)
    }
}
