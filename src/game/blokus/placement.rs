//! Where a piece lies, as the rules hold it.

use std::{fmt, sync::LazyLock};

use super::{Cell, Code, Orientation, Piece, Square, Tiling};

/// Some cells, wherever they lie.
#[derive(PartialEq, Eq)]
struct Outline {
    /// Of the top left cell of their bounding box.
    class: usize,
    /// Sorted offsets from that cell.
    cells: Vec<(u8, u8)>,
}

impl Outline {
    /// With the top left of the bounding box.
    fn of(tiling: Tiling, cells: impl Iterator<Item = Cell> + Clone) -> (Self, Cell) {
        let left = cells.clone().map(|(x, _)| x).min().unwrap_or(0);
        let top = cells.clone().map(|(_, y)| y).min().unwrap_or(0);
        let mut cells: Vec<_> = cells.map(|(x, y)| ((x - left) as u8, (y - top) as u8)).collect();
        cells.sort_unstable();
        (Self { class: tiling.class((left, top)), cells }, (left, top))
    }
}

/// One of the distinct outlines of the pieces: 91 of squares, and then 155 of triangles.
pub(super) struct Shape {
    pub piece: Piece,
    /// The lowest orientation that gives it.
    orientation: Orientation,
    /// Of the top left cell of its bounding box.
    pub class: usize,
    /// Sorted offsets from that cell.
    pub cells: Vec<(u8, u8)>,
    /// Where the reference cell is in that box.
    reference: (u8, u8),
}

impl Shape {
    fn has(&self, tiling: Tiling, outline: &Outline) -> bool {
        self.cells == outline.cells && self.class == outline.class && self.piece.tiling() == tiling
    }
}

/// A piece's outline, and where its reference cell is in the bounding box.
fn outline_of(piece: Piece, orientation: Orientation) -> (Outline, (u8, u8)) {
    let (outline, (left, top)) = Outline::of(piece.tiling(), piece.cells(orientation));
    let (x, y) = piece.cells(orientation).next().unwrap_or_default();
    (outline, ((x - left) as u8, (y - top) as u8))
}

pub(super) static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let mut shapes: Vec<Shape> = Vec::new();
    for piece in Tiling::ALL.into_iter().flat_map(Tiling::pieces) {
        let first = shapes.len();
        for orientation in piece.tiling().orientations() {
            let (outline, reference) = outline_of(piece, orientation);
            if !shapes[first..].iter().any(|shape| shape.has(piece.tiling(), &outline)) {
                let Outline { class, cells } = outline;
                shapes.push(Shape { piece, orientation, class, cells, reference });
            }
        }
    }
    shapes
});

/// A shape, and which of its cells is meant.
pub(super) type Way = (usize, (u8, u8));

/// By piece and by the number of its orientation: the shape, and its reference cell.
static ORIENTED: LazyLock<Vec<Vec<Way>>> = LazyLock::new(|| {
    let way = |piece: Piece, orientation| {
        let (outline, reference) = outline_of(piece, orientation);
        (shape_of(piece.tiling(), &outline).expect("SHAPES has every outline"), reference)
    };
    let all = Tiling::ALL.into_iter().flat_map(Tiling::pieces);
    all.map(|piece| piece.tiling().orientations().map(|it| way(piece, it)).collect()).collect()
});

fn shape_of(tiling: Tiling, outline: &Outline) -> Option<usize> {
    SHAPES.iter().position(|shape| shape.has(tiling, outline))
}

/// A piece whose cells are all [`Square`]s. Equal placements cover the same squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(pub(super) u32);

impl Placement {
    /// The number holds the shape, the top and the left, so moving a placement is an addition.
    const SHAPE_SHIFT: u32 = 16;

    #[inline(always)]
    pub(super) fn offset(x: u8, y: u8) -> u32 {
        u32::from(y) << 8 | u32::from(x)
    }

    /// What to add to a square's offset to lay the shape with this cell on it.
    pub(super) fn delta(shape: usize, (x, y): (u8, u8)) -> u32 {
        ((shape as u32) << Self::SHAPE_SHIFT).wrapping_sub(Self::offset(x, y))
    }

    fn new(number: usize, corner @ (left, top): Cell) -> Option<Self> {
        let shape = &SHAPES[number];
        let fits = |&(x, y): &(u8, u8)| Square::new(left + i32::from(x), top + i32::from(y));
        let is_aligned = shape.piece.tiling().class(corner) == shape.class;
        (is_aligned && shape.cells.iter().all(|cell| fits(cell).is_some()))
            .then(|| Self(Self::delta(number, (0, 0)) | Self::offset(left as u8, top as u8)))
    }

    pub(super) fn of_code(code: Code) -> Option<Self> {
        let number = code.piece.tiling().number_of(code.orientation);
        let (shape, (right, down)) = ORIENTED[code.piece.id()][usize::from(number)];
        let (x, y) = code.reference();
        Self::new(shape, (x - i32::from(right), y - i32::from(down)))
    }

    /// `None` unless the squares, in any order, are exactly one piece.
    pub fn from_squares(tiling: Tiling, squares: &[Square]) -> Option<Self> {
        let (outline, corner) = Outline::of(tiling, squares.iter().map(|square| square.cell()));
        Self::new(shape_of(tiling, &outline)?, corner)
    }

    fn shape(self) -> &'static Shape {
        &SHAPES[self.shape_number()]
    }

    fn square(self, (x, y): (u8, u8)) -> Square {
        Square::at(self.0 as u8 + x, (self.0 >> 8) as u8 + y)
    }

    /// Which outline it has: below 91 for squares, and from there below 246 for triangles.
    pub fn shape_number(self) -> usize {
        (self.0 >> Self::SHAPE_SHIFT) as usize
    }

    /// The top left of its bounding box.
    pub fn origin(self) -> Square {
        self.square((0, 0))
    }

    pub fn piece(self) -> Piece {
        self.shape().piece
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.shape().cells.iter().map(move |&cell| self.square(cell))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.squares().map(Square::cell)
    }

    /// The code that writers use: the one with the lowest orientation.
    pub fn code(self) -> Code {
        let Shape { piece, orientation, reference, .. } = *self.shape();
        Code::new(self.square(reference), piece, orientation)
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
