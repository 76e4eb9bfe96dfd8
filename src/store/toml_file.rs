//! A small file of the person's own in TOML, with a `version`.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use serde::{Serialize, de::DeserializeOwned};

use super::{Access, atomic::folder_of, unwritable, write_atomically};
use crate::{
    i18n::{Message, msg},
    text,
};

/// Ours have a few kilobytes at most.
const MAX_BYTES: usize = 64 << 10;

/// A missing file gives the default. One that is damaged, or newer than `version`, is an error, and
/// the caller must not write over it.
pub fn load<T: DeserializeOwned + Default>(path: &Path, version: u32) -> Result<T, Message> {
    let unreadable = |cause: String| msg!("store-file-unreadable", path = path, cause = cause);
    let mut bytes = Vec::new();
    match File::open(path).and_then(|it| it.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Err(error) if is_absent(&error) => return Ok(T::default()),
        read => read.map_err(|error| unreadable(error.to_string()))?,
    };
    if bytes.len() > MAX_BYTES {
        return Err(msg!("store-file-too-large", path = path, kilobytes = MAX_BYTES >> 10));
    }
    let text = text::decode(&bytes)
        .map_err(|fault| msg!("record-at", path = path, line = fault.line, cause = fault.cause))?;
    let table: toml::Table = text.parse().map_err(|e| unreadable(describe(&e, &text)))?;
    if table.get("version").and_then(toml::Value::as_integer) > Some(version.into()) {
        return Err(msg!("store-newer-version", path = path));
    }
    toml::from_str(&text).map_err(|error| unreadable(describe(&error, &text)))
}

/// Replaces the file whole, and makes its folder if need be.
pub fn save(path: &Path, value: &impl Serialize) -> Result<(), Message> {
    toml::to_string(value)
        .map_err(io::Error::other)
        .and_then(|text| {
            fs::create_dir_all(folder_of(path))?;
            write_atomically(path, text.as_bytes(), Access::Usual)
        })
        .map_err(|cause| unwritable(path, cause))
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The parser's complaint on one line, after the number of the line at fault.
fn describe(error: &toml::de::Error, text: &str) -> String {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    format!("{}: {}", before.matches('\n').count() + 1, error.message().trim())
}
