//! Who is who: keys, what they sign, and the table password. Hosts and clients share all of it.

pub mod account;
mod invitation;
mod lineage;
mod password;
mod secrets;
mod signing;

pub use invitation::Invitation;
pub use lineage::{Checkpoint, Relation, record_key};
pub use password::{Exchange, PasswordSecret, Proofs, Side};
pub use secrets::{HandOverCode, LinkKey, Token, derive};
pub use signing::{Channel, Identity, Statement, fingerprint};
