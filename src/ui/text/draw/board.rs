//! The board, with its coordinates and marks.

use anstyle::{AnsiColor, Color, Style};
use yosumi_protocol::{Colour, Seat};

use super::{Block, DIM, fill, ink, letter, paint};
use crate::game::blokus::{Code, MoveLine, Position, Square};

const FAULT: Style =
    AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::Magenta))).bold();

/// What to draw. Begin with [`Board::new`] and set the fields that matter.
///
/// A covered square shows its colour's letter, as a capital for each seat's last piece. `+` is an
/// open corner, `#` and `@` are the preview and its reference square, and `X` is a square at fault.
#[derive(Debug, Clone, Copy)]
pub struct Board<'a> {
    pub position: &'a Position,
    /// The colour of each seat.
    pub colours: &'a [Colour],
    /// The move lines that led here, for the last moves and the move numbers.
    pub lines: &'a [MoveLine],
    /// The seat whose open corners are marked.
    pub corners: Option<Seat>,
    /// A placement that a seat is considering, legal or not.
    pub preview: Option<(Seat, Code)>,
    /// Writes each piece's ply on its reference square.
    pub numbered: bool,
    /// Three columns to a square and not two, which leaves room to number every column.
    pub roomy: bool,
}

impl<'a> Board<'a> {
    pub fn new(position: &'a Position, colours: &'a [Colour], lines: &'a [MoveLine]) -> Self {
        let (corners, preview) = (None, None);
        Self { position, colours, lines, corners, preview, numbered: false, roomy: false }
    }

    pub fn draw(&self) -> Block {
        let side = usize::from(self.position.rules().variant.board_side());
        let mut marks = vec![vec![(DIM, ".".to_owned()); side]; side];
        let mut mark = |(x, y): (i32, i32), style: Style, text: &dyn ToString| {
            let row = usize::try_from(y).ok().and_then(|y| marks.get_mut(y));
            if let Some(cell) = row.and_then(|row| row.get_mut(usize::try_from(x).ok()?)) {
                *cell = (style, text.to_string());
            }
        };
        self.mark_pieces(&mut mark);
        self.mark_aids(&mut mark);

        let roomy = self.roomy || self.numbered;
        let cell = |text: &str| if roomy { format!("{text:^3}") } else { format!("{text:>2}") };
        let has_room = |x: usize| roomy || x < 10 || x % 2 == 1;
        let label = |x: usize| cell(&if has_room(x) { format!("{x:>2}") } else { String::new() });
        let heading: String = (1..=side).map(label).collect();
        let mut block = Block(vec![format!("   {}", heading.trim_end())]);
        for (y, row) in (1..).zip(&marks) {
            let cells: String = row.iter().map(|(style, text)| paint(*style, cell(text))).collect();
            block.push(format!("{y:>2} {cells}"));
        }
        block
    }

    fn mark_pieces(&self, mark: &mut impl FnMut((i32, i32), Style, &dyn ToString)) {
        for seat in self.position.rules().variant.seats() {
            let colour = self.colour(seat);
            for square in self.position.covered_by(seat).squares() {
                mark(cell_of(square), fill(colour), &letter(colour).to_ascii_lowercase());
            }
            let theirs = self.lines.iter().filter(|line| line.seat == seat);
            let placed = theirs.filter_map(|line| Some((line.ply, line.played.placement()?)));
            for square in placed.clone().next_back().iter().flat_map(|(_, last)| last.squares()) {
                mark(cell_of(square), fill(colour).bold(), &letter(colour));
            }
            for (ply, placement) in placed.filter(|_| self.numbered) {
                mark(reference_of(placement.code()), fill(colour), &format!("{ply:>2}"));
            }
        }
    }

    fn mark_aids(&self, mark: &mut impl FnMut((i32, i32), Style, &dyn ToString)) {
        if let Some(seat) = self.corners {
            for square in self.position.open_corners(seat).squares() {
                mark(cell_of(square), ink(self.colour(seat)), &'+');
            }
        }
        if let Some((seat, code)) = self.preview {
            let style = AnsiColor::Black.on(AnsiColor::BrightWhite);
            code.cells().for_each(|cell| mark(cell, style, &'#'));
            mark(reference_of(code), style, &'@');
            let faults = self.position.check_for(seat, code).err();
            for square in faults.into_iter().flat_map(|illegal| illegal.squares) {
                mark(cell_of(square), FAULT, &'X');
            }
        }
    }

    fn colour(&self, seat: Seat) -> Colour {
        let usual = Colour::ALL[seat.index() % Colour::ALL.len()];
        self.colours.get(seat.index()).copied().unwrap_or(usual)
    }
}

fn cell_of(square: Square) -> (i32, i32) {
    (square.x().into(), square.y().into())
}

fn reference_of(code: Code) -> (i32, i32) {
    (i32::from(code.x) - 1, i32::from(code.y) - 1)
}
