//! The network's inputs for each cell that still matters, and for each move.

use std::array;

use yosumi_neural::{Cell, ENTRIES, Input, Move, PIECE_TERMS, PIECES, TRAIT_VALUES};

use super::{
    layout::{LOCATIONS, Layout},
    planes::{LANES, Planes},
    survey::{MIDDLE, ONE_MOVE, Survey, TOUCHED, USABLE},
};
use crate::game::blokus::Hand;

/// To a colour that cannot cover it now, a cell is in from none to all of the outer rings.
const OUTER_DEPTHS: usize = USABLE - ONE_MOVE + 1;
const SIZES: usize = 6;
/// A class for each number of pieces that can cover a cell.
const PLENTY: [u8; PIECES + 1] =
    [0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6];
const PLENTIES: usize = 7;
const STATES: usize = OUTER_DEPTHS + (ONE_MOVE + 1) * SIZES * PLENTIES;
/// A partner's states are told apart from an opponent's.
const _: () = assert!(LOCATIONS + (LANES + 1) * STATES <= TRAIT_VALUES);

/// A piece's terms depend on how many are left, and on how many places and safe places it has.
const STAGES: usize = Hand::CAPACITY / 3 + 1;
const SCARCITIES: usize = 8;
const SAFETIES: usize = 4;
const _: () = assert!(PIECES * (STAGES + SCARCITIES + SAFETIES) <= PIECE_TERMS);

/// `rows` is scratch space.
#[inline(always)]
pub fn describe<L: Layout>(survey: &Survey<L>, rows: &mut Vec<u16>, input: &mut Input) {
    let (cells, shapes) = (&mut input.cells, L::shapes());
    rows.clear();
    rows.resize(L::NUMBERS, 0);
    cells.clear();
    let within_reach = survey.reach[TOUCHED];
    input.within_reach = within_reach.counts()[0] as usize;
    for part in [within_reach, survey.reach[MIDDLE].of_any() - within_reach] {
        part.for_each(
            0,
            #[inline(always)]
            |number| {
                let (traits, entry) = (traits(survey, number), (number * ENTRIES) as u16);
                cells.push(Cell { traits, neighbours: [0; _], entry });
                rows[number] = cells.len() as u16;
            },
        );
    }
    for cell in cells {
        let number = usize::from(cell.entry) / ENTRIES;
        let (x, y) = ((number - L::MARGIN) % L::STRIDE, (number - L::MARGIN) / L::STRIDE);
        for (neighbour, &step) in cell.neighbours.iter_mut().zip(&shapes.neighbours[(x + y) % 2]) {
            *neighbour = rows[number.wrapping_add_signed(step)];
        }
    }
    describe_moves(survey, input);
}

#[inline(always)]
fn traits<L: Layout>(survey: &Survey<L>, number: usize) -> [u16; 1 + LANES] {
    let geometry = survey.position.rules().variant.geometry();
    let mut traits =
        [L::square(number).map_or(0, |square| L::location(geometry, square)) as u16; _];
    let (depths, pieces) = (Planes::depth(&survey.reach, number), survey.tables.pieces[number]);
    for lane in 0..survey.lanes {
        let (depth, pieces) = (depths[lane] as usize, pieces[lane]);
        let kind = depth.saturating_sub(OUTER_DEPTHS) * SIZES + L::shapes().largest(pieces) - 1;
        let plenty = usize::from(PLENTY[pieces.count_ones() as usize]);
        let state = depth.min(OUTER_DEPTHS) + kind * PLENTIES + plenty;
        let table = if survey.is_paired && lane == 2 { LANES } else { lane };
        traits[1 + lane] = (LOCATIONS + table * STATES + state) as u16;
    }
    traits
}

#[inline(always)]
fn describe_moves<L: Layout>(survey: &Survey<L>, input: &mut Input) {
    let shapes = L::shapes();
    input.moves.clear();
    input.moves.extend(survey.tables.placements[0].iter().map(|&placement| Move {
        origin: ((L::number(placement.origin()) - L::MARGIN) * ENTRIES) as u16,
        shape: placement.shape_number() as u8,
        piece: shapes.of(placement).piece,
    }));
    let stage = usize::from(survey.position.hand(survey.seats[0]).count()) / 3;
    input.piece_terms = array::from_fn(|piece| {
        let scarcity = (survey.places[0][piece].max(1).ilog2() as usize).min(SCARCITIES - 1);
        let safety = ((survey.safe_places[0][piece] + 1).ilog2() as usize).min(SAFETIES - 1);
        let terms = [stage, STAGES + scarcity, STAGES + SCARCITIES + safety];
        terms.map(|term| (term * PIECES + piece) as u16)
    });
}
