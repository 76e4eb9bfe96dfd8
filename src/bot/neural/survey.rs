//! What each colour can still do: the facts that both networks start from.

use yosumi_protocol::Seat;

use super::planes::{LANES, Planes};
use crate::game::blokus::{Hand, Position, Square, UsableSquares, Variant, Ways};

// The rings of `Survey::reach`, each of which holds the ones before it.
/// The open corners where some piece fits.
pub const CORNERS: usize = 0;
pub const ONE_STEP: usize = 1;
pub const TWO_STEPS: usize = 2;
/// What the next piece might cover.
pub const ONE_MOVE: usize = 3;
pub const NEAR: usize = 4;
pub const FAR: usize = 5;
pub const USABLE: usize = 6;

/// How many classes `Opening::grade` has, with 0 for no opening.
pub const GRADES: usize = 8;

/// What fits on an open corner.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    /// How many placements cover it, up to 255.
    pub ways: u8,
    pub largest_size: u8,
}

impl Opening {
    #[inline(always)]
    pub fn grade(self) -> usize {
        let roomy = |ways| usize::from(self.largest_size == 5 && self.ways >= ways);
        usize::from(self.largest_size) + roomy(16) + roomy(48)
    }
}

/// In Duo, lanes 2 and 3 of the planes repeat 0 and 1, so that the same shifts find the opponent.
pub struct Survey<'a> {
    pub position: &'a Position,
    /// For each lane, the squares within each distance of its corners.
    pub reach: [Planes; USABLE + 1],
    /// The pieces that fit somewhere.
    pub placeable: [Hand; LANES],
    /// The pieces that fit on two corners or more.
    pub placeable_twice: [Hand; LANES],
    openings: [[[Opening; LANES]; 20]; 20],
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub fn new(position: &'a Position) -> Self {
        let variant = position.rules().variant;
        let mut survey = Self {
            position,
            reach: Default::default(),
            placeable: Default::default(),
            placeable_twice: Default::default(),
            openings: Default::default(),
        };
        let (mut usable, mut contact) = (Planes::default(), Planes::default());
        let mut largest = [0; LANES];
        for seat in variant.seats() {
            let is_out = variant.player_of(seat).is_some_and(|player| position.is_out(player));
            if is_out || position.is_finished(seat) {
                continue;
            }
            let squares = position.usable_squares(seat);
            usable.set_lane(seat.index(), &squares);
            contact.set_lane(seat.index(), &(position.contact_squares(seat) & squares));
            largest[seat.index()] =
                survey.try_corners(seat, &contact, &UsableSquares::new(squares));
        }
        let mut corners = survey.reach[CORNERS];
        if variant == Variant::Duo {
            (corners, usable) = (corners | corners.later(2), usable | usable.later(2));
            largest = [largest[0], largest[1], largest[0], largest[1]];
        }
        let room = |size: u8| usable.only(largest.map(|largest| largest >= size));
        let usable = room(1);
        let one_step = corners | corners.spread(room(2));
        let two_steps = one_step | one_step.spread(room(3));
        let three_steps = two_steps | two_steps.spread(room(4));
        let one_move = three_steps | three_steps.spread(room(5));
        let near = one_move.spread_diagonally(usable).spread(usable);
        let far = near.spread_diagonally(usable).spread(usable);
        let far = far.spread_diagonally(usable).spread(usable);
        survey.reach = [corners, one_step, two_steps, one_move, near, far, usable];
        survey
    }

    /// Notes what fits on each of the seat's corners, and returns the size of the largest.
    #[inline(always)]
    fn try_corners(&mut self, seat: Seat, corners: &Planes, room: &UsableSquares) -> u8 {
        let (lane, in_hand) = (seat.index(), Ways::of(self.position.hand(seat)));
        let (mut once, mut twice) = (Ways::default(), Ways::default());
        corners.for_each(
            lane,
            #[inline(always)]
            |corner| {
                let ways = room.fitting(in_hand, corner);
                let count = ways.count();
                if count > 0 {
                    let (pieces, largest_size) = (ways.one_for_each_piece(), ways.largest_size());
                    (once, twice) = (once | pieces, twice | (once & pieces));

                    self.reach[CORNERS].insert(lane, corner);
                    self.openings[usize::from(corner.y())][usize::from(corner.x())][lane] =
                        Opening { ways: count.min(255) as u8, largest_size };
                }
            },
        );
        (self.placeable[lane], self.placeable_twice[lane]) = (once.pieces(), twice.pieces());
        once.largest_size()
    }

    #[inline(always)]
    pub fn openings(&self, square: Square) -> [Opening; LANES] {
        self.openings[usize::from(square.y())][usize::from(square.x())]
    }

    /// For each lane, what its opponents have in a ring.
    #[inline(always)]
    pub fn of_opponents(&self, ring: usize) -> Planes {
        let own = self.reach[ring];
        let neighbours = own.later(1) | own.later(3);
        match self.position.rules().variant {
            variant if variant.side_count() > 2 => neighbours | own.later(2),
            _ => neighbours,
        }
    }

    pub fn can_place(&self, seat: Seat) -> bool {
        !self.placeable[seat.index()].is_empty()
    }
}
