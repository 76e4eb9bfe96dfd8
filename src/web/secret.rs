//! The secret that begins the page's path when its event has a password.

use sha2::{Digest, Sha256};

use crate::keys::{Identity, derive};

/// People copy it from a projector, so it has no capitals, and no `0`, `1`, `l` or `o`.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// 50 bits. It can only be guessed by asking the host.
const LENGTH: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PathSecret(String);

impl PathSecret {
    /// It comes from the host's key, so it is the same after a resume, and tells nothing of the
    /// password or of the link for playing.
    pub fn for_watching(host: &Identity, event: u64) -> Self {
        let purpose = "yosumi: watching an event's web page";
        let bytes = derive(&host.secret(), purpose, &event.to_le_bytes()).into_iter().take(LENGTH);
        Self(bytes.map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// It compares digests, so the time taken does not show how much of a guess is right.
    pub(super) fn is(&self, guess: &str) -> bool {
        Sha256::digest(guess) == Sha256::digest(&self.0)
    }
}
