//! A review written into its record, for any program and any person to read.

use super::{Naming, explain};
use crate::{
    game::blokus::{Move, Placement},
    i18n::Lang,
    record::{Comment, NodeId, Notes, Record, Tip},
    review::{Choice, Review},
};

/// The record with a comment on each marked move, and the better line as a variation. What it
/// already has is not added again.
pub fn annotate(review: &Review, mut record: Record, lang: Lang) -> Record {
    let colours = record.colours();
    for verdict in review.marked() {
        // The record may have been edited since it was reviewed.
        if !record.tree.contains(verdict.node)
            || record.tree.line(verdict.node) != Some(verdict.line)
        {
            continue;
        }
        let explanation = explain(&verdict.judgement, &colours, Naming::ByCode);
        let text: Vec<_> = explanation.sentences().map(|sentence| lang.text(sentence)).collect();
        let notes = record.tree.notes_mut(verdict.node);
        if !notes.comment.contains(&text[0]) {
            notes.append(Notes { comment: Comment::new(&text.join("\n")), ..Notes::default() });
        }
        let fork = record.tree.parent(verdict.node).unwrap_or(NodeId::ROOT);
        add_variation(&mut record, fork, verdict.judgement.best());
    }
    record
}

fn add_variation(record: &mut Record, fork: NodeId, better: &Choice) {
    let tried = record.tree.children(fork).iter().filter_map(|&child| record.tree.line(child));
    if tried.filter_map(|it| it.played.placement()).any(|it| it == better.placement) {
        return;
    }
    let mut tip = Tip { node: fork, position: record.branching_position(fork) };
    let line: Vec<Placement> = [&[better.placement][..], &better.replies].concat();
    for placement in line {
        // A variation is free of an exit at its first ply, so the turns may not be those searched.
        if tip.position.check(placement.code()).is_err() {
            break;
        }
        tip.push(&mut record.tree, Move::Place(placement));
        tip.pass_as_needed(&mut record.tree, |_, _| ());
    }
}
