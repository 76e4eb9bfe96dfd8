//! The piece in hand: how it lies, and where it is aimed.

use egui::{Pos2, Vec2, vec2};

use super::{grid::Grid, pieces::tray_order};
use crate::game::blokus::{Cell, Code, Hand, Orientation, Piece, Placement, Point};

/// An arrow key aims this far, in sides: nearest to the next place, of squares and of triangles.
const STRIDE: f32 = 0.9;
/// Triangles have two places in the next row that are equally near. This much tips the choice.
const SWAY: f32 = 0.05;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    /// It follows the pointer, with no button down.
    Following,
    Dragging {
        /// From the cell that was grasped to the reference cell, in sides.
        offset: Vec2,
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
    /// Where the reference cell is wanted. The piece itself is nudged to lie on the board.
    pub aim: Option<Point>,
    pub grip: Grip,
}

impl Held {
    /// Lying on the board.
    pub fn parked(code: Code) -> Self {
        let Code { piece, orientation, .. } = code;
        let aim = Some(piece.tiling().centre(code.reference()));
        Self { piece, orientation, aim, grip: Grip::Parked }
    }

    /// Where it would land.
    pub fn code(&self, grid: &Grid) -> Option<Code> {
        self.aim.map(|aim| grid.geometry.code_near(self.piece, self.orientation, aim))
    }

    /// Turns or flips it as seen on the screen.
    pub fn turn(&mut self, how: Orientation, grid: &Grid) {
        self.orientation = self.orientation.then(grid.forth).then(how).then(grid.back);
    }

    /// Moves it one place in a direction on the screen. From off the board it comes to the middle.
    /// Triangles go up and down in a zigzag, so that the opposite key always leads back.
    pub fn shift(&mut self, (right, down): Cell, grid: &Grid) {
        let moved = self.code(grid).map(Code::reference).map(|cell| {
            let sway = if grid.seen(cell).1 % 2 == 0 { SWAY } else { -SWAY };
            let stride = vec2(right as f32, down as f32) * STRIDE + vec2(sway, 0.0);
            Pos2::from(grid.tiling().centre(cell)) + Vec2::from(grid.back.turn(stride.into()))
        });
        let middle = Pos2::from(grid.geometry.centre()) + Vec2::splat(SWAY);
        self.aim = Some(moved.unwrap_or(middle).into());
        self.grip = Grip::Parked;
    }

    /// Goes to the next of its legal placements, or the one before.
    pub fn step(&mut self, legal: &[Placement], backwards: bool, grid: &Grid) {
        let mut own: Vec<Placement> =
            legal.iter().copied().filter(|it| it.piece() == self.piece).collect();
        // In reading order, so that the piece works its way down the board and does not leap about.
        own.sort_by_key(|placement| placement.squares().min());
        let now = self.code(grid).and_then(Code::placement);
        if let Some(code) =
            after(own.into_iter(), |it| Some(*it) == now, backwards).map(Placement::code)
        {
            *self = Self::parked(code);
        }
    }

    /// The next of these pieces in the tray, or the one before, in the place of the held one.
    pub fn next(held: Option<Self>, among: Hand, backwards: bool, grid: &Grid) -> Option<Self> {
        let is_held = |piece| held.is_some_and(|held| held.piece == piece);
        let offered =
            tray_order(grid.tiling()).filter(|&(piece, _)| among.contains(piece) || is_held(piece));
        let (piece, seen) = after(offered, |&(piece, _)| is_held(piece), backwards)?;
        let (aim, grip) = held.map_or((None, Grip::Parked), |held| (held.aim, held.grip));
        Some(Self { piece, orientation: seen.then(grid.back), aim, grip })
    }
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
