//! Matching the moves of two trees. A move is the same move if the same moves lead to it.

use std::collections::{HashMap, HashSet};

use yosumi_protocol::MoveTime;

use crate::record::{Comment, NodeId, Notes, Record, Tree};

/// A tree's nodes by the way to them. A move that was taken back and played again has two nodes,
/// and the first stands for both.
struct Paths {
    /// By the parent and the move as it is written, which does not tell the two kinds of pass apart.
    children: HashMap<(NodeId, String), NodeId>,
    notes: HashMap<NodeId, Notes>,
}

impl Paths {
    fn of(tree: &Tree) -> Self {
        let mut paths = Self { children: HashMap::new(), notes: HashMap::new() };
        let mut first_of = HashMap::new();
        for node in tree.descend(NodeId::ROOT) {
            let first = step_to(tree, node, &first_of)
                .map_or(node, |step| *paths.children.entry(step).or_insert(node));
            first_of.insert(node, first);
            if !tree.notes(node).is_empty() {
                paths.notes.entry(first).or_default().append(tree.notes(node).clone());
            }
        }
        paths
    }
}

/// The key of a node in [`Paths::children`], given what its ancestors were matched with. `None` for
/// the root.
fn step_to(
    tree: &Tree,
    node: NodeId,
    matched: &HashMap<NodeId, NodeId>,
) -> Option<(NodeId, String)> {
    Some((*matched.get(&tree.parent(node)?)?, tree.line(node)?.to_string()))
}

/// Whether `later` has the main line of `earlier`, if only as a variation, and its exits.
pub(super) fn continues(later: &Record, earlier: &Record) -> bool {
    let (paths, tree) = (Paths::of(later.tree()), earlier.tree());
    let mut main_line = tree.onwards(NodeId::ROOT).filter_map(|node| tree.line(node));
    let follow = |at, line: String| paths.children.get(&(at, line)).copied();
    later.rules() == earlier.rules()
        && later.outs().starts_with(earlier.outs())
        && main_line.try_fold(NodeId::ROOT, |at, line| follow(at, line.to_string())).is_some()
}

/// Adds the moves and notes that only `other` has, and says whether there were any. The main line
/// stays as it is.
pub(super) fn add_lines(tree: &mut Tree, other: &Tree) -> bool {
    let Paths { mut children, mut notes } = Paths::of(tree);
    let (mut matched, mut is_changed) = (HashMap::new(), false);
    for theirs in other.descend(NodeId::ROOT) {
        let ours = match step_to(other, theirs, &matched).zip(other.line(theirs)) {
            None => NodeId::ROOT,
            Some((step, line)) => *children.entry(step).or_insert_with_key(|&(parent, _)| {
                let node = tree.create(parent, line);
                tree.children_mut(parent).push(node);
                is_changed = true;
                node
            }),
        };
        matched.insert(theirs, ours);
        is_changed |= add_time(&mut tree.notes_mut(ours).time, other.notes(theirs).time);
        if !other.notes(theirs).is_empty() {
            let known = notes.entry(ours).or_default();
            let missing = missing_notes(known, other.notes(theirs));
            is_changed |= !missing.is_empty();
            known.append(missing.clone());
            tree.notes_mut(ours).append(missing);
        }
    }
    is_changed
}

/// Gives a move that has no time the other's, and says whether that changed it.
pub(super) fn add_time(time: &mut MoveTime, other: MoveTime) -> bool {
    let is_news = *time == MoveTime::default() && other != *time;
    if is_news {
        *time = other;
    }
    is_news
}

/// Adds what only `other` says, and says whether there was any.
pub(super) fn add_notes(notes: &mut Notes, other: &Notes) -> bool {
    let missing = missing_notes(notes, other);
    let is_changed = !missing.is_empty();
    notes.append(missing);
    is_changed
}

fn missing_notes(known: &Notes, other: &Notes) -> Notes {
    let mut missing = Notes::default();
    if !known.comment.contains(&*other.comment) {
        let said: HashSet<&str> = known.comment.lines().collect();
        let lines = other.comment.lines().filter(|line| line.is_empty() || !said.contains(line));
        missing.comment = Comment::new(&Vec::from_iter(lines).join("\n"));
    }
    if !known.foreign.contains(&other.foreign) {
        missing.foreign.clone_from(&other.foreign);
    }
    missing
}
