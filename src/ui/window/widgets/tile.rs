//! Bevelled squares in the players' colours. Each colour has its own emblem, so that none depends
//! on hue alone.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Vec2, emath::GuiRounding, vec2};
use yosumi_protocol::Colour;

use crate::ui::window::theme::{self, mix};

/// Below this side, in points, a square is drawn flat.
const SMALLEST_BEVELLED: f32 = 7.0;

/// How some squares look.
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

    pub fn paint(self, painter: &Painter, squares: impl IntoIterator<Item = Rect>) {
        let scale = painter.pixels_per_point();
        let mut mesh = Mesh::default();
        let mut emblems = Vec::new();
        for square in squares {
            let square = square.round_to_pixels(scale);
            if square.width() < SMALLEST_BEVELLED {
                mesh.add_colored_rect(square, self.shade(0.0));
                continue;
            }
            let bevel = (square.width() * 0.1).round_to_pixels(scale).max(1.0 / scale);
            self.add_bevelled(&mut mesh, square, square.shrink(bevel));
            emblems.extend(self.emblems.then(|| self.emblem(square)));
        }
        painter.add(mesh);
        painter.extend(emblems);
    }

    fn shade(self, light: f32) -> Color32 {
        theme::shade(self.paint, light).gamma_multiply(self.opacity)
    }

    fn add_bevelled(self, mesh: &mut Mesh, outer: Rect, face: Rect) {
        let corners = |r: Rect| [r.left_top(), r.right_top(), r.right_bottom(), r.left_bottom()];
        let (outer, face) = (corners(outer), corners(face));
        for (side, light) in [0.42, -0.2, -0.36, 0.2].into_iter().enumerate() {
            let next = (side + 1) % 4;
            let bevel = [outer[side], outer[next], face[next], face[side]];
            add_quad(mesh, bevel, [self.shade(light); 4]);
        }
        add_quad(mesh, face, [0.1, 0.02, -0.08, 0.0].map(|light| self.shade(light)));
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

fn add_quad(mesh: &mut Mesh, corners: [Pos2; 4], colours: [Color32; 4]) {
    let first = mesh.vertices.len() as u32;
    std::iter::zip(corners, colours).for_each(|(corner, ink)| mesh.colored_vertex(corner, ink));
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

/// One square that stands for a colour.
pub fn swatch(painter: &Painter, centre: Pos2, side: f32, colour: Colour) {
    Tiles::new(colour).paint(painter, [Rect::from_center_size(centre, Vec2::splat(side))]);
}
