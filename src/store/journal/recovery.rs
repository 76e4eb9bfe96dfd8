//! The journals of hosts that are no longer running.

use std::{fs, io, path::Path};

use super::{EXTENSION, folder, format};
use crate::{
    i18n::{Message, msg},
    store::{
        DataDir,
        lock::{Lock, files_in},
        log::Tail,
    },
};

/// A dead host's journal, locked so that only one new host takes it up.
pub struct Abandoned {
    pub contents: format::Contents,
    lock: Lock,
}

impl Abandoned {
    /// The oldest first. Journals that cannot be read at all are left alone, and reported.
    pub fn find(data: &DataDir) -> (Vec<Self>, Vec<Message>) {
        let (mut found, mut warnings) = (Vec::new(), Vec::new());
        for path in &files_in(&folder(data), EXTENSION) {
            match Self::open(path) {
                Ok(journal) => found.extend(journal),
                Err(warning) => warnings.push(warning),
            }
        }
        (found, warnings)
    }

    fn open(path: &Path) -> Result<Option<Self>, Message> {
        let unreadable = |cause: io::Error| msg!("store-unreadable", path = path, cause = cause);
        let Some(lock) = Lock::try_take(path).map_err(unreadable)?.filter(|_| path.exists()) else {
            return Ok(None);
        };
        let contents = format::read(&fs::read(path).map_err(unreadable)?);
        if contents.tail == Tail::NewerVersion {
            return Err(msg!("store-newer-version", path = path));
        }
        Ok(Some(Self { contents, lock }))
    }

    pub fn path(&self) -> &Path {
        self.lock.path()
    }

    /// Call this once its tables are durable in a new journal. A journal that is damaged, or was
    /// not `all_restored`, is kept under another name, which the returned warning gives.
    pub fn retire(self, all_restored: bool) -> Option<Message> {
        let at = match self.contents.tail {
            Tail::Damaged { at } => Some(at),
            _ if all_restored => {
                self.lock.delete();
                return None;
            }
            _ => None,
        };
        let mut kept = self.path().with_extension("damaged");
        match fs::rename(self.path(), &kept) {
            Ok(()) => self.lock.delete(),
            Err(_) => kept = self.path().to_owned(),
        }
        Some(match at {
            Some(at) => msg!("journal-damaged", at = at, path = &kept),
            None => msg!("journal-table-unreadable", path = &kept),
        })
    }
}

/// Whether a dead host left anything to continue.
pub fn can_resume(data: &DataDir) -> bool {
    Abandoned::find(data).0.iter().any(|journal| !journal.contents.tables.is_empty())
}
