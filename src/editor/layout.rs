//! The tree on a grid: a column for each ply, and lines on rows so that nothing crosses.

use std::collections::HashMap;

use crate::record::{NodeId, Tree};

/// A run of moves on one row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Branch {
    pub row: usize,
    /// The column of the first node, which is its ply. The others follow to the right.
    pub column: usize,
    /// The row of the move that it follows. Draw the link down column `column - 1` from that row,
    /// and then right. `None` for the main line, which starts with the root at (0, 0).
    pub parent_row: Option<usize>,
    pub nodes: Vec<NodeId>,
}

/// It holds until the editor's revision changes, and takes time in proportion to the tree.
#[derive(Debug, Clone)]
pub struct Layout {
    /// Sorted by row, and then by column.
    pub branches: Vec<Branch>,
    pub columns: usize,
    pub rows: usize,
    places: HashMap<NodeId, (usize, usize)>,
}

impl Layout {
    pub fn new(tree: &Tree) -> Self {
        let (mut branches, mut places) = (Vec::new(), HashMap::new());
        // For each column, the first row below all that is in it.
        let mut free: Vec<usize> = Vec::new();
        let starts = tree
            .descend(NodeId::ROOT)
            .filter(|&it| it == NodeId::ROOT || tree.starts_variation(it));
        for start in starts {
            let nodes: Vec<_> = tree.onwards(start).collect();
            let column = tree.ply(start) as usize;
            free.resize(free.len().max(column + nodes.len()), 0);
            let spanned = &mut free[column.saturating_sub(1)..column + nodes.len()];
            let row = spanned.iter().copied().max().unwrap_or(0);
            spanned.fill(row + 1);
            places.extend((column..).zip(&nodes).map(|(column, &node)| (node, (column, row))));
            let parent_row = tree.parent(start).and_then(|it| places.get(&it)).map(|&(_, row)| row);
            branches.push(Branch { row, column, parent_row, nodes });
        }
        branches.sort_by_key(|branch| (branch.row, branch.column));
        let rows = branches.last().map_or(0, |branch| branch.row + 1);
        Self { branches, columns: free.len(), rows, places }
    }

    /// The column and the row.
    pub fn place_of(&self, node: NodeId) -> Option<(usize, usize)> {
        self.places.get(&node).copied()
    }

    pub fn node_at(&self, column: usize, row: usize) -> Option<NodeId> {
        let after = self.branches.partition_point(|it| (it.row, it.column) <= (row, column));
        let branch = self.branches[..after].last().filter(|branch| branch.row == row)?;
        branch.nodes.get(column - branch.column).copied()
    }
}
