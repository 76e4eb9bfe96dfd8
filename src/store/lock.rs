//! One process at a time for a file. The system frees a lock when its process dies, however it dies.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

/// The lock is on a file beside the one that it guards, which can therefore be replaced, and on
/// Windows be read by others.
#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
    guarded: PathBuf,
}

fn open(guarded: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(guarded.with_extension("lock"))
}

impl Lock {
    /// `None` if a live process has it.
    pub fn try_take(guarded: &Path) -> io::Result<Option<Self>> {
        let file = open(guarded)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file, guarded: guarded.to_owned() })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Waits for it. For locks that are only ever held for a moment.
    pub fn take(guarded: &Path) -> io::Result<Self> {
        let file = open(guarded)?;
        file.lock()?;
        Ok(Self { _file: file, guarded: guarded.to_owned() })
    }

    pub fn path(&self) -> &Path {
        &self.guarded
    }

    /// Deletes the guarded file and the lock. Whoever takes the lock next must find the file gone.
    pub fn delete(self) {
        // What cannot be deleted now is met again, and harmless, next time.
        let _ = fs::remove_file(&self.guarded);
        let _ = fs::remove_file(self.guarded.with_extension("lock"));
    }
}

/// The files in a folder with this extension. A folder that cannot be read has none.
pub(super) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> =
        paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect();
    files.sort();
    files
}
