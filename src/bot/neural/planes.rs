//! Four sets of squares at once, a lane to a colour.

use std::ops::{BitAnd, BitOr, Sub};

use super::layout::{COLUMNS, Layout, ROWS};
use crate::game::blokus::{Bitboard, Square, set_bits};

pub const LANES: usize = 4;

/// Word by word, so that one vector holds the same rows of all four lanes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Planes<L>(L);

impl<L: Layout> Planes<L> {
    /// The bits of a row that can be cells.
    const ROW: u64 = (1 << if L::STRIDE > COLUMNS { COLUMNS } else { L::STRIDE - 1 }) - 1;

    #[inline(always)]
    pub(super) fn from_fn(value: impl Fn(usize, usize) -> u64) -> Self {
        let mut planes = Self::default();
        let words = planes.0.words_mut();
        // A `while` loop is several times as fast as an iterator in an unoptimised build.
        let mut word = 0;
        while word < L::WORDS {
            words[word] = [value(word, 0), value(word, 1), value(word, 2), value(word, 3)];
            word += 1;
        }
        planes
    }

    #[inline(always)]
    pub(super) fn word(&self, word: usize, lane: usize) -> u64 {
        self.0.words()[word][lane]
    }

    #[inline(always)]
    pub(super) fn word_before(&self, word: usize, lane: usize) -> u64 {
        if word > 0 { self.word(word - 1, lane) } else { 0 }
    }

    #[inline(always)]
    pub(super) fn word_after(&self, word: usize, lane: usize) -> u64 {
        if word + 1 < L::WORDS { self.word(word + 1, lane) } else { 0 }
    }

    /// A row's word, and its first bit there.
    #[inline(always)]
    fn locate_row(y: usize) -> (usize, usize) {
        (y / L::ROWS_PER_WORD, y % L::ROWS_PER_WORD * L::STRIDE)
    }

    #[inline(always)]
    fn locate(square: Square) -> (usize, usize) {
        let (word, first) = Self::locate_row(square.y().into());
        (word, first + usize::from(square.x()))
    }

    #[inline(always)]
    pub fn pack(lanes: [&Bitboard; LANES]) -> Self {
        Self::from_fn(
            #[inline(always)]
            |word, lane| {
                let mut bits = 0;
                for y in word * L::ROWS_PER_WORD..ROWS.min((word + 1) * L::ROWS_PER_WORD) {
                    bits |= lanes[lane].rows()[y] << Self::locate_row(y).1;
                }
                bits
            },
        )
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Bitboard {
        let mut rows = [0; ROWS];
        for (y, row) in rows.iter_mut().enumerate().take(L::WORDS * L::ROWS_PER_WORD) {
            let (word, first) = Self::locate_row(y);
            *row = self.word(word, lane) >> first & Self::ROW;
        }
        Bitboard::from_rows(rows)
    }

    #[inline(always)]
    pub fn insert(&mut self, lane: usize, square: Square) {
        let (word, bit) = Self::locate(square);
        self.0.words_mut()[word][lane] |= 1 << bit;
    }

    #[inline(always)]
    pub fn contains(&self, lane: usize, square: Square) -> bool {
        let (word, bit) = Self::locate(square);
        self.word(word, lane) >> bit & 1 == 1
    }

    /// For each lane, how many of the sets hold the square.
    #[inline(always)]
    pub fn depth(sets: &[Self], square: Square) -> [u64; LANES] {
        let (word, bit) = Self::locate(square);
        let mut depth = [0; LANES];
        for set in sets {
            for (depth, bits) in depth.iter_mut().zip(set.0.words()[word]) {
                *depth += bits >> bit & 1;
            }
        }
        depth
    }

    #[inline(always)]
    pub fn for_each(&self, lane: usize, mut visit: impl FnMut(Square)) {
        for word in 0..L::WORDS {
            for bit in set_bits(self.word(word, lane)) {
                let (x, y) = (bit % L::STRIDE, word * L::ROWS_PER_WORD + bit / L::STRIDE);
                if let Some(square) = Square::new(x as i32, y as i32) {
                    visit(square);
                }
            }
        }
    }

    #[inline(always)]
    pub fn counts(&self) -> [f32; LANES] {
        let mut counts = [0; LANES];
        for word in self.0.words() {
            for (count, bits) in counts.iter_mut().zip(word) {
                *count += u64::from(bits.count_ones());
            }
        }
        counts.map(|count| count as i32 as f32)
    }

    /// Each lane gets the set of the colour that moves `steps` turns after it.
    #[inline(always)]
    pub fn later(self, steps: usize) -> Self {
        Self::from_fn(|word, lane| self.word(word, (lane + steps) % LANES))
    }

    /// Empties the lanes that are not kept.
    #[inline(always)]
    pub fn only(self, kept: [bool; LANES]) -> Self {
        Self::from_fn(|word, lane| self.word(word, lane) & u64::from(kept[lane]).wrapping_neg())
    }

    /// These squares and those that share an edge with them, as far as they are in `room`.
    #[inline(always)]
    pub fn spread(self, room: Self) -> Self {
        L::with_edge_neighbours(self) & room
    }

    /// Like `spread`, but also through corners.
    #[inline(always)]
    pub fn spread_diagonally(self, room: Self) -> Self {
        L::with_all_neighbours(self) & room
    }
}

macro_rules! operator {
    ($($name:ident::$method:ident = |$a:ident, $b:ident| $value:expr;)*) => {$(
        impl<L: Layout> $name for Planes<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|word, lane| {
                    let ($a, $b) = (self.word(word, lane), other.word(word, lane));
                    $value
                })
            }
        }
    )*};
}

operator! {
    BitAnd::bitand = |a, b| a & b;
    BitOr::bitor = |a, b| a | b;
    Sub::sub = |a, b| a & !b;
}
