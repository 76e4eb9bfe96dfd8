//! The table password: SPAKE2 bound to the TLS session, then a confirmation from each side.
//!
//! A listener learns nothing, and a false host gets one guess a connection. What it hears is of no
//! use at the real host, whose TLS session differs.

use std::fmt;

use hmac::{Hmac, Mac};
use rand::{CryptoRng, RngCore};
use sha2::{Digest, Sha256};
use spake2::{Ed25519Group, Spake2};
use unicode_normalization::UnicodeNormalization;

use super::Channel;

/// What stands for a password in memory and on disk. It opens the table, so it is a secret too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PasswordSecret(pub [u8; 32]);

impl PasswordSecret {
    /// Stands wherever a password is stored, for a table that admits by its link alone. It is no
    /// secret, so proving it admits nobody.
    pub const LINK_ONLY: Self = Self([0; 32]);

    /// Full-width and half-width typing give the same secret.
    pub fn new(password: &str) -> Self {
        let password: String = password.nfkc().collect();
        Self(Sha256::digest(format!("yosumi password\0{password}")).into())
    }
}

impl fmt::Debug for PasswordSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PasswordSecret")
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Client,
    Host,
}

/// One side's half-finished exchange.
pub struct Exchange(Box<Spake2<Ed25519Group>>);

impl Exchange {
    /// Returns the message for the other side too.
    pub fn start(
        side: Side,
        secret: PasswordSecret,
        channel: Channel,
        random: impl CryptoRng + RngCore,
    ) -> (Self, Vec<u8>) {
        let password = spake2::Password::new(secret.0);
        let (client, host) = (spake2::Identity::new(b"yosumi"), spake2::Identity::new(&channel.0));
        let (state, message) = match side {
            Side::Client => Spake2::start_a_with_rng(&password, &client, &host, random),
            Side::Host => Spake2::start_b_with_rng(&password, &client, &host, random),
        };
        (Self(Box::new(state)), message)
    }

    /// `None` if the other side's message is malformed. A wrong password shows only in the proofs.
    pub fn finish(self, theirs: &[u8]) -> Option<Proofs> {
        let key = self.0.finish(theirs).ok()?;
        Hmac::new_from_slice(&key).ok().map(|mac| Proofs(Box::new(mac)))
    }
}

/// Makes and checks the confirmations, which match only if both sides had the same password.
pub struct Proofs(Box<Hmac<Sha256>>);

impl Proofs {
    fn mac(&self, side: Side) -> Hmac<Sha256> {
        (*self.0).clone().chain_update(if side == Side::Client { "client" } else { "host" })
    }

    pub fn of(&self, side: Side) -> [u8; 32] {
        self.mac(side).finalize().into_bytes().into()
    }

    /// In constant time.
    pub fn confirms(&self, side: Side, proof: &[u8; 32]) -> bool {
        self.mac(side).verify_slice(proof).is_ok()
    }
}
