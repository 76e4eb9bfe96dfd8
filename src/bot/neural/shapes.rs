//! The pieces' outlines and the cells' neighbours, as steps between the numbers of cells.

use yosumi_neural::{ENTRIES, Grid, PIECES, ROLES, SPAN, STRIDE};

use super::layout::Layout;
use crate::game::blokus::{Bitboard, Code, Placement, Square, Tiling};

/// A step of one byte stays within this many numbers, and so needs no check of bounds.
pub const STEPS: usize = 256;

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub piece: u8,
    /// From the number of its origin. A small piece repeats its cells, so that all loops are alike.
    pub cells: [u8; 6],
}

pub struct Shapes {
    /// By [`Placement::shape_number`].
    pub all: [Shape; 256],
    pub piece_sizes: [u8; PIECES],
    /// For a cell whose column and row add up to an even number, and for the others.
    pub neighbours: [Vec<isize>; 2],
    pub grid: Grid,
}

/// Some cells, those that share an edge with them, and those that share only a point.
fn roles(tiling: Tiling, covered: Bitboard) -> [Bitboard; ROLES] {
    let beside = tiling.edge_neighbours(&covered) - covered;
    [covered, beside, tiling.corner_neighbours(&covered) - beside - covered]
}

impl Shapes {
    pub fn new<L: Layout>(tiling: Tiling) -> Self {
        // A triangle fits only every other column.
        let codes = tiling.pieces().flat_map(|piece| {
            let at = move |orientation| [10, 11].map(|x| Code { x, y: 10, piece, orientation });
            tiling.orientations().flat_map(at)
        });
        let mut samples: Vec<Placement> = codes.filter_map(Code::placement).collect();
        samples.sort_by_key(|placement| placement.shape_number());
        samples.dedup_by_key(|placement| placement.shape_number());

        let (mut all, mut piece_sizes) = ([Shape::default(); _], [0; _]);
        let mut footprints = vec![Vec::new(); all.len()];
        for placement in samples {
            let (piece, origin) = (placement.piece(), L::number(placement.origin()));
            let shape = &mut all[placement.shape_number()];
            (shape.piece, piece_sizes[piece.index()]) = (piece.index() as u8, piece.size());
            for (step, square) in shape.cells.iter_mut().zip(placement.squares().cycle()) {
                *step = (L::number(square) - origin)
                    .try_into()
                    .expect("no piece has more than four rows");
            }
            for (role, squares) in roles(tiling, placement.squares().collect()).iter().enumerate() {
                let entry = |square| (L::number(square) + L::MARGIN - origin) * ENTRIES + role;
                footprints[placement.shape_number()]
                    .extend(squares.squares().map(|it| entry(it) as u16));
            }
        }
        let footprint_length = footprints.iter().map(Vec::len).max().unwrap_or(0).div_ceil(STRIDE);
        footprints
            .iter_mut()
            .for_each(|entries| entries.resize(footprint_length * STRIDE, ROLES as u16));

        let mut edges = 0;
        let neighbours: [Vec<isize>; 2] = [10, 11].map(|x| {
            let [own, by_edge, by_point] = roles(tiling, Square::new(x, 10).into_iter().collect());
            let from = own.squares().map(L::number).sum::<usize>() as isize;
            edges = by_edge.count() as usize;
            by_edge
                .squares()
                .chain(by_point.squares())
                .map(|it| L::number(it) as isize - from)
                .collect()
        });
        let grid = Grid {
            edges,
            map_length: L::NUMBERS * ENTRIES + SPAN,
            footprint_length,
            footprints: footprints.concat().as_chunks().0.to_vec(),
        };
        Self { all, piece_sizes, neighbours, grid }
    }

    #[inline(always)]
    pub fn of(&self, placement: Placement) -> &Shape {
        &self.all[placement.shape_number() % self.all.len()]
    }

    /// The size of the largest of some pieces, of which there is a bit for each.
    #[inline(always)]
    pub fn largest(&self, pieces: u32) -> usize {
        self.piece_sizes[(pieces | 1).ilog2() as usize].into()
    }
}
