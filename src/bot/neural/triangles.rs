//! The layout of Trigon's boards: a row to a word.

use super::{
    layout::{Layout, ROWS, Room, WINDOW_COUNTS, Windows},
    planes::{LANES, Planes},
    survey::Opening,
};
use crate::game::blokus::{Bitboard, Fitter, Geometry, Hand, Square, Tiling};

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
    const LARGEST_PIECE: u8 = 6;
    const FOOTPRINT: usize = 28;

    type Room = Fitter;
    type Windows = TriangleWindows;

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

impl Room for Fitter {
    type Pieces = Hand;

    #[inline(always)]
    fn new(usable: Bitboard, hand: Hand) -> Self {
        Fitter::new(Tiling::Triangles, usable, hand)
    }

    #[inline(always)]
    fn try_corner(&self, corner: Square) -> Option<(Opening, Hand)> {
        let fits = self.over(corner);
        if fits.is_empty() {
            return None;
        }
        let pieces = fits.pieces();
        // Openings have five ranks of size, so three and four triangles share one.
        let size = pieces.largest_size();
        Some((Opening::new(fits.count(), size - u8::from(size > 3)), pieces))
    }

    #[inline(always)]
    fn pieces_over(&self, corner: Square) -> Hand {
        self.over(corner).pieces()
    }

    #[inline(always)]
    fn kinds(pieces: Hand) -> Hand {
        pieces
    }
}

/// The rows, with an empty margin all round.
pub struct TriangleWindows([u64; ROWS + 2 * Self::MARGIN]);

impl TriangleWindows {
    const MARGIN: usize = 4;

    /// The cells of a row that are at most `reach` columns from the square.
    #[inline(always)]
    fn run(&self, square: Square, down: isize, reach: usize) -> usize {
        let row = self.0[(usize::from(square.y()) + Self::MARGIN).wrapping_add_signed(down)];
        (row >> (usize::from(square.x()) + Self::MARGIN - reach)) as usize % (2 << (2 * reach))
    }
}

impl Windows for TriangleWindows {
    #[inline(always)]
    fn new(cells: Bitboard) -> Self {
        let mut padded = [0; _];
        for (padded, row) in padded[Self::MARGIN..].iter_mut().zip(cells.rows()) {
            *padded = row << Self::MARGIN;
        }
        Self(padded)
    }

    /// About as far as four steps.
    #[inline(always)]
    fn count(&self, square: Square) -> usize {
        const CELLS: usize = 5 + 7 + 9 + 7 + 5;
        let mut count = 0;
        for down in -2..=2_isize {
            count += self.run(square, down, 4 - down.unsigned_abs()).count_ones() as usize;
        }
        count * (WINDOW_COUNTS - 1) / CELLS
    }

    /// The nine cells within two steps, the same however they are turned or mirrored.
    #[inline(always)]
    fn pattern(&self, square: Square) -> usize {
        let base = if (square.x() + square.y()).is_multiple_of(2) { 1 } else { -1 };
        let (row, tip) = (self.run(square, 0, 2), self.run(square, -base, 1));
        PATTERN_OF[self.run(square, base, 1) | row << 3 | tip << 8].into()
    }
}

/// For three cells beyond the base, five of the row and three beyond the tip, their pattern.
static PATTERN_OF: [u16; 1 << 11] = {
    /// The bits of the nine cells, in order round the triangle. Each side has three.
    const RING: [usize; 9] = [0, 1, 2, 7, 6, 10, 8, 4, 3];
    let (mut patterns, mut cells) = ([u16::MAX; _], 0);
    while cells < patterns.len() {
        let mut symmetry = 0;
        while symmetry < 6 {
            let (mut pattern, mut step) = (0, 0);
            while step < RING.len() {
                let along = if symmetry < 3 { step } else { RING.len() - 1 - step };
                pattern = pattern << 1 | (cells >> RING[(along + 3 * symmetry) % 9] & 1) as u16;
                step += 1;
            }
            if pattern < patterns[cells] {
                patterns[cells] = pattern;
            }
            symmetry += 1;
        }
        cells += 1;
    }
    patterns
};
