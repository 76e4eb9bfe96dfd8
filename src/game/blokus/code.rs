//! Where a piece lies, as people write it.

use std::{fmt, str::FromStr};

use super::{Cell, Orientation, Piece, Placement, Square, Tiling};

/// A placement as typed: `0807t6`, or with two digits of orientation for a piece of triangles,
/// `1804t08`. It may hang over the edge of the board.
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

    /// Counted from 0.
    pub fn reference(self) -> Cell {
        (i32::from(self.x) - 1, i32::from(self.y) - 1)
    }

    /// Whether the reference cell points the way that the orientation needs. Squares always do.
    pub fn is_aligned(self) -> bool {
        let tiling = self.piece.tiling();
        tiling.class(self.reference()) == tiling.reference_class(self.orientation)
    }

    /// The cells that it covers, on the board or not.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let (x, y) = self.reference();
        self.piece.offsets(self.orientation).map(move |(right, down)| (x + right, y + down))
    }

    /// `None` if it is not aligned, or reaches beyond all boards.
    pub fn placement(self) -> Option<Placement> {
        Placement::of_code(self)
    }
}

/// Why some text is not a [`Code`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodeError {
    Form,
    Piece(Tiling, char),
    Orientation(Tiling, u8),
    /// The triangle at the code's column and row points the other way.
    Misaligned(Code),
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let (x, y, letter, tiling, turn) = match *text.as_bytes() {
            [a, b, c, d, letter, e] => ([a, b], [c, d], letter, Tiling::Squares, [b'0', e]),
            [a, b, c, d, letter, e, f] => ([a, b], [c, d], letter, Tiling::Triangles, [e, f]),
            _ => return Err(CodeError::Form),
        };
        if ![x, y, turn].as_flattened().iter().all(u8::is_ascii_digit)
            || !letter.is_ascii_alphabetic()
        {
            return Err(CodeError::Form);
        }
        let [x, y, turn] = [x, y, turn].map(|[tens, units]| (tens - b'0') * 10 + (units - b'0'));
        let piece = tiling.piece(letter.into()).ok_or(CodeError::Piece(tiling, letter.into()))?;
        let orientation = tiling.orientation(turn).ok_or(CodeError::Orientation(tiling, turn))?;
        let code = Self { x, y, piece, orientation };
        if code.is_aligned() { Ok(code) } else { Err(CodeError::Misaligned(code)) }
    }
}

impl Piece {
    /// The end of a code, such as `t6` or `t08`.
    pub fn name(self, orientation: Orientation) -> String {
        let digits = if self.tiling() == Tiling::Squares { 1 } else { 2 };
        format!("{self}{:0digits$}", self.tiling().number_of(orientation))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}{:02}{}", self.x, self.y, self.piece.name(self.orientation))
    }
}
