//! Four sets of squares at once, a lane to a colour.

use std::ops::{BitAnd, BitOr, Sub};

use super::layout::{Layout, ROWS};
use crate::game::blokus::{Bitboard, Square, set_bits};

pub const LANES: usize = yosumi_neural::COLOURS;

/// Word by word, so that one vector holds the same rows of all four lanes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Planes<L>(L);

impl<L: Layout> Planes<L> {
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

    /// A cell's word and bit, from its number.
    #[inline(always)]
    fn locate(number: usize) -> (usize, usize) {
        let per_word = L::ROWS_PER_WORD * L::STRIDE;
        ((number - L::MARGIN) / per_word, (number - L::MARGIN) % per_word)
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
    pub fn insert(&mut self, lane: usize, square: Square) {
        let (word, bit) = Self::locate(L::number(square));
        self.0.words_mut()[word][lane] |= 1 << bit;
    }

    /// For each lane, how many of the sets hold the cell.
    #[inline(always)]
    pub fn depth(sets: &[Self], number: usize) -> [u64; LANES] {
        let (word, bit) = Self::locate(number);
        let mut depth = [0; LANES];
        for set in sets {
            for (depth, bits) in depth.iter_mut().zip(set.0.words()[word]) {
                *depth += bits >> bit & 1;
            }
        }
        depth
    }

    /// Calls `visit` with the number of each of a lane's cells.
    #[inline(always)]
    pub fn for_each(&self, lane: usize, mut visit: impl FnMut(usize)) {
        for word in 0..L::WORDS {
            for bit in set_bits(self.word(word, lane)) {
                visit(L::MARGIN + word * L::ROWS_PER_WORD * L::STRIDE + bit);
            }
        }
    }

    /// Those of the first lane's cells for which each lane has something in a table by number.
    #[inline(always)]
    pub fn filled_in(&self, table: &[[u32; LANES]]) -> Self {
        let mut filled = Self::default();
        for (word, bits) in filled.0.words_mut().iter_mut().enumerate() {
            let (first, mut found) = (L::MARGIN + word * L::ROWS_PER_WORD * L::STRIDE, [0; LANES]);
            for bit in set_bits(self.word(word, 0)) {
                let ([a, b, c, d], [e, f, g, h]) = (table[first + bit], found);
                let has = |entry: u32| u64::from(entry != 0) << bit;
                found = [e | has(a), f | has(b), g | has(c), h | has(d)];
            }
            *bits = found;
        }
        filled
    }

    /// Each lane gets what any lane has.
    #[inline(always)]
    pub fn of_any(self) -> Self {
        let pairs = self | self.later(1);
        pairs | pairs.later(2)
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
