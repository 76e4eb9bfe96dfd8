//! Results on their way into a club's database: a file each, until it has been entered.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use yosumi_protocol::{
    AccountId, ClubId, GameId, GameKind, Item, Label, Level, Name, Player, WallTime, decode, encode,
};

use super::{
    Access, DataDir,
    lock::files_in,
    log::{self, Format, Tail},
    write_atomically,
};
use crate::{
    club::{Finisher, GameResult, Who},
    game::Trophy,
    i18n::{Message, msg},
};

const FORMAT: Format = Format { magic: b"YOSUMI-R", version: 1 };
const EXTENSION: &str = "result";

#[derive(Serialize, Deserialize)]
struct Entry {
    club: ClubId,
    game: GameId,
    kind: GameKind,
    ended: WallTime,
    event: Label,
    /// With their ranks and scores.
    finishers: Vec<(Name, StoredWho, u8, i32)>,
    /// The item, who loses it and who takes it.
    trophy: Option<(Item, Player, Player)>,
}

#[derive(Serialize, Deserialize)]
enum StoredWho {
    Account(AccountId),
    Guest,
    Computer(Level),
}

impl From<GameResult> for Entry {
    fn from(GameResult { club, game, kind, ended, event, finishers, trophy }: GameResult) -> Self {
        let stored = |Finisher { name, who, rank, score }| {
            let who = match who {
                Who::Account(id) => StoredWho::Account(id),
                Who::Guest => StoredWho::Guest,
                Who::Computer(level) => StoredWho::Computer(level),
            };
            (name, who, rank, score)
        };
        let finishers = finishers.into_iter().map(stored).collect();
        let trophy = trophy.map(|it| (it.item, it.from, it.to));
        Self { club, game, kind, ended, event, finishers, trophy }
    }
}

impl From<Entry> for GameResult {
    fn from(Entry { club, game, kind, ended, event, finishers, trophy }: Entry) -> Self {
        let finisher = |(name, who, rank, score)| {
            let who = match who {
                StoredWho::Account(id) => Who::Account(id),
                StoredWho::Guest => Who::Guest,
                StoredWho::Computer(level) => Who::Computer(level),
            };
            Finisher { name, who, rank, score }
        };
        let finishers = finishers.into_iter().map(finisher).collect();
        let trophy = trophy.map(|(item, from, to)| Trophy { item, from, to });
        Self { club, game, kind, ended, event, finishers, trophy }
    }
}

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("results")
}

/// Once this returns, the result outlasts a crash. Keeping it again is harmless.
pub fn keep_result(data: &DataDir, result: &GameResult) -> Result<(), Message> {
    // A game that was given up may yet be finished from its record. Neither replaces the other.
    let suffix = if result.finishers.is_empty() { "-void" } else { "" };
    let path = &folder(data).join(format!("{}{suffix}.{EXTENSION}", result.game));
    let bytes = [FORMAT.header(), log::entry(&encode(&Entry::from(result.clone())))].concat();
    fs::create_dir_all(folder(data))
        .and_then(|()| write_atomically(path, &bytes, Access::Usual))
        .map_err(|cause| msg!("store-unwritable", path = path, cause = cause))
}

#[derive(Debug)]
pub struct PendingResult {
    pub result: GameResult,
    path: PathBuf,
}

impl PendingResult {
    /// For when it has been entered. A file that stays is entered again, which changes nothing.
    pub fn discard(self) {
        let _ = fs::remove_file(self.path);
    }
}

/// The results that are waiting, the earliest first, and why other files could not be read.
pub fn pending_results(data: &DataDir) -> (Vec<PendingResult>, Vec<Message>) {
    let (mut pending, mut troubles) = (Vec::new(), Vec::new());
    for path in files_in(&folder(data), EXTENSION) {
        match read(&path) {
            Ok(result) => pending.extend(result.map(|result| PendingResult { result, path })),
            Err(trouble) => troubles.push(trouble),
        }
    }
    pending.sort_by_key(|it| it.result.ended.unix_seconds);
    (pending, troubles)
}

/// `None` if another process has just entered it.
fn read(path: &Path) -> Result<Option<GameResult>, Message> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|cause| msg!("store-unreadable", path = path, cause = cause))?,
    };
    let (mut entries, tail) = FORMAT.scan(&bytes, |body| decode::<Entry>(body).ok());
    match entries.pop() {
        Some(entry) => Ok(Some(entry.into())),
        None if tail == Tail::NewerVersion => Err(msg!("store-newer-version", path = path)),
        None => Err(msg!("club-result-damaged", path = path)),
    }
}
