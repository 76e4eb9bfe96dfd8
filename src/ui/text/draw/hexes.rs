//! HexaFlip's tiles and board. A hexagon is nine columns wide, and shares its walls on the board.
//!
//! ```text
//!    / \
//!  /1   7\
//! |4  B  2|
//!  \4  10/
//!    \ /
//! ```

use anstyle::Style;
use yosumi_protocol::Colour;

use super::{BOLD, Block, DIM, REVERSE, fill, letter, paint, width};
use crate::game::hexaflip::{Cell, HexaFlip, Side, Values};

const TILE_WIDTH: usize = 9;
/// From one cell to the next in its row, and from one row to the next.
const PITCH: (usize, usize) = (8, 3);
/// The strokes of a hexagon's outline, by row and column.
const OUTLINE: [(usize, usize, char); 10] = [
    (0, 3, '/'),
    (0, 5, '\\'),
    (1, 1, '/'),
    (1, 7, '\\'),
    (2, 0, '|'),
    (2, 8, '|'),
    (3, 1, '\\'),
    (3, 7, '/'),
    (4, 3, '\\'),
    (4, 5, '/'),
];

/// The three rows inside a hexagon: five, seven and five columns of ASCII.
type Face = [String; 3];

/// `centre` has at most three characters.
fn face(values: Values, centre: &str) -> Face {
    let row = |left: Side, middle: &str, right: Side| {
        format!("{:<2}{middle}{:>2}", values[left], values[right])
    };
    [
        row(Side::NorthWest, " ", Side::NorthEast),
        row(Side::West, &format!("{centre:^3}"), Side::East),
        row(Side::SouthWest, " ", Side::SouthEast),
    ]
}

/// Characters with their styles, on which hexagons may overlap.
#[derive(Default)]
struct Canvas(Vec<Vec<(Style, char)>>);

impl Canvas {
    fn put(&mut self, row: usize, column: usize, style: Style, c: char) {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let row = &mut self.0[row];
        row.resize(row.len().max(column + 1), (Style::new(), ' '));
        row[column] = (style, c);
    }

    fn hexagon(&mut self, (left, top): (usize, usize), face: &Face, styles: [Style; 3]) {
        OUTLINE.iter().for_each(|&(row, column, c)| self.put(top + row, left + column, DIM, c));
        for ((row, text), style) in (top + 1..).zip(face).zip(styles) {
            let start = left + (TILE_WIDTH - text.len()) / 2;
            (start..).zip(text.chars()).for_each(|(column, c)| self.put(row, column, style, c));
        }
    }

    fn into_block(self) -> Block {
        let run =
            |run: &[(Style, char)]| paint(run[0].0, String::from_iter(run.iter().map(|it| it.1)));
        self.0.iter().map(|row| row.chunk_by(|a, b| a.0 == b.0).map(run).collect()).collect()
    }
}

/// One tile, five rows high, with up to three characters in its centre.
pub fn tile(values: Values, centre: &str, style: Style) -> Block {
    let mut canvas = Canvas::default();
    canvas.hexagon((0, 0), &face(values, centre), [style; 3]);
    canvas.into_block()
}

/// The same without its two tips, three rows high.
pub fn small_tile(values: Values, centre: &str, style: Style) -> Block {
    Block(tile(values, centre, style).0[1..4].to_vec())
}

/// A tile with captions under it, all centred in this many columns, for [`Block::shelved`].
pub fn card(tile: Block, captions: &[String], columns: usize) -> Block {
    let indent = |used: usize| " ".repeat(columns.saturating_sub(used) / 2);
    let tile = tile.0.iter().map(|row| indent(TILE_WIDTH) + row);
    let captions = captions.iter().map(|caption| indent(width(caption)) + caption);
    tile.chain(captions).map(|row| super::pad(&row, columns)).collect()
}

/// What to draw, in 45 columns and 17 rows. Begin with [`Honeycomb::new`].
///
/// An empty cell shows its number. A tile shows its owner's letter: `[B]` for the last one played,
/// and `*B*` for each that it flipped.
#[derive(Debug, Clone, Copy)]
pub struct Honeycomb<'a> {
    pub game: &'a HexaFlip,
    /// The colour of each player.
    pub colours: &'a [Colour],
    /// A tile that the mover is considering. Each cell shows how many tiles it would flip there.
    pub chosen: Option<Values>,
    /// Writes each tile's ply in place of its values, which leave no room for it.
    pub numbered: bool,
}

impl<'a> Honeycomb<'a> {
    pub fn new(game: &'a HexaFlip, colours: &'a [Colour]) -> Self {
        Self { game, colours, chosen: None, numbered: false }
    }

    pub fn draw(&self) -> Block {
        let mut canvas = Canvas::default();
        for cell in Cell::all() {
            let shift = if cell.is_shifted() { PITCH.0 / 2 } else { 0 };
            let at =
                (usize::from(cell.column()) * PITCH.0 + shift, usize::from(cell.row()) * PITCH.1);
            let (face, styles) = self.placed(cell).unwrap_or_else(|| self.empty(cell));
            canvas.hexagon(at, &face, styles);
        }
        canvas.into_block()
    }

    fn placed(&self, cell: Cell) -> Option<(Face, [Style; 3])> {
        let (placed, lines) = (self.game.board().get(cell)?, self.game.lines());
        let (owner, last) = (placed.owner.index(), lines.last()?);
        let colour = self.colours.get(owner).copied().unwrap_or(Colour::ALL[owner]);
        let (mark, style) = (letter(colour), fill(colour));
        if self.numbered {
            let ply = lines.iter().find(|line| line.played.cell == cell)?.ply;
            let face = [format!("{mark:^5}"), format!("{:^7}", format!("#{ply}")), " ".repeat(5)];
            return Some((face, [style; 3]));
        }
        let (centre, style) = match () {
            _ if last.played.cell == cell => (format!("[{mark}]"), style.bold()),
            _ if last.flipped.contains(&cell) => (format!("*{mark}*"), style.bold()),
            _ => (mark.to_string(), style),
        };
        Some((face(placed.values, &centre), [style; 3]))
    }

    fn empty(&self, cell: Cell) -> (Face, [Style; 3]) {
        let flips = self.chosen.map_or(0, |values| self.game.would_flip(values, cell).len());
        let gain = if flips > 0 { format!("+{flips} ") } else { String::new() };
        ([String::new(), format!("{cell:^3}"), gain], [BOLD, BOLD, REVERSE])
    }
}
