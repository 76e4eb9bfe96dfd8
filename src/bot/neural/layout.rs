//! What the networks need to know of a tiling. All else about them is the same on every board.

use std::ops::{BitAnd, BitOr};

use super::{
    planes::{LANES, Planes},
    survey::Opening,
};
use crate::game::blokus::{Bitboard, Geometry, Hand, Square};

/// Every board lies within this many columns and rows.
pub const COLUMNS: usize = 35;
pub const ROWS: usize = 20;
/// No tiling has more kinds of piece.
pub const PIECES: usize = 22;

/// How many values [`Windows::count`], [`Windows::pattern`] and [`Layout::location`] can take.
pub const WINDOW_COUNTS: usize = 26;
pub const PATTERNS: usize = 512;
pub const LOCATIONS: usize = 100;

/// A tiling's cells, packed into words.
///
/// A step may land on bits that are no cell, so its result is for intersecting with a real set.
pub trait Layout: Copy + Default {
    const WORDS: usize;
    const ROWS_PER_WORD: usize;
    /// How many bits of a word a row has. The last is spare, so that sideways steps do not wrap.
    const STRIDE: usize = 64 / Self::ROWS_PER_WORD;
    /// In cells.
    const LARGEST_PIECE: u8;
    /// The most cells that a piece covers and touches.
    const FOOTPRINT: usize;

    type Room: Room;
    type Windows: Windows;

    fn words(&self) -> &[[u64; LANES]];
    fn words_mut(&mut self) -> &mut [[u64; LANES]];

    /// The cells, and those that share an edge with them.
    fn with_edge_neighbours(cells: Planes<Self>) -> Planes<Self>;
    /// The cells, and all that touch them.
    fn with_all_neighbours(cells: Planes<Self>) -> Planes<Self>;
    /// A cell for each compact group of four among them, which measures room and not threads.
    fn blocks(cells: Planes<Self>) -> Planes<Self>;

    /// Where a cell lies, as the same number however the board is turned.
    fn location(geometry: &Geometry, square: Square) -> usize;
}

/// Tries a hand on one corner after another.
pub trait Room {
    /// Some kinds of piece, in whatever form is the quickest to combine.
    type Pieces: Copy + Default + BitOr<Output = Self::Pieces> + BitAnd<Output = Self::Pieces>;

    fn new(usable: Bitboard, hand: Hand) -> Self;
    /// What fits over a corner, if anything does.
    fn try_corner(&self, corner: Square) -> Option<(Opening, Self::Pieces)>;
    fn pieces_over(&self, corner: Square) -> Self::Pieces;
    fn kinds(pieces: Self::Pieces) -> Hand;
}

/// A set of cells, ready to be looked at around one cell after another.
pub trait Windows {
    fn new(cells: Bitboard) -> Self;
    /// How much of the wider neighbourhood is in the set.
    fn count(&self, square: Square) -> usize;
    /// Which of the nearest cells are in the set.
    fn pattern(&self, square: Square) -> usize;
}
