//! What each colour can still do: the facts that the network's inputs are made of.

use std::array;

use yosumi_neural::PIECES;
use yosumi_protocol::Seat;

use super::{
    layout::Layout,
    planes::{LANES, Planes},
    shapes::STEPS,
};
use crate::game::blokus::{Placement, Position};

// The rings of `Survey::reach`, each of which holds the ones before it.
/// The open corners where some piece fits.
pub const CORNERS: usize = 0;
pub const ONE_STEP: usize = 1;
pub const TWO_STEPS: usize = 2;
/// Exactly what the next piece can cover.
pub const ONE_MOVE: usize = 3;
/// What it can touch.
pub const TOUCHED: usize = 4;
pub const NEAR: usize = 5;
pub const MIDDLE: usize = 6;
pub const FAR: usize = 7;
pub const USABLE: usize = 8;

/// What a survey writes, kept from one to the next to save allocating it.
#[derive(Default)]
pub struct Tables {
    pub placements: [Vec<Placement>; LANES],
    /// By a cell's number and by lane, a bit for each piece that can cover it.
    pub pieces: Vec<[u32; LANES]>,
    /// Likewise 1 if no opponent can cover it.
    is_safe: Vec<[u8; LANES]>,
}

/// The colour on turn has the first lane, and the others follow in turn order.
pub struct Survey<'a, L> {
    pub position: &'a Position,
    /// Two or four. With two colours, lanes 2 and 3 of the planes repeat 0 and 1, so that the same
    /// shifts find the opponent. With three, one lane is a colour that cannot place.
    pub lanes: usize,
    pub seats: [Seat; LANES],
    /// Whether the colours that sit opposite each other add up their scores.
    pub is_paired: bool,
    /// For each lane, the cells within each distance of its corners.
    pub reach: [Planes<L>; USABLE + 1],
    /// How many placements each piece has, and how many of those no opponent can spoil at once.
    pub places: [[u16; PIECES]; LANES],
    pub safe_places: [[u16; PIECES]; LANES],
    pub tables: &'a mut Tables,
}

impl<'a, L: Layout> Survey<'a, L> {
    #[inline(always)]
    pub fn new(position: &'a Position, tables: &'a mut Tables) -> Self {
        let variant = position.rules().variant;
        let lanes = usize::from(variant.seat_count()).next_multiple_of(2);
        let first = position.turn().map_or(0, |seat| seat.index());
        let mut survey = Self {
            position,
            lanes,
            seats: array::from_fn(|lane| Seat(((first + lane) % lanes) as u8)),
            is_paired: lanes == LANES && variant.side_count() == 2,
            reach: Default::default(),
            places: Default::default(),
            safe_places: Default::default(),
            tables,
        };
        survey.list_placements();
        survey.flood();
        survey.count_safe_places();
        survey
    }

    #[inline(always)]
    fn list_placements(&mut self) {
        let (position, shapes) = (self.position, L::shapes());
        let variant = position.rules().variant;
        let Tables { placements, pieces, .. } = self.tables;
        pieces.clear();
        pieces.resize(L::NUMBERS + STEPS, [0; LANES]);
        for (lane, &seat) in self.seats[..self.lanes].iter().enumerate() {
            let placements = &mut placements[lane];
            placements.clear();
            let is_out = variant.player_of(seat).is_some_and(|player| position.is_out(player));
            if seat.0 >= variant.seat_count() || is_out || position.is_finished(seat) {
                continue;
            }
            position.for_each_placement(seat, |placement| placements.push(placement));
            for &placement in placements.iter() {
                let (shape, origin) = (shapes.of(placement), L::number(placement.origin()));
                self.places[lane][usize::from(shape.piece)] += 1;
                let (span, bit) = (&mut pieces[origin..][..STEPS], 1 << shape.piece);
                for &step in &shape.cells[..L::LARGEST_PIECE] {
                    span[usize::from(step)][lane % LANES] |= bit;
                }
            }
        }
    }

    #[inline(always)]
    fn flood(&mut self) {
        let position = self.position;
        let own = self.seats.map(|seat| position.covered_by(seat));
        let own = Planes::<L>::pack(own.each_ref());
        let empty = Planes::pack([&position.empty_squares(); LANES]);
        let mut one_move = empty.filled_in(&self.tables.pieces);
        if self.lanes == 2 {
            one_move = one_move | one_move.later(2);
        }
        let can_place = array::from_fn(|lane| self.can_place(lane % self.lanes));
        let usable = (empty - L::with_edge_neighbours(own)).only(can_place);
        let mut contact = L::with_all_neighbours(own);
        for (lane, &seat) in self.seats.iter().enumerate() {
            if can_place[lane] && position.placed(seat).is_empty() {
                position
                    .rules()
                    .start_squares(seat)
                    .iter()
                    .for_each(|&it| contact.insert(lane, it));
            }
        }
        let corners = contact & one_move;
        let one_step = corners.spread(one_move);
        let two_steps = one_step.spread(one_move);
        let touched = one_move.spread_diagonally(usable);
        let near = touched.spread(usable);
        let middle = near.spread_diagonally(usable).spread(usable);
        let far = middle.spread_diagonally(usable).spread(usable);
        self.reach = [corners, one_step, two_steps, one_move, touched, near, middle, far, usable];
    }

    #[inline(always)]
    fn count_safe_places(&mut self) {
        let (safe, shapes) = (self.safe(), L::shapes());
        let safe_corners = (safe & self.reach[CORNERS]).counts();
        let Tables { placements, is_safe, .. } = self.tables;
        is_safe.clear();
        is_safe.resize(L::NUMBERS + STEPS, [0; LANES]);
        for lane in (0..self.lanes).filter(|&lane| safe_corners[lane] > 0.0) {
            safe.for_each(lane, |number| is_safe[number][lane] = 1);
            for &placement in &placements[lane] {
                let (shape, origin) = (shapes.of(placement), L::number(placement.origin()));
                let (span, mut all) = (&is_safe[origin..][..STEPS], 1);
                for &step in &shape.cells[..L::LARGEST_PIECE] {
                    all &= span[usize::from(step)][lane % LANES];
                }
                self.safe_places[lane][usize::from(shape.piece)] += u16::from(all);
            }
        }
    }

    /// For each lane, what its opponents have in a ring.
    #[inline(always)]
    pub fn of_opponents(&self, ring: usize) -> Planes<L> {
        let own = self.reach[ring];
        let neighbours = own.later(1) | own.later(3);
        if self.lanes == 2 || self.is_paired { neighbours } else { neighbours | own.later(2) }
    }

    /// What each lane can cover now, and its opponents cannot.
    #[inline(always)]
    pub fn safe(&self) -> Planes<L> {
        self.reach[ONE_MOVE] - self.of_opponents(ONE_MOVE)
    }

    #[inline(always)]
    pub fn can_place(&self, lane: usize) -> bool {
        !self.tables.placements[lane].is_empty()
    }
}
