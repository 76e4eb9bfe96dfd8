//! Fetching the record of a game whose end a client missed.

use serde::{Deserialize, Serialize};

use crate::SignedState;

/// Names one game at one host: the first 16 bytes of the SHA-256 of `yosumi record\0`, the game's
/// id (64 bits, big-endian) and the host's key. Only those who were at the table know the id, and
/// the key is of no use at any other host.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordKey(pub [u8; 16]);

impl RecordKey {
    /// A host looks at no more in one `FindRecord`.
    pub const MAX: usize = 256;
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinalRecord {
    pub state: SignedState,
    /// The host's record, so that all hold the same bytes.
    pub text: String,
}
