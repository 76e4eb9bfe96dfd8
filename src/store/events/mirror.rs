//! A copy of one event on a stick or a share, from which another machine can resume it.
//!
//! It is laid out as a data folder, with the event's log, games, records and host key. The log ends
//! with [`Change::Copied`], so whoever resumes it knows that the players may be further on.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    Contents, KEY_FILE, all_events, folder, format, key_home, lock, path_of, unreadable, unwritable,
};
use crate::{
    i18n::{Message, msg},
    record::{RecordFile, is_finished},
    store::{Access, DataDir, journal, keep_record, lock::files_in, write_atomically},
    tournament::{Cause, Change, Entry, Event},
};

/// In the event's own folder, it names the mirror.
const CHOICE_FILE: &str = "mirror.txt";
/// It sorts after the journals of hosts, which are named by their time.
const JOURNAL_FILE: &str = "copy.journal";

pub struct Mirror {
    data: DataDir,
    copy: DataDir,
    id: u64,
    /// The files as they were when last copied.
    copied: Vec<(PathBuf, u64, Option<SystemTime>)>,
    records: BTreeSet<String>,
}

impl Mirror {
    /// Creates the folder if need be, and proves that it can be used.
    pub fn folder(data: &DataDir, path: &Path) -> Result<DataDir, Message> {
        let mut private = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        // What is missing above it is most likely a stick that is not there.
        if let Some(above) = path.parent().filter(|it| !it.as_os_str().is_empty() && !it.exists()) {
            return Err(msg!("mirror-no-place", path = above));
        }
        private.recursive(true).create(path).map_err(|cause| unwritable(path, cause))?;
        DataDir::ensure_writable(path)?;
        let path = fs::canonicalize(path).map_err(|cause| unreadable(path, cause))?;
        if fs::canonicalize(data.root()).is_ok_and(|own| own == path) {
            return Err(msg!("mirror-is-data", path = &path));
        }
        DataDir::new(Some(path))
    }

    /// From now on the event has this mirror, however it is resumed.
    pub fn choose(data: &DataDir, id: u64, copy: &DataDir) -> Result<(), Message> {
        let text =
            copy.root().to_str().ok_or_else(|| msg!("mirror-odd-name", path = copy.root()))?;
        write(&data.of_event(id).root().join(CHOICE_FILE), text.as_bytes())
    }

    pub fn of(data: &DataDir, id: u64) -> Option<Self> {
        let path = fs::read_to_string(data.of_event(id).root().join(CHOICE_FILE)).ok()?;
        let copy = DataDir::new(Some(path.into())).ok()?;
        Some(Self { data: data.clone(), copy, id, copied: Vec::new(), records: BTreeSet::new() })
    }

    pub fn path(&self) -> &Path {
        self.copy.root()
    }

    /// Brings the copy up to date. It costs little when nothing has changed.
    pub fn update(&mut self) -> Result<(), Message> {
        let (id, log) = (self.id, path_of(&self.data, self.id));
        let stamp = |path: PathBuf| {
            let about = fs::metadata(&path).ok()?;
            Some((path, about.len(), about.modified().ok()))
        };
        let files = journals(&self.data, id).into_iter().chain([log.clone()]);
        let stamps: Vec<_> = files.filter_map(stamp).collect();
        if stamps == self.copied {
            return Ok(());
        }
        // Where a stick was mounted there may be an ordinary folder to write to, and no safety.
        fs::metadata(self.path()).map_err(|cause| unwritable(self.path(), cause))?;
        // The games are read first and written last, so the log has the result of any that is gone.
        let games = games_in_play(&self.data, id)?;
        let Contents { event, mut bytes, sound, .. } = Contents::of(&log)?;
        let copied_log = mirrored(&self.copy, id)?;
        match &copied_log {
            Some(theirs) if !event.log().starts_with(theirs) => return Err(forked(&self.copy)),
            Some(_) => {}
            None => self.records.clear(),
        }
        if copied_log.as_deref() != Some(event.log()) {
            copy_key(&self.data, &self.copy, id)?;
            copy_records(&event, &self.data, &self.copy, &mut self.records)?;
            let at = event.log().last().map(|entry| entry.at).unwrap_or_default();
            bytes.truncate(sound);
            bytes.extend(format::entry(&Entry { at, change: Change::Copied, cause: Cause::Other }));
            write(&path_of(&self.copy, id), &bytes)?;
        }
        write(&journal_path(&self.copy, id), &games)?;
        self.copied = stamps;
        Ok(())
    }

    /// Takes into the data folder each event that the mirror has more of, and returns them.
    pub fn fetch(
        data: &DataDir,
        copy: &DataDir,
        is_wanted: impl Fn(&Event) -> bool,
    ) -> Result<Vec<Event>, Message> {
        let (events, mut warnings) = all_events(copy);
        // A new event in place of one that cannot be read would be the worst answer to a disaster.
        if let Some(warning) = warnings.pop().filter(|_| events.is_empty()) {
            return Err(warning);
        }
        let mut fetched = Vec::new();
        for event in events.into_iter().filter(is_wanted) {
            let (id, theirs) = (event.setup().id, without_mark(event.log()));
            let path = path_of(data, id);
            let ours = path.exists().then(|| Contents::of(&path)).transpose()?;
            match ours.as_ref().map(|ours| ours.event.log()) {
                Some(ours) if ours.starts_with(theirs) => continue,
                Some(ours) if !theirs.starts_with(ours) => return Err(forked(copy)),
                _ => {}
            }
            DataDir::ensure_writable(&folder(data))?;
            let _lock = lock(&path)?;
            copy_key(copy, data, id)?;
            copy_records(&event, copy, data, &mut BTreeSet::new())?;
            write(&journal_path(data, id), &games_in_play(copy, id)?)?;
            write(&path, &read(&path_of(copy, id))?)?;
            fetched.push(event);
        }
        Ok(fetched)
    }
}

fn forked(copy: &DataDir) -> Message {
    msg!("mirror-forked", path = copy.root())
}

fn without_mark(log: &[Entry]) -> &[Entry] {
    log.split_last().filter(|(last, _)| last.change == Change::Copied).map_or(log, |(_, rest)| rest)
}

/// The log that a mirror holds. `None` if it has none that is worth keeping.
fn mirrored(copy: &DataDir, id: u64) -> Result<Option<Vec<Entry>>, Message> {
    let path = path_of(copy, id);
    let event = path.exists().then(|| read(&path)).transpose()?.and_then(|it| format::read(&it).0);
    Ok(event.map(|event| without_mark(event.log()).to_vec()))
}

fn journal_path(data: &DataDir, id: u64) -> PathBuf {
    data.of_event(id).root().join("journal").join(JOURNAL_FILE)
}

fn journals(data: &DataDir, id: u64) -> Vec<PathBuf> {
    files_in(&data.of_event(id).root().join("journal"), "journal")
}

/// A journal with the latest state of each of the event's tables, and nothing else.
fn games_in_play(data: &DataDir, id: u64) -> Result<Vec<u8>, Message> {
    let mut tables = BTreeMap::new();
    for path in journals(data, id) {
        match fs::read(&path) {
            Ok(bytes) => tables.extend(journal::format::read(&bytes).tables),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(cause) => return Err(unreadable(&path, cause)),
        }
    }
    let entries =
        tables.into_iter().flat_map(|(id, saved)| journal::format::entry(id, Some(saved)));
    Ok(journal::format::opening(&[]).into_iter().chain(entries).collect())
}

fn copy_key(from: &DataDir, to: &DataDir, id: u64) -> Result<(), Message> {
    let key = read(&key_home(from, id).root().join(KEY_FILE))?;
    write(&to.of_event(id).root().join(KEY_FILE), &key)
}

/// Those of the event's results that are not `done`. One that its owner has moved away is skipped.
fn copy_records(
    event: &Event,
    from: &DataDir,
    to: &DataDir,
    done: &mut BTreeSet<String>,
) -> Result<(), Message> {
    let tables = event.rounds().iter().flat_map(|round| &round.tables);
    for name in tables.filter_map(|table| table.result.as_ref()?.record.clone()) {
        let is_plain = Path::new(&name).file_name().is_some_and(|it| *it == *name);
        if is_plain
            && !done.contains(&name)
            && let Ok(text) = fs::read_to_string(from.records().join(&name))
        {
            let finished = is_finished(text.as_bytes());
            keep_record(to, &RecordFile { name: name.clone(), text, finished })?;
            done.insert(name);
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>, Message> {
    fs::read(path).map_err(|cause| unreadable(path, cause))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| write_atomically(path, bytes, Access::OwnerOnly))
        .map_err(|cause| unwritable(path, cause))
}
