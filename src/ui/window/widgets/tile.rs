//! Bevelled squares and triangles in the players' colours. Each colour has its own emblem, so that
//! none depends on hue alone.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Vec2, emath::GuiRounding, vec2};
use yosumi_protocol::Colour;

use super::Outline;
use crate::ui::window::theme::{self, mix};

/// Below this size, in points, a cell is drawn flat.
const SMALLEST_BEVELLED: f32 = 7.0;

/// How some cells look.
#[derive(Clone, Copy)]
pub struct Tiles {
    colour: Colour,
    paint: Color32,
    opacity: f32,
    emblems: bool,
}

impl Tiles {
    pub fn new(colour: Colour) -> Self {
        Self { colour, paint: theme::paint_of(colour), opacity: 1.0, emblems: true }
    }

    pub fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn tinted(self, tint: Color32, share: f32) -> Self {
        Self { paint: mix(self.paint, tint, share), ..self }
    }

    /// Leaves the faces free, as for a number.
    pub fn blank(self) -> Self {
        Self { emblems: false, ..self }
    }

    pub fn paint(self, painter: &Painter, cells: impl IntoIterator<Item = impl Into<Outline>>) {
        let scale = painter.pixels_per_point();
        let mut mesh = Mesh::default();
        let mut emblems = Vec::new();
        for cell in cells {
            let cell = cell.into().snapped(scale);
            if cell.size() < SMALLEST_BEVELLED {
                cell.fill_flat(&mut mesh, self.shade(0.0), 1.0 / scale);
                continue;
            }
            self.add_bevelled(&mut mesh, &cell, scale);
            let square = Rect::from_center_size(cell.centre(), Vec2::splat(cell.size()));
            emblems.extend(self.emblems.then(|| self.emblem(square)));
        }
        painter.add(mesh);
        painter.extend(emblems);
    }

    fn shade(self, light: f32) -> Color32 {
        theme::shade(self.paint, light).gamma_multiply(self.opacity)
    }

    /// The light comes from the top left.
    fn add_bevelled(self, mesh: &mut Mesh, cell: &Outline, scale: f32) {
        let pixel = 1.0 / scale;
        let bevel = (cell.size() * 0.1).round_to_pixels(scale).max(pixel);
        let side = |Vec2 { x, y }| self.shade(-0.2 * x - y * if y < 0.0 { 0.42 } else { 0.36 });
        let fade = if cell.is_square() { 0.0 } else { pixel / 2.0 };
        let [outer, inner, face] = [fade, bevel, bevel + 2.0 * fade].map(|depth| cell.inset(depth));
        if fade > 0.0 {
            cell.inset(-fade).fill_rim(mesh, &outer, |it| [Color32::TRANSPARENT, side(it)]);
            inner.fill_rim(mesh, &face, |it| [side(it), self.shade(0.0)]);
        }
        outer.fill_rim(mesh, &inner, |facing| [side(facing); 2]);
        face.fill(mesh, |corner| self.shade([0.1, 0.02, -0.08, 0.0][corner]));
    }

    pub fn emblem(self, square: Rect) -> Shape {
        let (centre, reach, ink) = (square.center(), square.width() * 0.19, self.shade(-0.38));
        let polygon = |points: &[(f32, f32)]| {
            let points = points.iter().map(|&point| centre + Vec2::from(point) * reach);
            Shape::convex_polygon(points.collect(), ink, egui::Stroke::NONE)
        };
        match self.colour {
            Colour::Blue => Shape::circle_stroke(centre, reach * 0.7, (reach * 0.45, ink)),
            Colour::Yellow => polygon(&[(0.0, -1.0), (1.05, 0.8), (-1.05, 0.8)]),
            Colour::Red => polygon(&[(0.0, -1.15), (1.15, 0.0), (0.0, 1.15), (-1.15, 0.0)]),
            Colour::Green => {
                Shape::rect_filled(Rect::from_center_size(centre, vec2(2.3, 0.8) * reach), 0, ink)
            }
        }
    }
}

/// One square that stands for a colour.
pub fn swatch(painter: &Painter, centre: Pos2, side: f32, colour: Colour) {
    Tiles::new(colour).paint(painter, [Rect::from_center_size(centre, Vec2::splat(side))]);
}
