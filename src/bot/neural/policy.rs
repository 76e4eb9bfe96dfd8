//! The move prior: which placements are worth searching.
//!
//! A tiny network gives each square three worths: as a square covered, as one lost beside the
//! piece, and as a new corner. A placement's logit is their sum over its footprint, plus a term for
//! the piece. So the network runs once a square, not once a move.

use std::{array, sync::LazyLock};

use yosumi_protocol::Seat;

use super::{
    layout::{COLUMNS, Layout, PIECES, ROWS},
    sight::{Sight, TRAIT_VALUES, TRAITS},
    simd::{add_scaled, rectified},
    survey::Survey,
};
use crate::game::blokus::{Bitboard, Code, Hand, Piece, Placement, Square};

pub const WIDTH: usize = 16;
pub const ROLES: usize = 3;

/// A map has a margin for what a piece touches: two columns at each side, and a row at each end.
const MAP_COLUMNS: usize = COLUMNS + 4;
/// A square has an entry for each role, and a zero for the unused end of a footprint.
const ENTRIES: usize = ROLES + 1;
/// A footprint lies within this many entries of its top left. As a power of two, it replaces a
/// check of bounds for every entry with a mask.
const SPAN: usize = 1024;
pub const MAPS: usize = ENTRIES * MAP_COLUMNS * ROWS + SPAN;
/// The longest [`Layout::FOOTPRINT`].
const FOOTPRINT: usize = 28;

/// A piece's term depends on how many are left, and on how many places it has.
const STAGES: usize = Hand::CAPACITY / 3 + 1;
const SCARCITIES: usize = 8;
const PIECE_TERMS: usize = PIECES * (STAGES + SCARCITIES);

#[derive(Clone)]
#[repr(align(64))]
pub struct Policy {
    pub by_trait: [[f32; WIDTH]; TRAIT_VALUES],
    pub by_role: [[f32; WIDTH]; ROLES],
    pub by_piece: [f32; PIECE_TERMS],
}

/// For each shape, its piece's index and the entries that it sums when it lies at the top left.
static FOOTPRINTS: LazyLock<Vec<(usize, [u16; FOOTPRINT])>> = LazyLock::new(|| {
    let mut footprints = Vec::new();
    for piece in (0..).map_while(Piece::from_id) {
        let tiling = piece.tiling();
        // A triangle fits only every other column.
        let codes = |orientation| [10, 11].map(|x| Code { x, y: 10, piece, orientation });
        for placement in tiling.orientations().flat_map(codes).filter_map(Code::placement) {
            if placement.shape_number() < footprints.len() {
                continue;
            }
            let covered: Bitboard = placement.squares().collect();
            let beside = tiling.edge_neighbours(&covered) - covered;
            let roles = [covered, beside, tiling.corner_neighbours(&covered) - beside - covered];
            let entries = roles.iter().enumerate().flat_map(|(role, squares)| {
                squares.squares().map(move |square| entry(role, square) - shift(placement.origin()))
            });
            let mut footprint = [ROLES as u16; FOOTPRINT];
            entries.enumerate().for_each(|(index, entry)| footprint[index] = entry as u16);
            footprints.push((piece.index(), footprint));
        }
    }
    footprints
});

#[inline(always)]
fn shift(square: Square) -> usize {
    (usize::from(square.y()) * MAP_COLUMNS + usize::from(square.x())) * ENTRIES
}

/// Where the maps hold a square's worth in a role.
#[inline(always)]
pub fn entry(role: usize, square: Square) -> usize {
    (MAP_COLUMNS + 2) * ENTRIES + shift(square) + role
}

/// The index of a placement's piece, where in the maps its span begins, and the entries of that
/// span that its logit sums.
#[inline(always)]
pub fn footprint<L: Layout>(placement: Placement) -> (usize, usize, impl Iterator<Item = usize>) {
    let (piece, entries) = &FOOTPRINTS[placement.shape_number()];
    let entries = entries[..L::FOOTPRINT].iter().map(|&entry| usize::from(entry) % SPAN);
    (*piece, shift(placement.origin()), entries)
}

/// For each piece, the entries of `Policy::by_piece` that apply to it.
#[inline(always)]
pub fn piece_terms<L: Layout>(
    survey: &Survey<L>,
    seat: Seat,
    moves: &[Placement],
) -> [[usize; 2]; PIECES] {
    let mut places = [0_u32; PIECES];
    moves.iter().for_each(|&placement| places[footprint::<L>(placement).0] += 1);
    let stage = usize::from(survey.position.hand(seat).count()) / 3;
    array::from_fn(|piece| {
        let scarcity = (places[piece].max(1).ilog2() as usize).min(SCARCITIES - 1);
        [stage, STAGES + scarcity].map(|term| term * PIECES + piece)
    })
}

impl Policy {
    pub const ZERO: Self =
        Self { by_trait: [[0.0; _]; _], by_role: [[0.0; _]; _], by_piece: [0.0; _] };

    pub fn tensors(&mut self) -> [&mut [f32]; 3] {
        [self.by_trait.as_flattened_mut(), self.by_role.as_flattened_mut(), &mut self.by_piece]
    }

    #[inline(always)]
    pub fn hidden(&self, traits: &[usize; TRAITS]) -> [f32; WIDTH] {
        let mut sum = [0.0; WIDTH];
        for &value in traits {
            add_scaled(&mut sum, &self.by_trait[value], 1.0);
        }
        rectified(sum)
    }

    /// The logit of each of the seat's legal placements.
    #[inline(always)]
    pub fn logits<L: Layout>(
        &self,
        survey: &Survey<L>,
        seat: Seat,
        moves: &[Placement],
    ) -> Vec<f32> {
        let mut seen = Vec::with_capacity(256);
        Sight::new(survey, seat).for_each(
            #[inline(always)]
            |square, traits| seen.push((square, self.hidden(&traits))),
        );
        // A second pass, with the weights turned round, is what the compiler vectorises well.
        let by_unit: [[f32; ENTRIES]; WIDTH] = array::from_fn(|unit| {
            array::from_fn(|role| self.by_role.get(role).map_or(0.0, |weights| weights[unit]))
        });
        let mut maps = [[0.0; ENTRIES]; MAPS / ENTRIES];
        for (square, hidden) in &seen {
            let mut worths = [0.0; ENTRIES];
            for (weights, &unit) in by_unit.iter().zip(hidden) {
                add_scaled(&mut worths, weights, unit);
            }
            maps[entry(0, *square) / ENTRIES] = worths;
        }
        let maps = maps.as_flattened();
        let terms = piece_terms(survey, seat, moves);
        let terms = terms.map(|[stage, scarcity]| self.by_piece[stage] + self.by_piece[scarcity]);
        let mut logits = vec![0.0; moves.len()];
        for (logit, &placement) in logits.iter_mut().zip(moves) {
            let (piece, start, entries) = footprint::<L>(placement);
            let span = &maps[start..][..SPAN];
            *logit = entries.fold(terms[piece], |sum, entry| sum + span[entry]);
        }
        logits
    }
}
