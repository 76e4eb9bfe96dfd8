//! What a coach draws over the board. Marks differ in shape, so that none depends on its colour.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use yosumi_protocol::{Colour, Seat};

use super::{
    Access, Areas, Scene, Workbench, arranging::clicked_piece, board::Board, pen::rect_of, pieces,
};
use crate::{
    game::blokus::{Bitboard, Code, Orientation, Piece, Placement, Square},
    store::WindowOptions,
    ui::window::{
        shell::trace,
        theme,
        widgets::{Outline, Tiles},
    },
};

#[derive(Clone, Copy)]
pub enum Mark {
    /// A move that is not on the board: small tiles in a dashed outline, and a star.
    Suggested(Seat, Placement),
    /// A solid outline, with a badge unless its sign is empty.
    Played(Placement, Color32, &'static str),
    Rings(Bitboard, Color32),
    /// The cells that a seat can reach, and those of them that it would reach first.
    Reach {
        seat: Seat,
        cells: Bitboard,
        first: Bitboard,
    },
}

/// What a person did on the board of a record.
pub enum Touch {
    Placed(Code),
    /// They clicked the piece that covers this square.
    Piece(Square),
}

impl Workbench {
    /// Like [`show`](Self::show), with marks over the board, the first lowest.
    pub fn show_marked(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        scene: Scene,
        hand: (Seat, Access),
        options: &WindowOptions,
        marks: &[Mark],
    ) -> Option<Code> {
        let board = Board::new(ui, areas.board, scene);
        self.show_marked_on(ui, areas, &board, hand, options, marks)
    }

    /// Like [`show_marked`](Self::show_marked), and with an empty hand a piece can be clicked.
    pub fn browse(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        scene: Scene,
        hand: (Seat, Access),
        options: &WindowOptions,
        marks: &[Mark],
    ) -> Option<Touch> {
        let (board, was_holding) = (Board::new(ui, areas.board, scene), self.is_holding());
        let placed = self.show_marked_on(ui, areas, &board, hand, options, marks);
        let clicked = (!was_holding).then(|| clicked_piece(ui, &board, theme::MUTED)).flatten();
        placed.map(Touch::Placed).or(clicked.map(Touch::Piece))
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    fn show_marked_on(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        board: &Board,
        hand: (Seat, Access),
        options: &WindowOptions,
        marks: &[Mark],
    ) -> Option<Code> {
        let placed = self.show_on(ui, areas, board, hand, options);
        let held = self.held.and_then(|held| held.code(&board.grid)?.placement());
        let suggested = marks.iter().filter_map(|mark| match *mark {
            Mark::Suggested(_, placement) => Some(placement),
            _ => None,
        });
        let in_use: Bitboard = suggested.chain(held).flat_map(|it| it.squares()).collect();
        marks.iter().for_each(|mark| mark.paint(ui, board, in_use));
        marks.iter().for_each(|mark| mark.paint_badge(ui, board));
        placed
    }
}

impl Mark {
    /// The map leaves out the cells `in_use`, which show a piece.
    fn paint(self, ui: &Ui, board: &Board, in_use: Bitboard) {
        let (painter, grid, size) = (ui.painter(), board.grid, board.grid.pen.cell_size());
        match self {
            Self::Suggested(seat, placement) => {
                let cells = placement.cells().map(|cell| grid.outline(cell));
                let small = cells.map(|cell| cell.scaled(cell.centre(), 0.56));
                let (mut shadow, pixel) = (Mesh::default(), 1.0 / ui.pixels_per_point());
                for cell in small.clone() {
                    cell.inset(-size * 0.07).fill_flat(&mut shadow, theme::WELL, pixel);
                }
                painter.add(shadow);
                let tiles = Tiles::new(board.scene.colour(seat)).tinted(Color32::WHITE, 0.25);
                tiles.blank().paint(painter, small);
                let seen = placement.cells().map(|cell| grid.seen(cell));
                let sides = grid.tiling().border(seen).into_iter();
                let sides: Vec<_> = sides.map(|side| side.map(|end| grid.pen.at(end))).collect();
                paint_dashed(painter, &sides, (size * 0.09).max(2.0));
            }
            Self::Played(placement, ink, _) => {
                board.border(placement.cells(), 0.22, theme::WELL);
                board.border(placement.cells(), 0.12, ink);
            }
            Self::Rings(squares, ink) => {
                for centre in squares.squares().map(|it| grid.outline(it.cell()).centre()) {
                    painter.circle_stroke(centre, size * 0.3, (size * 0.18, theme::WELL));
                    painter.circle_stroke(centre, size * 0.3, (size * 0.09, ink));
                }
            }
            Self::Reach { seat, cells, first } => {
                let outlines = (cells - in_use).squares().map(|it| (it, grid.outline(it.cell())));
                let colour = board.scene.colour(seat);
                let (mut wash, pixel) = (Mesh::default(), 1.0 / ui.pixels_per_point());
                let mut emblems = Vec::new();
                for (square, cell) in outlines {
                    if first.contains(square) {
                        let ink = theme::paint_of(colour).gamma_multiply(0.24);
                        cell.inset(0.5).fill_flat(&mut wash, ink, pixel);
                    }
                    emblems.push(reach_emblem(&cell, seat, colour, first.contains(square)));
                }
                painter.add(wash);
                painter.extend(emblems);
            }
        }
    }

    /// A played move's is at its top right and a suggested one's at its bottom left, so that both
    /// show where the two overlap.
    fn paint_badge(self, ui: &Ui, board: &Board) {
        let radius = (board.grid.pen.cell_size() * 0.32).clamp(9.0, 13.0);
        let corner = |placement: Placement, towards: Vec2| {
            let centres = placement.cells().map(|cell| board.grid.outline(cell).centre());
            let along = |at: &Pos2| at.to_vec2().dot(towards);
            let farthest = centres.max_by(|a, b| along(a).total_cmp(&along(b)));
            farthest.unwrap_or_default() + towards * board.grid.pen.cell_size() * 0.42
        };
        let (name, placement, at) = match self {
            Self::Suggested(_, placement) => {
                let at = corner(placement, vec2(-1.0, 1.0));
                paint_star(ui.painter(), at, radius);
                ("mark-suggested", placement, at)
            }
            Self::Played(placement, ink, sign) if !sign.is_empty() => {
                let at = corner(placement, vec2(1.0, -1.0));
                paint_sign(ui.painter(), at, radius, ink, sign);
                ("mark-played", placement, at)
            }
            _ => return,
        };
        trace::spot(ui, name, placement, Rect::from_center_size(at, Vec2::ZERO));
    }
}

/// Each seat has its own quarter of the cell.
fn reach_emblem(cell: &Outline, seat: Seat, colour: Colour, is_first: bool) -> Shape {
    let quarter = [vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0)];
    let spread = if cell.is_square() { 0.2 } else { 0.15 };
    let centre = cell.centre() + quarter[seat.index()] * cell.size() * spread;
    let tiles = Tiles::new(colour).tinted(Color32::WHITE, 0.35);
    let tiles = tiles.opacity(if is_first { 1.0 } else { 0.6 });
    tiles.emblem(Rect::from_center_size(centre, Vec2::splat(cell.size() * 0.7)))
}

/// Each side has a dash at both ends and one in the middle, so that every corner is drawn.
fn paint_dashed(painter: &Painter, sides: &[[Pos2; 2]], width: f32) {
    for &side in sides {
        painter.line_segment(side, (width + 2.0, theme::WELL));
    }
    for &[from, to] in sides {
        for dash in [[0.0, 0.15], [0.35, 0.65], [0.85, 1.0]] {
            painter.line_segment(dash.map(|part| from.lerp(to, part)), (width, theme::GOOD));
        }
    }
}

/// The badge of a suggested move.
pub fn paint_star(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle(centre, radius, theme::GOOD, (1.5, theme::WELL));
    let point = |tenth: u8, length: f32| {
        let angle = (f32::from(tenth) / 10.0 - 0.25) * std::f32::consts::TAU;
        centre + Vec2::angled(angle) * radius * length
    };
    // Five darts, since only convex shapes are filled smoothly.
    for tip in [0, 2, 4, 6, 8] {
        let dart =
            vec![point(tip, 0.66), point(tip + 1, 0.3), point(tip + 5, 0.2), point(tip + 9, 0.3)];
        painter.add(Shape::convex_polygon(dart, theme::WELL, Stroke::NONE));
    }
}

/// The badge of a graded move.
pub fn paint_sign(painter: &Painter, centre: Pos2, radius: f32, ink: Color32, sign: &str) {
    painter.circle(centre, radius, ink, (1.5, theme::WELL));
    let font = theme::bold((radius * 1.25).round());
    painter.text(centre, Align2::CENTER_CENTER, sign, font, theme::WELL);
}

/// A small picture of a piece. Pieces in areas of one size are drawn to one scale.
pub fn paint_piece(
    painter: &Painter,
    area: Rect,
    piece: Piece,
    orientation: Orientation,
    colour: Colour,
) {
    let size =
        rect_of(piece.tiling().bounds(piece.cells(orientation))).size().max(Vec2::splat(4.0));
    let step = (area.size() / size).min_elem().floor();
    Tiles::new(colour).paint(painter, pieces::centred(piece, orientation, area.center(), step));
}
