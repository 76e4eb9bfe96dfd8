//! A square of the board.

use std::fmt;

/// The side of the largest board.
pub(super) const SIDE: u8 = 20;

/// A square, counted from 0 at the top left. People see it counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    // `y` first, so that squares sort in reading order.
    y: u8,
    x: u8,
}

impl Square {
    /// `None` outside the largest board.
    pub fn new(x: i32, y: i32) -> Option<Self> {
        let inside = |n: i32| u8::try_from(n).ok().filter(|&n| n < SIDE);
        Some(Self::at(inside(x)?, inside(y)?))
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
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x + 1, self.y + 1)
    }
}
