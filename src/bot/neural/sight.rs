//! The inputs of the move prior: what the colour on turn sees on each square near its corners.

use yosumi_protocol::Seat;

use super::{
    layout::{LOCATIONS, Layout, PATTERNS, WINDOW_COUNTS, Windows},
    planes::{LANES, Planes},
    survey::{GRADES, ONE_MOVE, Survey, TWO_STEPS, USABLE},
};
use crate::game::blokus::{Geometry, Hand, Square};

/// A square is in from none to all of a colour's rings.
const DEPTHS: usize = USABLE + 2;

/// How many values each trait of a square has, in the order of `Sight::traits`.
const TRAIT_SIZES: [usize; 11] = [
    2 * DEPTHS * DEPTHS,
    DEPTHS * DEPTHS,
    2 * GRADES * GRADES,
    GRADES * GRADES,
    PATTERNS,
    PATTERNS,
    WINDOW_COUNTS,
    WINDOW_COUNTS,
    WINDOW_COUNTS,
    LOCATIONS,
    2 * (Hand::CAPACITY + 1),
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

pub struct Sight<'a, L: Layout> {
    survey: &'a Survey<'a, L>,
    /// The colour's lane, then the others in turn order.
    lanes: [usize; LANES],
    team: usize,
    pieces_left: usize,
    geometry: &'static Geometry,
    usable: L::Windows,
    /// Usable, but out of reach so far.
    fresh: L::Windows,
    open_to_opponents: L::Windows,
    close_to_opponents: L::Windows,
}

impl<'a, L: Layout> Sight<'a, L> {
    #[inline(always)]
    pub fn new(survey: &'a Survey<'a, L>, seat: Seat) -> Self {
        let (lane, variant) = (seat.index(), survey.position.rules().variant);
        let usable = survey.reach[USABLE].lane(lane);
        Self {
            survey,
            lanes: [0, 1, 2, 3].map(|later| (lane + later) % survey.lanes),
            team: survey.is_paired.into(),
            pieces_left: survey.position.hand(seat).count().into(),
            geometry: variant.geometry(),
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
            L::location(self.geometry, square),
            self.pieces_left * 2 + self.team,
        ];
        for (value, start) in traits.iter_mut().zip(STARTS) {
            *value += start;
        }
        traits
    }
}
