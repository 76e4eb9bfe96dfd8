//! Unsaved work, kept in the data folder so that it comes back after a crash.
//!
//! `drafts/ID.json` is replaced whole after each edit. Its editor holds a lock on `drafts/ID.lock`,
//! which the system releases however that process ends, so a draft in use is never offered.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, SyncSender},
    thread::{self, JoinHandle},
};

use serde::{Deserialize, Serialize};

use super::{
    document::{Home, absolute},
    files::{Fingerprint, json_is_newer},
};
use crate::{
    editor::{Editor, Go},
    i18n::{Message, msg},
    record::{self, NodeId, Record, Target},
    store::{Access, DataDir, write_atomically},
};

const VERSION: u32 = 1;
/// The draft of a larger tree would take a frame or more, and is written on a thread of its own. Any
/// real game is on disk before its last edit is shown.
const LARGEST_AT_ONCE: usize = 10_000;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    file: Option<String>,
    /// Of that file when it was last read or written, unless it is yet to be made.
    sha256: Option<Fingerprint>,
    /// The cursor's place among the nodes, in the order that they are written.
    cursor: usize,
    /// As `.blksgf`, which holds everything, unless only `.blk` is small enough.
    record: String,
}

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("drafts")
}

fn unwritable(path: &Path, cause: io::Error) -> Message {
    msg!("editor-draft-unwritable", path = path, cause = cause)
}

/// An editor's work at one moment.
struct Work {
    record: Record,
    cursor: NodeId,
    home: Option<Home>,
}

impl Work {
    fn write(self, path: &Path) -> Result<(), Message> {
        let Self { record, cursor, home } = self;
        let export = record::export(&record, Target::Draft)
            .or_else(|_| record::export(&record, Target::Blk))?;
        let stored = Stored {
            version: VERSION,
            file: home.as_ref().and_then(|home| home.path.to_str()).map(str::to_owned),
            sha256: home.and_then(|home| home.fingerprint),
            cursor: record.tree().descend(NodeId::ROOT).position(|it| it == cursor).unwrap_or(0),
            record: export.text,
        };
        let json = serde_json::to_vec(&stored).map_err(io::Error::from);
        json.and_then(|json| write_atomically(path, &json, Access::Usual))
            .map_err(|cause| unwritable(path, cause))
    }
}

/// A thread that writes the latest work that it has been sent, until that fails.
#[derive(Debug)]
struct Writer {
    queue: SyncSender<Work>,
    thread: JoinHandle<Result<(), Message>>,
}

impl Writer {
    fn start(path: PathBuf) -> Self {
        let (queue, waiting) = mpsc::sync_channel::<Work>(2);
        let thread = thread::spawn(move || {
            waiting
                .iter()
                .try_for_each(|work| waiting.try_iter().last().unwrap_or(work).write(&path))
        });
        Self { queue, thread }
    }
}

/// Looks after one draft's files.
#[derive(Debug)]
pub(super) struct DraftFiles {
    path: PathBuf,
    lock: Option<File>,
    writer: Option<Writer>,
}

impl DraftFiles {
    pub fn new(data: &DataDir) -> Self {
        Self::at(folder(data).join(format!("{:016x}.json", rand::random::<u64>())))
    }

    fn at(path: PathBuf) -> Self {
        Self { path, lock: None, writer: None }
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

    /// A failure on the writer's thread is returned by the next call.
    pub fn store(&mut self, editor: &Editor, home: Option<&Home>) -> Result<(), Message> {
        self.claim().map_err(|cause| unwritable(&self.path, cause))?;
        let work =
            Work { record: editor.record().clone(), cursor: editor.cursor(), home: home.cloned() };
        if self.writer.is_none() && editor.tree().size() <= LARGEST_AT_ONCE {
            return work.write(&self.path);
        }
        let writer = self.writer.get_or_insert_with(|| Writer::start(self.path.clone()));
        writer.queue.send(work).or_else(|_| self.wait())
    }

    /// Until all that has been stored is on disk.
    pub fn wait(&mut self) -> Result<(), Message> {
        let Some(Writer { queue, thread }) = self.writer.take() else { return Ok(()) };
        drop(queue);
        thread.join().unwrap_or_else(|_| Err(unwritable(&self.path, io::ErrorKind::Other.into())))
    }

    /// A draft that cannot be removed is offered again, which loses nothing.
    pub fn remove(&mut self) {
        _ = self.wait();
        if let Some(lock) = self.lock.take() {
            _ = fs::remove_file(&self.path);
            drop(lock);
            _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

/// The lock must outlast the writing.
impl Drop for DraftFiles {
    fn drop(&mut self) {
        _ = self.wait();
    }
}

/// Work that an editor left unsaved. Dropping it leaves it for the next time.
#[derive(Debug)]
pub struct Draft {
    editor: Editor,
    home: Option<Home>,
    draft_files: DraftFiles,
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
            let mut draft_files = DraftFiles::at(path.clone());
            if !draft_files.claim().unwrap_or(true) {
                continue;
            }
            let json = fs::read(&path).unwrap_or_default();
            if json_is_newer(&json, VERSION) {
                warnings.push(msg!("editor-draft-newer", path = &path));
            } else if let Some(draft) = Self::read(&json, draft_files) {
                drafts.push(draft);
            } else {
                warnings.push(msg!("editor-draft-unreadable", path = &path));
            }
        }
        (drafts, warnings)
    }

    fn read(json: &[u8], draft_files: DraftFiles) -> Option<Self> {
        let stored: Stored = serde_json::from_slice(json).ok()?;
        let mut editor = Editor::new(record::read(stored.record.as_bytes()).ok()?.record);
        let cursor = editor.tree().descend(NodeId::ROOT).nth(stored.cursor);
        editor.go(Go::Node(cursor.unwrap_or(editor.cursor())));
        let home = stored.file.map(|path| Home { path: path.into(), fingerprint: stored.sha256 });
        Some(Self { editor, home, draft_files })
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
        self.draft_files.remove();
    }

    pub(super) fn into_parts(self) -> (Editor, Option<Home>, DraftFiles) {
        (self.editor, self.home, self.draft_files)
    }
}
