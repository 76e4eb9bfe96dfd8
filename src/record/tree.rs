//! The moves of a game with its variations.
//!
//! The nodes lie in one list, so nothing recurses on depth, and a branch that is detached can be
//! attached again without having been copied.

use std::iter::successors;

use super::Notes;
use crate::game::blokus::{Change, Move, MoveLine};

/// A move line of one tree, and so the position after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The empty board.
    pub const ROOT: Self = Self(0);
}

#[derive(Debug, Clone, Default)]
struct Node {
    arrival: Option<(NodeId, MoveLine)>,
    notes: Notes,
    children: Vec<NodeId>,
}

/// A node's first child continues its line, and the others start variations. The one exception is
/// the end of the main line, all of whose children are variations.
#[derive(Debug, Clone)]
pub struct Tree {
    nodes: Vec<Node>,
    main_end: NodeId,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], main_end: NodeId::ROOT }
    }
}

impl Tree {
    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    /// `None` for the root.
    pub fn line(&self, node: NodeId) -> Option<MoveLine> {
        self.node(node).arrival.map(|(_, line)| line)
    }

    /// The number of move lines that lead here.
    pub fn ply(&self, node: NodeId) -> u32 {
        self.line(node).map_or(0, |line| line.ply)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).arrival.map(|(parent, _)| parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).children
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.node(node).notes
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.node_mut(node).notes
    }

    pub fn main_end(&self) -> NodeId {
        self.main_end
    }

    /// The next move of the same line.
    pub fn continuation(&self, node: NodeId) -> Option<NodeId> {
        self.children(node).first().copied().filter(|_| node != self.main_end)
    }

    pub fn starts_variation(&self, node: NodeId) -> bool {
        self.parent(node).is_some_and(|parent| self.continuation(parent) != Some(node))
    }

    /// The node and the rest of its line.
    pub fn onwards(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.continuation(node))
    }

    /// Whether the node puts or takes a piece, so that its set-up goes on after it.
    pub fn is_within_set_up(&self, node: NodeId) -> bool {
        let played = self.line(node).map(|line| line.played);
        matches!(played, Some(Move::SetUp(_, Change::Put(_) | Change::Take(_))))
    }

    /// The node or, if it is within a set-up, the line that ends that.
    pub fn end_of_set_up(&self, node: NodeId) -> NodeId {
        self.onwards(node).find(|&it| !self.is_within_set_up(it)).unwrap_or(node)
    }

    pub fn has_set_up(&self) -> bool {
        let mut lines = self.descend(NodeId::ROOT).filter_map(|node| self.line(node));
        lines.any(|line| line.played.is_set_up())
    }

    /// The node, its parent, and so on to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The moves that lead to a node, the first one first.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.ancestry(node).filter(|&it| it != NodeId::ROOT).collect();
        path.reverse();
        path
    }

    /// Whether the node is part of the tree, and has not been deleted.
    pub fn contains(&self, node: NodeId) -> bool {
        let is_attached =
            |node| self.parent(node).is_none_or(|it| self.children(it).contains(&node));
        (node.0 as usize) < self.nodes.len() && self.ancestry(node).all(is_attached)
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        !self.ancestry(node).any(|node| self.starts_variation(node))
    }

    /// A node and all below it, in the order that writers use: depth first.
    pub fn descend(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![from];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// The move lines of the main line and of every variation.
    pub fn move_count(&self) -> usize {
        self.descend(NodeId::ROOT).count() - 1
    }

    /// What it takes in memory, deleted moves included. Unlike the counts, this is known at once.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn variation_count(&self) -> usize {
        self.descend(NodeId::ROOT).filter(|&node| self.starts_variation(node)).count()
    }

    /// Makes a node that is not yet among its parent's children.
    pub(crate) fn create(&mut self, parent: NodeId, line: MoveLine) -> NodeId {
        self.nodes.push(Node { arrival: Some((parent, line)), ..Node::default() });
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub(crate) fn children_mut(&mut self, node: NodeId) -> &mut Vec<NodeId> {
        &mut self.node_mut(node).children
    }

    /// The node must be reached from the root through first children.
    pub(crate) fn main_end_mut(&mut self) -> &mut NodeId {
        &mut self.main_end
    }
}

/// Trees are equal if they would be written alike, whatever their nodes' ids.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn written(tree: &Tree) -> impl Iterator<Item = (Option<MoveLine>, &Notes, bool)> {
            let nodes = tree.descend(NodeId::ROOT);
            nodes.map(|node| (tree.line(node), tree.notes(node), tree.starts_variation(node)))
        }
        written(self).eq(written(other))
    }
}
