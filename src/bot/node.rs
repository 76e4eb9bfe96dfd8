//! A position in the search: which of its moves to try next, and what they make it worth.

use std::sync::Arc;

use yosumi_neural::simd::exp;

use super::{Forecast, neural::Impression};
use crate::game::blokus::{Placement, Position};

/// How much a move's prior counts against its reward, in units of [`Node::swing`].
const EXPLORATION: f32 = 0.42;
/// An untried move is taken to be this much worse than its position, in the same units.
const UNTRIED_PENALTY: f32 = 0.01;
/// A node is worth the mean of its moves, by their visits. A move that is worse than the most
/// visited by this much reward counts `e` times less, since nobody would play it.
const TOLERANCE: f32 = 0.1;
/// How much worse a move looks while another thread is searching it.
const BUSY_PENALTY: f32 = 0.05;

pub struct Edge {
    pub placement: Placement,
    prior: f32,
    pub visits: u32,
    /// Visits that are still under way.
    pub busy: u16,
    /// How many passes come between the move and the next choice.
    pub passes: u8,
    /// Where the next node is in the tree's list.
    pub next: Option<u32>,
}

impl Edge {
    fn new((placement, prior): (Placement, f32)) -> Self {
        Self { placement, prior, visits: 0, busy: 0, passes: 0, next: None }
    }

    pub fn node<'a>(&self, nodes: &'a [Node]) -> Option<&'a Node> {
        self.next.map(|next| &nodes[next as usize])
    }
}

/// A choice to make, or the end of the game. The position itself would triple the size of the
/// tree, so a simulation plays the moves on its way down.
pub struct Node {
    impression: Arc<Impression>,
    mover: usize,
    pub forecast: Forecast,
    /// Whether every legal move has been searched to the end, so that the forecast is exact.
    pub is_solved: bool,
    /// The moves that have been tried, and the next. Most nodes never need any.
    pub edges: Vec<Edge>,
    is_widened: bool,
}

impl Node {
    pub fn new(position: &Position, impression: Arc<Impression>) -> Self {
        Self {
            mover: position.mover().map_or(0, |player| player.index()),
            forecast: impression.forecast,
            is_solved: impression.moves.is_empty(),
            edges: Vec::new(),
            is_widened: false,
            impression,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of::<Impression>()
            + size_of_val(&*self.impression.moves)
            + 2 * size_of::<Edge>()
    }

    /// Gives at least this many of the impression's moves their edges.
    pub fn open(&mut self, count: usize) {
        let moves = self.impression.moves.iter().take(count).skip(self.edges.len());
        self.edges.extend(moves.copied().map(Edge::new));
    }

    /// Makes sure of an untried edge, if there is a likely move without one.
    pub fn offer_another(&mut self) {
        if self.edges.last().is_none_or(|last| last.visits > 0 || last.busy > 0) {
            self.open(self.edges.len() + 1);
        }
    }

    fn has_all_moves(&self) -> bool {
        self.is_widened
            || !self.impression.is_cut && self.edges.len() == self.impression.moves.len()
    }

    /// Adds the unlikely moves, once the likely ones are solved. Whether there were any.
    pub fn widen(&mut self, position: &Position) -> bool {
        let Some(seat) = position.turn().filter(|_| !self.has_all_moves()) else { return false };
        let likely = &self.impression.moves;
        let least = likely.last().map_or(0.0, |&(_, prior)| prior);
        let mut rest = position.placements(seat);
        rest.retain(|placement| likely.iter().all(|(it, _)| it != placement));
        self.edges.extend(rest.into_iter().rev().map(|placement| Edge::new((placement, least))));
        self.is_widened = true;
        true
    }

    /// Rewards differ less between moves when the game is all but decided.
    fn swing(&self) -> f32 {
        let prospects = self.forecast.prospects[self.mover];
        0.1 + 3.6 * prospects * (1.0 - prospects)
    }

    /// The most promising edge that is not solved.
    pub fn select(&self, nodes: &[Node]) -> Option<usize> {
        let visits: u32 = self.edges.iter().map(|edge| edge.visits).sum();
        let untried = self.forecast.rewards[self.mover] - UNTRIED_PENALTY * self.swing();
        let exploration = EXPLORATION * self.swing() * (visits as f32 + 1.0).sqrt();
        let mut best = (f32::MIN, None);
        for (index, edge) in self.edges.iter().enumerate() {
            let next = edge.node(nodes);
            if next.is_some_and(|next| next.is_solved) {
                continue;
            }
            let reward = next.map_or(untried, |next| next.forecast.rewards[self.mover]);
            let (started, busy) = (edge.visits as f32 + f32::from(edge.busy), f32::from(edge.busy));
            let promise =
                reward + (exploration * edge.prior - BUSY_PENALTY * busy) / (1.0 + started);
            if promise > best.0 {
                best = (promise, Some(index));
            }
        }
        best.1
    }

    /// What the position is worth, from its moves as they now stand, and whether that is exact.
    pub fn reckon(&self, nodes: &[Node]) -> (Forecast, bool) {
        let reward = |forecast: &Forecast| forecast.rewards[self.mover];
        let tried = || self.edges.iter().filter_map(|edge| Some((edge.visits, edge.node(nodes)?)));
        let solved = tried().filter(|(_, next)| next.is_solved).map(|(_, next)| &next.forecast);
        let solved_count = solved.clone().count();
        let best_solved =
            solved.reduce(|best, it| if reward(it) > reward(best) { it } else { best });
        if let Some(&best) =
            best_solved.filter(|_| solved_count == self.edges.len() && self.has_all_moves())
        {
            return (best, true);
        }
        let open = || tried().filter(|(_, next)| !next.is_solved);
        let leader =
            open().max_by_key(|(visits, _)| *visits).map_or(0.0, |(_, it)| reward(&it.forecast));
        let (mut mean, mut total) = (self.impression.forecast, f32::from(solved_count == 0));
        for (visits, next) in open() {
            let lead = reward(&next.forecast) - leader;
            let weight = visits.max(1) as f32 * exp((lead / TOLERANCE).min(1.0));
            total += weight;
            mean.blend(&next.forecast, weight / total);
        }
        match best_solved {
            Some(&best) if total == 0.0 || reward(&best) >= reward(&mean) => (best, false),
            _ => (mean, false),
        }
    }

    /// The move that the search expects here: the best if it is solved, or else the most visited.
    pub fn likeliest<'a>(&'a self, nodes: &[Node], least_visits: u32) -> Option<&'a Edge> {
        let settles = |edge: &&Edge| {
            edge.node(nodes).is_some_and(|next| next.is_solved && next.forecast == self.forecast)
        };
        let most_visited = || self.edges.iter().max_by_key(|edge| edge.visits);
        self.edges
            .iter()
            .find(settles)
            .or_else(|| most_visited().filter(|it| it.visits >= least_visits))
    }
}
