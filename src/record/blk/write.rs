//! The one way that a `.blk` file is written.

use std::fmt::Write;

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Corners, Rules, Scoring, Variant},
    i18n::Lang,
    record::{
        Key, NodeId, Record,
        header::{english_line, reason_word},
    },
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
        for line in tree.notes(node).comment.lines() {
            _ = writeln!(text, "*{}{line}", if line.is_empty() { "" } else { " " });
        }
    }
    text
}

/// All of the header that a reader trusts.
pub(in crate::record) fn header_lines(record: &Record) -> Vec<String> {
    let Rules { variant, corners, scoring } = record.rules();
    let header = &record.header;
    let mut items = header.items(variant.player_count());
    let options = [
        (Key::Variant, variant.word(), variant == Variant::Classic),
        (Key::Corners, corners.word(), corners == Corners::Any),
        (Key::Scoring, scoring.word(), scoring == Scoring::Basic),
    ];
    let chosen = options.into_iter().filter(|&(_, _, is_default)| !is_default);
    items.extend(chosen.map(|(key, word, _)| (key, word.to_owned())));
    let mut lines: Vec<_> = items.iter().map(|(key, it)| key.line(it, header.language)).collect();

    let is_stand_in = |key: &str| matches!(Key::parse(key), Some((Key::StandIn(_), _)));
    let first_stand_in = header.others.iter().position(|(key, _)| is_stand_in(key));
    let (before, after) = header.others.split_at(first_stand_in.unwrap_or(header.others.len()));
    lines.extend(before.iter().map(|(key, value)| english_line(key, value)));
    lines.extend(record.outs().iter().map(|out| {
        let value = format!("{} {:03}", reason_word(out.reason), out.ply);
        Key::Out(Seat(out.player.0)).line(&value, header.language)
    }));
    lines.extend(after.iter().map(|(key, value)| english_line(key, value)));
    lines
}
