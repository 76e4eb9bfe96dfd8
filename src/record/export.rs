//! Writing a record in a chosen format, without losing anything unannounced.

use std::collections::BTreeSet;

use super::{
    MAX_FILE_BYTES, MAX_LINE_BYTES, MAX_MOVES, NodeId, Record, sgf, svg, too_large, write_blk,
};
use crate::i18n::{Message, msg};

/// A format that can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Blk,
    Blksgf,
    /// A picture of the position at a node.
    Svg {
        node: NodeId,
        numbered: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export {
    pub text: String,
    /// What the file lacks, or has in another form.
    pub warnings: Vec<Message>,
}

/// Fails, among other causes, where the file would be past the limits of a reader.
pub fn export(record: &Record, target: Target) -> Result<Export, Message> {
    let export = match target {
        Target::Svg { node, numbered } => {
            return Ok(Export { text: svg::write(record, node, numbered), warnings: Vec::new() });
        }
        Target::Blksgf => sgf::write(record)?,
        Target::Blk => Export { text: write_blk(record), warnings: lost_in_blk(record) },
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

fn lost_in_blk(record: &Record) -> Vec<Message> {
    let tree = record.tree();
    let foreign = tree.descend(NodeId::ROOT).flat_map(|node| &tree.notes(node).foreign);
    let names: BTreeSet<&str> = foreign.map(|property| property.name.as_str()).collect();
    let names = Vec::from_iter(names).join(", ");
    if names.is_empty() { Vec::new() } else { vec![msg!("record-foreign-lost", names = names)] }
}
