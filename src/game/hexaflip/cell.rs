//! The board's geometry: five rows of five hexagons that point up.

use std::fmt;

/// A side of a hexagon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    NorthEast,
    East,
    SouthEast,
    SouthWest,
    West,
    NorthWest,
}

impl Side {
    /// Clockwise, as a tile's values are listed.
    pub const ALL: [Self; 6] = [
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The number of rows, and of cells in a row.
    pub const ACROSS: u8 = 5;
    pub const COUNT: usize = 25;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// By its number, from 1 to 25.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT as u8).contains(&number).then(|| Self(number - 1))
    }

    /// Both count from 0, at the top left.
    pub fn at(row: u8, column: u8) -> Option<Self> {
        (row < Self::ACROSS && column < Self::ACROSS).then(|| Self(row * Self::ACROSS + column))
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> u8 {
        self.0 / Self::ACROSS
    }

    pub fn column(self) -> u8 {
        self.0 % Self::ACROSS
    }

    /// Whether its row sits half a cell to the right.
    pub fn is_shifted(self) -> bool {
        self.row() % 2 == 1
    }

    pub fn neighbour(self, side: Side) -> Option<Self> {
        let shift = i8::from(self.is_shifted());
        let (down, right) = match side {
            Side::NorthEast => (-1, shift),
            Side::East => (0, 1),
            Side::SouthEast => (1, shift),
            Side::SouthWest => (1, shift - 1),
            Side::West => (0, -1),
            Side::NorthWest => (-1, shift - 1),
        };
        Self::at(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }

    pub fn neighbours(self) -> impl Iterator<Item = (Side, Self)> {
        Side::ALL.into_iter().filter_map(move |side| Some((side, self.neighbour(side)?)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
