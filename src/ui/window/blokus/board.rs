//! Drawing the board and what lies on it.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2};
use yosumi_protocol::{Colour, Seat};

use super::grid::{Grid, View};
use crate::{
    game::blokus::{Cell, MoveLine, Placement, Position, Square},
    ui::window::{
        shell::trace,
        theme::{self, mix},
        widgets::{Outline, Tiles},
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

    /// The moves whose pieces are still on the board, the latest first.
    pub(super) fn placed(&self) -> impl Iterator<Item = (&MoveLine, Placement)> {
        let placed = self.lines.iter().rev().filter_map(|it| Some((it, it.played.placement()?)));
        placed.filter(|(line, placement)| self.position.placed(line.seat).contains(placement))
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
        let geometry = scene.position.rules().variant.geometry();
        let inside =
            Rect::from_min_max(area.min + Vec2::splat(rim), area.max - Vec2::splat(BARE_RIM));
        let grid = Grid::fit(inside, geometry, scene.view, ui.pixels_per_point());
        trace::spot(ui, "board", scene.lines.len(), grid.area);
        let outline = Rect::from_center_size(area.center(), Vec2::splat(area.size().min_elem()));
        Self { scene, grid, outline, painter: ui.painter().clone() }
    }

    /// The empty board and the pieces.
    pub fn paint(&self) {
        let Self { scene, grid, painter, .. } = self;
        painter.rect_filled(self.outline, theme::PANEL_ROUND, theme::PANEL);
        let mut mesh = Mesh::default();
        let pixel = 1.0 / painter.pixels_per_point();
        let seam = painter.pixels_per_point().round().max(1.0) * pixel;
        for square in grid.geometry.squares().squares() {
            let cell = grid.pen.outline(square.cell());
            let cell = match cell.is_square() {
                true => {
                    let Rect { min, max } = cell.bounds();
                    Rect::from_min_max(min, max - Vec2::splat(seam)).into()
                }
                false => cell.inset(seam * 0.6),
            };
            cell.fill_flat(&mut mesh, SQUARE, pixel);
        }
        painter.add(mesh);
        for seat in scene.position.rules().variant.seats() {
            let tiles = Tiles::new(scene.colour(seat));
            let tiles = if scene.numbered { tiles.blank() } else { tiles };
            let covered = scene.position.covered_by(seat).squares();
            tiles.paint(painter, self.outlines(covered.map(Square::cell)));
        }
    }

    /// The coordinates, the start squares, each colour's last piece, and any move numbers.
    pub fn annotate(&self) {
        self.number_rim();
        let (Self { scene, painter, .. }, size) = (self, self.grid.pen.cell_size());
        for seat in scene.position.rules().variant.seats() {
            if scene.position.placed(seat).is_empty() {
                let starts = scene.position.open_corners(seat).squares();
                let is_own = scene.position.rules().start_squares(seat).len() == 1;
                let ink = if is_own { theme::paint_of(scene.colour(seat)) } else { theme::MUTED };
                for centre in self.centres(starts.map(Square::cell)) {
                    painter.circle_stroke(centre, size * 0.32, (size * 0.08, ink));
                }
            }
            if let Some((_, last)) = scene.placed().find(|(line, _)| line.seat == seat) {
                let is_latest = scene.placed().next().is_some_and(|(line, _)| line.seat == seat);
                self.border(last.cells(), if is_latest { 0.11 } else { 0.055 }, Color32::WHITE);
            }
        }
        for (line, placement) in scene.placed().filter(|_| scene.numbered) {
            let font = theme::bold((size * 0.48).round().max(1.0));
            for centre in self.centres(placement.cells()) {
                painter.text(centre, Align2::CENTER_CENTER, line.ply, font.clone(), theme::WELL);
            }
        }
    }

    /// A hexagon that is turned so that its rows slant has no numbers.
    fn number_rim(&self) {
        let Grid { area, geometry, pen, forth, back } = self.grid;
        let (across, down) = forth.turn((1.0, 0.0));
        if across != 0.0 && down != 0.0 {
            return;
        }
        // The column and the row as they are seen, by the board's own numbers.
        let numbers = |seen: Cell| {
            let (x, y) = geometry.turn_cell(seen, back);
            if across == 0.0 { (y + 1, x + 1) } else { (x + 1, y + 1) }
        };
        let write = |at: Pos2, number: i32| {
            let font = theme::font(theme::TINY - 1.0);
            self.painter.text(at, Align2::CENTER_CENTER, number, font, theme::FAINT);
        };
        // Triangles overlap their neighbours' columns, so every other one has room for a number.
        for x in geometry.columns().step_by(pen.tiling.class_count()).map(i32::from) {
            let at = pos2(pen.outline((x, 0)).centre().x, area.top() - RIM / 2.0);
            write(at, numbers((x, 0)).0);
        }
        for y in geometry.rows().map(i32::from) {
            let mut row = geometry.columns().filter_map(|x| geometry.square((x.into(), y)));
            let Some(first) = row.next().map(Square::cell) else { continue };
            let at = pen.outline(first).bounds().left_center() - Vec2::X * RIM / 2.0;
            write(at, numbers(first).1);
        }
    }

    /// Marks the corners where some piece of the seat still fits.
    pub fn mark_corners(&self, seat: Seat, live: impl Iterator<Item = Cell>) {
        let ink = theme::paint_of(self.scene.colour(seat));
        for centre in self.centres(live) {
            self.painter.circle_filled(centre, self.grid.pen.cell_size() * 0.15, ink);
        }
    }

    /// The held piece where it would land: solid if it may, and see-through if not.
    pub fn paint_ghost(&self, seat: Seat, cells: impl Iterator<Item = Cell> + Clone, legal: bool) {
        let tiles = Tiles::new(self.scene.colour(seat));
        let (tiles, edge) = match legal {
            true => (tiles.tinted(Color32::WHITE, 0.22), theme::GOOD),
            false => (tiles.tinted(theme::MUTED, 0.25).opacity(0.5), theme::BAD),
        };
        // Loose cells in a halo, so that it is not taken for a piece that has been played.
        self.border(cells.clone(), 0.3, theme::WELL);
        self.border(cells.clone(), 0.11, edge);
        tiles.paint(&self.painter, self.outlines(cells).map(|it| it.scaled(it.centre(), 0.78)));
    }

    pub fn cross_out(&self, cells: impl Iterator<Item = Cell>) {
        let size = self.grid.pen.cell_size();
        for centre in self.centres(cells) {
            self.painter.circle_filled(centre, size * 0.36, theme::WELL);
            let arms = Rect::from_center_size(centre, Vec2::splat(size * 0.34));
            let stroke = (size * 0.09, theme::BAD);
            self.painter.line_segment([arms.left_top(), arms.right_bottom()], stroke);
            self.painter.line_segment([arms.right_top(), arms.left_bottom()], stroke);
        }
    }

    /// Rings the squares that a first piece must reach.
    pub fn point_out(&self, cells: impl Iterator<Item = Cell>) {
        let size = self.grid.pen.cell_size();
        for centre in self.centres(cells) {
            self.painter.circle_stroke(centre, size * 0.55, (size * 0.1, theme::BAD));
        }
    }

    /// A piece that settles into place as `left` falls from 1 to 0.
    pub fn paint_landing(&self, seat: Seat, placement: Placement, left: f32) {
        let cells = || self.outlines(placement.cells());
        let middle = cells().fold(Rect::NOTHING, |all, cell| all.union(cell.bounds())).center();
        let tiles = Tiles::new(self.scene.colour(seat)).tinted(Color32::WHITE, 0.55 * left);
        tiles.paint(&self.painter, cells().map(|it| it.scaled(middle, 1.0 + 0.3 * left * left)));
    }

    /// Lights the rim in the colour that is to move here. `flare` from 0 to 1 widens it.
    pub fn glow(&self, seat: Seat, flare: f32) {
        let ink = mix(theme::paint_of(self.scene.colour(seat)), Color32::WHITE, 0.5 * flare);
        let stroke = Stroke::new(2.0 + 5.0 * flare, ink);
        self.painter.rect_stroke(self.outline, theme::PANEL_ROUND, stroke, StrokeKind::Outside);
    }

    /// A line round the outside of some cells. Its width is a share of a cell's.
    pub fn border(&self, cells: impl Iterator<Item = Cell>, width: f32, ink: Color32) {
        let stroke = Stroke::new(self.grid.pen.cell_size() * width, ink);
        self.grid.pen.border(&self.painter, cells.map(|cell| self.grid.seen(cell)), stroke);
    }

    fn outlines(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Outline> {
        cells.map(|cell| self.grid.outline(cell))
    }

    fn centres(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Pos2> {
        self.outlines(cells).map(|outline| outline.centre())
    }
}
