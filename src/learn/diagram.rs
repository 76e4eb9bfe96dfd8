//! Positions of Duo, written as rows of letters: `b` is blue, `y` is yellow and `.` is empty.

use yosumi_protocol::{Colour, Seat};

use crate::game::blokus::{
    Bitboard, Cell, Placement, Position, Rules, SetUp, Square, Tiling, Variant,
};

pub const BLUE: Seat = Seat(0);
pub const YELLOW: Seat = Seat(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Diagram {
    /// Where its top left letter is on the board.
    pub origin: Cell,
    pub rows: &'static [&'static str],
}

impl Diagram {
    /// Counted from the origin.
    fn cells(self, letter: char) -> impl Iterator<Item = Cell> {
        (0..).zip(self.rows).flat_map(move |(y, row)| {
            (0..).zip(row.chars()).filter(move |it| it.1 == letter).map(move |(x, _)| (x, y))
        })
    }

    pub fn squares(self, letter: char) -> Bitboard {
        let (left, top) = self.origin;
        self.cells(letter).filter_map(|(x, y)| Square::new(left + x, top + y)).collect()
    }

    /// A colour's pieces never share an edge, so each group of joined squares is one piece.
    fn pieces(self, letter: char) -> Vec<Placement> {
        let (mut left, mut pieces) = (self.squares(letter), Vec::new());
        while let Some(first) = left.squares().next() {
            let (mut piece, mut grown) = (Bitboard::default(), Bitboard::from_iter([first]));
            while grown != piece {
                (piece, grown) = (grown, grown | (grown.edge_neighbours() & left));
            }
            let squares = Vec::from_iter(piece.squares());
            pieces.push(Placement::from_squares(Tiling::Squares, &squares).expect("it is a piece"));
            left = left - piece;
        }
        pieces
    }

    /// With blue to move.
    pub fn position(self) -> Position {
        let empty = Position::new(Rules { variant: Variant::Duo, ..Rules::default() });
        let mut set_up = SetUp::new(&empty).expect("nobody is out");
        for (seat, letter) in [(BLUE, 'b'), (YELLOW, 'y')] {
            for piece in self.pieces(letter) {
                set_up.put(seat, piece.code()).expect("a colour has each piece once");
            }
        }
        set_up.set_turn(BLUE);
        *set_up.position()
    }
}

/// A small picture of a rule, in which blue tries the piece `B`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Picture(Diagram);

impl Picture {
    /// Its columns and rows.
    pub const SIZE: Cell = (5, 4);
    /// Blue's start square.
    const START: Cell = (1, 1);

    pub(super) fn new(rows: &'static [&'static str; 4]) -> Self {
        let (x, y) = Variant::Duo.start_squares()[BLUE.index()].cell();
        Self(Diagram { origin: (x - Self::START.0, y - Self::START.1), rows })
    }

    /// The cells of the pieces that lie there already.
    pub fn placed(self) -> [(Colour, Vec<Cell>); 2] {
        [(Colour::Blue, 'b'), (Colour::Yellow, 'y')]
            .map(|(colour, letter)| (colour, self.0.cells(letter).collect()))
    }

    pub fn tried(self) -> Vec<Cell> {
        self.0.cells('B').collect()
    }

    /// The square to cover, if the piece is blue's first.
    pub fn start(self) -> Option<Cell> {
        self.0.squares('b').is_empty().then_some(Self::START)
    }

    pub fn is_allowed(self) -> bool {
        self.0.pieces('B').iter().all(|piece| self.0.position().check(piece.code()).is_ok())
    }
}
