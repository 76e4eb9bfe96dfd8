//! The pieces: 21 of squares and 22 of triangles.

use std::{fmt, ops::Range, sync::LazyLock};

use super::{Cell, Orientation, Tiling};

/// Each piece's cells in orientation 0, as offsets from its reference cell, which is of class 0.
#[rustfmt::skip]
pub(super) const OFFSETS: [&[Cell]; 43] = [
    // Squares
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
    // Triangles
    &[(0, 0)],                                              // a
    &[(0, 0), (1, 0)],                                      // b
    &[(0, 0), (1, 0), (2, 0)],                              // c
    &[(-2, 0), (-1, 0), (0, 0), (1, 0)],                    // d
    &[(0, 0), (-1, 1), (0, 1), (1, 1)],                     // e
    &[(0, 0), (1, 0), (0, 1), (1, 1)],                      // f
    &[(-2, 0), (-1, 0), (0, 0), (1, 0), (2, 0)],            // g
    &[(-1, -1), (-1, 0), (0, 0), (1, 0), (2, 0)],           // h
    &[(-1, -1), (1, -1), (-1, 0), (0, 0), (1, 0)],          // i
    &[(-1, 0), (0, 0), (-1, 1), (0, 1), (1, 1)],            // j
    &[(-2, 0), (-1, 0), (0, 0), (1, 0), (2, 0), (3, 0)],    // k
    &[(-1, -1), (-1, 0), (0, 0), (1, 0), (2, 0), (3, 0)],   // l
    &[(0, 0), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1)],    // m
    &[(-1, -1), (-2, 0), (-1, 0), (0, 0), (1, 0), (2, 0)],  // n
    &[(-2, -1), (-1, -1), (-1, 0), (0, 0), (1, 0), (2, 0)], // o
    &[(-2, 0), (-1, 0), (0, 0), (0, 1), (1, 1), (2, 1)],    // p
    &[(-1, -1), (0, -1), (-1, 0), (0, 0), (1, 0), (2, 0)],  // q
    &[(-1, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (2, 0)],  // r
    &[(-1, 0), (0, 0), (-2, 1), (-1, 1), (0, 1), (1, 1)],   // s
    &[(-1, 0), (0, 0), (-1, 1), (0, 1), (1, 1), (2, 1)],    // t
    &[(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)],      // u
    &[(-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],    // v
];

/// By piece, and then by the number of the orientation.
static TURNED: LazyLock<Vec<Vec<Vec<Cell>>>> = LazyLock::new(|| {
    let turned = |piece: Piece, orientation: Orientation| {
        let tiling = piece.tiling();
        let home = (tiling.reference_class(orientation) as i32, 0);
        let (from, to) = (tiling.centre((0, 0)), tiling.centre(home));
        let turn = |&cell: &Cell| {
            let (x, y) = tiling.centre(cell);
            let (x, y) = orientation.turn((x - from.0, y - from.1));
            let (x, y) = tiling.cell_at((to.0 + x, to.1 + y));
            (x - home.0, y - home.1)
        };
        OFFSETS[piece.id()].iter().map(turn).collect()
    };
    let all = Tiling::ALL.into_iter().flat_map(Tiling::pieces);
    all.map(|piece| piece.tiling().orientations().map(|it| turned(piece, it)).collect()).collect()
});

/// One of the pieces `a` to `u` of squares, or `a` to `v` of triangles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(pub(super) u8);

impl Piece {
    /// Its number among the pieces of all tilings, as on the wire.
    pub fn id(self) -> usize {
        self.0.into()
    }

    pub fn from_id(id: u8) -> Option<Self> {
        (usize::from(id) < OFFSETS.len()).then_some(Self(id))
    }

    #[inline]
    pub fn tiling(self) -> Tiling {
        if Tiling::Squares.ids().contains(&self.0) { Tiling::Squares } else { Tiling::Triangles }
    }

    /// Its number among the pieces of its own tiling: 0 for `a`.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 - self.tiling().ids().start)
    }

    pub fn letter(self) -> char {
        (b'a' + self.index() as u8).into()
    }

    pub fn size(self) -> u8 {
        OFFSETS[self.id()].len() as u8
    }

    /// Its cells as offsets from the reference cell, x to the right and y down.
    pub fn offsets(self, orientation: Orientation) -> impl Iterator<Item = Cell> + Clone {
        TURNED[self.id()][usize::from(self.tiling().number_of(orientation))].iter().copied()
    }

    /// The first of the orientations with the fewest rows, for a tray.
    pub fn flattest(self) -> Orientation {
        let height = |&orientation: &Orientation| {
            let rows = self.offsets(orientation).map(|(_, y)| y);
            rows.clone().max().unwrap_or(0) - rows.min().unwrap_or(0)
        };
        self.tiling().orientations().min_by_key(height).unwrap_or_default()
    }

    /// Its cells somewhere near the origin, the reference cell first, for drawing it off the board.
    pub fn cells(self, orientation: Orientation) -> impl Iterator<Item = Cell> + Clone {
        let home = self.tiling().reference_class(orientation) as i32;
        let others = self.offsets(orientation).filter(|&offset| offset != (0, 0));
        [(0, 0)].into_iter().chain(others).map(move |(x, y)| (home + x, y))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl Tiling {
    pub(super) const fn ids(self) -> Range<u8> {
        match self {
            Self::Squares => 0..21,
            Self::Triangles => 21..43,
        }
    }

    /// From the smallest to the largest. A variant may use only some of them.
    pub fn pieces(self) -> impl DoubleEndedIterator<Item = Piece> + Clone {
        self.ids().map(Piece)
    }

    /// By its letter, in either case.
    pub fn piece(self, letter: char) -> Option<Piece> {
        self.pieces().find(|piece| piece.letter() == letter.to_ascii_lowercase())
    }
}
