//! Promoting, reordering and deleting lines.

use super::{Editor, Outcome, history::Edit};
use crate::{
    i18n::{Message, msg},
    record::NodeId,
};

impl Editor {
    /// Makes the line through the cursor the main line.
    pub fn promote(&mut self) -> Outcome {
        let tree = self.tree();
        let starts: Vec<_> =
            tree.ancestry(self.cursor).filter(|&it| tree.starts_variation(it)).collect();
        let &earliest = starts.last().ok_or_else(|| msg!("editor-already-main"))?;
        Ok(self.edit(|edit| {
            starts.iter().for_each(|&start| move_to(edit, start, 0));
            reroute_main_line(edit, earliest)
        }))
    }

    /// Moves the line through the cursor one place up among its alternatives. From the second place
    /// it takes over the line that it branched off.
    pub fn move_up(&mut self) -> Outcome {
        let tree = self.tree();
        let start = tree.ancestry(self.cursor).find(|&node| tree.starts_variation(node));
        let start = start.ok_or_else(|| msg!("editor-already-main"))?;
        let (parent, index) = self.place_of(start).ok_or_else(|| msg!("editor-already-main"))?;
        let takes_over = index == usize::from(parent != tree.main_end());
        self.reorder(start, index.saturating_sub(1), takes_over.then_some(start))
    }

    /// Moves the line through the cursor one place down among its nearest alternatives.
    pub fn move_down(&mut self) -> Outcome {
        let tree = self.tree();
        let (start, (parent, index)) =
            self.nearest_fork().ok_or_else(|| msg!("editor-already-last"))?;
        let &next =
            tree.children(parent).get(index + 1).ok_or_else(|| msg!("editor-already-last"))?;
        self.reorder(start, index + 1, (!tree.starts_variation(start)).then_some(next))
    }

    /// The last move on the way to the cursor that has alternatives, and its place.
    pub(super) fn nearest_fork(&self) -> Option<(NodeId, (NodeId, usize))> {
        let tree = self.tree();
        let mut places = tree.ancestry(self.cursor).filter_map(|it| Some((it, self.place_of(it)?)));
        places.find(|&(_, (parent, _))| tree.children(parent).len() > 1)
    }

    /// A node's parent, and its index among that one's children.
    fn place_of(&self, node: NodeId) -> Option<(NodeId, usize)> {
        let parent = self.tree().parent(node)?;
        Some((parent, self.tree().children(parent).iter().position(|&child| child == node)?))
    }

    /// `successor` is the node, if any, that continues its parent's line from now on.
    fn reorder(&mut self, node: NodeId, index: usize, successor: Option<NodeId>) -> Outcome {
        let on_main_line =
            self.tree().parent(node).is_some_and(|it| self.tree().is_on_main_line(it));
        Ok(self.edit(|edit| {
            move_to(edit, node, index);
            let new_main = successor.filter(|_| on_main_line);
            new_main.map(|first| reroute_main_line(edit, first)).unwrap_or_default()
        }))
    }

    /// Deletes the move at the cursor and all that follows it. Its alternatives stay variations.
    pub fn delete(&mut self) -> Outcome {
        self.delete_from(self.cursor)
    }

    /// Deletes the whole variation that the cursor is in.
    pub fn delete_variation(&mut self) -> Outcome {
        let tree = self.tree();
        let start = tree.ancestry(self.cursor).find(|&node| tree.starts_variation(node));
        self.delete_from(start.ok_or_else(|| msg!("editor-not-in-variation"))?)
    }

    fn delete_from(&mut self, node: NodeId) -> Outcome {
        let tree = self.tree();
        // A forced pass would come straight back, so the move that forces it goes too. A set-up
        // goes whole.
        let is_free = |&(_, parent): &(NodeId, NodeId)| {
            !tree.is_within_set_up(parent) && !self.record.branching_position(parent).must_pass()
        };
        let step = tree.ancestry(node).filter_map(|it| Some((it, tree.parent(it)?))).find(is_free);
        let (node, parent) = step.ok_or_else(|| msg!("editor-no-move-here"))?;
        let (count, on_main_line) = (tree.descend(node).count(), tree.is_on_main_line(node));
        let ply = tree.ply(node);
        Ok(self.edit(|edit| {
            edit.children(parent).retain(|&child| child != node);
            edit.cursor = parent;
            let mut notices = vec![msg!("editor-deleted", count = count)];
            if on_main_line {
                notices.extend(end_main_line(edit, parent, ply));
            }
            notices
        }))
    }

    /// Removes the last exit, and leaves the moves as they are.
    pub fn remove_out(&mut self) -> Outcome {
        if self.record.outs().is_empty() {
            return Err(msg!("editor-nobody-out").into());
        }
        self.edit(|edit| edit.main_line().1.pop());
        Ok(Vec::new())
    }
}

fn move_to(edit: &mut Edit<'_>, node: NodeId, index: usize) {
    let Some(parent) = edit.record.tree.parent(node) else { return };
    let siblings = edit.children(parent);
    siblings.retain(|&sibling| sibling != node);
    siblings.insert(index, node);
}

/// The main line now goes through `first`, which was the start of a variation.
fn reroute_main_line(edit: &mut Edit<'_>, first: NodeId) -> Vec<Message> {
    let tree = &edit.record.tree;
    let (end, ply) = (tree.onwards(first).last().unwrap_or(first), tree.ply(first));
    end_main_line(edit, end, ply)
}

/// The exits from `changed_ply` on happened in a game that is no longer the main line.
fn end_main_line(edit: &mut Edit<'_>, new_end: NodeId, changed_ply: u32) -> Vec<Message> {
    let (end, outs) = edit.main_line();
    let before = outs.len();
    outs.retain(|out| out.ply < changed_ply);
    *end = new_end;
    Vec::from_iter((outs.len() < before).then(|| msg!("editor-outs-lost")))
}
