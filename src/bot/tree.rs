//! The search tree, which threads share without locks.
//!
//! A simulation follows the most promising moves to a position not seen before and evaluates it;
//! there are no playouts. Each player maximises their own reward. A branch whose moves are all
//! solved is solved too, so near the end the search is exact.
//!
//! A branch begins with only its likeliest moves. The rest are searched once those are solved.

use std::{
    iter::successors,
    ops::Range,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{Forecast, Network, neural::simd::softmax};
use crate::game::blokus::{Move, Placement, Position};

/// More than any board has room for.
const MAX_MOVES: u32 = 1 << 15;
/// How many moves a branch below the root begins with.
const BREADTH: usize = 24;
/// How much a move's prior counts against its mean reward.
const EXPLORATION: f32 = 0.35;
/// With two colours, one move changes the reward more.
const TWO_COLOUR_EXPLORATION: f32 = 0.7;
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

/// A position with a choice to make, or the end of the game. The position itself would double the
/// size of the tree, so a simulation plays the moves on its way down.
struct Branch {
    /// How many passes come between the move that leads here and the choice.
    passes: u8,
    mover: usize,
    /// The likeliest first.
    edges: Box<[Edge]>,
    /// Whether there are less likely moves, for which `rest` is grown.
    is_cut: bool,
    rest: OnceLock<Box<Branch>>,
    exact: OnceLock<Forecast>,
}

impl Branch {
    /// Keeps the moves that are at these places in the order of their logits.
    fn new(position: &Position, moves: &[Placement], logits: &[f32], kept: Range<usize>) -> Self {
        // Whole numbers sort faster than pairs: the logit's rank above, the move's index below.
        let rank = |logit: f32| ((64.0 - logit.clamp(-63.0, 63.0)) * 1024.0) as u32;
        let keys = logits.iter().zip(0..MAX_MOVES).map(|(&it, index)| rank(it) * MAX_MOVES + index);
        let mut order: Vec<u32> = keys.collect();
        let is_cut = order.len() > kept.end;
        if is_cut {
            order.select_nth_unstable(kept.end);
            order.truncate(kept.end);
        }
        order.sort_unstable();
        let order = order[kept.start..].iter().map(|key| (key % MAX_MOVES) as usize);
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
        let (rest, exact) = Default::default();
        Self { passes: 0, mover, edges: edges.collect(), is_cut, rest, exact }
    }

    /// The most promising edge, and the most promising of those that are not solved.
    fn select(&self, exploration: f32) -> (usize, Option<usize>) {
        let (mut visits, mut rewards, mut tried) = (0.0, 0.0, 0);
        for edge in self.edges.iter().take_while(|edge| edge.visits() > 0) {
            let (count, sum) = edge.totals();
            (visits, rewards, tried) = (visits + count, rewards + sum, tried + 1);
        }
        let untried = rewards / visits.max(1.0) - UNTRIED_PENALTY;
        let exploration = exploration * (visits + 1.0).sqrt();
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
            return self.all_edges().find(|edge| edge.exact() == Some(exact));
        }
        self.edges
            .iter()
            .max_by_key(|edge| edge.visits())
            .filter(|edge| edge.visits() >= CLOSE_LOOK)
    }

    fn all_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().chain(self.rest.get().into_iter().flat_map(|rest| &rest.edges))
    }

    /// The best of the solved moves. Once no legal move is unsolved, it solves the branch.
    fn best_solved(&self) -> Option<Forecast> {
        let (mut best, mut is_complete) = (None, !self.is_cut || self.rest.get().is_some());
        for edge in self.all_edges() {
            let reward = |forecast: &Forecast| forecast.rewards[self.mover];
            match edge.exact() {
                None => is_complete = false,
                Some(exact) if best.is_none_or(|best| reward(exact) > reward(best)) => {
                    best = Some(exact);
                }
                Some(_) => {}
            }
        }
        best.map(|best| *if is_complete { self.exact.get_or_init(|| *best) } else { best })
    }
}

pub struct Tree<'a> {
    network: &'a Network,
    position: Position,
    exploration: f32,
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
        let has_two_colours = position.rules().variant.seat_count() == 2;
        let exploration = if has_two_colours { TWO_COLOUR_EXPLORATION } else { EXPLORATION };
        let root = Branch::new(&position, moves, logits, 0..usize::MAX);
        Self { network, position, exploration, root, bytes: 0.into() }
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
        self.root.select(self.exploration).1
    }

    /// Runs one simulation through an edge of the root.
    pub fn simulate(&self, edge: usize) -> Forecast {
        self.visit(&self.root, &self.root.edges[edge], &mut self.position.clone())
    }

    /// The position is the branch's, and is played on.
    fn visit(&self, branch: &Branch, edge: &Edge, position: &mut Position) -> Forecast {
        position.play_unchecked(Move::Place(edge.placement));
        // Most positions are seen only once, so their moves are not rated until the second visit.
        let forecast = if edge.started.fetch_add(1, Relaxed) == 0 {
            let (forecast, is_over) = self.network.evaluate(position);
            if is_over {
                let end =
                    Branch { exact: forecast.into(), ..Branch::new(position, &[], &[], 0..0) };
                edge.next.get_or_init(|| self.keep(end));
            }
            forecast
        } else {
            let next = self.grown(&edge.next, || self.expand(*position, 0..BREADTH));
            (0..next.passes).for_each(|_| position.play_unchecked(Move::Pass));
            self.descend(next, position)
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

    fn descend(&self, branch: &Branch, position: &mut Position) -> Forecast {
        if let Some(exact) = branch.exact.get() {
            return *exact;
        }
        // When the best move is solved its value is the answer, and the effort goes to a rival.
        let (best, open) = branch.select(self.exploration);
        let found = if open.is_none() && branch.is_cut {
            let rest = self.grown(&branch.rest, || self.expand(*position, BREADTH..usize::MAX));
            self.descend(rest, position)
        } else {
            self.visit(branch, &branch.edges[open.unwrap_or(best)], position)
        };
        branch.edges[best].exact().and_then(|_| branch.best_solved()).unwrap_or(found)
    }

    /// A thread that loses the race to grow a branch drops its copy, which is cheaper than waiting.
    fn grown<'b>(&self, place: &'b OnceLock<Box<Branch>>, grow: impl Fn() -> Branch) -> &'b Branch {
        place.get().unwrap_or_else(|| {
            let branch = grow();
            place.get_or_init(|| self.keep(branch))
        })
    }

    fn expand(&self, mut position: Position, kept: Range<usize>) -> Branch {
        let ply = position.next_ply();
        position.pass_as_needed();
        let (moves, logits) = self.network.rate_moves(&position);
        let mut branch = Branch::new(&position, &moves, &logits, kept);
        branch.passes = (position.next_ply() - ply) as u8;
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
