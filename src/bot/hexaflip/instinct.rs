//! A move's worth at a glance. It looks at no hand but the mover's.

use crate::game::hexaflip::{Board, Cell, Move, Side, Values};

const FLIP: i32 = 100;
/// The cost of leaving a side of each value open, from 0.
const EXPOSURE: [i32; 11] = [0, 42, 39, 35, 30, 24, 18, 12, 7, 3, 0];
/// The cost of each point of a tile's strength, which keeps strong tiles for when they are needed.
const SPENDING: i32 = 2;

/// What lies beyond one side of an empty cell.
#[derive(Clone, Copy)]
enum Beyond {
    Safe,
    Empty,
    /// The opponent's tile, with the value that it shows.
    Target(u8),
}

/// An empty cell, as the mover sees it.
struct Spot {
    sides: [Beyond; 6],
    /// What is gained by closing the open sides of the mover's own tiles.
    cover: i32,
}

impl Spot {
    fn of(board: &Board, cell: Cell) -> Self {
        let mut spot = Self { sides: [Beyond::Safe; 6], cover: 0 };
        for (side, neighbour) in cell.neighbours() {
            match board.get(neighbour).map(|it| (it.owner, it.values[side.opposite()])) {
                None => spot.sides[side as usize] = Beyond::Empty,
                Some((owner, shown)) if owner == board.mover() => {
                    spot.cover += EXPOSURE[usize::from(shown)];
                }
                Some((_, shown)) => spot.sides[side as usize] = Beyond::Target(shown),
            }
        }
        spot
    }

    fn worth(&self, values: Values) -> i32 {
        let (mut worth, mut exposure, mut weakest) = (self.cover, 0, 0);
        for side in Side::ALL {
            match self.sides[side as usize] {
                Beyond::Target(shown) if values[side] > shown => worth += FLIP,
                Beyond::Empty => {
                    let cost = EXPOSURE[usize::from(values[side])];
                    (exposure, weakest) = (exposure + cost, weakest.max(cost));
                }
                _ => {}
            }
        }
        // A tile is lost only once, so its weakest side counts most.
        worth - weakest - exposure / 3 - SPENDING * i32::from(values.strength())
    }
}

/// Visits each move of the mover's hand, with its worth.
pub fn rate_moves(board: &Board, hand: &[Values], mut visit: impl FnMut(Move, i32)) {
    for cell in board.empty_cells() {
        let spot = Spot::of(board, cell);
        hand.iter().for_each(|&values| visit(Move { cell, values }, spot.worth(values)));
    }
}
