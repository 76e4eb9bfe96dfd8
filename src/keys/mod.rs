//! Who is who: keys, what they sign, and the table password. Hosts and clients share all of it.

pub mod account;
mod lineage;
mod password;
mod signing;

pub use lineage::{Checkpoint, Relation, record_key};
pub use password::{Exchange, PasswordSecret, Proofs, Side};
pub use signing::{Channel, Identity, Statement, fingerprint};
