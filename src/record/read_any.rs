//! The choice of a reader.

use super::{
    HexaFlipRecord, MAX_FILE_BYTES, ReadError, Reading, Remark, blk, decode::decode, gpcc,
    hexaflip, sgf, too_large, version::unknown_version,
};
use crate::i18n::msg;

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
            reading.warnings.splice(..0, sgf::doubtful_charset(bytes));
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
