//! Undo and redo. An edit keeps only the parts that it replaces, and undoing swaps them back.

use std::mem::swap;

use super::Editor;
use crate::{
    game::blokus::Out,
    record::{Header, NodeId, Notes, Record},
    review::Review,
};

/// Names one state of the record. Undoing an edit brings the earlier revision back.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Revision(u64);

/// A part of the record, as it is on the other side of an edit.
#[derive(Debug, Clone)]
enum Part {
    Children(NodeId, Vec<NodeId>),
    Notes(NodeId, Notes),
    MainLine { end: NodeId, outs: Vec<Out> },
    Header(Box<Header>),
    Whole(Box<Record>),
}

impl Part {
    fn exchange(&mut self, record: &mut Record) {
        match self {
            Self::Children(node, children) => swap(children, record.tree.children_mut(*node)),
            Self::Notes(node, notes) => swap(notes, record.tree.notes_mut(*node)),
            Self::MainLine { end, outs } => {
                swap(end, record.tree.main_end_mut());
                swap(outs, &mut record.outs);
            }
            Self::Header(header) => swap(&mut **header, &mut record.header),
            Self::Whole(whole) => swap(&mut **whole, record),
        }
    }
}

#[derive(Debug, Clone)]
struct Step {
    parts: Vec<Part>,
    /// Before the edit, and after it.
    cursors: [NodeId; 2],
    revision: Revision,
}

#[derive(Debug, Clone, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    edits_made: u64,
    /// That of the record with every edit undone.
    first: Revision,
}

/// An edit being made. A part of the record is announced to it before that part is changed. Nodes
/// that the edit itself makes need no announcing.
pub(super) struct Edit<'a> {
    pub record: &'a mut Record,
    pub cursor: NodeId,
    parts: Vec<Part>,
}

impl Edit<'_> {
    pub fn children(&mut self, node: NodeId) -> &mut Vec<NodeId> {
        self.parts.push(Part::Children(node, self.record.tree.children(node).to_vec()));
        self.record.tree.children_mut(node)
    }

    pub fn notes(&mut self, node: NodeId) -> &mut Notes {
        self.parts.push(Part::Notes(node, self.record.tree.notes(node).clone()));
        self.record.tree.notes_mut(node)
    }

    /// The end of the main line, and its exits.
    pub fn main_line(&mut self) -> (&mut NodeId, &mut Vec<Out>) {
        let Record { tree, outs, .. } = &mut *self.record;
        self.parts.push(Part::MainLine { end: tree.main_end(), outs: outs.clone() });
        (tree.main_end_mut(), outs)
    }

    pub fn replace_header(&mut self, header: Header) {
        self.replace(Part::Header(header.into()));
    }

    pub fn replace_record(&mut self, record: Record) {
        self.replace(Part::Whole(record.into()));
    }

    fn replace(&mut self, mut part: Part) {
        part.exchange(self.record);
        self.parts.push(part);
    }
}

impl Editor {
    pub(super) fn edit<T>(&mut self, make: impl FnOnce(&mut Edit<'_>) -> T) -> T {
        let mut edit = Edit { record: &mut self.record, cursor: self.cursor, parts: Vec::new() };
        let made = make(&mut edit);
        let Edit { cursor, parts, .. } = edit;
        let history = &mut self.history;
        history.edits_made += 1;
        let revision = Revision(history.edits_made);
        history.done.push(Step { parts, cursors: [self.cursor, cursor], revision });
        history.undone.clear();
        self.cursor = cursor;
        made
    }

    /// A review is no edit of the person's, so every state that undo and redo reach gets it too.
    pub(super) fn take_review_of(&mut self, header: &Header) {
        let History { done, undone, edits_made, first } = &mut self.history;
        let mut renew = |revision: &mut Revision| {
            *edits_made += 1;
            *revision = Revision(*edits_made);
        };
        renew(first);
        for step in done.iter_mut().chain(undone) {
            renew(&mut step.revision);
            for part in &mut step.parts {
                match part {
                    Part::Header(other) => Review::carry(header, other),
                    Part::Whole(other) => Review::carry(header, &mut other.header),
                    _ => {}
                }
            }
        }
        Review::carry(header, &mut self.record.header);
    }

    pub fn revision(&self) -> Revision {
        self.history.done.last().map_or(self.history.first, |step| step.revision)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Returns `false` if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let Some(mut step) = self.history.done.pop() else { return false };
        step.parts.iter_mut().rev().for_each(|part| part.exchange(&mut self.record));
        self.cursor = step.cursors[0];
        self.history.undone.push(step);
        true
    }

    /// Returns `false` if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.history.undone.pop() else { return false };
        step.parts.iter_mut().for_each(|part| part.exchange(&mut self.record));
        self.cursor = step.cursors[1];
        self.history.done.push(step);
        true
    }
}
