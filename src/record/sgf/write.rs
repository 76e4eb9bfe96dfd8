//! Writes a `.blksgf` file.

use std::{borrow::Cow, collections::BTreeMap, mem};

use super::{
    MAIN_END, PASS, SKIP,
    board::{Frame, move_property},
    info, result,
    set_up::Pieces,
    syntax::{Property, properties, write_property},
    time,
};
use crate::{
    game::blokus::Move,
    i18n::{Message, msg},
    record::{Export, NodeId, Record, Tree, move_time::seconds},
};

/// Fails if no turn or mirror image of the board puts every colour of the main line in Pentobi's
/// corner for it. Variations that do not fit are cut short.
pub fn write(record: &Record) -> Result<Export, Message> {
    let (frame, misfits) = Frame::fitting(record)?;
    let mut warnings = Vec::from_iter(result::other_ranking(record));
    if frame.is_turned() {
        warnings.push(msg!("record-sgf-turned"));
    }
    if misfits.is_empty() {
        return Ok(Export { text: write_in(record, frame, Purpose::Pentobi), warnings });
    }
    let mut pruned = record.clone();
    for node in record.tree().descend(NodeId::ROOT) {
        pruned.tree.children_mut(node).retain(|child| !misfits.contains(child));
    }
    let count = record.tree().move_count() - pruned.tree().move_count();
    warnings.push(msg!("record-sgf-variations-lost", count = count));
    Ok(Export { text: write_in(&pruned, frame, Purpose::Pentobi), warnings })
}

/// Everything, whether it fits Pentobi's corners or not.
pub fn write_whole(record: &Record) -> String {
    write_in(record, Frame::upright(record.rules().variant), Purpose::Draft)
}

/// A draft leaves out `PL`, and an `RE` that follows from the game: they are for other programs.
fn write_in(record: &Record, frame: Frame, purpose: Purpose) -> String {
    let tree = record.tree();
    let mut text = String::from("(\n;");
    let is_draft = purpose == Purpose::Draft;
    let result = if is_draft { result::carried(record) } else { &result::write(record) };
    info::write(&mut text, record, frame, result);
    let mut is_node_open = has_set_up_in_root(tree);
    if !is_node_open {
        write_notes(&mut text, record, NodeId::ROOT);
    }
    let mut pieces = Pieces::default();
    // The forks whose branches are open.
    let mut open: Vec<NodeId> = Vec::new();
    record.for_each_move(|node, line, before| {
        let parent = tree.parent(node).unwrap_or(NodeId::ROOT);
        if let [first, _, ..] = *tree.children(parent) {
            while node != first
                && let Some(fork) = open.pop()
            {
                text += ")\n";
                if fork == parent {
                    break;
                }
            }
            open.push(parent);
            text += "(\n";
        }
        match line.played {
            Move::Place(placement) => {
                text.push(';');
                let name = move_property(frame.variant, line.seat);
                write_property(&mut text, name, &frame.write(placement));
            }
            Move::SetUp(seat, change) => {
                if !pieces.has_room_for(change) {
                    pieces.write(&mut text, frame);
                    text += "\n;";
                } else if !mem::take(&mut is_node_open) && pieces.is_empty() {
                    text.push(';');
                }
                pieces.add(&mut text, frame, seat, change);
                let is_bare = tree.notes(node).is_empty() && node != tree.main_end();
                if tree.is_within_set_up(node) && tree.children(node).len() == 1 && is_bare {
                    return;
                }
                pieces.write(&mut text, frame);
            }
            // A reader puts these back by itself.
            Move::Pass if !before.can_place(line.seat) && is_plain(record, node) => return,
            pass => {
                text.push(';');
                let seat = line.seat.0 + 1;
                let value =
                    if pass == Move::Skip { format!("{seat}:{SKIP}") } else { seat.to_string() };
                write_property(&mut text, PASS, &value);
                let mut after = *before;
                after.play_unchecked(pass);
                after.pass_as_needed();
                if let Some(next) = after.turn().filter(|_| pass == Move::Skip && !is_draft) {
                    write_property(&mut text, "PL", move_property(frame.variant, next));
                }
            }
        }
        write_notes(&mut text, record, node);
    });
    text + &")\n".repeat(open.len() + 1)
}

/// Pentobi edits a set-up only in the root. That must have nothing else to say, and the set-up no
/// property that would pass for game information there.
fn has_set_up_in_root(tree: &Tree) -> bool {
    let [first] = *tree.children(NodeId::ROOT) else { return false };
    tree.is_within_set_up(first)
        && !tree.starts_variation(first)
        && tree.notes(NodeId::ROOT).is_empty()
        && tree.notes(tree.end_of_set_up(first)).foreign.is_empty()
}

/// Whether nothing hangs on a node but the next move.
fn is_plain(record: &Record, node: NodeId) -> bool {
    let tree = record.tree();
    tree.notes(node).is_empty()
        && !hides_main_end(tree, node)
        && record.outs_before(tree.ply(node)).next().is_none()
        && tree.parent(node).is_some_and(|parent| tree.children(parent).len() == 1)
}

/// In SGF the first child always continues the main line.
fn hides_main_end(tree: &Tree, node: NodeId) -> bool {
    node == tree.main_end() && !tree.children(node).is_empty()
}

fn write_notes(text: &mut String, record: &Record, node: NodeId) {
    let (tree, variant) = (record.tree(), record.rules().variant);
    let notes = tree.notes(node);
    // A node may have each property only once.
    let mut foreign: BTreeMap<Cow<'_, str>, String> = BTreeMap::new();
    for Property { name, values } in properties(&notes.foreign) {
        *foreign.entry(name).or_default() += values;
    }
    if let Some(line) = tree.line(node).filter(|line| line.played.placement().is_some()) {
        for (name, ms) in
            time::properties(&mut { notes.time }, variant, variant.player_of(line.seat))
        {
            foreign.extend(ms.map(|ms| (name.into(), format!("[{}]", seconds(ms)))));
        }
    }
    text.extend(foreign.iter().flat_map(|(name, values)| [&**name, values]));
    if !notes.comment.is_empty() {
        write_property(text, "C", &notes.comment);
    }
    if hides_main_end(tree, node) {
        write_property(text, MAIN_END, "");
    }
    text.push('\n');
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Pentobi,
    Draft,
}
