//! A square or a triangle on the screen.

use egui::{Color32, Mesh, Pos2, Rect, Vec2, emath::GuiRounding};

/// A regular polygon. Its corners go clockwise, a square's from the top left.
#[derive(Clone)]
pub struct Outline(Vec<Pos2>);

impl FromIterator<Pos2> for Outline {
    fn from_iter<I: IntoIterator<Item = Pos2>>(corners: I) -> Self {
        Self(corners.into_iter().collect())
    }
}

impl From<Rect> for Outline {
    fn from(it: Rect) -> Self {
        Self(vec![it.left_top(), it.right_top(), it.right_bottom(), it.left_bottom()])
    }
}

impl Outline {
    pub fn centre(&self) -> Pos2 {
        let sum = self.0.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2());
        (sum / self.0.len() as f32).to_pos2()
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_points(&self.0)
    }

    /// The side of a square of the same area.
    pub fn size(&self) -> f32 {
        (self.0.len() as f32 * self.0[0].distance(self.0[1]) * self.inradius() / 2.0).sqrt()
    }

    fn inradius(&self) -> f32 {
        self.centre().distance(self.0[0].lerp(self.0[1], 0.5))
    }

    pub fn scaled(&self, about: Pos2, factor: f32) -> Self {
        self.0.iter().map(|&corner| about + (corner - about) * factor).collect()
    }

    /// With every side moved inwards, or outwards by a negative distance.
    pub fn inset(&self, distance: f32) -> Self {
        self.scaled(self.centre(), (1.0 - distance / self.inradius()).max(0.0))
    }

    /// A square's sides can follow the pixels. Slanting sides must fade out, or they are jagged.
    pub fn is_square(&self) -> bool {
        self.0.len() == 4
    }

    pub fn snapped(self, scale: f32) -> Self {
        if self.is_square() { self.bounds().round_to_pixels(scale).into() } else { self }
    }

    /// `ink` is given each corner's number.
    pub fn fill(&self, mesh: &mut Mesh, ink: impl Fn(usize) -> Color32) {
        add_polygon(mesh, self.0.iter().enumerate().map(|(index, &at)| (at, ink(index))));
    }

    /// In one colour, with smooth sides.
    pub fn fill_flat(&self, mesh: &mut Mesh, ink: Color32, pixel: f32) {
        if self.is_square() {
            return self.fill(mesh, |_| ink);
        }
        let core = self.inset(pixel / 2.0);
        self.inset(-pixel / 2.0).fill_rim(mesh, &core, |_| [Color32::TRANSPARENT, ink]);
        core.fill(mesh, |_| ink);
    }

    /// The band between it and a smaller outline. `inks` is given the direction in which each side
    /// faces, and answers with the outer colour and the inner one.
    pub fn fill_rim(&self, mesh: &mut Mesh, inner: &Self, inks: impl Fn(Vec2) -> [Color32; 2]) {
        for from in 0..self.0.len() {
            let to = (from + 1) % self.0.len();
            let along = (self.0[to] - self.0[from]).normalized();
            let [outside, inside] = inks(Vec2::new(along.y, -along.x));
            let corners = [self.0[from], self.0[to], inner.0[to], inner.0[from]];
            add_polygon(mesh, corners.into_iter().zip([outside, outside, inside, inside]));
        }
    }
}

fn add_polygon(mesh: &mut Mesh, corners: impl Iterator<Item = (Pos2, Color32)>) {
    let first = mesh.vertices.len() as u32;
    corners.for_each(|(corner, ink)| mesh.colored_vertex(corner, ink));
    for last in first + 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(first, last - 1, last);
    }
}
