//! Writing a record in a chosen format, without losing anything unannounced.

use std::collections::BTreeSet;

use super::{
    Export, MAX_FILE_BYTES, MAX_LINE_BYTES, MAX_MOVES, NodeId, Record, read, sgf, svg, too_large,
    write_blk,
};
use crate::{
    game::blokus::Move,
    i18n::{Message, msg},
};

/// A warning names at most this many properties.
const MAX_NAMED: usize = 30;

/// A format that can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Blk,
    Blksgf,
    /// The one format that holds any record whole: `.blksgf` that Pentobi need not be able to play.
    Draft,
    /// A picture of the position at a node. A PNG or a GIF begins as one too.
    Svg {
        node: NodeId,
        numbered: bool,
    },
}

/// Fails, among other causes, where the file would be past the limits of a reader.
pub fn export(record: &Record, target: Target) -> Result<Export, Message> {
    let export = match target {
        Target::Svg { node, numbered } => {
            return Ok(Export {
                text: svg::draw(record, node, numbered).to_svg(),
                warnings: Vec::new(),
            });
        }
        Target::Blksgf => sgf::write(record)?,
        Target::Draft => Export { text: sgf::write_whole(record), warnings: Vec::new() },
        Target::Blk => {
            let text = write_blk(record);
            let losses = [foreign_properties(record), misread_skips(record, &text)];
            Export { text, warnings: losses.into_iter().flatten().collect() }
        }
    };
    if export.text.len() > MAX_FILE_BYTES {
        Err(too_large().cause)
    } else if record.tree().move_count() > MAX_MOVES {
        Err(msg!("record-too-many-moves", limit = MAX_MOVES))
    } else if target == Target::Blk && export.text.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        Err(msg!("record-line-too-long", limit = MAX_LINE_BYTES >> 10))
    } else {
        Ok(export)
    }
}

fn foreign_properties(record: &Record) -> Option<Message> {
    let tree = record.tree();
    let nodes = tree.descend(NodeId::ROOT);
    let mut names = BTreeSet::new();
    for name in nodes.flat_map(|node| sgf::property_names(&tree.notes(node).foreign)) {
        names.insert(name);
        if names.len() == MAX_NAMED {
            break;
        }
    }
    let more = if names.len() == MAX_NAMED { ", ..." } else { "" };
    let names = Vec::from_iter(names).join(", ") + more;
    (!names.is_empty()).then(|| msg!("record-foreign-lost", names = names))
}

/// In `.blk`, only a later placement tells a missed turn from a colour that stopped.
fn misread_skips(record: &Record, text: &str) -> Option<Message> {
    let skips = |record: &Record| {
        let tree = record.tree();
        let lines = tree.descend(NodeId::ROOT).filter_map(|node| tree.line(node));
        lines.filter(|line| line.played == Move::Skip).count()
    };
    let written = Some(skips(record)).filter(|&count| count > 0)?;
    let read_back = read(text.as_bytes()).map_or(0, |reading| skips(&reading.record));
    (read_back < written).then(|| msg!("record-skip-reads-as-stop"))
}
