//! Whole files, written beside their target, synced and renamed.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Write},
    path::Path,
    thread,
    time::Duration,
};

const TEMPORARY_PREFIX: &str = ".yosumi-";
const RANDOM_CHARS: usize = 6;
/// A writer locks its temporary file straight after creating it, and before it writes a byte.
const TIME_TO_LOCK: Duration = Duration::from_secs(2);

/// Who may read a new file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Whoever the user's other files are open to.
    Usual,
    /// For secrets. On Windows they inherit the folder's rights, which a user's profile restricts.
    OwnerOnly,
}

impl Access {
    /// Options that create a file with this access, and fail if it exists.
    pub(super) fn create_new(self) -> OpenOptions {
        let mut options = OpenOptions::new();
        options.write(true).create_new(true);
        #[cfg(unix)]
        if self == Self::OwnerOnly {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        options
    }
}

/// Replaces a file whole. After a crash it holds either the old bytes or the new.
pub fn write_atomically(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    // Replacing a link's target, and not the link, is what saving in place would do.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(RANDOM_CHARS)
        .make_in(folder_of(path), |draft| access.create_new().open(draft))?;
    // The lock tells it from a leftover. A file system without locks keeps its leftovers.
    let _ = draft.as_file().lock();
    if let (Access::Usual, Ok(old)) = (access, fs::metadata(path)) {
        // Best effort: some file systems have no permissions.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    let (file, mut draft) = draft.into_parts();
    // On Windows a lock would keep readers out of the renamed file.
    let _locked = cfg!(unix).then_some(file);
    rename(&draft, path)?;
    draft.disable_cleanup(true);
    sync_name(path)
}

/// Removes the temporary files that killed processes left in a folder.
pub(super) fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_temporary =
            name.to_str().and_then(|it| it.strip_prefix(TEMPORARY_PREFIX)).is_some_and(|rest| {
                rest.len() == RANDOM_CHARS && rest.bytes().all(|it| it.is_ascii_alphanumeric())
            });
        let had_time_to_lock = |file: fs::Metadata| {
            let age = file.modified().ok().and_then(|at| at.elapsed().ok());
            file.is_file() && (file.len() > 0 || age.is_some_and(|age| age > TIME_TO_LOCK))
        };
        if is_temporary
            && entry.metadata().is_ok_and(had_time_to_lock)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// On Windows a virus scanner or the indexer opens each new file for a moment, and blocks this.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_blocked = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for _ in 0..10 {
        match fs::rename(from, to) {
            Err(error) if cfg!(windows) && is_blocked(&error) => {
                thread::sleep(Duration::from_millis(20))
            }
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new or renamed file's name durable. Windows cannot open a folder, and journals its names.
pub(super) fn sync_name(path: &Path) -> io::Result<()> {
    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder_of(path))?.sync_all() {
        // Some network and FUSE file systems cannot sync a folder.
        Err(e) if matches!(e.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => {
            Ok(())
        }
        result => result,
    }
}
