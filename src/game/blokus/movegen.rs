//! The move generator.

use std::ops::ControlFlow;

use yosumi_protocol::Seat;

use super::{Hand, Placement, Position, Square, UsableSquares, Ways, bitboard::set_bits};

impl Position {
    /// Calls `visit` with each open corner, and the legal ways there that no earlier corner had.
    #[inline(always)]
    fn for_each_corner(
        &self,
        seat: Seat,
        mut visit: impl FnMut(Square, Ways) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let in_hand = Ways::of(self.hand(seat));
        let usable = self.usable_squares(seat);
        let mut room = UsableSquares::new(usable);
        for (y, row) in (0..).zip((self.contact_squares(seat) & usable).0) {
            for x in set_bits(row.into()) {
                let corner = Square::at(x as u8, y);
                visit(corner, room.fitting(in_hand, corner))?;
                room.remove(corner);
            }
        }
        ControlFlow::Continue(())
    }

    /// Calls `visit` once with each legal placement of the seat, as if it were its turn.
    #[inline(always)]
    pub fn for_each_placement(&self, seat: Seat, mut visit: impl FnMut(Placement)) {
        let _ = self.for_each_corner(seat, |corner, ways| {
            ways.for_each_placement(corner, &mut visit);
            ControlFlow::Continue(())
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
        let _ = self.for_each_corner(seat, |_, ways| {
            count += ways.count();
            ControlFlow::Continue(())
        });
        count
    }

    pub fn can_place(&self, seat: Seat) -> bool {
        let search = self.for_each_corner(seat, |_, ways| match ways.is_empty() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
        search.is_break()
    }

    /// The pieces in the seat's hand that have somewhere to go now.
    pub fn placeable_pieces(&self, seat: Seat) -> Hand {
        let mut anywhere = Ways::default();
        let _ = self.for_each_corner(seat, |_, ways| {
            anywhere = anywhere | ways;
            ControlFlow::Continue(())
        });
        anywhere.pieces()
    }
}
