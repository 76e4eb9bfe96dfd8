//! The folder where everything is stored.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use super::{atomic::remove_leftovers, unwritable};
use crate::i18n::{Message, msg};

/// The data folder. Nothing is created until something is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DataDir(PathBuf);

impl DataDir {
    /// The given folder, or the platform's.
    pub fn new(chosen: Option<PathBuf>) -> Result<Self, Message> {
        // Not the roaming folder, which a Windows domain copies, keys and all, between machines.
        let usual =
            || Some(directories::ProjectDirs::from("", "", "yosumi")?.data_local_dir().into());
        chosen.or_else(usual).map(Self).ok_or_else(|| msg!("store-no-home"))
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn records(&self) -> PathBuf {
        self.0.join("records")
    }

    /// For the journals of `yosumi club`.
    pub fn of_club(&self) -> Self {
        Self(self.0.join("club"))
    }

    /// For the journals of one tournament.
    pub fn of_event(&self, id: u64) -> Self {
        Self(self.0.join("events").join(format!("{id:016x}")))
    }

    /// Removes the temporary files that killed processes left.
    pub fn remove_leftovers(&self) {
        /// `events/ID/journal` lies deepest.
        const DEPTH: u8 = 3;
        fn sweep(folder: &Path, depth: u8) {
            remove_leftovers(folder);
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let folders = entries.filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.filter(|_| depth < DEPTH).for_each(|it| sweep(&it.path(), depth + 1));
        }
        remove_leftovers(&self.0);
        // By name, since `--data` may be a folder that holds much else.
        for own in
            ["club", "drafts", "events", "finished", "journal", "records", "results", "seats"]
        {
            sweep(&self.0.join(own), 1);
        }
    }

    /// Creates a folder if need be and proves that it takes a file, so that trouble shows before a
    /// game and not after it.
    pub fn ensure_writable(folder: &Path) -> Result<(), Message> {
        fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempfile_in(folder)?.write_all(b"?"))
            .map_err(|cause| unwritable(folder, cause))
    }
}
