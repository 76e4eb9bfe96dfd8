//! What readers give back, and the choice of a reader.

use super::{
    HexaFlipRecord, MAX_FILE_BYTES, Record, blk, decode::decode, gpcc, hexaflip, sgf,
    version::unknown_version,
};
use crate::i18n::{Message, msg};

/// Warnings past this many are only counted.
const MAX_WARNINGS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Blk,
    /// Pentobi's.
    Blksgf,
    /// A list of GPCC Duo codes. It is read, and not written.
    Gpcc,
}

/// A cause for an error or a warning, and the line that it is about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    /// From 1. What concerns the whole file is put on its first line.
    pub line: usize,
    pub cause: Message,
}

impl Remark {
    pub fn new(line: usize, cause: Message) -> Self {
        Self { line, cause }
    }
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub record: Record,
    pub format: Format,
    pub warnings: Vec<Remark>,
}

#[derive(Debug, Clone)]
pub enum AnyReading {
    Blokus(Box<Reading>),
    /// With its warnings.
    HexaFlip(Box<HexaFlipRecord>, Vec<Remark>),
}

impl AnyReading {
    /// For what only Blokus has: the editor, analysis, other formats and playing on.
    pub fn blokus(self) -> Result<Reading, ReadError> {
        match self {
            Self::Blokus(reading) => Ok(*reading),
            Self::HexaFlip(..) => Err(Remark::new(1, msg!("hexaflip-record-not-blokus")).into()),
        }
    }
}

#[derive(Debug, Clone)]
pub struct ReadError {
    pub fault: Remark,
    /// The record as far as the fault, unless there is nothing worth opening.
    pub salvage: Option<Box<Record>>,
}

impl From<Remark> for ReadError {
    fn from(fault: Remark) -> Self {
        Self { fault, salvage: None }
    }
}

#[derive(Debug, Default)]
pub(super) struct Warnings {
    kept: Vec<Remark>,
    count: usize,
}

impl Warnings {
    pub fn add(&mut self, line: usize, cause: Message) {
        self.count += 1;
        if self.count <= MAX_WARNINGS {
            self.kept.push(Remark::new(line, cause));
        }
    }

    pub fn into_list(mut self) -> Vec<Remark> {
        self.kept.sort_by_key(|warning| warning.line);
        if let Some(last) = self.kept.last().filter(|_| self.count > MAX_WARNINGS) {
            let more = msg!("record-more-warnings", count = self.count - MAX_WARNINGS);
            self.kept.push(Remark::new(last.line, more));
        }
        self.kept
    }
}

pub fn too_large() -> Remark {
    Remark::new(1, msg!("record-too-large", limit = MAX_FILE_BYTES >> 20))
}

/// Reads a record of Blokus in any format. The content decides which, since files are often misnamed.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_any(bytes, false)?.blokus()
}

/// Reads a record of any game. The file's name counts only where its content does not tell.
pub fn read_any(bytes: &[u8], named_hexaflip: bool) -> Result<AnyReading, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
    let (text, undecodable) = decode(bytes);
    if let Some(fault) = unknown_version(&text) {
        return Err(fault.into());
    }
    let reading = if let Some(start) = sgf::start_of(&text) {
        sgf::read(&text, start).map(|mut reading| {
            reading.warnings.splice(..0, sgf::outdated_charset(bytes));
            reading
        })
    } else if hexaflip::is_hexaflip(&text).unwrap_or(named_hexaflip) {
        let (record, warnings) = undecodable.map_or_else(|| hexaflip::read(&text), Err)?;
        return Ok(AnyReading::HexaFlip(record.into(), warnings));
    } else if gpcc::is_list(&text) {
        gpcc::read(&text)
    } else {
        blk::read(&text).unwrap_or_else(|| gpcc::read(&text))
    };
    match (reading, undecodable) {
        (reading, None) => Ok(AnyReading::Blokus(reading?.into())),
        (Ok(it), Some(fault)) => Err(ReadError { fault, salvage: Some(it.record.into()) }),
        (Err(error), Some(fault)) => Err(ReadError { fault, ..error }),
    }
}
