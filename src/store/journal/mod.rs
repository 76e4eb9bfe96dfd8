//! A host's journal. Each run of a host has a file of its own, locked while it lives, so two hosts
//! on one data folder never touch the same one.

pub mod format;
mod recovery;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

pub use recovery::{Abandoned, can_resume};
use yosumi_protocol::TableId;

use super::{Access, DataDir, lock::Lock, write_atomically};
use crate::host::SavedTable;

const EXTENSION: &str = "journal";
/// The file is rewritten when it has this much more than twice what its live tables need.
const SLACK_BYTES: usize = 8 << 20;

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("journal")
}

pub struct Journal {
    lock: Lock,
    opening: Vec<u8>,
    /// `None` after a failure. A failed sync says nothing of what reached the disk, and a second
    /// may falsely succeed, so the file is written anew and never appended to.
    file: Option<File>,
    file_bytes: usize,
    /// The latest entry of each table, and the order in which it came.
    live: BTreeMap<TableId, (usize, [Vec<u8>; 2])>,
    live_bytes: usize,
    tables_seen: usize,
}

impl Journal {
    /// `name` is unique, and sorts after those of earlier runs.
    pub fn create(data: &DataDir, name: &str, ports: &[u16]) -> io::Result<Self> {
        fs::create_dir_all(folder(data))?;
        let mut journal = Self {
            lock: Lock::take(&folder(data).join(name).with_extension(EXTENSION))?,
            opening: format::opening(ports),
            file: None,
            file_bytes: 0,
            live: BTreeMap::new(),
            live_bytes: 0,
            tables_seen: 0,
        };
        journal.rewrite()?;
        Ok(journal)
    }

    pub fn path(&self) -> &Path {
        self.lock.path()
    }

    /// Makes the changes durable with one sync. After a failure they are remembered, and go to the
    /// disk with the next call.
    pub fn write(
        &mut self,
        changes: impl IntoIterator<Item = (TableId, Option<SavedTable>)>,
    ) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (id, saved) in changes {
            let lives = saved.is_some();
            let [table, used] = format::parts(id, saved);
            self.tables_seen += 1;
            let (order, [old, _]) =
                self.live.remove(&id).unwrap_or((self.tables_seen, Default::default()));
            if table != old || used.is_empty() {
                bytes.extend(&table);
            }
            bytes.extend(&used);
            self.live_bytes -= old.len();
            if lives {
                self.live_bytes += table.len();
                self.live.insert(id, (order, [table, used]));
            }
        }
        self.file_bytes += bytes.len();
        let has_slack = self.file_bytes < 2 * self.live_bytes + SLACK_BYTES;
        let Some(mut file) = self.file.take().filter(|_| has_slack) else { return self.rewrite() };
        file.write_all(&bytes)?;
        file.sync_data()?;
        self.file = Some(file);
        Ok(())
    }

    fn rewrite(&mut self) -> io::Result<()> {
        let mut entries: Vec<_> = self.live.values().collect();
        entries.sort_by_key(|(order, _)| order);
        let mut bytes = self.opening.clone();
        entries.into_iter().for_each(|(_, entry)| bytes.extend(entry.concat()));
        write_atomically(self.path(), &bytes, Access::OwnerOnly)?;
        self.file = Some(File::options().append(true).open(self.path())?);
        self.file_bytes = bytes.len();
        Ok(())
    }

    /// Deletes the journal if there is nothing in it to resume.
    pub fn close(self) {
        drop(self.file);
        if self.live.is_empty() {
            self.lock.delete();
        }
    }
}
