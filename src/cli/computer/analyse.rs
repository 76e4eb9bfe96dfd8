//! `yosumi analyse`.

use std::{path::Path, process::ExitCode, sync::atomic::AtomicBool};

use indicatif::{ProgressBar, ProgressStyle};
use yosumi_protocol::Player;

use crate::{
    bot::{Analysis, Budget, Verdict},
    cli::records::{complain, print},
    documents,
    i18n::{Lang, Message, msg, printable},
    record::{self, NodeId, Record, Target},
    ui::text::draw::{ALERT, BOLD, Block, paint, swatch},
};

/// Each row of a graph is an equal band of prospects, labelled with its middle.
const GRAPH_ROWS: usize = 5;
/// From the bottom of a band to its top.
const HEIGHTS: [char; 3] = ['_', '-', '"'];

pub fn run(
    file: &Path,
    out: Option<&Path>,
    budget: Budget,
    lang: Lang,
) -> Result<ExitCode, Message> {
    let loaded = documents::load(file)?;
    loaded.warnings.iter().for_each(|warning| complain(lang, warning));
    let record = loaded.record;
    // A wrong extension is better found before the work than after it.
    let target = out.map(|out| documents::target_of(out, NodeId::ROOT, false)).transpose()?;
    if let Some((out, Target::Svg { .. })) = out.zip(target) {
        return Err(msg!("analysis-needs-record", path = out));
    }

    // It draws only at a terminal.
    let bar = ProgressBar::no_length().with_message(lang.text(&msg!("analysis-progress")));
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len} {eta}");
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("#-"));
    let analysis = Analysis::of(&record, budget, &AtomicBool::new(false), |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    if analysis.0.is_empty() {
        return Err(msg!("analysis-no-moves", path = file));
    }

    let status = print(&report(&record, &analysis.0, lang).to_string())?;
    if let Some((out, target)) = out.zip(target) {
        let export = record::export(&analysis.annotate(record, lang), target)?;
        export.warnings.iter().for_each(|warning| complain(lang, warning));
        documents::write(out, &export.text)?;
    }
    Ok(status)
}

fn report(record: &Record, verdicts: &[Verdict], lang: Lang) -> Block {
    let name = |player: Player| printable(record.label_of(player));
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
