//! `yosumi check`.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde::Serialize;

use super::{complain, print};
use crate::{
    documents::{self, Loaded},
    i18n::{Lang, Message, msg},
    record::Record,
};

/// A line of `--json`. The lists have an entry for each seat.
#[derive(Serialize)]
struct Report<'a> {
    file: String,
    variant: &'static str,
    finished: bool,
    plies: u32,
    variations: usize,
    players: Vec<&'a str>,
    squares_left: Vec<u8>,
    scores: Vec<i32>,
    ranks: Vec<Option<u8>>,
    warnings: Vec<String>,
}

pub fn run(files: &[PathBuf], json: bool, lang: Lang) -> Result<ExitCode, Message> {
    let mut status = ExitCode::SUCCESS;
    for path in files {
        match documents::load(path) {
            Ok(loaded) => {
                loaded.warnings.iter().for_each(|warning| complain(lang, warning));
                let line = match json {
                    true => serde_json::to_string(&report(path, &loaded, lang)).unwrap_or_default(),
                    false => lang.text(&sentence(path, &loaded.record)),
                };
                print(&(line + "\n"))?;
            }
            Err(fault) => {
                complain(lang, &fault);
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn report<'a>(path: &Path, Loaded { record, warnings, .. }: &'a Loaded, lang: Lang) -> Report<'a> {
    let (variant, end) = (record.rules().variant, record.final_position());
    let standings = end.standings();
    let rank = |seat| variant.player_of(seat).map(|player| standings[player.index()].rank);
    Report {
        file: path.to_string_lossy().into_owned(),
        variant: variant.word(),
        finished: end.is_over(),
        plies: end.next_ply() - 1,
        variations: record.tree().variation_count(),
        players: record.header.seats.iter().map(|seat| seat.name.as_str()).collect(),
        squares_left: variant.seats().map(|seat| end.score(seat).squares_left).collect(),
        scores: variant.seats().map(|seat| end.score(seat).total()).collect(),
        ranks: variant.seats().map(rank).collect(),
        warnings: warnings.iter().map(|warning| lang.text(warning)).collect(),
    }
}

fn sentence(path: &Path, record: &Record) -> Message {
    let (variant, tree) = (record.rules().variant.word(), record.tree());
    let plies = tree.ply(tree.main_end());
    let variations = msg!("record-check-variations", count = tree.variation_count());
    match record.result() {
        Some(result) => msg!(
            "record-check-finished",
            path = path,
            variant = variant,
            plies = plies,
            result = result,
            variations = variations
        ),
        None => msg!(
            "record-check-unfinished",
            path = path,
            variant = variant,
            plies = plies,
            variations = variations
        ),
    }
}
