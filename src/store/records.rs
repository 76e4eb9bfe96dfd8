//! The records folder, which a host and several clients may write to at once.

use std::{fs, io, path::PathBuf};

use super::{Access, DataDir, lock::Lock, write_atomically};
use crate::{
    i18n::{Message, msg},
    record::{self, RecordFile},
};

/// Writes a game's record over its own earlier stages, and returns where it is.
///
/// A finished record is never replaced. One that differs, because someone has edited it or the game
/// ended twice on two hosts, gets a numbered neighbour.
pub fn keep_record(data: &DataDir, file: &RecordFile) -> Result<PathBuf, Message> {
    keep(data, file)
        .map_err(|cause| msg!("store-unwritable", path = &data.records(), cause = cause))
}

fn keep(data: &DataDir, file: &RecordFile) -> io::Result<PathBuf> {
    fs::create_dir_all(data.records())?;
    let _lock = Lock::take(&data.records())?;
    let first = data.records().join(&file.name);
    let extension = first.extension().unwrap_or_default().display();
    let mut path = first.clone();
    for number in 2_u64.. {
        match fs::read(&path) {
            Ok(old) if old == file.text.as_bytes() => break,
            Ok(old) if record::is_finished(&old) && !file.finished => break,
            Ok(old) if record::is_finished(&old) => {
                path = first.with_extension(format!("{number}.{extension}"));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {
                return write_atomically(&path, file.text.as_bytes(), Access::Usual).map(|()| path);
            }
        }
    }
    Ok(path)
}
