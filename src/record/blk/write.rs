//! The one way that a `.blk` file is written.

use std::fmt::Write;

use crate::{
    game::blokus::{Corners, Rules, Scoring, Variant},
    i18n::Lang,
    record::{Key, NodeId, Record, move_time, version::WITH_SET_UPS},
};

pub fn write(record: &Record) -> String {
    let language = record.header.language;
    let mut text = String::new();
    let result = record.result().map(|result| Key::Result.line(&result, language));
    for line in header_lines(record).into_iter().chain(result) {
        text += &line;
        text.push('\n');
    }
    let tree = record.tree();
    for node in tree.descend(NodeId::ROOT) {
        if let Some(line) = tree.line(node) {
            if tree.starts_variation(node) {
                let ply = match language {
                    Lang::English => format!("{:03}", line.ply),
                    Lang::Japanese => format!("{}手", line.ply),
                };
                _ = writeln!(text, "\n{}", Key::Variation.line(&ply, language));
            }
            _ = writeln!(text, "{line}");
        }
        let notes = tree.notes(node);
        match tree.line(node).and_then(|line| line.played.placement()) {
            Some(_) => move_time::write_with(notes.time, &notes.comment, &mut text),
            None => notes.comment.write_to(&mut text),
        }
    }
    text
}

/// All of the header that a reader trusts.
pub(in crate::record) fn header_lines(record: &Record) -> Vec<String> {
    let Rules { variant, corners, scoring } = record.rules();
    let options = [
        (Key::Variant, variant.word(), variant == Variant::Classic),
        (Key::Corners, corners.word(), corners == Corners::Any),
        (Key::Scoring, scoring.word(), scoring == Scoring::Basic),
    ];
    let chosen = options.into_iter().filter(|&(_, _, is_default)| !is_default);
    let options = chosen.map(|(key, word, _)| (key, word.to_owned()));
    let version = record.tree().has_set_up().then(|| (Key::Version, WITH_SET_UPS.to_string()));
    let outs = record.outs().iter().map(|out| (out.player, out.reason, out.ply));
    record.header.lines(variant.player_count(), options.chain(version), outs)
}
