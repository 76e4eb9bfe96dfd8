//! The rules of Blokus, on every board.
//!
//! A [`Variant`] names a [`Geometry`] and a [`Hand`] of pieces, which share a [`Tiling`].
//! [`Position`] is the fast, copyable state that search runs on. [`Blokus`] adds the history that a
//! table and a record need.

mod bitboard;
mod code;
mod fits;
mod geometry;
mod hand;
mod history;
mod illegal;
mod line;
mod movegen;
mod orientation;
mod piece;
mod placement;
mod position;
mod rules;
mod score;
mod set_up;
mod square;
mod tiling;
mod variant;
mod ways;
mod wire;

pub use bitboard::{Bitboard, set_bits};
pub use code::{Code, CodeError};
pub use fits::{Fits, Fitter};
pub use geometry::Geometry;
pub use hand::Hand;
pub use history::{Blokus, Event, Out};
pub use illegal::{Illegal, Rule};
pub use line::{Move, MoveLine};
pub use orientation::Orientation;
pub use piece::Piece;
pub use placement::Placement;
pub use position::Position;
pub use rules::{Corners, Rules, Scoring, Variant};
pub use score::{SeatScore, Standing};
pub use set_up::{Change, SetUp};
pub use square::Square;
pub use tiling::{Cell, Point, Tiling};
pub use ways::{UsableSquares, Ways};
