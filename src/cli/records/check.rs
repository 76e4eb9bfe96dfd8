//! `yosumi check`.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde::Serialize;

use super::{complain, print};
use crate::{
    documents::{self, AnyRecord},
    game::{Game, hexaflip::PLAYERS},
    i18n::{Lang, Message, msg},
    record::{HEXAFLIP, Header, HexaFlipRecord, Record},
};

/// A line of `--json`.
#[derive(Serialize)]
struct Report<'a> {
    file: String,
    #[serde(flatten)]
    summary: Summary<'a>,
    warnings: Vec<String>,
}

/// The lists have an entry for each seat.
#[derive(Serialize)]
struct Summary<'a> {
    variant: &'static str,
    finished: bool,
    plies: u32,
    variations: usize,
    players: Vec<&'a str>,
    /// In HexaFlip, the tiles that were not played.
    squares_left: Vec<u8>,
    scores: Vec<i32>,
    ranks: Vec<Option<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trophy: Option<[u8; 6]>,
    #[serde(skip)]
    result: Option<String>,
}

pub fn run(files: &[PathBuf], json: bool, lang: Lang) -> Result<ExitCode, Message> {
    let mut status = ExitCode::SUCCESS;
    for path in files {
        match documents::load_any(path) {
            Ok((record, warnings)) => {
                warnings.iter().for_each(|warning| complain(lang, warning));
                let record = record.in_language(lang);
                let summary = match &record {
                    AnyRecord::Blokus(record) => Summary::of_blokus(record),
                    AnyRecord::HexaFlip(record) => Summary::of_hexaflip(record),
                };
                let line = if json {
                    let file = path.to_string_lossy().into_owned();
                    let warnings = warnings.iter().map(|warning| lang.text(warning)).collect();
                    serde_json::to_string(&Report { file, summary, warnings }).unwrap_or_default()
                } else {
                    lang.text(&summary.sentence(path))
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

fn names(header: &Header) -> Vec<&str> {
    header.seats.iter().map(|seat| seat.name.as_str()).collect()
}

impl<'a> Summary<'a> {
    fn of_blokus(record: &'a Record) -> Self {
        let (variant, end) = (record.rules().variant, record.final_position());
        let standings = end.standings();
        let rank = |seat| variant.player_of(seat).map(|player| standings[player.index()].rank);
        Self {
            variant: variant.word(),
            finished: end.is_over(),
            plies: end.next_ply() - 1,
            variations: record.tree().variation_count(),
            players: names(&record.header),
            squares_left: variant.seats().map(|seat| end.score(seat).squares_left).collect(),
            scores: variant.seats().map(|seat| end.score(seat).total()).collect(),
            ranks: variant.seats().map(rank).collect(),
            trophy: None,
            result: record.result(),
        }
    }

    fn of_hexaflip(record: &'a HexaFlipRecord) -> Self {
        let game = &record.game;
        Self {
            variant: HEXAFLIP,
            finished: game.is_decided(),
            plies: game.next_ply() - 1,
            variations: record.variations,
            players: names(&record.header),
            squares_left: PLAYERS.map(|player| game.tiles_left(player) as u8).into(),
            scores: PLAYERS.map(|player| game.board().owned_by(player).into()).into(),
            ranks: record.ranks().map(Some).into(),
            trophy: record.trophy.map(|values| values.to_array()),
            result: record.result(),
        }
    }

    fn sentence(self, path: &Path) -> Message {
        let Self { variant, plies, .. } = self;
        let variations = msg!("record-check-variations", count = self.variations);
        match self.result {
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
}
