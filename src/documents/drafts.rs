//! Unsaved work, kept in the data folder so that it comes back after a crash.
//!
//! `drafts/ID.json` is replaced whole after each edit. Its editor holds a lock on `drafts/ID.lock`,
//! which the system releases however that process ends, so a draft in use is never offered.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    document::{Home, absolute},
    files::Fingerprint,
};
use crate::{
    editor::{Editor, Go},
    i18n::{Message, msg},
    record::{self, NodeId, Record, Target},
    store::{Access, DataDir, write_atomically},
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    file: Option<(String, Option<Fingerprint>)>,
    /// The cursor's place among the nodes, in the order that they are written.
    cursor: usize,
    /// As `.blksgf`, which holds everything, unless the corners allow only `.blk`.
    record: String,
}

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("drafts")
}

/// Looks after one draft's files.
#[derive(Debug)]
pub(super) struct Keeper {
    path: PathBuf,
    lock: Option<File>,
}

impl Keeper {
    pub fn new(data: &DataDir) -> Self {
        Self { path: folder(data).join(format!("{:016x}.json", rand::random::<u64>())), lock: None }
    }

    /// Returns `false` if another editor has the draft.
    fn claim(&mut self) -> io::Result<bool> {
        if self.lock.is_none() {
            self.path.parent().map(fs::create_dir_all).transpose()?;
            let file = File::options()
                .append(true)
                .read(true)
                .create(true)
                .open(self.path.with_extension("lock"))?;
            // Where the file system has no locks, a draft is still better than none.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(false);
            }
            self.lock = Some(file);
        }
        Ok(true)
    }

    pub fn store(&mut self, editor: &Editor, home: Option<&Home>) -> Result<(), Message> {
        let record = editor.record();
        let export =
            record::export(record, Target::Blksgf).or_else(|_| record::export(record, Target::Blk));
        let stored = Stored {
            version: VERSION,
            file: home.and_then(|home| Some((home.path.to_str()?.to_owned(), home.fingerprint))),
            cursor: record
                .tree()
                .descend(NodeId::ROOT)
                .position(|it| it == editor.cursor())
                .unwrap_or(0),
            record: export?.text,
        };
        self.claim()
            .and_then(|_| {
                write_atomically(&self.path, &serde_json::to_vec(&stored)?, Access::Usual)
            })
            .map_err(|cause| msg!("editor-draft-unwritable", path = &self.path, cause = cause))
    }

    /// A draft that cannot be removed is offered again, which loses nothing.
    pub fn remove(&mut self) {
        if let Some(lock) = self.lock.take() {
            _ = fs::remove_file(&self.path);
            drop(lock);
            _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

/// Work that an editor left unsaved. Dropping it leaves it for the next time.
#[derive(Debug)]
pub struct Draft {
    editor: Editor,
    home: Option<Home>,
    keeper: Keeper,
}

impl Draft {
    /// The drafts that no running editor has, the latest first, and a warning for each that cannot
    /// be read. Those are left where they are.
    pub fn abandoned(data: &DataDir) -> (Vec<Self>, Vec<Message>) {
        let entries = fs::read_dir(folder(data)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        let (mut drafts, mut warnings) = (Vec::new(), Vec::new());
        for path in paths.into_iter().rev() {
            let mut keeper = Keeper { path: path.clone(), lock: None };
            if keeper.claim().unwrap_or(true) {
                drafts.extend(Self::read(keeper).or_else(|| {
                    warnings.push(msg!("editor-draft-unreadable", path = &path));
                    None
                }));
            }
        }
        (drafts, warnings)
    }

    fn read(keeper: Keeper) -> Option<Self> {
        let stored: Stored = serde_json::from_slice(&fs::read(&keeper.path).ok()?).ok()?;
        let text = (stored.version == VERSION).then_some(stored.record)?;
        let mut editor = Editor::new(record::read(text.as_bytes()).ok()?.record);
        let cursor = editor.tree().descend(NodeId::ROOT).nth(stored.cursor);
        editor.go(Go::Node(cursor.unwrap_or(editor.cursor())));
        let home = stored.file.map(|(path, fingerprint)| Home { path: path.into(), fingerprint });
        Some(Self { editor, home, keeper })
    }

    pub fn record(&self) -> &Record {
        self.editor.record()
    }

    /// The file that was being edited, if it had one.
    pub fn path(&self) -> Option<&Path> {
        self.home.as_ref().map(|home| home.path.as_path())
    }

    pub fn is_of(&self, path: &Path) -> bool {
        self.path() == Some(&absolute(path))
    }

    /// One sentence that says what was found.
    pub fn description(&self) -> Message {
        let count = self.record().tree().move_count();
        match self.path() {
            Some(path) => msg!("editor-draft-of-file", path = path, count = count),
            None => msg!("editor-draft-of-new", count = count),
        }
    }

    pub fn discard(mut self) {
        self.keeper.remove();
    }

    pub(super) fn into_parts(self) -> (Editor, Option<Home>, Keeper) {
        (self.editor, self.home, self.keeper)
    }
}
