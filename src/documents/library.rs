//! The saved games. An index remembers each file's summary, so only new and changed files are read.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs::{self, DirEntry},
    io,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use serde::{Deserialize, Serialize};

use super::{target_of, try_load};
use crate::{
    i18n::{Message, msg},
    record::{NodeId, Record, Target, Time, fold},
    store::{Access, DataDir, write_atomically},
};

/// An index of another version is made again, since it holds nothing of its own.
const INDEX_VERSION: u32 = 1;

/// What a list shows of a game.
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
    /// The file has a fault, and the rest describes what comes before it.
    pub damaged: bool,
}

impl Summary {
    fn of(record: &Record) -> Self {
        let (header, variant, end) =
            (&record.header, record.rules().variant, record.final_position());
        let first = end.standings().into_iter().filter(|it| end.is_over() && it.rank == 1);
        Self {
            date: match header.start {
                Time::Moment(local, _) => local.strftime("%Y-%m-%d %H:%M").to_string(),
                Time::Day(day) => day.to_string(),
                Time::Unknown | Time::Typed(_) => String::new(),
            },
            players: variant.players().map(|player| record.label_of(player).into()).collect(),
            event: header.tournament.to_string(),
            place: header.place.to_string(),
            variant: variant.word().to_owned(),
            plies: end.next_ply() - 1,
            winners: first.map(|standing| record.label_of(standing.player).into()).collect(),
            ranking: record.result().unwrap_or_default(),
            damaged: false,
        }
    }

    fn of_file(path: &Path) -> Self {
        match try_load(path) {
            Ok(loaded) => Self::of(&loaded.record),
            Err(error) => {
                let readable = error.salvage.map(|(_, record)| Self::of(&record));
                Self { damaged: true, ..readable.unwrap_or_default() }
            }
        }
    }

    /// For the result column.
    pub fn result(&self) -> Message {
        match &self.winners[..] {
            _ if self.damaged => msg!("library-damaged"),
            [] => msg!("library-unfinished", count = self.plies),
            [winner] => msg!("library-won", name = winner),
            winners => msg!("library-shared", names = winners.join(", ")),
        }
    }
}

/// A file's size, and when it was changed, in seconds and nanoseconds.
type Stamp = (u64, u64, u32);

#[derive(Serialize, Deserialize)]
struct Index {
    version: u32,
    files: HashMap<String, (Stamp, Summary)>,
}

#[derive(Debug, Clone)]
pub struct Listing {
    pub path: PathBuf,
    pub summary: Summary,
    stamp: Stamp,
    /// All that a search looks through, folded.
    words: String,
}

impl Listing {
    fn new(path: PathBuf, stamp: Stamp, summary: Summary) -> Self {
        let Summary { date, players, event, place, variant, .. } = &summary;
        let (name, players) = (name_of(&path), players.join("\n"));
        let slashed = date.replace('-', "/");
        let words =
            fold(&format!("{date}\n{slashed}\n{players}\n{event}\n{place}\n{variant}\n{name}"));
        Self { path, summary, stamp, words }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SortBy {
    /// The latest first.
    #[default]
    Date,
    Players,
    Event,
    /// By the winner's name, with unfinished games last.
    Result,
}

#[derive(Debug, Clone, Default)]
pub struct Library {
    listings: Vec<Listing>,
}

impl Library {
    /// Lists the records folder. `progress` is told how many files are done, and of how many. The
    /// first look at thousands of files takes a moment, so a window calls this on another thread.
    pub fn scan(data: &DataDir, mut progress: impl FnMut(usize, usize)) -> Result<Self, Message> {
        let folder = data.records();
        let entries: Vec<DirEntry> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().collect(),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            Err(cause) => return Err(msg!("record-unreadable", path = &folder, cause = cause)),
        };
        let index_path = data.root().join("library.json");
        let index =
            fs::read(&index_path).ok().and_then(|it| serde_json::from_slice::<Index>(&it).ok());
        let mut known =
            index.filter(|it| it.version == INDEX_VERSION).map(|it| it.files).unwrap_or_default();
        let (mut listings, mut changed) = (Vec::new(), false);
        for (done, entry) in entries.iter().enumerate() {
            progress(done, entries.len());
            let path = entry.path();
            let Some(stamp) = stamp_of_record(&path) else { continue };
            // A file that could not be read may only have been out of reach.
            let remembered = known.remove(&name_of(&path)).filter(|it| it.0 == stamp);
            let summary = match remembered {
                Some((_, summary)) if summary.damaged => Summary::of_file(&path),
                Some((_, summary)) => summary,
                None => {
                    changed = true;
                    Summary::of_file(&path)
                }
            };
            listings.push(Listing::new(path, stamp, summary));
        }
        let mut library = Self { listings };
        if changed || !known.is_empty() {
            // Without its index the library is only slower.
            _ = library.write_index(&index_path);
        }
        library.sort(SortBy::Date);
        Ok(library)
    }

    fn write_index(&self, path: &Path) -> io::Result<()> {
        let files =
            self.listings.iter().map(|it| (name_of(&it.path), (it.stamp, it.summary.clone())));
        let index = Index { version: INDEX_VERSION, files: files.collect() };
        write_atomically(path, &serde_json::to_vec(&index)?, Access::Usual)
    }

    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    /// Equal listings stay in the order of their dates.
    pub fn sort(&mut self, by: SortBy) {
        self.listings.sort_by_cached_key(|it| Reverse((it.summary.date.clone(), it.path.clone())));
        self.listings.sort_by_cached_key(|Listing { summary, .. }| {
            let text = match by {
                SortBy::Date => String::new(),
                SortBy::Players => summary.players.join("\n"),
                SortBy::Event => summary.event.clone(),
                SortBy::Result => summary.winners.join("\n"),
            };
            (text.is_empty(), fold(&text))
        });
    }

    /// The listings that have every word of the query, in any case or width, in their date, players,
    /// event, place, variant or file name.
    pub fn search(&self, query: &str) -> Vec<&Listing> {
        self.places_of(query).into_iter().map(|place| &self.listings[place]).collect()
    }

    /// Where the listings of a [`search`](Self::search) are, until the next sorting.
    pub fn places_of(&self, query: &str) -> Vec<usize> {
        let query = fold(query);
        let words: Vec<_> = query.split_whitespace().collect();
        let matches =
            |&place: &usize| words.iter().all(|it| self.listings[place].words.contains(it));
        (0..self.listings.len()).filter(matches).collect()
    }
}

/// `None` for anything but a record's file.
fn stamp_of_record(path: &Path) -> Option<Stamp> {
    let is_record =
        matches!(target_of(path, NodeId::ROOT, false), Ok(Target::Blk | Target::Blksgf));
    let metadata = is_record.then(|| fs::metadata(path).ok())??;
    let changed = metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
    let changed = changed.unwrap_or_default();
    metadata.is_file().then_some((metadata.len(), changed.as_secs(), changed.subsec_nanos()))
}
