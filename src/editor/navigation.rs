//! Moving the cursor, which is no edit.

use super::Editor;
use crate::{
    game::blokus::{Change, Move, Square},
    record::NodeId,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Go {
    Back,
    Forward,
    Start,
    /// Of the line that the cursor is in.
    End,
    /// In the line that the cursor is in, or as near as it goes.
    Ply(u32),
    /// This many plies on, or back, or as near as the line goes.
    By(i32),
    /// To the nearest branch point's alternative before this one.
    PreviousVariation,
    NextVariation,
    /// To the move of the main line that this line left it after.
    MainLine,
    /// A node of the present tree, from a layout or from [`Editor::choices`].
    Node(NodeId),
    /// Back to the move that put down the piece on this square.
    Piece(Square),
}

impl Editor {
    /// Where a step would lead. `None` if it would not move the cursor, for greying out a button.
    pub fn destination(&self, step: Go) -> Option<NodeId> {
        let (tree, cursor) = (self.tree(), self.cursor);
        let sibling = |offset: isize| {
            let (_, (parent, index)) = self.nearest_fork()?;
            tree.children(parent).get(index.checked_add_signed(offset)?).copied()
        };
        let destination = match step {
            Go::Back => tree.parent(cursor),
            Go::Forward => tree.continuation(cursor),
            Go::Start => Some(NodeId::ROOT),
            Go::End => tree.onwards(cursor).last(),
            Go::Ply(ply) if ply < tree.ply(cursor) => {
                tree.ancestry(cursor).find(|&it| tree.ply(it) == ply)
            }
            Go::Ply(ply) => tree.onwards(cursor).take_while(|&it| tree.ply(it) <= ply).last(),
            Go::By(plies) => {
                self.destination(Go::Ply(tree.ply(cursor).saturating_add_signed(plies)))
            }
            Go::PreviousVariation => sibling(-1),
            Go::NextVariation => sibling(1),
            Go::MainLine => {
                let starts = tree.ancestry(cursor).filter(|&it| tree.starts_variation(it));
                starts.last().and_then(|start| tree.parent(start))
            }
            Go::Node(node) => tree.contains(node).then_some(node),
            Go::Piece(square) => self.origin_of_piece(square),
        };
        // A set-up is one step: the cursor rests before it, or at its end.
        let destination = destination.and_then(|node| match tree.end_of_set_up(node) {
            end if end == cursor
                && node != cursor
                && !matches!(step, Go::Node(_) | Go::Piece(_)) =>
            {
                tree.ancestry(node).find(|&it| !tree.is_within_set_up(it))
            }
            end => Some(end),
        });
        destination.filter(|&node| node != cursor)
    }

    fn origin_of_piece(&self, square: Square) -> Option<NodeId> {
        let (_, piece) = self.position().piece_at(square)?;
        self.tree().ancestry(self.cursor).find(|&node| {
            let played = self.tree().line(node).map(|line| line.played);
            matches!(played, Some(Move::Place(it) | Move::SetUp(_, Change::Put(it))) if it == piece)
        })
    }

    /// Returns whether the cursor moved.
    pub fn go(&mut self, step: Go) -> bool {
        let destination = self.destination(step);
        self.cursor = destination.unwrap_or(self.cursor);
        destination.is_some()
    }

    /// The moves that the record has after the cursor.
    pub fn choices(&self) -> &[NodeId] {
        self.tree().children(self.cursor)
    }

    /// The whole line through the cursor, from the first move to the last, for a move list.
    pub fn current_line(&self) -> Vec<NodeId> {
        let mut line = self.tree().path(self.cursor);
        line.extend(self.tree().onwards(self.cursor).skip(1));
        line
    }
}
