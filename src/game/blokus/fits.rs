//! The ways to lay a piece over one cell, for any tiling.
//!
//! The cells that such a piece can reach are cut into short runs along the rows. For each run, a
//! table says which ways survive each pattern of usable cells. So the placements on one open corner
//! are the AND of an entry from each table, and the hand's. The tables are made from the pieces.

use std::{array, sync::LazyLock};

use super::{
    Bitboard, Cell, Hand, Placement, Square, Tiling,
    bitboard::{ROWS, set_bits},
    placement::{SHAPES, Way},
};

/// How far a piece reaches from one of its cells.
const REACH: usize = 5;
/// Enough for the 414 ways of squares, and the 413 of triangles.
const WORDS: usize = 7;
/// Longer runs mean fewer look-ups, in tables that no longer fit the cache.
const LONGEST_RUN: i32 = 7;

/// A bit for each of a class's ways.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct WaySet([u64; WORDS]);

impl WaySet {
    fn of(ways: &[Way], belongs: impl Fn(usize) -> bool) -> Self {
        let mut set = Self::default();
        (0..ways.len())
            .filter(|&way| belongs(way))
            .for_each(|way| set.0[way / 64] |= 1 << (way % 64));
        set
    }

    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    fn or(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

/// Some cells side by side.
struct Run {
    /// Of the first, counted from `REACH` left of and above the corner.
    column: usize,
    row: usize,
    /// For each pattern of usable cells, the ways that need no others.
    survivors: Vec<WaySet>,
}

/// All that is known of laying pieces over a cell of one class.
struct Tables {
    runs: Vec<Run>,
    /// By the piece's index.
    by_piece: Vec<WaySet>,
    /// What to add to a corner's offset to get each way's placement.
    deltas: [[u32; 64]; WORDS],
}

static TABLES: [LazyLock<Vec<Tables>>; 2] = [
    LazyLock::new(|| Tables::all(Tiling::Squares)),
    LazyLock::new(|| Tables::all(Tiling::Triangles)),
];

impl Tables {
    fn all(tiling: Tiling) -> Vec<Self> {
        (0..tiling.class_count()).map(|class| Self::new(tiling, class)).collect()
    }

    fn new(tiling: Tiling, class: usize) -> Self {
        let shapes = SHAPES.iter().enumerate().filter(|(_, shape)| shape.piece.tiling() == tiling);
        let ways = shapes.flat_map(|(number, shape)| {
            let class_of =
                |&(x, y): &(u8, u8)| tiling.class((shape.class as i32 + i32::from(x), y.into()));
            shape
                .cells
                .iter()
                .filter(move |cell| class_of(cell) == class)
                .map(move |&cell| (number, cell))
        });
        let ways: Vec<Way> = ways.collect();
        let mut deltas = [[0; 64]; WORDS];
        for (delta, &(shape, cell)) in deltas.as_flattened_mut().iter_mut().zip(&ways) {
            *delta = Placement::delta(shape, cell);
        }
        let of_piece = |piece| WaySet::of(&ways, |way| SHAPES[ways[way].0].piece == piece);
        let rows = -(REACH as i32)..=REACH as i32;
        Self {
            runs: rows.flat_map(|row| Run::along(row, &ways)).collect(),
            by_piece: tiling.pieces().map(of_piece).collect(),
            deltas,
        }
    }
}

/// The cells that a way covers, as offsets from the corner.
fn covered((shape, (x, y)): Way) -> impl Iterator<Item = Cell> {
    let cells = SHAPES[shape].cells.iter();
    cells.map(move |cell| (i32::from(cell.0) - i32::from(x), i32::from(cell.1) - i32::from(y)))
}

impl Run {
    /// The runs that cover all that the ways reach in a row.
    fn along(row: i32, ways: &[Way]) -> Vec<Self> {
        let in_row = |&way: &Way| covered(way).filter(move |cell| cell.1 == row).map(|cell| cell.0);
        let reached = || ways.iter().flat_map(in_row);
        let Some((first, last)) = reached().min().zip(reached().max()) else { return Vec::new() };
        let run = |start: i32| {
            let columns = start..(start + LONGEST_RUN).min(last + 1);
            let need = |way| in_row(way).filter(|x| columns.contains(x)).map(|x| 1 << (x - start));
            let needs: Vec<usize> = ways.iter().map(|way| need(way).sum()).collect();
            let survive = |pattern: usize| WaySet::of(ways, |way| needs[way] & !pattern == 0);
            Self {
                column: (start + REACH as i32) as usize,
                row: (row + REACH as i32) as usize,
                survivors: (0..1 << columns.len()).map(survive).collect(),
            }
        };
        (first..=last).step_by(LONGEST_RUN as usize).map(run).collect()
    }
}

/// Tries the pieces of a hand on one cell after another.
pub struct Fitter {
    tiling: Tiling,
    tables: &'static [Tables],
    /// The cells that a piece may cover. An unusable margin all round saves testing for the edges.
    usable: [u64; ROWS + 2 * REACH],
    /// By class.
    in_hand: [WaySet; 2],
}

impl Fitter {
    #[inline(always)]
    pub fn new(tiling: Tiling, usable: Bitboard, hand: Hand) -> Self {
        let (tables, mut padded) = (&TABLES[tiling as usize], [0; ROWS + 2 * REACH]);
        for (padded, row) in padded[REACH..].iter_mut().zip(usable.0) {
            *padded = row << REACH;
        }
        let mut in_hand = [WaySet::default(); 2];
        for (ways, tables) in in_hand.iter_mut().zip(tables.iter()) {
            *ways = hand.pieces().fold(*ways, |all, it| all.or(&tables.by_piece[it.index()]));
        }
        Self { tiling, tables, usable: padded, in_hand }
    }

    /// The placements that cover this square and no unusable one.
    #[inline(always)]
    pub fn over(&self, square: Square) -> Fits {
        let class = self.tiling.class(square.cell());
        let (tables, mut ways) = (&self.tables[class], self.in_hand[class]);
        let (x, y) = (usize::from(square.x()), usize::from(square.y()));
        for Run { column, row, survivors } in &tables.runs {
            let pattern = (self.usable[y + row] >> (x + column)) as usize & (survivors.len() - 1);
            ways = ways.and(&survivors[pattern]);
        }
        Fits { ways, tables, tiling: self.tiling, square }
    }

    /// Makes a square unusable, so that the placements over it are not found again.
    #[inline(always)]
    pub fn remove(&mut self, square: Square) {
        self.usable[usize::from(square.y()) + REACH] &= !(1 << (usize::from(square.x()) + REACH));
    }
}

/// Some placements that cover one square.
#[derive(Clone, Copy)]
pub struct Fits {
    ways: WaySet,
    tables: &'static Tables,
    tiling: Tiling,
    square: Square,
}

impl Fits {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.ways.is_empty()
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.ways.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The pieces that have a placement among them.
    #[inline(always)]
    pub fn pieces(&self) -> Hand {
        let pieces = self.tiling.pieces().zip(&self.tables.by_piece);
        let present = pieces.filter(|(_, ways)| !self.ways.and(ways).is_empty());
        present.fold(Hand::default(), |hand, (piece, _)| hand.with(piece))
    }

    /// The smallest pieces first.
    #[inline(always)]
    pub fn for_each_placement(&self, mut visit: impl FnMut(Placement)) {
        let offset = Placement::offset(self.square.x(), self.square.y());
        for (&word, deltas) in self.ways.0.iter().zip(&self.tables.deltas) {
            set_bits(word).for_each(|bit| visit(Placement(offset.wrapping_add(deltas[bit]))));
        }
    }
}
