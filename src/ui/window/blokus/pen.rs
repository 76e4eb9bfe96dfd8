//! From a tiling's points to the screen's.

use egui::{Painter, Pos2, Rect, Stroke, Vec2};

use crate::{
    game::blokus::{Cell, Point, Tiling},
    ui::window::widgets::Outline,
};

#[derive(Clone, Copy)]
pub struct Pen {
    pub tiling: Tiling,
    /// Where the tiling's origin is.
    pub origin: Pos2,
    /// The length of a cell's side.
    pub step: f32,
}

/// The side of a square with a cell's area, in steps. Marks and gaps are measured by it.
pub fn cell_size(tiling: Tiling) -> f32 {
    (tiling.pitch().0 * tiling.pitch().1).sqrt()
}

/// Squares are a whole number of pixels wide, so that all look alike.
pub fn even_step(tiling: Tiling, step: f32, scale: f32) -> f32 {
    let pixels = (step * scale).max(1.0);
    (if tiling == Tiling::Squares { pixels.floor() } else { pixels }) / scale
}

pub fn rect_of((min, max): (Point, Point)) -> Rect {
    Rect::from_min_max(min.into(), max.into())
}

impl Pen {
    /// The pen that draws this point of the tiling at this place.
    pub fn new(tiling: Tiling, point: impl Into<Pos2>, at: Pos2, step: f32) -> Self {
        Self { tiling, origin: at - point.into().to_vec2() * step, step }
    }

    pub fn cell_size(self) -> f32 {
        self.step * cell_size(self.tiling)
    }

    pub fn at(self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.step
    }

    pub fn point_at(self, at: Pos2) -> Point {
        ((at - self.origin) / self.step).into()
    }

    pub fn outline(self, cell: Cell) -> Outline {
        self.tiling.outline(cell).map(|corner| self.at(corner)).collect()
    }

    /// A line round the outside of some cells.
    pub fn border(self, painter: &Painter, cells: impl Iterator<Item = Cell>, stroke: Stroke) {
        for side in self.tiling.border(cells) {
            let [from, to] = side.map(|end| self.at(end));
            if self.tiling == Tiling::Squares {
                let line = Rect::from_two_pos(from, to).expand(stroke.width / 2.0);
                painter.rect_filled(line, 0, stroke.color);
            } else {
                painter.line_segment([from, to], stroke);
                painter.circle_filled(from, stroke.width / 2.0, stroke.color);
            }
        }
    }
}
