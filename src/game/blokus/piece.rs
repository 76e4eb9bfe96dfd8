//! The 21 pieces, their orientations, and a colour's hand.

use std::fmt;

use super::bitboard::set_bits;

/// Each piece's squares in orientation 0, as offsets from its reference square.
#[rustfmt::skip]
const OFFSETS: [&[(i8, i8)]; Piece::COUNT] = [
    &[(0, 0)],                                     // a
    &[(0, 0), (0, 1)],                             // b
    &[(0, -1), (0, 0), (0, 1)],                    // c
    &[(0, -1), (0, 0), (1, 0)],                    // d
    &[(0, -1), (0, 0), (0, 1), (0, 2)],            // e
    &[(0, -1), (0, 0), (-1, 1), (0, 1)],           // f
    &[(0, -1), (0, 0), (1, 0), (0, 1)],            // g
    &[(0, 0), (1, 0), (0, 1), (1, 1)],             // h
    &[(-1, 0), (0, 0), (0, 1), (1, 1)],            // i
    &[(0, -2), (0, -1), (0, 0), (0, 1), (0, 2)],   // j
    &[(0, -2), (0, -1), (0, 0), (-1, 1), (0, 1)],  // k
    &[(0, -2), (0, -1), (-1, 0), (0, 0), (-1, 1)], // l
    &[(0, -1), (-1, 0), (0, 0), (-1, 1), (0, 1)],  // m
    &[(-1, -1), (0, -1), (0, 0), (-1, 1), (0, 1)], // n
    &[(0, -1), (0, 0), (1, 0), (0, 1), (0, 2)],    // o
    &[(0, -1), (0, 0), (-1, 1), (0, 1), (1, 1)],   // p
    &[(0, -2), (0, -1), (0, 0), (1, 0), (2, 0)],   // q
    &[(-1, -1), (0, -1), (0, 0), (1, 0), (1, 1)],  // r
    &[(-1, -1), (-1, 0), (0, 0), (1, 0), (1, 1)],  // s
    &[(-1, -1), (-1, 0), (0, 0), (1, 0), (0, 1)],  // t
    &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)],   // u
];

/// The first piece of each size, from 1 to 5.
pub(super) const FIRST_OF_SIZE: [usize; 5] = [0, 1, 2, 4, 9];

/// One of the pieces `a` to `u`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    pub const COUNT: usize = 21;
    pub const MONOMINO: Self = Self(0);

    /// From the smallest to the largest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn from_index(index: u8) -> Option<Self> {
        (usize::from(index) < Self::COUNT).then_some(Self(index))
    }

    /// In either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let byte = u8::try_from(letter.to_ascii_lowercase()).ok()?;
        Self::from_index(byte.checked_sub(b'a')?)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn letter(self) -> char {
        (b'a' + self.0).into()
    }

    pub fn size(self) -> u8 {
        OFFSETS[self.index()].len() as u8
    }

    /// Its squares as offsets from the reference square, x to the right and y down.
    pub fn offsets(self, orientation: Orientation) -> impl Iterator<Item = (i32, i32)> + Clone {
        let offsets = OFFSETS[self.index()].iter();
        offsets.map(move |&(x, y)| orientation.apply((x.into(), y.into())))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// One of the eight ways to turn and flip a piece, or a whole board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Orientation(u8);

impl Orientation {
    pub const MIRROR_LEFT_RIGHT: Self = Self(1);
    pub const CLOCKWISE: Self = Self(2);
    pub const MIRROR_UP_DOWN: Self = Self(5);
    pub const ANTICLOCKWISE: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    pub fn new(number: u8) -> Option<Self> {
        (number < 8).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn apply(self, (x, y): (i32, i32)) -> (i32, i32) {
        match self.0 {
            0 => (x, y),
            1 => (-x, y),
            2 => (-y, x),
            3 => (y, x),
            4 => (-x, -y),
            5 => (x, -y),
            6 => (y, -x),
            _ => (-y, -x),
        }
    }

    /// This orientation followed by another.
    pub fn then(self, next: Self) -> Self {
        // Each of the eight sends this offset somewhere else.
        const PROBE: (i32, i32) = (1, 2);
        let target = next.apply(self.apply(PROBE));
        Self::all().find(|both| both.apply(PROBE) == target).unwrap_or(self)
    }
}

/// A set of pieces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(pub(super) u32);

impl Hand {
    pub const FULL: Self = Self((1 << Piece::COUNT) - 1);

    pub fn only(piece: Piece) -> Self {
        Self(1 << piece.0)
    }

    pub fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.0 & 1 == 1
    }

    pub fn with(self, piece: Piece) -> Self {
        Self(self.0 | 1 << piece.0)
    }

    pub fn without(self, piece: Piece) -> Self {
        Self(self.0 & !(1 << piece.0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// From the smallest to the largest.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        set_bits(self.0.into()).map(|index| Piece(index as u8))
    }

    pub fn squares(self) -> u8 {
        // Pieces are in order of size, so each term adds a square for all from that size up.
        FIRST_OF_SIZE.iter().map(|first| (self.0 >> first).count_ones() as u8).sum()
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }
}
