//! The rules of Blokus.
//!
//! [`Position`] is the fast, copyable state that search runs on. [`Blokus`] adds the history that a
//! table and a record need.

mod bitboard;
mod history;
mod illegal;
mod movegen;
mod piece;
mod placement;
mod position;
mod rules;
mod score;
mod square;
mod ways;
mod wire;

pub use bitboard::{Bitboard, set_bits};
pub use history::{Blokus, Event, MoveLine, Out};
pub use illegal::{Illegal, Rule};
pub use piece::{Hand, Orientation, Piece};
pub use placement::{Code, CodeError, Placement};
pub use position::{Move, Position};
pub use rules::{Corners, Rules, Scoring, Variant};
pub use score::{SeatScore, Standing};
pub use square::Square;
pub use ways::{UsableSquares, Ways};
