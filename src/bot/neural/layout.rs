//! What the network needs to know of a tiling. All else about it is the same on every board.

use super::{
    planes::{LANES, Planes},
    shapes::Shapes,
};
use crate::game::blokus::{Geometry, Square};

/// Every board lies within this many rows.
pub const ROWS: usize = 20;

/// How many values [`Layout::location`] can take.
pub const LOCATIONS: usize = 100;

/// A tiling's cells, packed into words.
///
/// A step may land on bits that are no cell, so its result is for intersecting with a real set.
pub trait Layout: Copy + Default {
    const WORDS: usize;
    const ROWS_PER_WORD: usize;
    /// How many bits of a word a row has. The last is spare, so that sideways steps do not wrap.
    const STRIDE: usize = 64 / Self::ROWS_PER_WORD;
    /// Cells are numbered along the rows, after a margin for what touches the first.
    const MARGIN: usize = Self::STRIDE + 2;
    const NUMBERS: usize = Self::WORDS * Self::ROWS_PER_WORD * Self::STRIDE + 2 * Self::MARGIN;
    /// In cells.
    const LARGEST_PIECE: usize;

    fn shapes() -> &'static Shapes;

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

    #[inline(always)]
    fn number(square: Square) -> usize {
        Self::MARGIN + usize::from(square.y()) * Self::STRIDE + usize::from(square.x())
    }

    #[inline(always)]
    fn square(number: usize) -> Option<Square> {
        let number = number.checked_sub(Self::MARGIN)?;
        Square::new((number % Self::STRIDE) as i32, (number / Self::STRIDE) as i32)
    }
}
