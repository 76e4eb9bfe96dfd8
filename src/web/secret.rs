//! The secret that begins the page's path when its event has a password.

use hmac::{Hmac, Mac};
use sha2::{Digest, Sha256};

use crate::{keys::Identity, tournament::Setup};

/// People copy it from a projector, so it has no capitals, and no `0`, `1`, `l` or `o`.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// 50 bits. It can only be guessed by asking the host.
const LENGTH: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PathSecret(String);

impl PathSecret {
    /// `None` for an event without a password. It comes from the host's key, so it is the same after
    /// a resume, and tells nothing of the password.
    pub fn for_watching(host: &Identity, event: &Setup) -> Option<Self> {
        event.password?;
        let mut mac = Hmac::<Sha256>::new_from_slice(&host.secret()).expect("any key will do");
        mac.update(b"yosumi: watching an event's web page");
        mac.update(&event.id.to_le_bytes());
        let bytes = mac.finalize().into_bytes().into_iter().take(LENGTH);
        Some(Self(bytes.map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()))
    }

    /// It compares digests, so the time taken does not show how much of a guess is right.
    pub(super) fn is(&self, guess: &str) -> bool {
        Sha256::digest(guess) == Sha256::digest(&self.0)
    }
}

/// The address of the page at a host.
pub fn page_url(host: std::net::SocketAddr, secret: Option<&PathSecret>) -> String {
    match secret {
        Some(PathSecret(secret)) => format!("http://{host}/{secret}/"),
        None => format!("http://{host}/"),
    }
}
