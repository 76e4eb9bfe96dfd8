//! The journals of hosts that are no longer running.

use std::{fs, path::Path};

use super::{EXTENSION, folder, format};
use crate::{
    host::SavedTable,
    i18n::{Message, msg},
    keys::Checkpoint,
    record,
    store::unreadable,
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
            match Self::open(data, path) {
                Ok(journal) => found.extend(journal),
                Err(warning) => warnings.push(warning),
            }
        }
        (found, warnings)
    }

    fn open(data: &DataDir, path: &Path) -> Result<Option<Self>, Message> {
        let failed = |cause| unreadable(path, cause);
        let Some(lock) = Lock::try_take(path).map_err(failed)?.filter(|_| path.exists()) else {
            return Ok(None);
        };
        let mut contents = format::read(&fs::read(path).map_err(failed)?);
        if contents.tail == Tail::NewerVersion {
            return Err(msg!("store-newer-version", path = path));
        }
        contents.tables.retain(|(_, saved)| !ended_elsewhere(data, saved));
        Ok(Some(Self { contents, lock }))
    }

    pub fn path(&self) -> &Path {
        self.lock.path()
    }

    /// Call this once its tables are durable in a new journal. A journal that is not whole, or was
    /// not `all_restored`, is kept under another name, which the returned warning gives.
    pub fn retire(self, all_restored: bool) -> Option<Message> {
        let tail = self.contents.tail;
        if tail == Tail::Whole && all_restored {
            self.lock.delete();
            return None;
        }
        let mut kept = self.path().with_extension("damaged");
        match fs::rename(self.path(), &kept) {
            Ok(()) => self.lock.delete(),
            Err(_) => kept = self.path().to_owned(),
        }
        Some(match tail {
            Tail::Damaged { at } => msg!("journal-damaged", at = at, path = &kept),
            Tail::Torn => msg!("journal-torn", path = &kept),
            Tail::Whole | Tail::NewerVersion => msg!("journal-table-unreadable", path = &kept),
        })
    }
}

/// Whether an unfinished game was taken over and played to its end, with its record kept here.
fn ended_elsewhere(data: &DataDir, saved: &SavedTable) -> bool {
    let file = Checkpoint::open(saved.state.clone()).and_then(|it| record::of_table(it.state()));
    let kept = file.filter(|file| !file.finished).map(|it| fs::read(data.records().join(it.name)));
    matches!(kept, Some(Ok(bytes)) if record::is_finished(&bytes))
}

/// Whether a dead host left anything to continue.
pub fn can_resume(data: &DataDir) -> bool {
    Abandoned::find(data).0.iter().any(|journal| !journal.contents.tables.is_empty())
}
