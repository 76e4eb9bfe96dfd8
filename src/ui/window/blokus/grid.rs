//! Where the cells are on the screen.

use egui::{Pos2, Rect, emath::GuiRounding};
use yosumi_protocol::Seat;

use super::pen::{Pen, even_step, rect_of};
use crate::{
    game::blokus::{Cell, Geometry, Orientation, Point, Position, Tiling},
    ui::window::widgets::Outline,
};

/// Twelve steps are a whole number of turns, of squares and of triangles.
const STEPS: u8 = 12;

/// How the board is turned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct View {
    steps: u8,
}

impl View {
    /// The view that has the seat's start square at the bottom left. Where any start will do,
    /// that is known only after its first piece.
    pub fn from_corner_of(position: &Position, seat: Seat) -> Self {
        let home = match position.rules().start_squares(seat) {
            [only] => Some(*only),
            several => {
                let first = position.placed(seat).first();
                first.and_then(|it| it.squares().find(|square| several.contains(square)))
            }
        };
        let Some(home) = home else { return Self::default() };
        let geometry = position.rules().variant.geometry();
        let tiling = geometry.tiling();
        let nearness = |view: &Self| {
            let (x, y) = geometry.turn_point(tiling.centre(home.cell()), view.forth(tiling));
            y - x
        };
        let views = (0..tiling.turns()).map(|steps| Self { steps });
        views.max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or_default()
    }

    /// One step clockwise.
    pub fn turned(self) -> Self {
        self.then(Self { steps: 1 })
    }

    pub fn then(self, more: Self) -> Self {
        Self { steps: (self.steps + more.steps) % STEPS }
    }

    fn forth(self, tiling: Tiling) -> Orientation {
        (0..self.steps).fold(Orientation::default(), |so_far, _| so_far.then(tiling.clockwise()))
    }
}

#[derive(Clone, Copy)]
pub struct Grid {
    /// Around the cells, without the rim.
    pub area: Rect,
    pub geometry: &'static Geometry,
    /// It draws cells as they are seen, after the board is turned.
    pub pen: Pen,
    /// From the board's directions to the screen's.
    pub forth: Orientation,
    pub back: Orientation,
}

impl Grid {
    /// The largest grid in the area.
    pub fn fit(area: Rect, geometry: &'static Geometry, view: View, scale: f32) -> Self {
        let (tiling, bounds) = (geometry.tiling(), rect_of(geometry.bounds()));
        let step = even_step(tiling, (area.size() / bounds.size()).min_elem(), scale);
        let size = bounds.size() * step;
        let area = Rect::from_min_size((area.center() - size / 2.0).round_to_pixels(scale), size);
        let (pen, forth) = (Pen::new(tiling, bounds.min, area.min, step), view.forth(tiling));
        Self { area, geometry, pen, forth, back: forth.inverse() }
    }

    pub fn tiling(&self) -> Tiling {
        self.geometry.tiling()
    }

    /// Where a cell is once the board is turned.
    pub fn seen(&self, cell: Cell) -> Cell {
        self.geometry.turn_cell(cell, self.forth)
    }

    pub fn outline(&self, cell: Cell) -> Outline {
        self.pen.outline(self.seen(cell))
    }

    pub fn point_at(&self, at: Pos2) -> Point {
        self.geometry.turn_point(self.pen.point_at(at), self.back)
    }

    pub fn cell_at(&self, at: Pos2) -> Cell {
        self.tiling().cell_at(self.point_at(at))
    }
}
