//! What each colour can still do: the facts that both networks start from.

use yosumi_protocol::Seat;

use super::{
    layout::{COLUMNS, Layout, ROWS, Room},
    planes::{LANES, Planes},
};
use crate::game::blokus::{Hand, Position, Square};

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
    grade: u8,
}

impl Opening {
    /// The rank is that of the largest piece that fits, from 1 to 5.
    #[inline(always)]
    pub(super) fn new(ways: u32, size_rank: u8) -> Self {
        let roominess = u8::from(ways >= 16) + u8::from(ways >= 48);
        Self { ways: ways.min(255) as u8, grade: size_rank + u8::from(size_rank == 5) * roominess }
    }

    #[inline(always)]
    pub fn grade(self) -> usize {
        usize::from(self.grade) % GRADES
    }
}

pub struct Survey<'a, L> {
    pub position: &'a Position,
    /// Two or four. With two colours, lanes 2 and 3 of the planes repeat 0 and 1, so that the same
    /// shifts find the opponent. With three, the fourth lane is a colour that cannot place.
    pub lanes: usize,
    /// Whether the colours that sit opposite each other add up their scores.
    pub is_paired: bool,
    /// For each lane, the squares within each distance of its corners.
    pub reach: [Planes<L>; USABLE + 1],
    /// The kinds of piece that fit somewhere.
    pub placeable: [Hand; LANES],
    /// Those that fit on two corners or more.
    pub placeable_twice: [Hand; LANES],
    openings: [[[Opening; LANES]; COLUMNS]; ROWS],
}

/// [`Position::usable_squares`] and [`Position::open_corners`], for all four lanes at once.
#[inline(always)]
fn usable_and_contact<L: Layout>(position: &Position) -> (Planes<L>, Planes<L>) {
    let rules = position.rules();
    let covered = |seat| position.covered_by(Seat(seat));
    let own = Planes::pack([&covered(0), &covered(1), &covered(2), &covered(3)]);
    let usable = Planes::pack([&position.empty_squares(); LANES]) - L::with_edge_neighbours(own);
    let mut contact = L::with_all_neighbours(own);
    for seat in rules.variant.seats().filter(|&seat| position.placed(seat).is_empty()) {
        rules.start_squares(seat).iter().for_each(|&start| contact.insert(seat.index(), start));
    }
    (usable, contact & usable)
}

impl<'a, L: Layout> Survey<'a, L> {
    #[inline(always)]
    pub fn new(position: &'a Position) -> Self {
        let variant = position.rules().variant;
        let lanes = usize::from(variant.seat_count()).next_multiple_of(2);
        let mut survey = Self {
            position,
            lanes,
            is_paired: lanes == LANES && variant.side_count() == 2,
            reach: Default::default(),
            placeable: Default::default(),
            placeable_twice: Default::default(),
            openings: [[[Opening::default(); _]; _]; _],
        };
        let (mut usable, contact) = usable_and_contact::<L>(position);
        let mut largest = [0; LANES];
        for seat in variant.seats() {
            let is_out = variant.player_of(seat).is_some_and(|player| position.is_out(player));
            if is_out || position.is_finished(seat) {
                continue;
            }
            let room = L::Room::new(usable.lane(seat.index()), position.hand(seat));
            survey.try_corners(seat, &contact, &room);
            largest[seat.index()] = survey.placeable[seat.index()].largest_size();
        }
        let mut corners = survey.reach[CORNERS];
        if lanes == 2 {
            usable = usable.only([true, true, false, false]);
            (corners, usable) = (corners | corners.later(2), usable | usable.later(2));
            largest = [largest[0], largest[1], largest[0], largest[1]];
        }
        let room = |size: u8| usable.only(largest.map(|largest| largest >= size));
        let usable = room(1);
        let one_step = corners | corners.spread(room(2));
        let two_steps = one_step | one_step.spread(room(3));
        let mut one_move = two_steps;
        for size in 4..L::LARGEST_PIECE + 1 {
            one_move = one_move | one_move.spread(room(size));
        }
        let near = one_move.spread_diagonally(usable).spread(usable);
        let far = near.spread_diagonally(usable).spread(usable);
        let far = far.spread_diagonally(usable).spread(usable);
        survey.reach = [corners, one_step, two_steps, one_move, near, far, usable];
        survey
    }

    /// Notes what fits on each of the seat's corners.
    #[inline(always)]
    fn try_corners(&mut self, seat: Seat, corners: &Planes<L>, room: &L::Room) {
        let lane = seat.index();
        let [mut once, mut twice] = [<L::Room as Room>::Pieces::default(); 2];
        corners.for_each(
            lane,
            #[inline(always)]
            |corner| {
                if let Some((opening, pieces)) = room.try_corner(corner) {
                    (once, twice) = (once | pieces, twice | (once & pieces));
                    self.reach[CORNERS].insert(lane, corner);
                    self.openings[usize::from(corner.y())][usize::from(corner.x())][lane] = opening;
                }
            },
        );
        self.placeable[lane] = L::Room::kinds(once);
        self.placeable_twice[lane] = L::Room::kinds(twice);
    }

    #[inline(always)]
    pub fn openings(&self, square: Square) -> [Opening; LANES] {
        self.openings[usize::from(square.y())][usize::from(square.x())]
    }

    /// For each lane, what its opponents have in a ring.
    #[inline(always)]
    pub fn of_opponents(&self, ring: usize) -> Planes<L> {
        let own = self.reach[ring];
        let neighbours = own.later(1) | own.later(3);
        if self.lanes == 2 || self.is_paired { neighbours } else { neighbours | own.later(2) }
    }

    pub fn can_place(&self, seat: Seat) -> bool {
        !self.placeable[seat.index()].is_empty()
    }
}
