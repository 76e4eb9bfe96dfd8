//! Drawing one tile.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use yosumi_protocol::Colour;

use crate::{
    game::hexaflip::{Tier, Tile, Values},
    i18n::msg,
    ui::window::{
        theme::{self, GAP, mix, shade},
        widgets::{Text, Tiles},
    },
};

/// A hexagon's width, in radii.
pub const WIDTH: f32 = 1.732;

/// A hexagon that points up.
#[derive(Clone, Copy)]
pub struct Hexagon {
    pub centre: Pos2,
    /// From the centre to a corner.
    pub radius: f32,
}

impl Hexagon {
    pub fn scaled(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, ..self }
    }

    pub fn contains(self, point: Pos2) -> bool {
        (0..6).all(|side| (point - self.centre).dot(towards(side)) <= self.radius * WIDTH / 2.0)
    }

    /// A square well inside it, which stands for it in the trace.
    pub fn core(self) -> Rect {
        Rect::from_center_size(self.centre, Vec2::splat(self.radius))
    }

    pub fn fill(self, painter: &Painter, paint: Color32) {
        painter.add(Shape::convex_polygon(self.corners(1.0).into(), paint, Stroke::NONE));
    }

    /// The line's width is in radii.
    pub fn outline(self, painter: &Painter, width: f32, ink: Color32) {
        painter.add(Shape::closed_line(self.corners(1.0).into(), (width * self.radius, ink)));
    }

    /// Clockwise from the top, so that each side begins at the corner of its number.
    fn corners(self, breadth: f32) -> [Pos2; 6] {
        std::array::from_fn(|corner| {
            let outwards = Vec2::angled((corner as f32 - 1.5) * TAU / 6.0);
            self.centre + outwards * vec2(breadth, 1.0) * self.radius
        })
    }
}

/// From the centre to the middle of a side, clockwise from the north-east.
fn towards(side: usize) -> Vec2 {
    Vec2::angled((side as f32 - 1.0) * TAU / 6.0)
}

/// How a tile looks.
#[derive(Clone, Copy)]
pub struct Face {
    values: Option<Values>,
    paint: Color32,
    owner: Option<Colour>,
    breadth: f32,
}

impl Face {
    /// In its owner's colour, with that colour's emblem.
    pub fn owned(values: Values, owner: Colour) -> Self {
        Self { values: Some(values), ..Self::back(owner) }
    }

    pub fn back(owner: Colour) -> Self {
        Self { values: None, paint: theme::paint_of(owner), owner: Some(owner), breadth: 1.0 }
    }

    /// Outside a game, in its tier's colour.
    pub fn plain(tile: Tile) -> Self {
        let paint = paint_of(tile.tier());
        Self { values: Some(tile.values()), paint, owner: None, breadth: 1.0 }
    }

    pub fn tinted(self, tint: Color32, share: f32) -> Self {
        Self { paint: mix(self.paint, tint, share), ..self }
    }

    /// Part of the way through turning over: at 0 it is seen edge on.
    pub fn narrowed(self, breadth: f32) -> Self {
        Self { breadth: breadth.max(0.08), ..self }
    }

    pub fn paint(self, painter: &Painter, at: Hexagon) {
        let fill = |points: Vec<Pos2>, light| {
            painter.add(Shape::convex_polygon(points, shade(self.paint, light), Stroke::NONE));
        };
        let (outer, inner) = (at.corners(self.breadth), at.scaled(0.9).corners(self.breadth));
        fill(outer.into(), 0.0);
        for (side, light) in [0.3, -0.2, -0.38, -0.26, 0.18, 0.45].into_iter().enumerate() {
            let next = (side + 1) % 6;
            fill(vec![outer[side], outer[next], inner[next], inner[side]], light);
        }
        // Spokes, so that each number is seen to belong to one side.
        let spoke = Stroke::new(at.radius * 0.02, shade(self.paint, -0.16));
        for corner in inner.into_iter().filter(|_| self.values.is_some()) {
            painter.line_segment([at.centre.lerp(corner, 0.3), corner], spoke);
        }
        // Type cannot be narrowed, so it shows only while there is room for it.
        if self.breadth < 0.6 {
            return;
        }
        if let Some(owner) = self.owner {
            let side = at.radius * if self.values.is_some() { 0.85 } else { 1.9 };
            painter.add(
                Tiles::new(owner).emblem(Rect::from_center_size(at.centre, Vec2::splat(side))),
            );
        }
        // In steps, since each size of type costs room in the font's texture.
        let size = (at.radius * 0.36).max((at.radius * 0.44).min(14.0));
        let font = theme::bold((size / 2.0).round().max(1.0) * 2.0);
        for (side, value) in self.values.into_iter().flat_map(Values::to_array).enumerate() {
            let reach = if value == Values::HIGHEST && side % 3 == 1 { 0.53 } else { 0.57 };
            let place = at.centre + towards(side) * vec2(self.breadth, 1.0) * reach * at.radius;
            painter.text(place, Align2::CENTER_CENTER, value, font.clone(), theme::WELL);
        }
    }
}

/// Pale, so that none is taken for a player's colour.
fn paint_of(tier: Tier) -> Color32 {
    match tier {
        Tier::Common => Color32::from_rgb(0xb4, 0xbc, 0xcc),
        Tier::Uncommon => Color32::from_rgb(0xa5, 0xd9, 0xbe),
        Tier::Rare => Color32::from_rgb(0x9f, 0xc8, 0xf5),
        Tier::Epic => Color32::from_rgb(0xcd, 0xab, 0xf2),
        Tier::Legendary => Color32::from_rgb(0xf7, 0xcf, 0x85),
    }
}

/// A tile as large as the area allows, with its name and tier. `owner` gives it their colour.
pub fn portrait(ui: &Ui, area: Rect, tile: Tile, owner: Option<Colour>) {
    const CAPTION: f32 = 46.0;
    const LARGEST: f32 = 96.0;
    if area.height() < CAPTION {
        return;
    }
    let (at, caption, [first, second]) = if area.height() < 3.5 * CAPTION {
        let radius = (area.height() / 2.0).min(area.width() / 4.5);
        let centre = area.left_center() + vec2(radius + GAP, 0.0);
        let beside = area.with_min_x(centre.x + radius + GAP);
        let caption = beside.shrink2(vec2(0.0, (area.height() - CAPTION) / 2.0));
        (Hexagon { centre, radius }, caption, [Align2::LEFT_TOP, Align2::LEFT_BOTTOM])
    } else {
        let radius = ((area.height() - CAPTION - GAP) / 2.0).min(LARGEST);
        let centre = area.center() - vec2(0.0, (CAPTION + GAP) / 2.0);
        let top = centre.y + radius + GAP;
        let caption = Rect::from_x_y_ranges(area.x_range(), top..=top + CAPTION);
        (Hexagon { centre, radius }, caption, [Align2::CENTER_TOP, Align2::CENTER_BOTTOM])
    };
    owner.map_or(Face::plain(tile), |it| Face::owned(tile.values(), it)).paint(ui.painter(), at);
    Text::bold(tile.name(), theme::HEADING).line(ui, caption, first);
    let about = msg!("window-tile-about", tier = tile.tier().name(), strength = tile.strength());
    Text::aside(about).colour(paint_of(tile.tier())).line(ui, caption, second);
}

/// A hidden hand, in a row from the left of the area.
pub fn paint_backs(ui: &Ui, area: Rect, owner: Colour, count: usize) {
    const LARGEST_HAND: f32 = 13.0;
    let step = (area.width() / LARGEST_HAND).min(area.height() * 0.8);
    for nth in 0..count {
        let centre = area.left_center() + vec2((nth as f32 + 0.5) * step, 0.0);
        Face::back(owner).paint(ui.painter(), Hexagon { centre, radius: step * 0.52 });
    }
}
