//! Results on their way into a club's database: a file each, until it has been entered.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use yosumi_protocol::{
    AccountId, ClubId, GameId, GameKind, Item, Label, Level, Name, Player, WallTime, decode, encode,
};

use super::{
    Access, DataDir,
    lock::files_in,
    log::{Format, Tail},
    unreadable,
};
use crate::{
    club::{Entrant, EventResult, Finisher, GameResult, Who},
    game::Trophy,
    i18n::{Message, msg},
};

/// A kind of result, and the files that hold it.
trait Filed: Clone + From<Self::Entry> + Into<Self::Entry> {
    type Entry: Serialize + DeserializeOwned;
    const FORMAT: Format;
    const EXTENSION: &str;
}

impl Filed for GameResult {
    type Entry = Entry;
    const FORMAT: Format = Format { magic: b"YOSUMI-R", version: 1 };
    const EXTENSION: &str = "result";
}

impl Filed for EventResult {
    type Entry = EventEntry;
    const FORMAT: Format = Format { magic: b"YOSUMI-C", version: 1 };
    const EXTENSION: &str = "event-result";
}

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

#[derive(Serialize, Deserialize)]
struct EventEntry {
    club: Option<ClubId>,
    table: u64,
    revision: u64,
    game: GameId,
    kind: GameKind,
    ended: WallTime,
    event: Label,
    places: Vec<(Name, StoredEntrant, u8, i32)>,
}

#[derive(Serialize, Deserialize)]
enum StoredEntrant {
    Account(AccountId),
    Guest,
    Listed,
}

impl From<EventResult> for EventEntry {
    fn from(result: EventResult) -> Self {
        let EventResult { club, table, revision, game, kind, ended, event, places } = result;
        let stored = |entrant| match entrant {
            Entrant::Account(id) => StoredEntrant::Account(id),
            Entrant::Guest => StoredEntrant::Guest,
            Entrant::Listed => StoredEntrant::Listed,
        };
        let places = places.into_iter().map(|it| (it.0, stored(it.1), it.2, it.3)).collect();
        Self { club, table, revision, game, kind, ended, event, places }
    }
}

impl From<EventEntry> for EventResult {
    fn from(entry: EventEntry) -> Self {
        let EventEntry { club, table, revision, game, kind, ended, event, places } = entry;
        let entrant = |stored| match stored {
            StoredEntrant::Account(id) => Entrant::Account(id),
            StoredEntrant::Guest => Entrant::Guest,
            StoredEntrant::Listed => Entrant::Listed,
        };
        let places = places.into_iter().map(|it| (it.0, entrant(it.1), it.2, it.3)).collect();
        Self { club, table, revision, game, kind, ended, event, places }
    }
}

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("results")
}

/// Once this returns, the result outlasts a crash. Keeping it again is harmless.
pub fn keep_result(data: &DataDir, result: &GameResult) -> Result<(), Message> {
    // A game that was given up may yet be finished from its record. Neither replaces the other.
    let suffix = if result.finishers.is_empty() { "-void" } else { "" };
    keep(data, &format!("{}{suffix}", result.game), result)
}

/// Each revision has a file of its own, so that discarding one that was entered loses no later one.
pub fn keep_event_result(data: &DataDir, result: &EventResult) -> Result<(), Message> {
    keep(data, &format!("{:016x}-{:x}", result.table, result.revision), result)
}

fn keep<T: Filed>(data: &DataDir, stem: &str, result: &T) -> Result<(), Message> {
    let path = &folder(data).join(format!("{stem}.{}", T::EXTENSION));
    let entry: T::Entry = result.clone().into();
    T::FORMAT.write_single(path, &encode(&entry), Access::Usual)
}

#[derive(Debug)]
pub struct PendingResult<T = GameResult> {
    pub result: T,
    path: PathBuf,
}

impl<T> PendingResult<T> {
    /// For when it has been entered. A file that stays is entered again, which changes nothing.
    pub fn discard(self) {
        let _ = fs::remove_file(self.path);
    }
}

/// The results that are waiting, the earliest first, and why other files could not be read.
pub fn pending_results(data: &DataDir) -> (Vec<PendingResult>, Vec<Message>) {
    pending(data, |it: &GameResult| (it.ended.unix_seconds, 0))
}

pub fn pending_event_results(data: &DataDir) -> (Vec<PendingResult<EventResult>>, Vec<Message>) {
    pending(data, |it: &EventResult| (it.ended.unix_seconds, it.revision))
}

fn pending<T: Filed>(
    data: &DataDir,
    order: fn(&T) -> (i64, u64),
) -> (Vec<PendingResult<T>>, Vec<Message>) {
    let (mut pending, mut troubles) = (Vec::new(), Vec::new());
    for path in files_in(&folder(data), T::EXTENSION) {
        match read(&path) {
            Ok(result) => pending.extend(result.map(|result| PendingResult { result, path })),
            Err(trouble) => troubles.push(trouble),
        }
    }
    pending.sort_by_key(|it| order(&it.result));
    (pending, troubles)
}

/// `None` if another process has just entered it.
fn read<T: Filed>(path: &Path) -> Result<Option<T>, Message> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|cause| unreadable(path, cause))?,
    };
    let (mut entries, tail) = T::FORMAT.scan(&bytes, |body| decode::<T::Entry>(body).ok());
    match entries.pop() {
        Some(entry) => Ok(Some(T::from(entry))),
        None if tail == Tail::NewerVersion => Err(msg!("store-newer-version", path = path)),
        None => Err(msg!("club-result-damaged", path = path)),
    }
}
