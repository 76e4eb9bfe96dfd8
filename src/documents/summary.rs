//! What the library shows of a game.

use std::path::Path;

use serde::{Deserialize, Serialize};
use yosumi_protocol::Player;

use super::{
    AnyRecord,
    files::{is_from_newer_release, try_load_any},
};
use crate::{
    date::Time,
    game::Game,
    i18n::{Lang, Message, msg},
    record::{HEXAFLIP, Header},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fault {
    /// The summary describes what comes before the fault.
    Damaged,
    Newer,
}

/// The library's index stores these, so a change to their keys is a new version of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// `2026-12-25 19:07`, or only the day, or empty.
    pub date: String,
    /// In turn order. A player with no name has their colour.
    pub players: Vec<String>,
    pub event: String,
    pub place: String,
    /// As in a `Variant` key.
    pub variant: String,
    /// Of the main line.
    pub plies: u32,
    /// Who ranks first. Empty while the game is unfinished.
    pub winners: Vec<String>,
    /// The whole ranking, such as `1. Bo -16, 2. Aki -19`.
    pub ranking: String,
    #[serde(skip)]
    fault: Option<Fault>,
}

impl Summary {
    pub(super) fn of_file(path: &Path, lang: Lang) -> Self {
        let of = |record: AnyRecord| Self::of(&record.in_language(lang));
        match try_load_any(path) {
            Ok((record, _)) => of(record),
            Err(error) => {
                let readable = error.salvage.map(|(_, record)| of(AnyRecord::Blokus(record)));
                let fault = if is_from_newer_release(path) { Fault::Newer } else { Fault::Damaged };
                Self { fault: Some(fault), ..readable.unwrap_or_default() }
            }
        }
    }

    fn of(record: &AnyRecord) -> Self {
        match record {
            AnyRecord::Blokus(record) => {
                let end = record.final_position();
                let ranks = end.standings().iter().map(|it| it.rank).collect();
                let ranks = ranks_of_people(&record.header, ranks, || record.game());
                let (variant, plies) = (record.rules().variant.word().into(), end.next_ply() - 1);
                Self { variant, plies, ..Self::of_players(&record.header, &ranks, record.result()) }
            }
            AnyRecord::HexaFlip(record) => {
                let ranks =
                    ranks_of_people(&record.header, record.ranks().into(), || record.game.clone());
                let (variant, plies) = (HEXAFLIP.into(), record.game.next_ply() - 1);
                Self { variant, plies, ..Self::of_players(&record.header, &ranks, record.result()) }
            }
        }
    }

    fn of_players(header: &Header, ranks: &[Option<u8>], result: Option<String>) -> Self {
        let players = (0..).map(Player).zip(ranks);
        let label = |(player, _)| header.label_of(player).to_owned();
        Self {
            date: match header.start {
                Time::Moment(local, _) => local.strftime("%Y-%m-%d %H:%M").to_string(),
                Time::Day(day) => day.to_string(),
                Time::Unknown | Time::Typed(_) => String::new(),
            },
            players: players.clone().map(label).collect(),
            event: header.tournament.to_string(),
            place: header.place.to_string(),
            winners: players.filter(|it| result.is_some() && *it.1 == Some(1)).map(label).collect(),
            ranking: result.unwrap_or_default(),
            ..Self::default()
        }
    }

    /// Whether the whole file was read.
    pub fn is_sound(&self) -> bool {
        self.fault.is_none()
    }

    /// For the result column.
    pub fn result(&self) -> Message {
        match (self.fault, &self.winners[..]) {
            (Some(Fault::Damaged), _) => msg!("library-damaged"),
            (Some(Fault::Newer), _) => msg!("library-newer"),
            (None, []) => msg!("library-unfinished", count = self.plies),
            (None, [winner]) => msg!("library-won", name = winner),
            (None, winners) => msg!("library-shared", names = winners.join(", ")),
        }
    }
}

/// The board's ranks, unless a stand-in played in a game that is decided.
fn ranks_of_people<G: Game>(
    header: &Header,
    on_board: Vec<u8>,
    game: impl FnOnce() -> G,
) -> Vec<Option<u8>> {
    match header.places_if_stood_in(game) {
        Some(places) => {
            places.iter().map(|it| it.filter(|it| !it.no_show).map(|it| it.rank)).collect()
        }
        None => on_board.into_iter().map(Some).collect(),
    }
}
