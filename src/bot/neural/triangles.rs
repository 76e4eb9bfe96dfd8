//! The layout of Trigon's boards: a row to a word.

use std::sync::LazyLock;

use super::{
    layout::Layout,
    planes::{LANES, Planes},
    shapes::Shapes,
};
use crate::game::blokus::{Geometry, Square, Tiling};

#[derive(Clone, Copy, Default)]
pub struct Triangles([[u64; LANES]; 18]);

/// The cells of a row that lie base to base with one of these, in the rows above and below.
#[inline(always)]
fn across_bases(y: usize, above: u64, below: u64) -> u64 {
    let pointing_up = 0x5555_5555_5555_5555 << (y % 2);
    above & !pointing_up | below & pointing_up
}

#[inline(always)]
fn widened(row: u64) -> u64 {
    row | row << 1 | row >> 1
}

impl Layout for Triangles {
    const WORDS: usize = 18;
    const ROWS_PER_WORD: usize = 1;
    const LARGEST_PIECE: usize = 6;

    #[inline(always)]
    fn shapes() -> &'static Shapes {
        static SHAPES: LazyLock<Shapes> =
            LazyLock::new(|| Shapes::new::<Triangles>(Tiling::Triangles));
        &SHAPES
    }

    #[inline(always)]
    fn words(&self) -> &[[u64; LANES]] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [[u64; LANES]] {
        &mut self.0
    }

    #[inline(always)]
    fn with_edge_neighbours(cells: Planes<Self>) -> Planes<Self> {
        Planes::from_fn(|y, lane| {
            let (above, below) = (cells.word_before(y, lane), cells.word_after(y, lane));
            widened(cells.word(y, lane)) | across_bases(y, above, below)
        })
    }

    /// A triangle touches five cells of its row, five beyond its base and three beyond its tip.
    #[inline(always)]
    fn with_all_neighbours(cells: Planes<Self>) -> Planes<Self> {
        Planes::from_fn(|y, lane| {
            let (above, below) = (cells.word_before(y, lane), cells.word_after(y, lane));
            widened(widened(cells.word(y, lane) | across_bases(y, above, below)) | above | below)
        })
    }

    /// The middles of the triangles of twice the side.
    #[inline(always)]
    fn blocks(cells: Planes<Self>) -> Planes<Self> {
        Planes::from_fn(|y, lane| {
            let (above, below) = (cells.word_before(y, lane), cells.word_after(y, lane));
            let row = cells.word(y, lane);
            row & row << 1 & row >> 1 & across_bases(y, above, below)
        })
    }

    /// Rows run in three directions, and each ends at two opposite sides of the hexagon.
    #[inline(always)]
    fn location(geometry: &Geometry, square: Square) -> usize {
        let (x, y, rows) = (square.x(), square.y(), geometry.rows());
        let from_edge = |row: u8| usize::from((row - rows.start).min(rows.end - 1 - row));
        let [a, b, c] = [y, (x + y - 8) / 2, (x + 9 - y) / 2].map(from_edge);
        a.min(b).min(c) * 10 + a.max(b).max(c)
    }
}
