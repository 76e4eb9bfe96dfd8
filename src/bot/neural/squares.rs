//! The layout of square boards: three rows to a word.

use super::{
    layout::{Layout, ROWS, Room, Windows},
    planes::{LANES, Planes},
    survey::Opening,
};
use crate::game::blokus::{Bitboard, Geometry, Hand, Square, UsableSquares, Ways};

const STRIDE: usize = Squares::STRIDE;

#[derive(Clone, Copy, Default)]
pub struct Squares([[u64; LANES]; 7]);

impl Layout for Squares {
    const WORDS: usize = 7;
    const ROWS_PER_WORD: usize = 3;
    const LARGEST_PIECE: u8 = 5;
    const FOOTPRINT: usize = 21;

    type Room = SquareRoom;
    type Windows = SquareWindows;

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
        cells | cells.sideways() | cells.up() | cells.down()
    }

    #[inline(always)]
    fn with_all_neighbours(cells: Planes<Self>) -> Planes<Self> {
        let wide = cells | cells.sideways();
        wide | wide.up() | wide.down()
    }

    /// The top left squares of the two-by-two blocks.
    #[inline(always)]
    fn blocks(cells: Planes<Self>) -> Planes<Self> {
        let pairs = cells & cells.left();
        pairs & pairs.up()
    }

    #[inline(always)]
    fn location(geometry: &Geometry, square: Square) -> usize {
        let from_edge = |line: u8| usize::from(line.min(geometry.rows().end - 1 - line));
        let (across, down) = (from_edge(square.x()), from_edge(square.y()));
        across.min(down) * 10 + across.max(down)
    }
}

impl Planes<Squares> {
    #[inline(always)]
    fn left(self) -> Self {
        Self::from_fn(|word, lane| self.word(word, lane) >> 1)
    }

    #[inline(always)]
    fn sideways(self) -> Self {
        self.left() | Self::from_fn(|word, lane| self.word(word, lane) << 1)
    }

    #[inline(always)]
    fn up(self) -> Self {
        const ROW: u64 = (1 << STRIDE) - 1;
        Self::from_fn(|word, lane| {
            let below = self.word_after(word, lane);
            (self.word(word, lane) << 1 >> (STRIDE + 1)) | (below & ROW) << (2 * STRIDE)
        })
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self::from_fn(|word, lane| {
            self.word(word, lane) << STRIDE | self.word_before(word, lane) << 1 >> (2 * STRIDE + 1)
        })
    }
}

pub struct SquareRoom {
    usable: UsableSquares,
    in_hand: Ways,
}

impl Room for SquareRoom {
    type Pieces = Ways;

    #[inline(always)]
    fn new(usable: Bitboard, hand: Hand) -> Self {
        Self { usable: UsableSquares::new(usable), in_hand: Ways::of(hand) }
    }

    #[inline(always)]
    fn try_corner(&self, corner: Square) -> Option<(Opening, Ways)> {
        let ways = self.usable.fitting(self.in_hand, corner);
        let count = ways.count();
        if count == 0 {
            return None;
        }
        Some((Opening::new(count, ways.largest_size()), ways.one_for_each_piece()))
    }

    #[inline(always)]
    fn pieces_over(&self, corner: Square) -> Ways {
        self.usable.fitting(self.in_hand, corner).one_for_each_piece()
    }

    #[inline(always)]
    fn kinds(pieces: Ways) -> Hand {
        pieces.pieces()
    }
}

/// For each row, the five rows around it side by side, so that a window is one shift and a mask.
pub struct SquareWindows([u128; ROWS]);

impl SquareWindows {
    const STRIDE: usize = 24;
}

impl Windows for SquareWindows {
    #[inline(always)]
    fn new(cells: Bitboard) -> Self {
        let (mut bands, mut band) = ([0; ROWS], 0);
        for y in 0..ROWS + 2 {
            let entering = cells.rows().get(y).map_or(0, |&row| u128::from(row));
            band = band >> Self::STRIDE | entering << (4 * Self::STRIDE + 2);
            bands[y.saturating_sub(2)] = band;
        }
        Self(bands)
    }

    /// Five by five.
    #[inline(always)]
    fn count(&self, square: Square) -> usize {
        const WINDOW: u128 = 0x1f_00001f_00001f_00001f_00001f;
        (self.0[usize::from(square.y())] & WINDOW << (square.x() % 32)).count_ones() as usize
    }

    /// Three by three.
    #[inline(always)]
    fn pattern(&self, square: Square) -> usize {
        let rows =
            (self.0[usize::from(square.y())] >> (Self::STRIDE + 1) >> (square.x() % 32)) as u64;
        (rows & 7 | rows >> (Self::STRIDE - 3) & 0o70 | rows >> (2 * Self::STRIDE - 6) & 0o700)
            as usize
    }
}
