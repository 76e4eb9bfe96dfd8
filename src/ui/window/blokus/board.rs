//! Drawing the board and what lies on it.

use egui::{Align2, Color32, Mesh, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use yosumi_protocol::{Colour, Seat};

use super::grid::{Cell, Grid, View, cell_of};
use crate::{
    game::blokus::{Hand, MoveLine, Placement, Position},
    ui::window::{
        shell::trace,
        theme::{self, mix},
        widgets::Tiles,
    },
};

/// The rim holds the numbers of the columns and rows.
const RIM: f32 = 19.0;
/// The rim on the two sides without numbers.
const BARE_RIM: f32 = 9.0;
const SQUARE: Color32 = Color32::from_rgb(0x29, 0x31, 0x43);

/// A position, and how to show it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The lines that led to the position.
    pub lines: &'a [MoveLine],
    /// One for each seat.
    pub colours: &'a [Colour],
    pub view: View,
    /// Whether each piece carries the number of its move line.
    pub numbered: bool,
}

impl Scene<'_> {
    pub fn colour(&self, seat: Seat) -> Colour {
        self.colours.get(seat.index()).copied().unwrap_or(Colour::Blue)
    }

    /// The latest first.
    pub(super) fn placed(&self) -> impl Iterator<Item = (&MoveLine, Placement)> {
        self.lines.iter().rev().filter_map(|line| Some((line, line.played.placement()?)))
    }
}

pub struct Board<'a> {
    pub scene: Scene<'a>,
    pub grid: Grid,
    /// With the rim.
    pub outline: Rect,
    painter: Painter,
}

impl<'a> Board<'a> {
    pub fn new(ui: &Ui, area: Rect, scene: Scene<'a>) -> Self {
        Self::with_rim(ui, area, scene, RIM)
    }

    /// With no room for numbers.
    pub fn bare(ui: &Ui, area: Rect, scene: Scene<'a>) -> Self {
        Self::with_rim(ui, area, scene, BARE_RIM)
    }

    fn with_rim(ui: &Ui, area: Rect, scene: Scene<'a>, rim: f32) -> Self {
        let side = scene.position.rules().variant.board_side();
        let inside =
            Rect::from_min_max(area.min + Vec2::splat(rim), area.max - Vec2::splat(BARE_RIM));
        let grid = Grid::fit(inside, side, scene.view, ui.pixels_per_point());
        trace::spot(ui, "board", scene.lines.len(), grid.area);
        let outline = Rect::from_center_size(area.center(), Vec2::splat(area.size().min_elem()));
        Self { scene, grid, outline, painter: ui.painter().clone() }
    }

    /// The empty board and the pieces.
    pub fn paint(&self) {
        let Self { scene, grid, painter, .. } = self;
        painter.rect_filled(self.outline, theme::PANEL_ROUND, theme::PANEL);
        let mut squares = Mesh::default();
        let seam = painter.pixels_per_point().round().max(1.0) / painter.pixels_per_point();
        for cell in (0..grid.side).flat_map(|x| (0..grid.side).map(move |y| (x, y))) {
            let rect = grid.rect(cell);
            squares.add_colored_rect(
                Rect::from_min_max(rect.min, rect.max - Vec2::splat(seam)),
                SQUARE,
            );
        }
        painter.add(squares);
        for seat in scene.position.rules().variant.seats() {
            let tiles = Tiles::new(scene.colour(seat));
            let tiles = if scene.numbered { tiles.blank() } else { tiles };
            tiles
                .paint(painter, self.rects(scene.position.covered_by(seat).squares().map(cell_of)));
        }
    }

    /// The coordinates, the start squares, each colour's last piece, and any move numbers.
    pub fn annotate(&self) {
        self.number_rim();
        let Self { scene, grid, painter, .. } = self;
        for seat in scene.position.rules().variant.seats() {
            if scene.position.hand(seat) == Hand::FULL {
                let starts = scene.position.open_corners(seat).squares();
                let is_own = scene.position.rules().start_squares(seat).len() == 1;
                let ink = if is_own { theme::paint_of(scene.colour(seat)) } else { theme::MUTED };
                for rect in self.rects(starts.map(cell_of)) {
                    painter.circle_stroke(rect.center(), grid.step * 0.32, (grid.step * 0.08, ink));
                }
            }
            if let Some((_, last)) = scene.placed().find(|(line, _)| line.seat == seat) {
                let is_latest = scene.placed().next().is_some_and(|(line, _)| line.seat == seat);
                let width = grid.step * if is_latest { 0.11 } else { 0.055 };
                self.trace_edge(last.code().cells(), Stroke::new(width, Color32::WHITE));
            }
        }
        for (line, placement) in scene.placed().filter(|_| scene.numbered) {
            let font = theme::bold((grid.step * 0.48).round().max(1.0));
            for rect in self.rects(placement.code().cells()) {
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    line.ply,
                    font.clone(),
                    theme::WELL,
                );
            }
        }
    }

    fn number_rim(&self) {
        let Grid { area, step, side, .. } = self.grid;
        let sideways = self.scene.view.forth().apply((1, 0)).0 == 0;
        for along in (0..side).map(|index| (index as f32 + 0.5) * step) {
            let (x, y) = self.grid.cell_at(area.min + Vec2::splat(along));
            let (above, beside) = if sideways { (y, x) } else { (x, y) };
            for (offset, number) in
                [(vec2(along, -RIM / 2.0), above), (vec2(-RIM / 2.0, along), beside)]
            {
                let font = theme::font(theme::TINY - 1.0);
                self.painter.text(
                    area.min + offset,
                    Align2::CENTER_CENTER,
                    number + 1,
                    font,
                    theme::FAINT,
                );
            }
        }
    }

    /// Marks the corners where some piece of the seat still fits.
    pub fn mark_corners(&self, seat: Seat, live: impl Iterator<Item = Cell>) {
        let ink = theme::paint_of(self.scene.colour(seat));
        for rect in self.rects(live) {
            self.painter.circle_filled(rect.center(), self.grid.step * 0.15, ink);
        }
    }

    /// The held piece where it would land: solid if it may, and see-through if not.
    pub fn paint_ghost(&self, seat: Seat, cells: impl Iterator<Item = Cell> + Clone, legal: bool) {
        let tiles = Tiles::new(self.scene.colour(seat));
        let (tiles, edge) = match legal {
            true => (tiles.tinted(Color32::WHITE, 0.22), theme::GOOD),
            false => (tiles.tinted(theme::MUTED, 0.25).opacity(0.5), theme::BAD),
        };
        // Loose squares in a halo, so that it is not taken for a piece that has been played.
        self.trace_edge(cells.clone(), Stroke::new(self.grid.step * 0.3, theme::WELL));
        self.trace_edge(cells.clone(), Stroke::new(self.grid.step * 0.11, edge));
        tiles
            .paint(&self.painter, self.rects(cells).map(|rect| rect.shrink(self.grid.step * 0.11)));
    }

    pub fn cross_out(&self, cells: impl Iterator<Item = Cell>) {
        for rect in self.rects(cells) {
            self.painter.circle_filled(rect.center(), self.grid.step * 0.36, theme::WELL);
            let (arms, stroke) =
                (rect.shrink(self.grid.step * 0.33), (self.grid.step * 0.09, theme::BAD));
            self.painter.line_segment([arms.left_top(), arms.right_bottom()], stroke);
            self.painter.line_segment([arms.right_top(), arms.left_bottom()], stroke);
        }
    }

    /// Rings the squares that a first piece must reach.
    pub fn point_out(&self, cells: impl Iterator<Item = Cell>) {
        for rect in self.rects(cells) {
            self.painter.circle_stroke(
                rect.center(),
                self.grid.step * 0.55,
                (self.grid.step * 0.1, theme::BAD),
            );
        }
    }

    /// A piece that settles into place as `left` falls from 1 to 0.
    pub fn paint_landing(&self, seat: Seat, placement: Placement, left: f32) {
        let rects: Vec<Rect> = self.rects(placement.code().cells()).collect();
        let middle = rects.iter().fold(Rect::NOTHING, |all, rect| all.union(*rect)).center();
        let swell = 1.0 + 0.3 * left * left;
        let swollen = |rect: &Rect| {
            Rect::from_min_size(middle + (rect.min - middle) * swell, rect.size() * swell)
        };
        let tiles = Tiles::new(self.scene.colour(seat)).tinted(Color32::WHITE, 0.55 * left);
        tiles.paint(&self.painter, rects.iter().map(swollen));
    }

    /// Lights the rim in the colour that is to move here. `flare` from 0 to 1 widens it.
    pub fn glow(&self, seat: Seat, flare: f32) {
        let ink = mix(theme::paint_of(self.scene.colour(seat)), Color32::WHITE, 0.5 * flare);
        let stroke = Stroke::new(2.0 + 5.0 * flare, ink);
        self.painter.rect_stroke(self.outline, theme::PANEL_ROUND, stroke, StrokeKind::Outside);
    }

    /// A line round the outside of some cells.
    fn trace_edge(&self, cells: impl Iterator<Item = Cell> + Clone, stroke: Stroke) {
        for (x, y) in cells.clone() {
            let neighbours = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter();
            for outside in neighbours.filter(|&next| cells.clone().all(|cell| cell != next)) {
                let grown = |cell| self.grid.rect(cell).expand(stroke.width / 2.0);
                self.painter.rect_filled(grown((x, y)).intersect(grown(outside)), 0, stroke.color);
            }
        }
    }

    fn rects(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Rect> {
        cells.map(|cell| self.grid.rect(cell))
    }
}
