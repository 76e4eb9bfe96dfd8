//! Drawing the board, and the flips as they happen.

use egui::{Align2, Color32, Pos2, Rect, StrokeKind, Ui, vec2};
use yosumi_protocol::{Colour, Player};

use super::face::{Face, Hexagon, WIDTH};
use crate::{
    game::hexaflip::{Cell, HexaFlip, Move, Placed, opponent},
    store::WindowOptions,
    ui::window::{
        shell::trace,
        theme,
        widgets::{Fade, panel},
    },
};

const LANDING_SECONDS: f32 = 0.2;
const FLIP_SECONDS: f32 = 0.45;
/// The part of a cell that a tile covers.
const TILE: f32 = 0.95;

/// A game, and its players' colours.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a HexaFlip,
    pub colours: &'a [Colour],
}

impl Scene<'_> {
    pub fn colour(&self, player: Player) -> Colour {
        self.colours.get(player.index()).copied().unwrap_or(Colour::Blue)
    }
}

/// Where the cells are.
#[derive(Clone, Copy)]
pub struct Grid {
    outline: Rect,
    radius: f32,
}

impl Grid {
    pub fn place(self, cell: Cell) -> Hexagon {
        let shift = if cell.is_shifted() { 0.25 } else { -0.25 };
        let (across, down) = (f32::from(cell.column()) - 2.0 + shift, f32::from(cell.row()) - 2.0);
        let centre = self.outline.center() + vec2(across * WIDTH, down * 1.5) * self.radius;
        Hexagon { centre, radius: self.radius }
    }

    pub fn cell_at(self, point: Pos2) -> Option<Cell> {
        Cell::all().find(|&cell| self.place(cell).contains(point))
    }

    /// Lights the rim in the colour that is to move here.
    pub fn glow(self, ui: &Ui, colour: Colour) {
        let stroke = (2.0, theme::paint_of(colour));
        ui.painter().rect_stroke(self.outline, theme::PANEL_ROUND, stroke, StrokeKind::Outside);
    }

    /// A tile where it would land, and a ring round each that it would flip.
    pub fn paint_ghost(self, ui: &Ui, scene: Scene, player: Player, played: Move) {
        let (painter, colour) = (ui.painter(), scene.colour(player));
        for cell in scene.game.board().flips(player, played) {
            let place = self.place(cell);
            place.scaled(0.92).outline(painter, 0.2, theme::WELL);
            place.scaled(0.92).outline(painter, 0.12, theme::paint_of(colour));
            trace::spot(ui, "would-flip", cell, Rect::from_pos(place.centre));
        }
        // Smaller and in a halo, so that it is not taken for a tile that has been played.
        let place = self.place(played.cell);
        place.fill(painter, theme::WELL);
        place.scaled(TILE).outline(painter, 0.06, theme::GOOD);
        let face = Face::owned(played.values, colour).tinted(Color32::WHITE, 0.25);
        face.paint(painter, place.scaled(0.84));
        trace::spot(ui, "ghost", played, place.core());
    }
}

#[derive(Default)]
pub struct BoardView {
    /// How many moves it has shown. Those that it finds at first are not acted out.
    seen: Option<usize>,
    landings: [Fade; Cell::COUNT],
    flips: [Fade; Cell::COUNT],
}

impl BoardView {
    /// The board's width over its height.
    pub const SHAPE: f32 = 5.5 * WIDTH / 8.0;

    pub fn show(&mut self, ui: &Ui, area: Rect, scene: Scene, options: &WindowOptions) -> Grid {
        let lines = scene.game.lines();
        for line in lines.iter().skip(self.seen.replace(lines.len()).unwrap_or(lines.len())) {
            self.landings[line.played.cell.index()].start(ui, options);
            line.flipped.iter().for_each(|cell| self.flips[cell.index()].start(ui, options));
        }
        let inside = panel(ui, area);
        let radius = inside.height().min(inside.width() / Self::SHAPE) / 8.0;
        let grid = Grid { outline: area, radius };
        trace::spot(ui, "board", lines.len(), Rect::from_pos(area.min));
        for cell in Cell::all() {
            let place = grid.place(cell).scaled(TILE);
            place.fill(ui.painter(), theme::RAISED);
            let name = format_args!("cell-{}", cell.number());
            match scene.game.board().get(cell) {
                Some(placed) => {
                    self.face(ui, scene, cell, placed).paint(ui.painter(), place);
                    trace::spot(ui, name, placed.owner.0 + 1, place.core());
                }
                None => {
                    let (font, ink) = (theme::font((radius * 0.4).round().max(1.0)), theme::MUTED);
                    ui.painter().text(place.centre, Align2::CENTER_CENTER, cell, font, ink);
                    trace::spot(ui, name, "", place.core());
                }
            }
        }
        if let Some(last) = lines.last() {
            let is_at_rest = |cell: &&Cell| self.flip_left(ui, **cell).is_none();
            for &cell in last.flipped.iter().filter(is_at_rest) {
                grid.place(cell).scaled(TILE).outline(ui.painter(), 0.035, Color32::WHITE);
            }
            grid.place(last.played.cell).scaled(TILE).outline(ui.painter(), 0.1, Color32::WHITE);
        }
        grid
    }

    /// From 1 to 0. A tile waits to turn until the one that beat it has landed.
    fn flip_left(&self, ui: &Ui, cell: Cell) -> Option<f32> {
        let whole = LANDING_SECONDS + FLIP_SECONDS;
        self.flips[cell.index()].left(ui, whole).map(|left| (left * whole / FLIP_SECONDS).min(1.0))
    }

    fn face(&self, ui: &Ui, scene: Scene, cell: Cell, placed: Placed) -> Face {
        let face = |owner| Face::owned(placed.values, scene.colour(owner));
        if let Some(left) = self.flip_left(ui, cell) {
            let breadth = (left * std::f32::consts::PI).cos();
            let owner = if breadth < 0.0 { opponent(placed.owner) } else { placed.owner };
            return face(owner).narrowed(breadth.abs());
        }
        let landing = self.landings[cell.index()].left(ui, LANDING_SECONDS);
        face(placed.owner).tinted(Color32::WHITE, 0.7 * landing.unwrap_or(0.0))
    }
}
