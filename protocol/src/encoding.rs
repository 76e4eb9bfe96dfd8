//! The only file that calls bincode, which is unmaintained and may have to be replaced.

use bincode::config::{self, Config};
use serde::{Serialize, de::DeserializeOwned};

/// What one value may make the decoder read. bincode counts a number at its width in memory, not
/// on the wire, so this is a multiple of the largest frame. On the word of a sequence's length,
/// serde reserves 1 MiB at most.
const DECODE_LIMIT: usize = 8 * crate::MAX_FRAME_BYTES;

fn configuration() -> impl Config {
    config::standard().with_limit::<DECODE_LIMIT>()
}

/// Bytes that are not the value they should be.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("malformed data: {0}")]
pub struct Malformed(String);

/// Encodes a wire or storage type: little-endian, with variable-length integers.
pub fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, configuration())
        .expect("plain data with sized sequences always encodes")
}

/// Decodes exactly one value; trailing bytes are an error.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    match bincode::serde::decode_from_slice(bytes, configuration()) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        Ok((_, used)) => Err(Malformed(format!("{} trailing bytes", bytes.len() - used))),
        Err(error) => Err(Malformed(error.to_string())),
    }
}
