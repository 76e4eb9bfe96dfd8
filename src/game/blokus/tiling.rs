//! The shape of the cells, on a plane without edges. All else about a tiling, such as which cells
//! touch and how a piece turns, follows from the cells' outlines.

use std::{array, sync::LazyLock};

use super::{Bitboard, Square, square};

/// A column and a row, counted from 0 like a square's, on the board or not.
pub type Cell = (i32, i32);
/// A place in a picture, in lengths of a cell's side, x to the right and y down.
pub type Point = (f32, f32);
/// A cell's corner, counted in columns and rows.
type Vertex = (i32, i32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tiling {
    Squares,
    /// Rows of triangles. One points up if its column and row add up to an even number.
    Triangles,
}

impl Tiling {
    pub(super) const ALL: [Self; 2] = [Self::Squares, Self::Triangles];

    /// The vertices of a cell of each class, clockwise.
    fn classes(self) -> &'static [&'static [Vertex]] {
        match self {
            Self::Squares => &[&[(0, 0), (1, 0), (1, 1), (0, 1)]],
            Self::Triangles => &[&[(1, 0), (2, 1), (0, 1)], &[(0, 0), (2, 0), (1, 1)]],
        }
    }

    /// The distance from one column to the next, and from one row to the next.
    pub fn pitch(self) -> Point {
        match self {
            Self::Squares => (1.0, 1.0),
            Self::Triangles => (0.5, 3f32.sqrt() / 2.0),
        }
    }

    /// How many steps make a full turn.
    pub fn turns(self) -> u8 {
        match self {
            Self::Squares => 4,
            Self::Triangles => 6,
        }
    }

    /// Cells of one class differ only in where they are. A triangle of class 0 points up.
    #[inline]
    pub fn class(self, (x, y): Cell) -> usize {
        (x + y).rem_euclid(self.class_count() as i32) as usize
    }

    pub fn class_count(self) -> usize {
        self.classes().len()
    }

    /// A cell of each class.
    pub(super) fn samples(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.class_count() as i32).map(|class| (class, 0))
    }

    fn vertices(self, cell @ (x, y): Cell) -> impl Iterator<Item = Vertex> + Clone {
        self.classes()[self.class(cell)].iter().map(move |(right, down)| (x + right, y + down))
    }

    fn point(self, (x, y): Vertex) -> Point {
        (x as f32 * self.pitch().0, y as f32 * self.pitch().1)
    }

    /// The cell's corners, clockwise.
    pub fn outline(self, cell: Cell) -> impl Iterator<Item = Point> + Clone {
        self.vertices(cell).map(move |vertex| self.point(vertex))
    }

    pub fn centre(self, cell: Cell) -> Point {
        let (x, y) = self.outline(cell).fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let corners = self.vertices(cell).count() as f32;
        (x / corners, y / corners)
    }

    /// The top left and the bottom right of the cells' outlines.
    pub fn bounds(self, cells: impl IntoIterator<Item = Cell>) -> (Point, Point) {
        let nothing = ((f32::MAX, f32::MAX), (f32::MIN, f32::MIN));
        let corners = cells.into_iter().flat_map(|cell| self.outline(cell));
        corners.fold(nothing, |(min, max), (x, y)| {
            ((min.0.min(x), min.1.min(y)), (max.0.max(x), max.1.max(y)))
        })
    }

    /// The sides that only one of the cells has, each from end to end, clockwise about its cell.
    pub fn border(self, cells: impl IntoIterator<Item = Cell>) -> Vec<[Point; 2]> {
        let sides_of = |cell| self.vertices(cell).zip(self.vertices(cell).cycle().skip(1));
        let mut sides: Vec<_> = cells.into_iter().flat_map(sides_of).collect();
        sides.sort_unstable();
        let outer = sides.iter().filter(|&&(from, to)| sides.binary_search(&(to, from)).is_err());
        outer.map(|&(from, to)| [self.point(from), self.point(to)]).collect()
    }

    /// The cell that holds a point. Of regular cells, it is the one whose centre is nearest.
    pub fn cell_at(self, point: Point) -> Cell {
        // Far beyond any board, and near enough for the sums not to overflow.
        let index = |at: f32, pitch: f32| (at / pitch).floor().clamp(-1e6, 1e6) as i32;
        let (x, y) = (index(point.0, self.pitch().0), index(point.1, self.pitch().1));
        self.nearest((0..self.class_count() as i32).map(|back| (x - back, y)), point)
            .unwrap_or((x, y))
    }

    /// Of some cells, the one whose centre is nearest to a point.
    pub fn nearest(self, cells: impl IntoIterator<Item = Cell>, (x, y): Point) -> Option<Cell> {
        let away = |cell| (cell, self.centre(cell));
        let away = cells.into_iter().map(away).map(|(cell, at)| (cell, (at.0 - x).hypot(at.1 - y)));
        away.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }

    /// The cells that share an edge with one of these.
    pub fn edge_neighbours(self, squares: &Bitboard) -> Bitboard {
        NEIGHBOURS[self as usize].iter().fold(Bitboard::default(), |all, class| {
            all | (*squares & class.members).spread(&class.by_edge)
        })
    }

    /// The cells that share just one point with one of these.
    pub fn corner_neighbours(self, squares: &Bitboard) -> Bitboard {
        NEIGHBOURS[self as usize].iter().fold(Bitboard::default(), |all, class| {
            all | (*squares & class.members).spread(&class.by_corner)
        })
    }
}

/// The cells of one class, and the offsets from such a cell to those that touch it.
struct Neighbours {
    members: Bitboard,
    by_edge: Vec<Cell>,
    by_corner: Vec<Cell>,
}

static NEIGHBOURS: LazyLock<[Vec<Neighbours>; 2]> = LazyLock::new(|| {
    array::from_fn(|tiling| {
        let tiling = Tiling::ALL[tiling];
        tiling.samples().map(|sample| Neighbours::of(tiling, sample)).collect()
    })
});

impl Neighbours {
    fn of(tiling: Tiling, sample @ (x, y): Cell) -> Self {
        let sharing = |count: usize| {
            let near = (-1..=1).flat_map(|down| (-2..=2).map(move |right| (right, down)));
            let is_shared = |vertex: &Vertex| tiling.vertices(sample).any(|own| own == *vertex);
            let shared = |(right, down)| tiling.vertices((x + right, y + down)).filter(is_shared);
            near.filter(|&offset| shared(offset).count() == count).collect()
        };
        let all = (0..square::ROWS).flat_map(|y| (0..square::COLUMNS).map(move |x| (x, y)));
        let all = all.map(|(x, y)| Square::at(x, y));
        let members = all.filter(|it| tiling.class(it.cell()) == tiling.class(sample)).collect();
        Self { members, by_edge: sharing(2), by_corner: sharing(1) }
    }
}
