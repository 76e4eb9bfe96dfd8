//! An analysis drawn as text.

use yosumi_protocol::Player;

use crate::{
    bot::Verdict,
    i18n::{Lang, msg},
    record::Record,
    ui::text::draw::{ALERT, BOLD, Block, paint, swatch},
};

/// Each row of a graph is an equal band of prospects, labelled with its middle.
const GRAPH_ROWS: usize = 5;
/// From the bottom of a band to its top.
const HEIGHTS: [char; 3] = ['_', '-', '"'];

/// A graph for each player, and the costly moves.
pub fn report(record: &Record, verdicts: &[Verdict], lang: Lang) -> Block {
    let name = |player: Player| lang.text(&record.header.name_of(player));
    let mut report = Block::wrapped(&lang.text(&msg!("analysis-legend")), 80);
    for (player, entry) in record.rules().variant.players().zip(record.players()) {
        report.push("");
        report.push(format!("{} {}", swatch(entry.colour), paint(BOLD, name(player))));
        report.append(graph(verdicts, player));
    }
    let mut axis = String::from("     ");
    for (column, verdict) in verdicts.iter().enumerate().step_by(10) {
        axis = format!("{axis:width$}{:03}", verdict.line.ply, width = column + 6);
    }
    report.push(axis);
    report.push("");
    let costly: Vec<_> = verdicts.iter().filter_map(|it| Some((it, it.remark()?))).collect();
    report.push(paint(BOLD, lang.text(&msg!("analysis-count", count = costly.len()))));
    for (verdict, remark) in costly {
        report.push(format!("{}  {}  {}", verdict.line, name(verdict.mover), lang.text(&remark)));
    }
    report
}

/// A column for each placement, with `X` where this player's own move was costly.
fn graph(verdicts: &[Verdict], player: Player) -> Block {
    let steps = GRAPH_ROWS * HEIGHTS.len();
    let mark = |verdict: &Verdict, row: usize| {
        let step = ((verdict.prospects[player.index()] * steps as f32) as usize).min(steps - 1);
        match verdict.better {
            _ if step / HEIGHTS.len() != row => " ".into(),
            Some(_) if verdict.mover == player => paint(ALERT, 'X'),
            _ => HEIGHTS[step % HEIGHTS.len()].to_string(),
        }
    };
    let row = |row: usize| {
        let marks: String = verdicts.iter().map(|verdict| mark(verdict, row)).collect();
        format!("{:>3}% |{}", (100 * row + 50) / GRAPH_ROWS, marks.trim_end())
    };
    Block((0..GRAPH_ROWS).rev().map(row).collect())
}
