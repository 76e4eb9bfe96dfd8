//! The link that lets a friend in: `http://ADDRESS/#i=TOKEN`.
//!
//! The token is in the fragment, which browsers send to no server, proxy or referrer.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use yosumi_protocol::PublicKey;

use crate::i18n::{Message, msg};

const VERSION: u8 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Invitation {
    pub secret: [u8; 16],
    /// Half of the hash of the host's key is as hard to forge as the key, and easier to scan.
    host: [u8; 16],
}

fn pin(key: PublicKey) -> [u8; 16] {
    let digest = Sha256::digest(key.0);
    std::array::from_fn(|index| digest[index])
}

impl Invitation {
    /// What may follow a link in a sentence, and be copied with it.
    pub const PUNCTUATION: [char; 8] = ['>', '"', '\'', ')', '」', '.', ',', '。'];
    /// What the fragment begins with.
    pub const MARK: &str = "i=";

    pub fn new(secret: [u8; 16], host: PublicKey) -> Self {
        Self { secret, host: pin(host) }
    }

    pub fn is_for(&self, host: PublicKey) -> bool {
        self.host == pin(host)
    }

    /// The version, the secret, the key's hash and a checksum, which tells damage from a stale link.
    pub fn token(&self) -> String {
        let body = [&[VERSION][..], &self.secret, &self.host].concat();
        BASE64_URL_SAFE_NO_PAD.encode([&body[..], &crc32fast::hash(&body).to_be_bytes()].concat())
    }

    pub fn from_token(token: &str) -> Result<Self, Message> {
        let damaged = || msg!("link-damaged");
        let bytes = BASE64_URL_SAFE_NO_PAD
            .decode(token.trim_end_matches(Self::PUNCTUATION))
            .map_err(|_| damaged())?;
        let is_sound =
            |(body, sum): &(&[u8], &[u8; 4])| crc32fast::hash(body).to_be_bytes() == **sum;
        match bytes.split_last_chunk().filter(is_sound).ok_or_else(damaged)?.0 {
            [VERSION, rest @ ..] => match rest.as_chunks() {
                (&[secret, host], []) => Ok(Self { secret, host }),
                _ => Err(damaged()),
            },
            [version, ..] if *version > VERSION => Err(msg!("link-newer")),
            _ => Err(damaged()),
        }
    }

    /// `base` is the address of the host's page.
    pub fn url(&self, base: &str) -> String {
        format!("{}/#{}{}", base.trim_end_matches('/'), Self::MARK, self.token())
    }
}

impl fmt::Debug for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Invitation")
    }
}
