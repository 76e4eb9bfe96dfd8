//! The move generator. Square boards take the fast path of `ways`, and all others the tables of
//! `fits`.

use std::ops::ControlFlow::{self, Break, Continue};

use yosumi_protocol::Seat;

use super::{
    Bitboard, Fits, Fitter, Hand, Placement, Position, Square, Tiling, UsableSquares, Ways,
    bitboard::set_bits,
};

#[inline(always)]
fn for_each_square(
    squares: Bitboard,
    mut visit: impl FnMut(Square) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for (y, row) in (0..).zip(squares.0) {
        for x in set_bits(row) {
            visit(Square::at(x as u8, y))?;
        }
    }
    Continue(())
}

impl Position {
    fn has_fast_path(&self) -> bool {
        self.rules().variant.tiling() == Tiling::Squares
    }

    /// Calls `visit` with each open corner, and the legal ways there that no earlier corner had.
    #[inline(always)]
    fn ways_by_corner(
        &self,
        seat: Seat,
        mut visit: impl FnMut(Square, Ways) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let in_hand = Ways::of(self.hand(seat));
        let usable = self.usable_squares(seat);
        let mut room = UsableSquares::new(usable);
        for_each_square(self.contact_squares(seat) & usable, |corner| {
            let ways = room.fitting(in_hand, corner);
            room.remove(corner);
            visit(corner, ways)
        })
    }

    /// The same on any board, with nothing but what its tiling gives.
    #[inline(always)]
    fn fits_by_corner(
        &self,
        seat: Seat,
        mut visit: impl FnMut(Fits) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (tiling, own) = (self.rules().variant.tiling(), self.covered_by(seat));
        let usable = self.empty_squares() - tiling.edge_neighbours(&own);
        let contact = self.start_squares(seat).unwrap_or_else(|| tiling.corner_neighbours(&own));
        let mut fitter = Fitter::new(tiling, usable, self.hand(seat));
        for_each_square(contact & usable, |corner| {
            let fits = fitter.over(corner);
            fitter.remove(corner);
            visit(fits)
        })
    }

    /// Calls `visit` once with each legal placement of the seat, as if it were its turn.
    #[inline(always)]
    pub fn for_each_placement(&self, seat: Seat, mut visit: impl FnMut(Placement)) {
        if !self.has_fast_path() {
            return self.for_each_placement_by_table(seat, visit);
        }
        let _ = self.ways_by_corner(seat, |corner, ways| {
            ways.for_each_placement(corner, &mut visit);
            Continue(())
        });
    }

    /// Like `for_each_placement`, but never by the fast path, so that each can check the other.
    pub fn for_each_placement_by_table(&self, seat: Seat, mut visit: impl FnMut(Placement)) {
        let _ = self.fits_by_corner(seat, |fits| {
            fits.for_each_placement(&mut visit);
            Continue(())
        });
    }

    /// Replaces the list with the seat's legal placements, in no useful order.
    pub fn list_placements(&self, seat: Seat, list: &mut Vec<Placement>) {
        list.clear();
        self.for_each_placement(seat, |placement| list.push(placement));
    }

    /// The seat's legal placements, sorted by piece, orientation, row and column.
    pub fn placements(&self, seat: Seat) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.list_placements(seat, &mut placements);
        placements.sort_unstable();
        placements
    }

    /// The number of the seat's legal placements, without listing them.
    pub fn count_placements(&self, seat: Seat) -> u32 {
        let mut count = 0;
        let mut add = |more: u32| {
            count += more;
            Continue(())
        };
        let _ = match self.has_fast_path() {
            true => self.ways_by_corner(seat, |_, ways| add(ways.count())),
            false => self.fits_by_corner(seat, |fits| add(fits.count())),
        };
        count
    }

    pub fn can_place(&self, seat: Seat) -> bool {
        let go_on = |is_empty: bool| if is_empty { Continue(()) } else { Break(()) };
        let search = match self.has_fast_path() {
            true => self.ways_by_corner(seat, |_, ways| go_on(ways.is_empty())),
            false => self.fits_by_corner(seat, |fits| go_on(fits.is_empty())),
        };
        search.is_break()
    }

    /// The pieces in the seat's hand that have somewhere to go now, each once.
    pub fn placeable_pieces(&self, seat: Seat) -> Hand {
        let mut anywhere = 0;
        let mut add = |pieces: Hand| {
            anywhere |= pieces.bits();
            Continue(())
        };
        let _ = match self.has_fast_path() {
            true => self.ways_by_corner(seat, |_, ways| add(ways.pieces())),
            false => self.fits_by_corner(seat, |fits| add(fits.pieces())),
        };
        Hand::from_bits(anywhere)
    }
}
