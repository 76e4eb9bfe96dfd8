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

use super::{Summary, files::json_is_newer};
use crate::{
    i18n::{Lang, Message, msg},
    name::fold,
    record::HEXAFLIP,
    store::{Access, DataDir, write_atomically},
};

/// An earlier or damaged index is made again, since it holds nothing of its own.
const INDEX_VERSION: u32 = 2;
const LISTED: [&str; 3] = ["blk", "blksgf", HEXAFLIP];

/// A file's size, and when it was changed, in seconds and nanoseconds.
type Stamp = (u64, u64, u32);

#[derive(Serialize, Deserialize)]
struct Index {
    version: u32,
    /// Of the colours that stand for players with no name.
    language: String,
    /// Those that were read whole. Any other may only have been out of reach.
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
    /// What to tell the person, if the index could not be used.
    pub warning: Option<Message>,
}

impl Library {
    /// Lists the records folder. `progress` is told how many files are done, and of how many. The
    /// first look at thousands of files takes a moment, so a window calls this on another thread.
    pub fn scan(
        data: &DataDir,
        lang: Lang,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, Message> {
        let folder = data.records();
        let entries: Vec<DirEntry> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().collect(),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            Err(cause) => return Err(msg!("record-unreadable", path = &folder, cause = cause)),
        };
        let index_path = data.root().join("library.json");
        let json = fs::read(&index_path).unwrap_or_default();
        let is_newer = json_is_newer(&json, INDEX_VERSION);
        let index = serde_json::from_slice::<Index>(&json).ok();
        let index = index.filter(|it| it.version == INDEX_VERSION && it.language == lang.code());
        let mut known = index.map(|it| it.files).unwrap_or_default();
        let (mut listings, mut changed) = (Vec::new(), false);
        for (done, entry) in entries.iter().enumerate() {
            progress(done, entries.len());
            let path = entry.path();
            let Some(stamp) = stamp_of_record(&path) else { continue };
            let summary = match known.remove(&name_of(&path)).filter(|it| it.0 == stamp) {
                Some((_, summary)) => summary,
                None => {
                    let summary = Summary::of_file(&path, lang);
                    changed |= summary.is_sound();
                    summary
                }
            };
            listings.push(Listing::new(path, stamp, summary));
        }
        let warning = is_newer.then(|| msg!("library-index-newer", path = &index_path));
        let mut library = Self { listings, warning };
        if !is_newer && (changed || !known.is_empty()) {
            // Without its index the library is only slower.
            _ = library.write_index(&index_path, lang);
        }
        library.sort(SortBy::Date);
        Ok(library)
    }

    fn write_index(&self, path: &Path, lang: Lang) -> io::Result<()> {
        let sound = self.listings.iter().filter(|it| it.summary.is_sound());
        let files = sound.map(|it| (name_of(&it.path), (it.stamp, it.summary.clone()))).collect();
        let index = Index { version: INDEX_VERSION, language: lang.code().into(), files };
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
    let extension = path.extension()?;
    let is_record = LISTED.iter().any(|it| extension.eq_ignore_ascii_case(it));
    let metadata = is_record.then(|| fs::metadata(path).ok())??;
    let changed = metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
    let changed = changed.unwrap_or_default();
    metadata.is_file().then_some((metadata.len(), changed.as_secs(), changed.subsec_nanos()))
}
