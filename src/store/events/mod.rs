//! Tournaments on disk: a log for each, locked by the process that runs it.

mod entries;
pub mod format;
mod mirror;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

pub use mirror::Mirror;

use super::{
    Access, DataDir, Tail,
    lock::{Lock, files_in},
    unreadable, unwritable, write_atomically,
};
use crate::{
    i18n::{Message, msg},
    tournament::{Entry, Event, Setup},
};

const EXTENSION: &str = "event";
const KEY_FILE: &str = "host.key";

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("events")
}

fn path_of(data: &DataDir, id: u64) -> PathBuf {
    folder(data).join(format!("{id:016x}.{EXTENSION}"))
}

/// The folder with the host key that the event's players know. An event that came from a mirror
/// brought its own.
pub fn key_home(data: &DataDir, id: u64) -> DataDir {
    let own = data.of_event(id);
    if own.root().join(KEY_FILE).exists() { own } else { data.clone() }
}

#[derive(Debug)]
pub struct EventLog {
    lock: Lock,
    /// All that the file should hold.
    bytes: Vec<u8>,
    /// `None` after a failure, which leaves the file's end unknown. It is then written anew.
    file: Option<File>,
    warning: Option<Message>,
}

impl EventLog {
    pub fn create(data: &DataDir, setup: &Setup) -> Result<Self, Message> {
        setup.check()?;
        DataDir::ensure_writable(&folder(data))?;
        let lock = lock(&path_of(data, setup.id))?;
        if lock.path().exists() {
            return Err(unwritable(lock.path(), io::ErrorKind::AlreadyExists.into()));
        }
        Self { lock, bytes: format::opening(setup), file: None, warning: None }.written()
    }

    /// Takes an event over. What follows damage is set aside, and [`Self::warning`] says so.
    pub fn open(data: &DataDir, id: u64) -> Result<(Self, Event), Message> {
        let path = path_of(data, id);
        fs::metadata(&path).map_err(|cause| unreadable(&path, cause))?;
        let lock = lock(&path)?;
        let Contents { event, mut bytes, sound, tail } = Contents::of(&path)?;
        let mut warning = None;
        if let Tail::Damaged { at } = tail {
            let kept = path.with_extension(format!("{:08x}.damaged", crc32fast::hash(&bytes)));
            write_atomically(&kept, &bytes, Access::OwnerOnly)
                .map_err(|cause| unwritable(&kept, cause))?;
            warning = Some(msg!("event-file-damaged", at = at, path = &kept));
        }
        bytes.truncate(sound);
        Ok((Self { lock, bytes, file: None, warning }.written()?, event))
    }

    /// Whether `open` failed because a live process has the event.
    pub fn is_running(error: &Message) -> bool {
        error.key() == running().key()
    }

    /// What the organiser should be told about the file as it was found.
    pub fn warning(&self) -> Option<&Message> {
        self.warning.as_ref()
    }

    pub fn path(&self) -> &Path {
        self.lock.path()
    }

    /// Makes the entries durable with one sync. After a failure they are remembered, and go to the
    /// disk with the next call.
    pub fn append(&mut self, entries: &[Entry]) -> io::Result<()> {
        let written = self.bytes.len();
        self.bytes.extend(entries.iter().flat_map(format::entry));
        let Some(mut file) = self.file.take() else { return self.rewrite() };
        file.write_all(&self.bytes[written..])?;
        file.sync_data()?;
        self.file = Some(file);
        Ok(())
    }

    fn rewrite(&mut self) -> io::Result<()> {
        write_atomically(self.path(), &self.bytes, Access::OwnerOnly)?;
        self.file = Some(File::options().append(true).open(self.path())?);
        Ok(())
    }

    fn written(mut self) -> Result<Self, Message> {
        self.rewrite().map_err(|cause| unwritable(self.path(), cause))?;
        Ok(self)
    }
}

struct Contents {
    event: Event,
    bytes: Vec<u8>,
    sound: usize,
    tail: Tail,
}

impl Contents {
    fn of(path: &Path) -> Result<Self, Message> {
        let bytes = fs::read(path).map_err(|cause| unreadable(path, cause))?;
        match format::read(&bytes) {
            (_, _, Tail::NewerVersion) => Err(msg!("store-newer-version", path = path)),
            (None, ..) => Err(msg!("event-file-ruined", path = path)),
            (Some(event), sound, tail) => Ok(Self { event, bytes, sound, tail }),
        }
    }

    fn warning(&self, path: &Path) -> Option<Message> {
        let Tail::Damaged { at } = self.tail else { return None };
        Some(msg!("event-file-damaged", at = at, path = path))
    }
}

/// An event as far as its file is sound, whether or not it is running.
pub fn read_event(data: &DataDir, id: u64) -> Result<Event, Message> {
    Contents::of(&path_of(data, id)).map(|contents| contents.event)
}

/// The events, from the one that has been quiet longest, and what is wrong with any file.
pub fn all_events(data: &DataDir) -> (Vec<Event>, Vec<Message>) {
    let (mut events, mut warnings) = (Vec::new(), Vec::new());
    let mut paths = files_in(&folder(data), EXTENSION);
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
    for path in paths {
        match Contents::of(&path) {
            Ok(contents) => {
                warnings.extend(contents.warning(&path));
                events.push(contents.event);
            }
            Err(warning) => warnings.push(warning),
        }
    }
    (events, warnings)
}

fn lock(path: &Path) -> Result<Lock, Message> {
    Lock::try_take(path).map_err(|cause| unwritable(path, cause))?.ok_or_else(running)
}

fn running() -> Message {
    msg!("event-is-running")
}
