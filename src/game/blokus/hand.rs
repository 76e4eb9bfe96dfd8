//! A colour's pieces.

use std::ops::{BitAnd, BitOr};

use super::{Piece, Tiling, bitboard::set_bits, piece::OFFSETS};

const LARGEST_SIZE: usize = 6;

/// For each size from 1, the pieces that are at least as large.
const AT_LEAST: [u64; LARGEST_SIZE] = {
    let (mut sets, mut id) = ([0; LARGEST_SIZE], 0);
    while id < OFFSETS.len() {
        let mut size = 0;
        while size < OFFSETS[id].len() {
            sets[size] |= 1 << id;
            size += 1;
        }
        id += 1;
    }
    sets
};

/// Some pieces, with up to two of each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// A bit for each piece's id.
    once: u64,
    twice: u64,
}

impl Hand {
    /// The most pieces that any variant deals to a colour.
    pub const CAPACITY: usize = 24;

    pub(super) const fn one_of_each(tiling: Tiling) -> Self {
        Self::from_bits((1 << tiling.ids().end) - (1 << tiling.ids().start))
    }

    /// Of the pieces of squares with these letters.
    pub(super) const fn two_of_each(letters: &[u8]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < letters.len() {
            bits |= 1 << (letters[index] - b'a');
            index += 1;
        }
        Self { once: bits, twice: bits }
    }

    pub(super) const fn from_bits(once: u64) -> Self {
        Self { once, twice: 0 }
    }

    pub(super) fn bits(self) -> u64 {
        self.once
    }

    pub fn only(piece: Piece) -> Self {
        Self::from_bits(1 << piece.0)
    }

    pub fn contains(self, piece: Piece) -> bool {
        self.once >> piece.0 & 1 == 1
    }

    pub fn copies(self, piece: Piece) -> u8 {
        ((self.once >> piece.0 & 1) + (self.twice >> piece.0 & 1)) as u8
    }

    /// With at least one of the piece.
    pub fn with(self, piece: Piece) -> Self {
        Self { once: self.once | 1 << piece.0, ..self }
    }

    /// With one more of the piece.
    pub(super) fn with_another(self, piece: Piece) -> Self {
        Self { twice: self.twice | (self.once & 1 << piece.0), ..self.with(piece) }
    }

    /// With one fewer of the piece.
    pub fn without(self, piece: Piece) -> Self {
        let bit = 1 << piece.0;
        Self { once: self.once & (!bit | self.twice), twice: self.twice & !bit }
    }

    /// All its copies of the pieces that another hand has.
    #[inline]
    pub fn among(self, kinds: Self) -> Self {
        Self { once: self.once & kinds.once, twice: self.twice & kinds.once }
    }

    /// The size of its largest piece, or 0.
    #[inline]
    pub fn largest_size(self) -> u8 {
        AT_LEAST.iter().map(|set| u8::from(self.once & set != 0)).sum()
    }

    pub fn is_empty(self) -> bool {
        self.once == 0
    }

    /// From the smallest to the largest, each once however many copies there are.
    pub fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        set_bits(self.once).map(|id| Piece(id as u8))
    }

    /// The squares or triangles of all copies.
    #[inline]
    pub fn squares(self) -> u8 {
        let of = |bits: u64| AT_LEAST.iter().map(|set| (bits & set).count_ones() as u8).sum::<u8>();
        of(self.once) + if self.twice == 0 { 0 } else { of(self.twice) }
    }

    /// All copies count.
    pub fn count(self) -> u8 {
        (self.once.count_ones() + self.twice.count_ones()) as u8
    }
}

impl BitOr for Hand {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { once: self.once | other.once, twice: self.twice | other.twice }
    }
}

impl BitAnd for Hand {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { once: self.once & other.once, twice: self.twice & other.twice }
    }
}
