//! Where the squares are on the screen.

use egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};
use yosumi_protocol::Seat;

use crate::game::blokus::{Orientation, Position, Square};

/// A column and a row, counted from 0 like a square's, on the board or not.
pub type Cell = (i32, i32);

pub fn cell_of(square: Square) -> Cell {
    (square.x().into(), square.y().into())
}

/// How the board is turned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct View {
    quarter_turns: u8,
}

impl View {
    /// The view that has the seat's start square at the bottom left. Where any corner will do,
    /// that is known only after its first piece.
    pub fn from_corner_of(position: &Position, seat: Seat) -> Self {
        let home = match position.rules().start_squares(seat) {
            [only] => Some(*only),
            several => several.iter().copied().find(|&it| position.covered_by(seat).contains(it)),
        };
        let half = position.rules().variant.board_side() / 2;
        let quarter_turns = match home.map(|home| (home.x() < half, home.y() < half)) {
            None | Some((true, false)) => 0,
            Some((false, false)) => 1,
            Some((false, true)) => 2,
            Some((true, true)) => 3,
        };
        Self { quarter_turns }
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        self.then(Self { quarter_turns: 1 })
    }

    pub fn then(self, more: Self) -> Self {
        Self { quarter_turns: (self.quarter_turns + more.quarter_turns) % 4 }
    }

    /// From the board's directions to the screen's.
    pub(super) fn forth(self) -> Orientation {
        self.repeated(Orientation::CLOCKWISE)
    }

    pub(super) fn back(self) -> Orientation {
        self.repeated(Orientation::ANTICLOCKWISE)
    }

    fn repeated(self, turn: Orientation) -> Orientation {
        (0..self.quarter_turns).fold(Orientation::default(), |so_far, _| so_far.then(turn))
    }
}

#[derive(Clone, Copy)]
pub struct Grid {
    /// The squares, without the rim.
    pub area: Rect,
    /// A square's side: a whole number of pixels, so that all look alike.
    pub step: f32,
    pub side: i32,
    forth: Orientation,
    back: Orientation,
}

impl Grid {
    /// The largest grid in the area.
    pub fn fit(area: Rect, side: u8, view: View, scale: f32) -> Self {
        let pixels = (area.size().min_elem() * scale / f32::from(side)).floor().max(1.0);
        let step = pixels / scale;
        let size = Vec2::splat(step * f32::from(side));
        let area = Rect::from_min_size((area.center() - size / 2.0).round_to_pixels(scale), size);
        Self { area, step, side: side.into(), forth: view.forth(), back: view.back() }
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let (x, y) = self.turn(cell, self.forth);
        let corner = self.area.min + vec2(x as f32, y as f32) * self.step;
        Rect::from_min_size(corner, Vec2::splat(self.step))
    }

    pub fn cell_at(&self, point: Pos2) -> Cell {
        let steps = ((point - self.area.min) / self.step).floor();
        self.turn((steps.x as i32, steps.y as i32), self.back)
    }

    /// Turns about the middle of the board, counted in half squares so that it is a whole number.
    fn turn(&self, (x, y): Cell, by: Orientation) -> Cell {
        let middle = self.side - 1;
        let (x, y) = by.apply((2 * x - middle, 2 * y - middle));
        ((x + middle) / 2, (y + middle) / 2)
    }
}
