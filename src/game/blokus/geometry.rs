//! The boards: which cells of a tiling each has, and where first pieces go.

use std::{ops::Range, sync::LazyLock};

use super::{Bitboard, Cell, Code, Orientation, Piece, Placement, Point, Square, Tiling};

#[derive(Debug)]
pub struct Geometry {
    tiling: Tiling,
    squares: Bitboard,
    starts: Vec<Square>,
    columns: Range<u8>,
    rows: Range<u8>,
    bounds: (Point, Point),
}

pub(super) static CLASSIC: LazyLock<Geometry> =
    LazyLock::new(|| Geometry::square_board(20, &[(0, 0), (19, 0), (19, 19), (0, 19)]));
pub(super) static DUO: LazyLock<Geometry> =
    LazyLock::new(|| Geometry::square_board(14, &[(4, 4), (9, 9)]));
pub(super) static TRIGON: LazyLock<Geometry> = LazyLock::new(|| Geometry::hexagon(9));
/// As at a real board, three players leave out the outer ring, so the coordinates stay the same.
pub(super) static SMALL_TRIGON: LazyLock<Geometry> = LazyLock::new(|| Geometry::hexagon(8));

impl Geometry {
    fn square_board(side: u8, starts: &[(u8, u8)]) -> Self {
        let squares = (0..side).flat_map(|y| (0..side).map(move |x| Square::at(x, y)));
        Self::new(Tiling::Squares, squares.collect(), starts)
    }

    /// About the point at the bottom of column 17 in row 8.
    fn hexagon(side: u8) -> Self {
        let row = |y: u8| {
            let reach = 2 * side - 1 - y.abs_diff(8).min(y.abs_diff(9));
            (17 - reach..=17 + reach).map(move |x| Square::at(x, y))
        };
        let starts = [(17, 3), (25, 6), (25, 11), (17, 14), (9, 11), (9, 6)];
        Self::new(Tiling::Triangles, (9 - side..9 + side).flat_map(row).collect(), &starts)
    }

    fn new(tiling: Tiling, squares: Bitboard, starts: &[(u8, u8)]) -> Self {
        let span = |axis: fn(Square) -> u8| {
            let all = squares.squares().map(axis);
            all.clone().min().unwrap_or(0)..all.max().map_or(0, |last| last + 1)
        };
        Self {
            tiling,
            squares,
            starts: starts.iter().map(|&(x, y)| Square::at(x, y)).collect(),
            columns: span(Square::x),
            rows: span(Square::y),
            bounds: tiling.bounds(squares.squares().map(Square::cell)),
        }
    }

    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    #[inline(always)]
    pub fn squares(&self) -> Bitboard {
        self.squares
    }

    /// `None` off this board.
    pub fn square(&self, (x, y): Cell) -> Option<Square> {
        Square::new(x, y).filter(|&square| self.squares.contains(square))
    }

    /// Where first pieces go, in the order that fixed corners deals them to the seats.
    pub fn start_squares(&self) -> &[Square] {
        &self.starts
    }

    /// Those that have a square, counted from 0.
    pub fn columns(&self) -> Range<u8> {
        self.columns.clone()
    }

    pub fn rows(&self) -> Range<u8> {
        self.rows.clone()
    }

    /// The top left and the bottom right of its picture, however it is turned.
    pub fn bounds(&self) -> (Point, Point) {
        self.bounds
    }

    pub fn centre(&self) -> Point {
        let (min, max) = self.bounds;
        (min.0.midpoint(max.0), min.1.midpoint(max.1))
    }

    /// Where a point goes when the board is turned about its centre.
    pub fn turn_point(&self, (x, y): Point, orientation: Orientation) -> Point {
        let centre = self.centre();
        let (x, y) = orientation.turn((x - centre.0, y - centre.1));
        (centre.0 + x, centre.1 + y)
    }

    pub fn turn_cell(&self, cell: Cell, orientation: Orientation) -> Cell {
        self.tiling.cell_at(self.turn_point(self.tiling.centre(cell), orientation))
    }

    /// `None` if it is not on this board.
    pub fn turn_placement(&self, placement: Placement, by: Orientation) -> Option<Placement> {
        let turned = placement.cells().map(|cell| self.square(self.turn_cell(cell, by)));
        Placement::from_squares(self.tiling, &turned.collect::<Option<Vec<_>>>()?)
    }

    /// The piece wholly on the board, with its reference cell as near to a point as can be.
    pub fn code_near(&self, piece: Piece, orientation: Orientation, point: Point) -> Code {
        let code = |square| Code::new(square, piece, orientation);
        let fits =
            |code: Code| code.is_aligned() && code.cells().all(|it| self.square(it).is_some());
        let places = self.squares.squares().filter(|&square| fits(code(square)));
        let nearest = self.tiling.nearest(places.map(Square::cell), point);
        code(nearest.and_then(|cell| self.square(cell)).unwrap_or(self.starts[0]))
    }
}
