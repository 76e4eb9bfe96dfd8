//! The piece in hand: how it lies, and where it is aimed.

use super::{
    grid::{Cell, View},
    pieces::tray_order,
};
use crate::game::blokus::{Code, Hand, Orientation, Piece, Placement};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    /// It follows the pointer, with no button down.
    Following,
    Dragging {
        /// From the square under the pointer to the reference square.
        offset: Cell,
        /// Where it lay, if it was picked up from the board. Letting go there confirms it.
        from: Option<Code>,
        /// Whether it goes back to following the pointer if it cannot be put down.
        was_following: bool,
    },
    /// It stays where it is: under the keys' control, prepared, or awaiting confirmation.
    Parked,
}

#[derive(Debug, Clone, Copy)]
pub struct Held {
    pub piece: Piece,
    /// On the board, however that is turned.
    pub orientation: Orientation,
    /// Where the reference square is wanted. The piece itself is nudged to lie on the board.
    pub aim: Option<Cell>,
    pub grip: Grip,
}

impl Held {
    /// Where it would land on a board with this side.
    pub fn code(&self, side: i32) -> Option<Code> {
        self.aim.map(|aim| self.code_at(aim, side))
    }

    pub fn code_at(&self, (x, y): Cell, side: i32) -> Code {
        let Self { piece, orientation, .. } = *self;
        let nudged = |wanted: i32, axis: fn(Cell) -> i32| {
            let reach = piece.offsets(orientation).map(axis);
            let (low, high) = (reach.clone().min().unwrap_or(0), reach.max().unwrap_or(0));
            (wanted.clamp(-low, side - 1 - high) + 1) as u8
        };
        Code { x: nudged(x, |cell| cell.0), y: nudged(y, |cell| cell.1), piece, orientation }
    }

    /// Turns or flips it as seen on the screen.
    pub fn turn(&mut self, how: Orientation, view: View) {
        self.orientation = self.orientation.then(view.forth()).then(how).then(view.back());
    }

    /// Moves it one square in a direction on the screen. From off the board it comes to the middle.
    pub fn shift(&mut self, direction: Cell, view: View, side: i32) {
        let (right, down) = view.back().apply(direction);
        let moved = self.code(side).map(reference).map(|(x, y)| (x + right, y + down));
        self.aim = Some(moved.unwrap_or((side / 2, side / 2)));
        self.grip = Grip::Parked;
    }

    /// Goes to the next of its legal placements, or the one before.
    pub fn step(&mut self, legal: &[Placement], backwards: bool, side: i32) {
        let mut own: Vec<Placement> =
            legal.iter().copied().filter(|it| it.piece() == self.piece).collect();
        // In reading order, so that the piece works its way down the board and does not leap about.
        own.sort_by_key(|placement| placement.squares().min());
        let now = self.code(side).and_then(Code::placement);
        if let Some(code) =
            after(own.into_iter(), |it| Some(*it) == now, backwards).map(Placement::code)
        {
            (self.orientation, self.aim, self.grip) =
                (code.orientation, Some(reference(code)), Grip::Parked);
        }
    }

    /// The next of these pieces in the tray, or the one before, in the place of the held one.
    pub fn next(held: Option<Self>, among: Hand, backwards: bool, view: View) -> Option<Self> {
        let is_held = |piece| held.is_some_and(|held| held.piece == piece);
        let offered = tray_order().filter(|&(piece, _)| among.contains(piece) || is_held(piece));
        let (piece, seen) = after(offered, |&(piece, _)| is_held(piece), backwards)?;
        let (aim, grip) = held.map_or((None, Grip::Parked), |held| (held.aim, held.grip));
        Some(Self { piece, orientation: seen.then(view.back()), aim, grip })
    }
}

pub fn reference(code: Code) -> Cell {
    (i32::from(code.x) - 1, i32::from(code.y) - 1)
}

/// The item after the present one, going round. With no present one, the first.
fn after<T: Copy>(
    items: impl Iterator<Item = T>,
    is_present: impl Fn(&T) -> bool,
    backwards: bool,
) -> Option<T> {
    let mut items: Vec<T> = items.collect();
    if backwards {
        items.reverse();
    }
    let next = items.iter().position(is_present).map_or(0, |index| (index + 1) % items.len());
    items.get(next).copied()
}
