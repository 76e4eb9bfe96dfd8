//! Reading and writing one record's file.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Picture;
pub use crate::store::check_replaceable;
use crate::{
    i18n::{Lang, Message, msg},
    record::{
        self, AnyReading, Export, Format, HEXAFLIP, HexaFlipRecord, MAX_FILE_BYTES, NodeId,
        ReadError, Reading, Record, Remark, Target,
    },
    store::{Access, write_atomically},
};

/// Tells one content of a file from another. Times and sizes can miss a change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint(String);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(hex::encode(Sha256::digest(bytes)))
    }
}

/// Enough of a draft or an index to tell its version, whatever else has changed.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub(super) fn json_is_newer(json: &[u8], ours: u32) -> bool {
    serde_json::from_slice::<Versioned>(json).is_ok_and(|it| it.version > ours.into())
}

#[derive(Debug, Clone)]
pub struct Loaded {
    pub record: Record,
    pub format: Format,
    /// Each is `FILE:LINE: warning: ...`.
    pub warnings: Vec<Message>,
}

#[derive(Debug, Clone)]
pub struct LoadError {
    /// `FILE:LINE: cause`, or `FILE: cause` if it could not be opened.
    pub message: Message,
    /// The line at fault, and the record up to it, if there is any to offer.
    pub salvage: Option<(usize, Box<Record>)>,
}

#[derive(Debug, Clone)]
pub enum AnyRecord {
    Blokus(Box<Record>),
    HexaFlip(Box<HexaFlipRecord>),
}

impl AnyRecord {
    /// For showing it: players with no name go by their colour in this language.
    pub fn in_language(mut self, language: Lang) -> Self {
        match &mut self {
            Self::Blokus(record) => record.header.language = language,
            Self::HexaFlip(record) => record.header.language = language,
        }
        self
    }
}

/// Reads a record of any game. Each warning is `FILE:LINE: warning: ...`.
pub fn load_any(path: &Path) -> Result<(AnyRecord, Vec<Message>), Message> {
    try_load_any(path).map_err(|error| error.message)
}

/// Like [`load_any`], with what can be saved of a damaged file.
pub(super) fn try_load_any(path: &Path) -> Result<(AnyRecord, Vec<Message>), LoadError> {
    let reading = read_named(path, &contents(path)?).map_err(|error| failure(path, error))?;
    let (record, warnings) = match reading {
        AnyReading::Blokus(reading) => (AnyRecord::Blokus(reading.record.into()), reading.warnings),
        AnyReading::HexaFlip(record, warnings) => (AnyRecord::HexaFlip(record), warnings),
    };
    Ok((record, located_warnings(path, warnings)))
}

/// Reads a record of Blokus in any format.
pub fn load(path: &Path) -> Result<Loaded, Message> {
    contents(path).and_then(|bytes| parse(path, &bytes)).map_err(|error| error.message)
}

pub(super) fn contents(path: &Path) -> Result<Vec<u8>, LoadError> {
    let message = match read_within_limit(path) {
        Ok(Some(bytes)) => return Ok(bytes),
        Ok(None) => located(path, record::too_large()),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            msg!("record-missing", path = path)
        }
        Err(cause) => msg!("record-unreadable", path = path, cause = cause),
    };
    Err(LoadError { message, salvage: None })
}

/// `None` for a file that is too large. A pipe has no size, so the reading is capped as well.
pub fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let (size, limit) = (file.metadata()?.len(), MAX_FILE_BYTES as u64);
    if size > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= MAX_FILE_BYTES))
}

pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Loaded, LoadError> {
    let reading = read_named(path, bytes).and_then(AnyReading::blokus);
    let Reading { record, format, warnings, .. } = reading.map_err(|error| failure(path, error))?;
    Ok(Loaded { record, format, warnings: located_warnings(path, warnings) })
}

fn read_named(path: &Path, bytes: &[u8]) -> Result<AnyReading, ReadError> {
    record::read_any(bytes, path.extension().is_some_and(|it| it.eq_ignore_ascii_case(HEXAFLIP)))
}

fn failure(path: &Path, ReadError { fault, salvage }: ReadError) -> LoadError {
    LoadError { salvage: salvage.map(|record| (fault.line, record)), message: located(path, fault) }
}

fn located_warnings(path: &Path, warnings: Vec<Remark>) -> Vec<Message> {
    let warn = |it: Remark| Remark { cause: msg!("record-warning", warning = it.cause), ..it };
    warnings.into_iter().map(|warning| located(path, warn(warning))).collect()
}

fn located(path: &Path, Remark { line, cause }: Remark) -> Message {
    msg!("record-at", path = path, line = line, cause = cause)
}

/// The format that a file's extension asks for. A picture shows `node`.
pub fn target_of(path: &Path, node: NodeId, numbered: bool) -> Result<Target, Message> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("blk") => Ok(Target::Blk),
        Some("blksgf") => Ok(Target::Blksgf),
        _ if Picture::named(path).is_some() => Ok(Target::Svg { node, numbered }),
        _ => Err(msg!("record-extension", path = path)),
    }
}

/// What is to be written to a file.
#[derive(Debug, Clone)]
pub struct Contents {
    pub bytes: Vec<u8>,
    /// What it lacks, or has in another form.
    pub warnings: Vec<Message>,
}

/// A record in the format that a file's extension asks for. A picture shows `node`, and an animation
/// ends there.
pub fn encode(
    record: &Record,
    path: &Path,
    node: NodeId,
    numbered: bool,
) -> Result<Contents, Message> {
    if let Some(picture) = Picture::named(path) {
        return picture.encode(record.drawings(node, numbered));
    }
    let Export { text, warnings } = record::export(record, target_of(path, node, numbered)?)?;
    Ok(Contents { bytes: text.into(), warnings })
}

pub(super) fn is_from_newer_release(path: &Path) -> bool {
    path.is_file() && contents(path).is_ok_and(|it| record::from_newer_release(&it).is_some())
}

/// Replaces a file that is no record whole, or leaves it as it was.
pub fn write(path: &Path, text: &str) -> Result<(), Message> {
    check_replaceable(path)?;
    write_atomically(path, text.as_bytes(), Access::Usual)
        .map_err(|cause| msg!("record-unwritable", path = path, cause = cause))
}
