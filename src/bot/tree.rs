//! The search tree. Orders of moves that lead to one position share its node.
//!
//! A simulation follows the most promising moves to a position not seen before and asks the network
//! about it; there are no playouts. Each player maximises their own reward. A node whose moves are
//! all solved is solved too, so near the end the search is exact.
//!
//! One lock guards the whole tree. The network takes nearly all the time, and runs outside it.

use std::{
    collections::HashMap,
    iter::successors,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{
    Candidate, Network,
    neural::{Impression, Key},
    node::Node,
};
use crate::game::blokus::{Move, Placement, Position};

/// A move with fewer visits is too much of a guess to show in a line.
const CLOSE_LOOK: u32 = 6;
const ROOT: usize = 0;

struct Nodes {
    list: Vec<Node>,
    by_key: HashMap<Key, u32>,
    bytes: usize,
}

pub struct Tree<'a> {
    network: &'a Network,
    position: Position,
    nodes: Mutex<Nodes>,
}

impl<'a> Tree<'a> {
    /// A tree of the impression's moves, which must be legal.
    pub fn new(network: &'a Network, position: Position, impression: Impression) -> Self {
        let list = vec![Node::new(&position, Arc::new(impression))];
        Self {
            network,
            position,
            nodes: Mutex::new(Nodes { list, by_key: HashMap::new(), bytes: 0 }),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Nodes> {
        self.nodes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The memory that the tree has taken.
    pub fn bytes(&self) -> usize {
        self.lock().bytes
    }

    /// The root's moves that have been searched, the likeliest first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let nodes = &self.lock().list;
        let candidates = nodes[ROOT].edges.iter().filter_map(|edge| {
            let &Node { forecast, is_solved, .. } = edge.node(nodes)?;
            Some(Candidate {
                placement: edge.placement,
                visits: edge.visits,
                forecast,
                solved: is_solved,
            })
        });
        candidates.collect()
    }

    /// A move of the root and the replies that the search expects, as far as it has looked closely.
    pub fn line(&self, first: Placement) -> Vec<Placement> {
        let nodes = &self.lock().list;
        let first = nodes[ROOT].edges.iter().find(|edge| edge.placement == first);
        let line = successors(first, |edge| edge.node(nodes)?.likeliest(nodes, CLOSE_LOOK));
        line.map(|edge| edge.placement).collect()
    }

    /// Runs one simulation, through this of the root's moves or else through the one that most
    /// needs it. False if all are solved.
    pub fn simulate(&self, mut first: Option<usize>) -> bool {
        let (mut nodes, mut position, mut path) =
            (self.lock(), self.position, Vec::with_capacity(16));
        nodes.list[ROOT].open(first.map_or(0, |edge| edge + 1));
        let mut at = ROOT;
        while !nodes.list[at].is_solved {
            nodes.list[at].offer_another();
            let select = || nodes.list[at].select(&nodes.list);
            let Some(index) = first.take().or_else(select) else {
                if nodes.list[at].widen(&position) {
                    continue;
                }
                // Its last moves were solved by way of other nodes.
                nodes.reckon(at);
                break;
            };
            path.push((at, index));
            let edge = &mut nodes.list[at].edges[index];
            edge.busy += 1;
            position.play_unchecked(Move::Place(edge.placement));
            let Some(next) = edge.next else {
                nodes = self.grow(nodes, (at, index), &mut position);
                break;
            };
            (0..edge.passes).for_each(|_| position.play_unchecked(Move::Pass));
            at = next as usize;
        }
        for &(at, index) in path.iter().rev() {
            let edge = &mut nodes.list[at].edges[index];
            (edge.visits, edge.busy) = (edge.visits + 1, edge.busy - 1);
            nodes.reckon(at);
        }
        !path.is_empty()
    }

    /// Links an edge to the node of the position after it, which is made if need be.
    fn grow<'b>(
        &'b self,
        nodes: MutexGuard<'b, Nodes>,
        (at, index): (usize, usize),
        position: &mut Position,
    ) -> MutexGuard<'b, Nodes> {
        drop(nodes);
        let ply = position.next_ply();
        position.pass_as_needed();
        let key = Key::of(position);
        let node = Node::new(position, self.network.impression(position, key));
        let mut nodes = self.lock();
        let Nodes { list, by_key, bytes } = &mut *nodes;
        let next = *by_key.entry(key).or_insert_with(|| {
            *bytes += node.bytes();
            list.push(node);
            (list.len() - 1) as u32
        });
        let edge = &mut list[at].edges[index];
        (edge.next, edge.passes) = (Some(next), (position.next_ply() - ply) as u8);
        nodes
    }
}

impl Nodes {
    fn reckon(&mut self, at: usize) {
        let reckoned = self.list[at].reckon(&self.list);
        let node = &mut self.list[at];
        (node.forecast, node.is_solved) = reckoned;
    }
}
