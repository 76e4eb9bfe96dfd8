//! `yosumi check`.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde::Serialize;
use yosumi_protocol::{MoveTime, Player};

use super::{complain, print};
use crate::{
    documents::{self, AnyRecord},
    game::{Game, hexaflip::PLAYERS},
    i18n::{Lang, Message, msg},
    record::{HEXAFLIP, Header, HexaFlipRecord, NodeId, Record},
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
    /// By people's own moves, as in `Result`.
    ranks: Vec<Option<u8>>,
    board_ranks: Vec<Option<u8>>,
    #[serde(flatten)]
    conditions: Conditions,
    #[serde(skip_serializing_if = "Option::is_none")]
    trophy: Option<[u8; 6]>,
    #[serde(skip)]
    result: Option<String>,
}

/// Times are in seconds.
#[derive(Serialize)]
struct Conditions {
    clock: Option<Clock>,
    hints: Option<bool>,
    /// For each seat.
    levels: Vec<Option<u8>>,
    /// For each ply of the main line, unless none has one.
    times: Option<Vec<Option<f64>>>,
    times_left: Option<Vec<Option<f64>>>,
}

#[derive(Serialize)]
struct Clock {
    initial: f64,
    increment: f64,
}

impl Conditions {
    fn of(
        header: &Header,
        seats: impl Iterator<Item = Option<Player>>,
        times: &[MoveTime],
    ) -> Self {
        let seconds = |ms: u32| f64::from(ms) / 1000.0;
        let list = |field: fn(&MoveTime) -> Option<u32>| {
            let list: Vec<_> = times.iter().map(|time| field(time).map(seconds)).collect();
            list.iter().any(Option::is_some).then_some(list)
        };
        Self {
            clock: header.clock().map(|it| Clock {
                initial: seconds(it.initial_ms),
                increment: seconds(it.increment_ms),
            }),
            hints: header.hints(),
            levels: seats.map(|player| Some(header.computer(player?)?.level.0)).collect(),
            times: list(|time| time.used_ms),
            times_left: list(|time| time.left_ms),
        }
    }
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

/// Each player's, as `Result` gives them. A seat that the computer only filled has none.
fn ranks<G: Game>(header: &Header, on_board: &[u8], game: impl FnOnce() -> G) -> Vec<Option<u8>> {
    match header.places_if_stood_in(game) {
        Some(places) => places.iter().map(|place| place.map(|it| it.rank)).collect(),
        None => on_board.iter().copied().map(Some).collect(),
    }
}

impl<'a> Summary<'a> {
    fn of_blokus(record: &'a Record) -> Self {
        let (variant, end) = (record.rules().variant, record.final_position());
        let on_board: Vec<u8> = end.standings().iter().map(|it| it.rank).collect();
        let ranks = ranks(&record.header, &on_board, || record.game());
        let players = || variant.seats().map(|seat| variant.player_of(seat));
        let main_line = record.tree().onwards(NodeId::ROOT).skip(1);
        let times: Vec<_> = main_line.map(|node| record.tree().notes(node).time).collect();
        Self {
            variant: variant.word(),
            finished: end.is_over(),
            plies: end.next_ply() - 1,
            variations: record.tree().variation_count(),
            players: names(&record.header),
            squares_left: variant.seats().map(|seat| end.score(seat).squares_left).collect(),
            scores: variant.seats().map(|seat| end.score(seat).total()).collect(),
            ranks: players().map(|player| ranks[player?.index()]).collect(),
            board_ranks: players().map(|player| Some(on_board[player?.index()])).collect(),
            conditions: Conditions::of(&record.header, players(), &times),
            trophy: None,
            result: record.result(),
        }
    }

    fn of_hexaflip(record: &'a HexaFlipRecord) -> Self {
        let (game, times) = (&record.game, &record.times[..record.game.lines().len()]);
        Self {
            variant: HEXAFLIP,
            finished: game.is_decided(),
            plies: game.next_ply() - 1,
            variations: record.variations,
            players: names(&record.header),
            squares_left: PLAYERS.map(|player| game.tiles_left(player) as u8).into(),
            scores: PLAYERS.map(|player| game.board().owned_by(player).into()).into(),
            ranks: ranks(&record.header, &record.ranks(), || game.clone()),
            board_ranks: record.ranks().map(Some).into(),
            conditions: Conditions::of(&record.header, PLAYERS.map(Some).into_iter(), times),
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
