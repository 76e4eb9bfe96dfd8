//! Every write of a record. None destroys a move, a comment or a game that the new content lacks:
//! that is merged in, or stays in a numbered file beside the new one, and a note says so.
//!
//! A host, several clients and an editor may write to the records folder at once.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Access, DataDir,
    atomic::{folder_of, remove_leftovers},
    lock::Lock,
    write_atomically,
};
use crate::{
    i18n::{Message, msg},
    record::{
        self, Drawing, MAX_FILE_BYTES, RecordFile,
        merge::{Merge, loses_anything, merge},
    },
};

/// Where a game's record is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kept {
    pub path: PathBuf,
    /// `false` if the file had all of it already.
    pub is_written: bool,
    /// What to tell the person, if the game now has a second file.
    pub note: Option<Message>,
}

/// Which of two versions of an unfinished game has the game's own name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Precedence {
    New,
    Old,
}

/// Writes a game as it now stands. Any other unfinished version of it moves aside.
pub fn keep_record(data: &DataDir, file: &RecordFile) -> Result<Kept, Message> {
    in_records(data, |folder| keep(&folder.join(&file.name), &file.text, Precedence::New))
}

/// Writes a game as a host leaves it. It may have gone on elsewhere since, so it displaces nothing.
pub fn keep_adjourned(data: &DataDir, file: &RecordFile) -> Result<Kept, Message> {
    in_records(data, |folder| {
        let own = folder.join(&file.name);
        let is_of_game = |path: &PathBuf| path.file_prefix() == own.file_prefix();
        let entries = own.exists().then(|| fs::read_dir(folder)).transpose()?;
        let mut others = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        // Its player may have given this version up, which set it aside.
        let holds_it =
            |path: &PathBuf| fs::read(path).is_ok_and(|old| merge(&old, &file.text) == Merge::Old);
        match others.find(|path| is_of_game(path) && holds_it(path)) {
            Some(path) => Ok(Kept { path, is_written: false, note: None }),
            None => keep(&own, &file.text, Precedence::Old),
        }
    })
}

/// Moves a version of a game to another name, which leaves its own to the version that goes on.
pub fn set_version_aside(data: &DataDir, file: &RecordFile, name: &str) -> Result<Kept, Message> {
    in_records(data, |folder| {
        let own = folder.join(&file.name);
        let old = read_or_empty(&own)?;
        let text = match merge(&old, &file.text) {
            Merge::Both(text) => text,
            Merge::Old if !record::is_finished(&old) => {
                String::from_utf8(old.clone()).unwrap_or_else(|_| file.text.clone())
            }
            _ => file.text.clone(),
        };
        let kept = keep(&folder.join(name), &text, Precedence::Old)?;
        if own.exists() && !is_read_only(&own) && !loses_anything(&old, text.as_bytes()) {
            fs::remove_file(&own)?;
        }
        Ok(kept)
    })
}

/// Keeps this machine's games from writing their records while an editor saves one.
pub fn with_records_locked<T>(data: &DataDir, work: impl FnOnce() -> T) -> T {
    // Where no lock can be made, no game can write either.
    let _lock = Lock::take(&data.records());
    work()
}

fn in_records(
    data: &DataDir,
    work: impl FnOnce(&Path) -> io::Result<Kept>,
) -> Result<Kept, Message> {
    let folder = &data.records();
    let locked = fs::create_dir_all(folder).and_then(|()| Lock::take(folder));
    locked.and_then(|_lock| work(folder)).map_err(|cause| super::unwritable(folder, cause))
}

/// Writes to the first of a game's names that can take the text without loss.
fn keep(own: &Path, text: &str, precedence: Precedence) -> io::Result<Kept> {
    let mut number = 1;
    loop {
        let path = numbered(own, number);
        number += 1;
        let old = read_or_empty(&path)?;
        let may_displace = || {
            (precedence == Precedence::New && path == own)
                && !record::is_finished(&old)
                && record::from_newer_release(&old).is_none()
        };
        let mut note = (path != own && old.is_empty())
            .then(|| msg!("record-written-beside", path = own, beside = &path));
        let merged = merge(&old, text);
        let text = match &merged {
            Merge::Old => return Ok(Kept { path, is_written: false, note: None }),
            _ if is_read_only(&path) => continue,
            Merge::New => text,
            Merge::Both(both) => both,
            Merge::Apart if may_displace() => {
                note = Some(copy_beside(&path, &old)?);
                text
            }
            Merge::Apart => continue,
        };
        write_atomically(&path, text.as_bytes(), Access::Usual)?;
        return Ok(Kept { path, is_written: true, note });
    }
}

/// Writes exactly these bytes to a file that a person named. Returns a note if the old file had to be
/// kept beside it.
pub fn write_record(path: &Path, bytes: impl AsRef<[u8]>) -> Result<Option<Message>, Message> {
    let note = make_way(path, bytes.as_ref())?;
    replace_own_record(path, bytes).map(|()| note)
}

/// Writes a person's own edit of a file, which may leave out whatever they deleted.
pub fn replace_own_record(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Message> {
    check_replaceable(path)?;
    remove_leftovers(folder_of(path));
    write_atomically(path, bytes.as_ref(), Access::Usual).map_err(|cause| unwritable(path, cause))
}

/// Copies a file beside itself if replacing it with `new` would destroy anything, and says so.
pub fn make_way(path: &Path, new: &[u8]) -> Result<Option<Message>, Message> {
    let old = replaceable_contents(path)?;
    let is_needed = !(is_drawing(&old) && is_drawing(new)) && loses_anything(&old, new);
    is_needed.then(|| copy_beside(path, &old)).transpose().map_err(|cause| unwritable(path, cause))
}

/// Such a picture can always be drawn again, as a photograph of the same name cannot.
fn is_drawing(bytes: &[u8]) -> bool {
    const HEAD_BYTES: usize = 1024;
    let mut head = bytes.windows(Drawing::SIGNATURE.len()).take(HEAD_BYTES);
    bytes.starts_with(b"<svg") || head.any(|it| it == Drawing::SIGNATURE)
}

/// Refuses a file that is read-only, and one of which nothing here can tell what it holds.
pub fn check_replaceable(path: &Path) -> Result<(), Message> {
    replaceable_contents(path).map(drop)
}

fn replaceable_contents(path: &Path) -> Result<Vec<u8>, Message> {
    let Some(file) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
        return Ok(Vec::new());
    };
    if file.permissions().readonly() {
        return Err(msg!("record-read-only", path = path));
    } else if file.len() > MAX_FILE_BYTES as u64 {
        return Err(msg!("record-large-file-kept", path = path));
    }
    let old = read_or_empty(path).map_err(|cause| unwritable(path, cause))?;
    match record::from_newer_release(&old) {
        Some(_) => Err(msg!("record-newer-kept", path = path)),
        None => Ok(old),
    }
}

fn copy_beside(path: &Path, old: &[u8]) -> io::Result<Message> {
    let mut number = 2;
    loop {
        let beside = numbered(path, number);
        number += 1;
        if beside.symlink_metadata().is_err() {
            write_atomically(&beside, old, Access::Usual)?;
            fs::set_permissions(&beside, fs::metadata(path)?.permissions()).ok();
        } else if !fs::read(&beside).is_ok_and(|it| it == old) {
            continue;
        }
        return Ok(msg!("record-old-kept-beside", path = path, beside = &beside));
    }
}

/// `game.blk`, `game.2.blk`, `game.3.blk`, and so on.
fn numbered(path: &Path, number: u64) -> PathBuf {
    let extension = path.extension().unwrap_or_default().display();
    if number == 1 { path.to_owned() } else { path.with_extension(format!("{number}.{extension}")) }
}

fn read_or_empty(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read,
    }
}

/// Renaming over a file needs no right to it, so this has to be asked.
fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}

fn unwritable(path: &Path, cause: io::Error) -> Message {
    msg!("record-unwritable", path = path, cause = cause)
}
