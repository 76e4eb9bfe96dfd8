//! The inputs of the move prior: what the colour on turn sees on each square near its corners.

use yosumi_protocol::Seat;

use super::{
    planes::{LANES, Planes},
    survey::{GRADES, ONE_MOVE, Survey, TWO_STEPS, USABLE},
};
use crate::game::blokus::{Bitboard, Piece, Square, Variant};

/// A square is in from none to all of a colour's rings.
const DEPTHS: usize = USABLE + 2;
/// A five-by-five window holds from 0 to 25 squares of a set.
const WINDOW_COUNTS: usize = 26;

/// How many values each trait of a square has, in the order of `Sight::traits`.
const TRAIT_SIZES: [usize; 11] = [
    2 * DEPTHS * DEPTHS,
    DEPTHS * DEPTHS,
    2 * GRADES * GRADES,
    GRADES * GRADES,
    512,
    512,
    WINDOW_COUNTS,
    WINDOW_COUNTS,
    WINDOW_COUNTS,
    100,
    2 * (Piece::COUNT + 1),
];
pub const TRAITS: usize = TRAIT_SIZES.len();

/// The values of all traits are numbered in one run. Each trait's start, then the total.
const STARTS: [usize; TRAITS + 1] = {
    let (mut starts, mut index) = ([0; TRAITS + 1], 0);
    while index < TRAITS {
        starts[index + 1] = starts[index] + TRAIT_SIZES[index];
        index += 1;
    }
    starts
};
pub const TRAIT_VALUES: usize = STARTS[TRAITS];

/// For each row, the five rows around it side by side, so that a window is one shift and a mask.
struct Windows([u128; 20]);

impl Windows {
    const STRIDE: usize = 24;

    #[inline(always)]
    fn new(squares: Bitboard) -> Self {
        let (mut bands, mut band) = ([0; 20], 0);
        for y in 0..22 {
            let entering = squares.rows().get(y).map_or(0, |&row| u128::from(row));
            band = band >> Self::STRIDE | entering << (4 * Self::STRIDE + 2);
            bands[y.saturating_sub(2)] = band;
        }
        Self(bands)
    }

    #[inline(always)]
    fn around(&self, square: Square) -> u128 {
        self.0[usize::from(square.y())] >> square.x()
    }

    /// How many of the five-by-five squares around this one are in the set.
    #[inline(always)]
    fn count(&self, square: Square) -> usize {
        const WINDOW: u128 = 0x1f_00001f_00001f_00001f_00001f;
        (self.around(square) & WINDOW).count_ones() as usize
    }

    /// Which of the three-by-three squares around this one are in the set.
    #[inline(always)]
    fn pattern(&self, square: Square) -> usize {
        let rows = (self.around(square) >> (Self::STRIDE + 1)) as u64;
        (rows & 7 | rows >> (Self::STRIDE - 3) & 0o70 | rows >> (2 * Self::STRIDE - 6) & 0o700)
            as usize
    }
}

pub struct Sight<'a> {
    survey: &'a Survey<'a>,
    /// The colour's lane, then the others in turn order.
    lanes: [usize; LANES],
    team: usize,
    pieces_left: usize,
    last_line: usize,
    usable: Windows,
    /// Usable, but out of reach so far.
    fresh: Windows,
    open_to_opponents: Windows,
    close_to_opponents: Windows,
}

impl<'a> Sight<'a> {
    #[inline(always)]
    pub fn new(survey: &'a Survey<'a>, seat: Seat) -> Self {
        let (lane, variant) = (seat.index(), survey.position.rules().variant);
        let usable = survey.reach[USABLE].lane(lane);
        let seats = usize::from(variant.seat_count());
        Self {
            survey,
            lanes: [0, 1, 2, 3].map(|later| (lane + later) % seats),
            team: usize::from(variant == Variant::Two),
            pieces_left: survey.position.hand(seat).count().into(),
            last_line: usize::from(variant.board_side()) - 1,
            usable: Windows::new(usable),
            fresh: Windows::new(usable - survey.reach[ONE_MOVE].lane(lane)),
            open_to_opponents: Windows::new(survey.of_opponents(ONE_MOVE).lane(lane)),
            close_to_opponents: Windows::new(survey.of_opponents(TWO_STEPS).lane(lane)),
        }
    }

    /// Calls `visit` with each usable square that a move could cover or touch, and its traits.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Square, [usize; TRAITS])) {
        let reach = &self.survey.reach;
        reach[ONE_MOVE].spread_diagonally(reach[USABLE]).for_each(
            self.lanes[0],
            #[inline(always)]
            |square| visit(square, self.traits(square)),
        );
    }

    #[inline(always)]
    fn traits(&self, square: Square) -> [usize; TRAITS] {
        let (depths, openings) =
            (Planes::depth(&self.survey.reach, square), self.survey.openings(square));
        let depth = |later: usize| depths[self.lanes[later]] as usize;
        let grade = |later: usize| openings[self.lanes[later]].grade();
        let from_edge = |line: u8| usize::from(line).min(self.last_line - usize::from(line));
        let (across, down) = (from_edge(square.x()), from_edge(square.y()));
        let mut traits = [
            (self.team * DEPTHS + depth(0)) * DEPTHS + depth(2),
            depth(1) * DEPTHS + depth(3),
            (self.team * GRADES + grade(0)) * GRADES + grade(2),
            grade(1) * GRADES + grade(3),
            self.usable.pattern(square),
            self.open_to_opponents.pattern(square),
            self.usable.count(square),
            self.fresh.count(square),
            self.close_to_opponents.count(square),
            across.min(down) * 10 + across.max(down),
            self.pieces_left * 2 + self.team,
        ];
        for (value, start) in traits.iter_mut().zip(STARTS) {
            *value += start;
        }
        traits
    }
}
