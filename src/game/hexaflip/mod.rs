//! The rules of HexaFlip, and its catalogue of tiles.
//!
//! [`Board`] is the copyable state that search runs on. [`HexaFlip`] adds the hands, the history
//! and the trophy, as far as whoever holds the copy may know them.

mod board;
mod catalogue;
mod cell;
mod collection;
mod illegal;
mod play;
mod tally;
mod values;
mod wire;

pub use board::{Board, Move, Placed};
pub use catalogue::{Tier, Tile};
pub use cell::{Cell, Side};
pub use collection::{Collection, MIN_COLLECTION, gift_tile, starter_tiles};
pub use illegal::Illegal;
pub use play::{HexaFlip, MoveLine, PLAYERS, Stage, hand_size, opponent};
pub use values::{NotValues, Values};
pub use wire::{hand_payload, trophy_payload};
