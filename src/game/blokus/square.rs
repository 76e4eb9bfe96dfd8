//! A square of the board.

use std::fmt;

use super::Cell;

/// Every board lies within this many columns and rows.
pub(super) const COLUMNS: u8 = 35;
pub(super) const ROWS: u8 = 20;

/// A square, or in Trigon a triangle, counted from 0 at the top left. People see it counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    // `y` first, so that squares sort in reading order.
    y: u8,
    x: u8,
}

impl Square {
    /// `None` beyond all boards. [`Geometry::square`](super::Geometry::square) asks one board.
    pub fn new(x: i32, y: i32) -> Option<Self> {
        let below = |n: i32, limit: u8| u8::try_from(n).ok().filter(|&n| n < limit);
        Some(Self::at(below(x, COLUMNS)?, below(y, ROWS)?))
    }

    pub(super) const fn at(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    pub const fn x(self) -> u8 {
        self.x
    }

    pub const fn y(self) -> u8 {
        self.y
    }

    pub fn cell(self) -> Cell {
        (self.x.into(), self.y.into())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x + 1, self.y + 1)
    }
}
