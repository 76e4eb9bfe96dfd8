//! The tiles on the board, and who owns them.

use std::fmt;

use yosumi_protocol::Player;

use super::{Cell, Values};

/// A tile put on a cell. It is shown as a record writes it: `13 7,2,10,4,4,1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub cell: Cell,
    pub values: Values,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02} {}", self.cell, self.values)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placed {
    pub values: Values,
    pub owner: Player,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Board {
    cells: [Option<Placed>; Cell::COUNT],
    filled: u8,
}

impl Board {
    pub fn get(&self, cell: Cell) -> Option<Placed> {
        self.cells[cell.index()]
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.get(cell).is_none())
    }

    pub fn is_full(&self) -> bool {
        usize::from(self.filled) == Cell::COUNT
    }

    /// Who puts the next tile down.
    pub fn mover(&self) -> Player {
        Player(self.filled % 2)
    }

    pub fn owned_by(&self, player: Player) -> u8 {
        self.cells.iter().flatten().filter(|placed| placed.owner == player).count() as u8
    }

    /// The cells that would become this player's, if they made the move.
    pub fn flips(&self, player: Player, played: Move) -> impl Iterator<Item = Cell> {
        played.cell.neighbours().filter_map(move |(side, cell)| {
            let placed = self.get(cell).filter(|placed| placed.owner != player)?;
            (played.values[side] > placed.values[side.opposite()]).then_some(cell)
        })
    }

    /// Plays for the mover, on a cell that must be empty. Returns the flipped cells, in order.
    pub fn play_unchecked(&mut self, played: Move) -> Vec<Cell> {
        let owner = self.mover();
        let mut flipped: Vec<Cell> = self.flips(owner, played).collect();
        flipped.sort();
        for cell in &flipped {
            self.cells[cell.index()].iter_mut().for_each(|placed| placed.owner = owner);
        }
        self.cells[played.cell.index()] = Some(Placed { values: played.values, owner });
        self.filled += 1;
        flipped
    }
}
