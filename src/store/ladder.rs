//! Results against the computer's levels: `ladder.toml` in the data folder.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize, de::Error};
use yosumi_protocol::{GameId, Level};

use super::{DataDir, lock::Lock, toml_file, unwritable};
use crate::{
    game::blokus::Variant,
    i18n::Message,
    learn::{Ladder, OpenGame, Tally},
};

const VERSION: u32 = 1;

/// Every key is required and no other is allowed, so that a damaged file is never taken for a
/// shorter one and written over.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct StoredLadder {
    version: u32,
    #[serde(deserialize_with = "level")]
    level: u8,
    variant: String,
    helped_wins: u8,
    losses_in_a_row: u8,
    results: Vec<StoredTally>,
    open_games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct StoredTally {
    #[serde(deserialize_with = "level")]
    level: u8,
    games: u32,
    own_wins: u32,
    helped_wins: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct StoredGame {
    /// TOML's numbers are signed.
    id: i64,
    had_hint: bool,
}

fn level<'a, D: serde::Deserializer<'a>>(from: D) -> Result<u8, D::Error> {
    let level = Some(u8::deserialize(from)?).filter(|it| Level::RANGE.contains(it));
    level.ok_or_else(|| Error::custom("expected a level from 1 to 9"))
}

fn path(data: &DataDir) -> PathBuf {
    data.root().join("ladder.toml")
}

pub fn load_ladder(data: &DataDir) -> Result<Ladder, Message> {
    toml_file::load::<StoredLadder>(&path(data), VERSION).map(Ladder::from)
}

/// Changes the file as it is now. One that cannot be read is left alone.
pub fn update_ladder<T>(
    data: &DataDir,
    change: impl FnOnce(&mut Ladder) -> T,
) -> Result<T, Message> {
    let path = &path(data);
    let _lock = fs::create_dir_all(data.root())
        .and_then(|()| Lock::take(path))
        .map_err(|cause| unwritable(path, cause))?;
    let before = load_ladder(data)?;
    let mut ladder = before.clone();
    let answer = change(&mut ladder);
    if ladder != before {
        toml_file::save(path, &StoredLadder::from(ladder))?;
    }
    Ok(answer)
}

impl Default for StoredLadder {
    fn default() -> Self {
        Ladder::default().into()
    }
}

impl From<Ladder> for StoredLadder {
    fn from(ladder: Ladder) -> Self {
        let tally = |(level, Tally { games, own_wins, helped_wins })| StoredTally {
            level,
            games,
            own_wins,
            helped_wins,
        };
        let game = |OpenGame { id, had_hint }| StoredGame { id: id.0.cast_signed(), had_hint };
        Self {
            version: VERSION,
            level: ladder.level.0,
            variant: ladder.variant.word().into(),
            helped_wins: ladder.helped_wins,
            losses_in_a_row: ladder.losses_in_a_row,
            results: ladder.tallies.into_iter().map(tally).collect(),
            open_games: ladder.open_games.into_iter().map(game).collect(),
        }
    }
}

impl From<StoredLadder> for Ladder {
    fn from(stored: StoredLadder) -> Self {
        let tally = |StoredTally { level, games, own_wins, helped_wins }| {
            (level, Tally { games, own_wins, helped_wins })
        };
        let game =
            |StoredGame { id, had_hint }| OpenGame { id: GameId(id.cast_unsigned()), had_hint };
        Self {
            level: Level(stored.level),
            // A later release may have more variants.
            variant: Variant::from_word(&stored.variant).unwrap_or(Self::default().variant),
            helped_wins: stored.helped_wins,
            losses_in_a_row: stored.losses_in_a_row,
            tallies: stored.results.into_iter().map(tally).collect(),
            open_games: stored.open_games.into_iter().map(game).collect(),
        }
    }
}
