//! Where a piece lies: as people write it ([`Code`]) and as the rules hold it ([`Placement`]).

use std::{fmt, str::FromStr, sync::LazyLock};

use super::{Orientation, Piece, Square, square::SIDE};

/// One of the 91 distinct outlines.
pub(super) struct Shape {
    pub piece: Piece,
    /// The lowest orientation that gives it.
    orientation: Orientation,
    /// Sorted offsets from the top left of its bounding box.
    pub cells: Vec<(u8, u8)>,
    /// Where the reference square is in that box.
    reference: (u8, u8),
}

pub(super) static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let mut shapes: Vec<Shape> = Vec::new();
    for piece in Piece::all() {
        for orientation in Orientation::all() {
            let ((left, top), cells) = outline(piece.offsets(orientation));
            if shapes.iter().all(|shape| shape.cells != cells) {
                let reference = (-left as u8, -top as u8);
                shapes.push(Shape { piece, orientation, cells, reference });
            }
        }
    }
    shapes
});

/// The shape of each piece in each orientation, and its box's offset from the reference square.
static ORIENTED: LazyLock<Vec<(usize, (i32, i32))>> = LazyLock::new(|| {
    let oriented = Piece::all().flat_map(|piece| Orientation::all().map(move |o| piece.offsets(o)));
    oriented
        .map(outline)
        .map(|(corner, cells)| (shape_of(&cells).expect("SHAPES has every outline"), corner))
        .collect()
});

/// The top left of some cells' bounding box, and the cells relative to it.
fn outline(cells: impl Iterator<Item = (i32, i32)> + Clone) -> ((i32, i32), Vec<(u8, u8)>) {
    let left = cells.clone().map(|(x, _)| x).min().unwrap_or(0);
    let top = cells.clone().map(|(_, y)| y).min().unwrap_or(0);
    let mut cells: Vec<_> = cells.map(|(x, y)| ((x - left) as u8, (y - top) as u8)).collect();
    cells.sort_unstable();
    ((left, top), cells)
}

fn shape_of(cells: &[(u8, u8)]) -> Option<usize> {
    SHAPES.iter().position(|shape| shape.cells == cells)
}

/// A piece lying wholly on the largest board. Equal placements cover the same squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(pub(super) u16);

impl Placement {
    /// The number is `shape * 512 + top * 20 + left`, so moving a placement is an addition.
    pub(super) const SHAPE_SHIFT: u32 = 9;

    fn new(shape: usize, (left, top): (i32, i32)) -> Option<Self> {
        let fits = |&(x, y): &(u8, u8)| Square::new(left + i32::from(x), top + i32::from(y));
        SHAPES[shape].cells.iter().all(|cell| fits(cell).is_some()).then(|| {
            Self((shape as u16) << Self::SHAPE_SHIFT | (top * i32::from(SIDE) + left) as u16)
        })
    }

    /// `None` unless the squares, in any order, are exactly one piece.
    pub fn from_squares(squares: &[Square]) -> Option<Self> {
        let (corner, cells) = outline(squares.iter().map(|s| (s.x().into(), s.y().into())));
        Self::new(shape_of(&cells)?, corner)
    }

    fn shape(self) -> &'static Shape {
        &SHAPES[self.shape_number()]
    }

    fn offset(self, (x, y): (u8, u8)) -> Square {
        let (corner, side) = (self.0 % (1 << Self::SHAPE_SHIFT), u16::from(SIDE));
        Square::at((corner % side) as u8 + x, (corner / side) as u8 + y)
    }

    /// Which of the 91 outlines it has.
    pub fn shape_number(self) -> usize {
        usize::from(self.0 >> Self::SHAPE_SHIFT)
    }

    /// The top left of its bounding box.
    pub fn origin(self) -> Square {
        self.offset((0, 0))
    }

    pub fn piece(self) -> Piece {
        self.shape().piece
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.shape().cells.iter().map(move |&cell| self.offset(cell))
    }

    /// The code that writers use: the one with the lowest orientation.
    pub fn code(self) -> Code {
        let Shape { piece, orientation, reference, .. } = *self.shape();
        Code::new(self.offset(reference), piece, orientation)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code().fmt(f)
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A placement as typed, such as `0807t6`. It may hang over the edge of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Code {
    /// The column of the reference square, from 1 at the left.
    pub x: u8,
    /// The row of the reference square, from 1 at the top.
    pub y: u8,
    pub piece: Piece,
    pub orientation: Orientation,
}

impl Code {
    pub fn new(reference: Square, piece: Piece, orientation: Orientation) -> Self {
        Self { x: reference.x() + 1, y: reference.y() + 1, piece, orientation }
    }

    /// The cells that it covers, counted from 0 like squares, on the board or not.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> + Clone {
        self.piece.offsets(self.orientation).map(move |offset| self.shifted(offset))
    }

    fn shifted(self, (x, y): (i32, i32)) -> (i32, i32) {
        (i32::from(self.x) - 1 + x, i32::from(self.y) - 1 + y)
    }

    /// `None` if it hangs over the edge of the largest board.
    pub fn placement(self) -> Option<Placement> {
        let index = self.piece.index() * 8 + usize::from(self.orientation.number());
        let (shape, corner) = ORIENTED[index];
        Placement::new(shape, self.shifted(corner))
    }
}

/// Why some text is not a [`Code`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodeError {
    Form,
    Piece(char),
    Orientation(char),
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let &[x10, x1, y10, y1, letter, digit] = text.as_bytes() else {
            return Err(CodeError::Form);
        };
        if ![x10, x1, y10, y1, digit].iter().all(u8::is_ascii_digit)
            || !letter.is_ascii_alphabetic()
        {
            return Err(CodeError::Form);
        }
        let number = |tens: u8, units: u8| (tens - b'0') * 10 + (units - b'0');
        Ok(Self {
            x: number(x10, x1),
            y: number(y10, y1),
            piece: Piece::from_letter(letter.into()).ok_or(CodeError::Piece(letter.into()))?,
            orientation: Orientation::new(digit - b'0')
                .ok_or(CodeError::Orientation(digit.into()))?,
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y, piece, orientation } = self;
        write!(f, "{x:02}{y:02}{piece}{}", orientation.number())
    }
}
