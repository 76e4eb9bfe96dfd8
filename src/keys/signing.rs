//! Ed25519 keys, and the statements that they sign.

use std::fmt;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};
use yosumi_protocol::{Mandate, PublicKey, Signature, TableId};

/// A value that the two ends of one TLS session share and nobody else knows (RFC 8446, 7.5).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Channel(pub [u8; 32]);

/// What a signature means. Each has its own prefix, so one cannot pass for another, nor for the
/// TLS handshake that a host's key signs too.
#[derive(Debug, Clone, Copy)]
pub enum Statement<'a> {
    /// "This connection is mine."
    Joining(Channel),
    /// "This host may continue this table."
    Mandate(TableId, PublicKey),
    /// "This is the state of my table."
    State { format: u16, body: &'a [u8] },
}

impl Statement<'_> {
    fn bytes(self) -> Vec<u8> {
        match self {
            Self::Joining(channel) => [&b"yosumi join\0"[..], &channel.0].concat(),
            Self::Mandate(table, host) => {
                [&b"yosumi mandate\0"[..], &table.0.to_be_bytes(), &host.0].concat()
            }
            Self::State { format, body } => {
                [&b"yosumi state\0"[..], &format.to_be_bytes(), body].concat()
            }
        }
    }

    pub fn is_signed_by(self, key: PublicKey, Signature([r, s]): Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_components(r, s);
        VerifyingKey::from_bytes(&key.0)
            .is_ok_and(|key| key.verify_strict(&self.bytes(), &signature).is_ok())
    }
}

/// A private key: a host's, or that of one visit to a table.
#[derive(Clone, PartialEq, Eq)]
pub struct Identity(SigningKey);

impl Identity {
    pub fn from_secret(secret: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&secret))
    }

    pub fn secret(&self) -> [u8; 32] {
        self.0.to_bytes()
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes())
    }

    pub fn sign(&self, statement: Statement<'_>) -> Signature {
        let signature = self.0.sign(&statement.bytes());
        Signature([*signature.r_bytes(), *signature.s_bytes()])
    }

    pub fn mandate(&self, table: TableId, host: PublicKey) -> Mandate {
        Mandate { by: self.public(), signature: self.sign(Statement::Mandate(table, host)) }
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Identity({})", fingerprint(self.public()))
    }
}

/// A key in a form that two people can read to each other.
pub fn fingerprint(key: PublicKey) -> String {
    let digest = Sha256::digest(key.0);
    let groups = digest.chunks(2).take(6).map(hex::encode);
    groups.collect::<Vec<_>>().join("-")
}
