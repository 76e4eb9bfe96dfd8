//! The club in text mode: signing in, for the menu and the command line alike, and tiles as cards.

mod dialogue;
mod seat;
mod sign_in;
pub mod tiles;

pub use dialogue::Dialogue;
pub use seat::sit;
pub use sign_in::{Signing, sign_in_unasked};
