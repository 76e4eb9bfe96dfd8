//! A set of squares, a word to a row.

use std::{
    array,
    ops::{BitAnd, BitOr, Sub},
};

use super::{Cell, Square, square};

pub(super) const ROWS: usize = square::ROWS as usize;
const ROW_MASK: u64 = (1 << square::COLUMNS) - 1;

/// A set of squares. Its operations are short loops over the rows, which the compiler vectorises.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(super) [u64; ROWS]);

impl Bitboard {
    /// From the top row down, with bit `x` for column `x`.
    pub fn from_rows(rows: [u64; ROWS]) -> Self {
        Self(rows.map(|row| row & ROW_MASK))
    }

    pub fn rows(&self) -> &[u64; ROWS] {
        &self.0
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.y())] >> square.x() & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.y())] |= 1 << square.x();
    }

    pub fn remove(&mut self, square: Square) {
        self.0[usize::from(square.y())] &= !(1 << square.x());
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// In reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..square::ROWS).flat_map(move |y| {
            set_bits(self.0[usize::from(y)]).map(move |x| Square::at(x as u8, y))
        })
    }

    /// The squares at any of these offsets from one of the set. None is more than a row away.
    pub(super) fn spread(self, offsets: &[Cell]) -> Self {
        // A margin on the left makes every step a shift the same way.
        const MARGIN: i32 = 8;
        let mut padded = [0; ROWS + 2];
        for &(right, down) in offsets {
            for (to, from) in padded[(1 + down) as usize..][..ROWS].iter_mut().zip(self.0) {
                *to |= from << (MARGIN + right);
            }
        }
        Self(array::from_fn(|y| padded[y + 1] >> MARGIN & ROW_MASK))
    }

    /// The fast form of [`Tiling::edge_neighbours`](super::Tiling::edge_neighbours), for squares.
    #[inline]
    pub fn edge_neighbours(self) -> Self {
        self.left_and_right() | self.above_and_below()
    }

    /// Likewise of [`Tiling::corner_neighbours`](super::Tiling::corner_neighbours).
    #[inline]
    pub fn diagonal_neighbours(self) -> Self {
        self.left_and_right().above_and_below()
    }

    fn left_and_right(self) -> Self {
        Self(array::from_fn(|y| (self.0[y] << 1 | self.0[y] >> 1) & ROW_MASK))
    }

    fn above_and_below(self) -> Self {
        let mut padded = [0; ROWS + 2];
        padded[1..=ROWS].copy_from_slice(&self.0);
        Self(array::from_fn(|y| padded[y] | padded[y + 2]))
    }
}

/// The positions of a word's one bits, lowest first.
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & !other.0[y]))
    }
}
