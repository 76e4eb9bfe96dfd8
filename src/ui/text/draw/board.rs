//! The board, with its coordinates and marks.

use std::collections::HashMap;

use anstyle::{AnsiColor, Color, Style};
use yosumi_protocol::{Colour, Seat};

use super::{
    Block, DIM, REVERSE, fill, ink, letter, paint,
    pieces::preview_mark,
    triangles::{points_up, with_sides},
};
use crate::game::blokus::{Bitboard, Cell, Code, MoveLine, Position, Square, Tiling, Variant};

/// A roomy board must leave this many columns for what is beside it, or this many rows below.
const SPARE: (usize, usize) = (37, 20);
const FAULT: Style =
    AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::Magenta))).bold();

/// What to draw. Begin with [`Board::new`] and set the fields that matter.
///
/// A covered square shows its colour's letter, as a capital for each seat's last piece. `+` is an
/// open corner, `#` and `@` are the preview and its reference square, and `X` is a square at fault.
///
/// Where triangles have one column each, a capital is one that points up instead.
#[derive(Debug, Clone, Copy)]
pub struct Board<'a> {
    pub position: &'a Position,
    /// The colour of each seat.
    pub colours: &'a [Colour],
    /// The move lines that led here, for the last moves and the move numbers.
    pub lines: &'a [MoveLine],
    /// The seat whose open corners are marked.
    pub corners: Option<Seat>,
    /// The squares that a lesson wants covered, as `*`.
    pub stars: Bitboard,
    /// A placement that a seat is considering, legal or not.
    pub preview: Option<(Seat, Code)>,
    /// Writes each piece's ply on its reference square.
    pub numbered: bool,
    /// A column more to each cell: room to number every square, and to draw a triangle's sides.
    pub roomy: bool,
    /// Drawn last.
    pub overlay: &'a [Overlay],
}

/// A character on a cell, in a colour's ink or else dim.
pub type Overlay = (Square, Option<Colour>, char);

type Marks = HashMap<Cell, (Style, String)>;

impl<'a> Board<'a> {
    pub fn new(position: &'a Position, colours: &'a [Colour], lines: &'a [MoveLine]) -> Self {
        let (corners, preview) = (None, None);
        Self {
            position,
            colours,
            lines,
            corners,
            stars: Bitboard::default(),
            preview,
            numbered: false,
            roomy: false,
            overlay: &[],
        }
    }

    /// Whether a screen of this many columns and rows can afford a roomy board.
    pub fn has_room(variant: Variant, (columns, rows): (usize, usize)) -> bool {
        let (across, down) = (variant.geometry().columns().len(), variant.geometry().rows().len());
        match variant.tiling() {
            Tiling::Squares => columns >= 3 * across + SPARE.0,
            Tiling::Triangles if rows >= down + SPARE.1 => columns >= 2 * across + 4,
            Tiling::Triangles => columns >= 2 * across + SPARE.0,
        }
    }

    pub fn draw(&self) -> Block {
        let mut marks = Marks::new();
        self.mark_pieces(&mut marks);
        self.mark_aids(&mut marks);
        let geometry = self.position.rules().variant.geometry();
        let mut block: Block =
            self.heading().iter().map(|row| format!("   {}", row.trim_end())).collect();
        for y in geometry.rows().map(i32::from) {
            let mark = |x: u8| {
                let cell = geometry.square((x.into(), y))?.cell();
                Some(marks.remove(&cell).unwrap_or_else(|| (DIM, self.empty(cell).to_string())))
            };
            let cells: Vec<_> = geometry.columns().map(mark).collect();
            let row = self.row((geometry.columns().start.into(), y), &cells);
            block.push(format!("{:>2} {row}", y + 1));
        }
        block
    }

    fn tiling(&self) -> Tiling {
        self.position.rules().variant.tiling()
    }

    fn is_roomy(&self) -> bool {
        self.roomy || self.numbered
    }

    /// Whether only the case of a letter can tell which way a triangle points.
    fn lacks_sides(&self) -> bool {
        self.tiling() == Tiling::Triangles && !self.is_roomy()
    }

    /// An empty triangle is a dot where its weight is.
    fn empty(&self, cell: Cell) -> char {
        match self.tiling() {
            Tiling::Triangles if self.is_roomy() => ' ',
            Tiling::Triangles if !points_up(cell) => '\'',
            _ => '.',
        }
    }

    /// A cell's text in its columns.
    fn padded(&self, text: &str) -> String {
        match (self.tiling(), self.is_roomy()) {
            (Tiling::Squares, true) => format!("{text:^3}"),
            (Tiling::Triangles, false) => format!("{text:1}"),
            _ => format!("{text:>2}"),
        }
    }

    /// The columns' numbers. Those of triangles read downwards.
    fn heading(&self) -> Vec<String> {
        let numbers = self.position.rules().variant.geometry().columns().map(|x| x + 1);
        let row = |label: &dyn Fn(u8) -> Option<String>| {
            numbers.clone().map(|x| self.padded(&label(x).unwrap_or_default())).collect()
        };
        let has_room = |x: u8| self.is_roomy() || x < 10 || x % 2 == 1;
        match self.tiling() {
            Tiling::Squares => vec![row(&|x| has_room(x).then(|| format!("{x:>2}")))],
            Tiling::Triangles => vec![
                row(&|x| (x >= 10).then(|| (x / 10).to_string())),
                row(&|x| Some((x % 10).to_string())),
            ],
        }
    }

    fn row(&self, first: Cell, cells: &[Option<(Style, String)>]) -> String {
        if self.tiling() == Tiling::Triangles && self.is_roomy() {
            return with_sides(first, cells);
        }
        let draw = |cell: &Option<(Style, String)>| match cell {
            Some((style, text)) => paint(*style, self.padded(text)),
            None => self.padded(""),
        };
        cells.iter().map(draw).collect::<String>().trim_end().to_owned()
    }

    fn mark_pieces(&self, marks: &mut Marks) {
        for seat in self.position.rules().variant.seats() {
            let colour = self.colour(seat);
            let theirs = self.lines.iter().filter(|line| line.seat == seat);
            let placed = theirs.filter_map(|line| Some((line.ply, line.played.placement()?)));
            let placed = placed.filter(|(_, it)| self.position.placed(seat).contains(it));
            let last = placed.clone().next_back().map(|(_, placement)| placement);
            for square in self.position.covered_by(seat).squares() {
                let is_last = last.is_some_and(|last| last.squares().any(|it| it == square));
                let (style, is_capital) = match (self.lacks_sides(), is_last) {
                    (true, true) => (fill(colour).bold().underline(), points_up(square.cell())),
                    (true, false) => (fill(colour), points_up(square.cell())),
                    (false, true) => (fill(colour).bold(), true),
                    (false, false) => (fill(colour), false),
                };
                let letter = letter(colour);
                let letter = if is_capital { letter } else { letter.to_ascii_lowercase() };
                marks.insert(square.cell(), (style, letter.to_string()));
            }
            for (ply, placement) in placed.filter(|_| self.numbered) {
                let number = match self.tiling() {
                    Tiling::Squares => format!("{ply:>2}"),
                    Tiling::Triangles => (ply % 100).to_string(),
                };
                marks.insert(placement.code().reference(), (fill(colour), number));
            }
        }
    }

    fn mark_aids(&self, marks: &mut Marks) {
        let mut mark = |cell, style, mark: char| _ = marks.insert(cell, (style, mark.to_string()));
        if let Some(seat) = self.corners {
            for square in self.position.open_corners(seat).squares() {
                mark(square.cell(), ink(self.colour(seat)), '+');
            }
        }
        for square in self.stars.squares() {
            mark(square.cell(), REVERSE, '*');
        }
        if let Some((seat, code)) = self.preview {
            let style = AnsiColor::Black.on(AnsiColor::BrightWhite);
            for cell in code.cells() {
                mark(cell, style, preview_mark(self.tiling(), cell, code.reference()));
            }
            let faults = self.position.check_for(seat, code).err();
            for square in faults.into_iter().flat_map(|illegal| illegal.squares) {
                mark(square.cell(), FAULT, 'X');
            }
        }
        for &(square, colour, character) in self.overlay {
            // A covered cell keeps its background, so that it still looks covered.
            let covered = self.position.seat_at(square).map(|seat| fill(self.colour(seat)));
            mark(square.cell(), covered.or(colour.map(ink)).unwrap_or(DIM), character);
        }
    }

    fn colour(&self, seat: Seat) -> Colour {
        let usual = Colour::ALL[seat.index() % Colour::ALL.len()];
        self.colours.get(seat.index()).copied().unwrap_or(usual)
    }
}
