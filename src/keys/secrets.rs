//! The secrets in links and browsers. A browser's page is plain HTTP, so a link stands in for the password.

use std::fmt;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::{Channel, Identity, PasswordSecret};

/// A secret for one purpose, which tells nothing of `key` or of the secrets for other purposes.
pub fn derive(key: &[u8], purpose: &str, data: &[u8]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("any key will do");
    mac.chain_update(purpose).chain_update(data).finalize().into_bytes().into()
}

/// 128 bits that nobody can guess: a link's secret, a hand-over code, or a browser's token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(pub [u8; 16]);

impl Token {
    fn derived(key: &[u8], purpose: &str, data: &[u8]) -> Self {
        let bytes = derive(key, purpose, data);
        Self(std::array::from_fn(|index| bytes[index]))
    }

    /// Shows that this connection has the link, and is of no use on any other.
    pub fn proof(self, channel: Channel) -> [u8; 32] {
        derive(&self.0, "yosumi: proof of a link", &channel.0)
    }

    /// The key of the seat of the browser that keeps this token. No file is needed to find it again.
    pub fn seat_key(self, host: &Identity) -> Identity {
        Identity::from_secret(derive(&host.secret(), "yosumi: a browser's seat", &self.0))
    }

    /// The token under which this browser takes a seat that is handed to it. Its own may hold
    /// another seat already.
    pub fn for_hand_over(self, code: Self) -> Self {
        Self::derived(&self.0, "yosumi: a seat handed over", &code.0)
    }

    pub fn to_text(self) -> String {
        URL_SAFE_NO_PAD.encode(self.0)
    }

    pub fn from_text(text: &str) -> Option<Self> {
        URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok().map(Self)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

/// What all of a host's links come from. A new one makes them outdated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LinkKey(pub [u8; 32]);

impl LinkKey {
    /// The secret of the link that admits wherever this password does.
    pub fn secret_for(self, password: PasswordSecret) -> Token {
        Token::derived(&self.0, "yosumi: a link", &password.0)
    }
}

impl fmt::Debug for LinkKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LinkKey")
    }
}

/// What follows the `#` of a link that hands a seat to a browser.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HandOverCode(pub Token);

impl HandOverCode {
    pub fn from_fragment(fragment: &str) -> Option<Self> {
        Token::from_text(fragment.strip_prefix("h=")?).map(Self)
    }
}

impl fmt::Display for HandOverCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "h={}", self.0.to_text())
    }
}
