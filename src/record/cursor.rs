//! Where the assembler is in a script.

use yosumi_protocol::Seat;

use super::{NodeId, Tip};

/// A set of seats.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Seats(pub u8);

impl Seats {
    pub fn of(seat: Seat) -> Self {
        Self(1u8.checked_shl(seat.0.into()).unwrap_or(0))
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Self::of(seat).0 != 0
    }
}

/// The end of the line being played.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub tip: Tip,
    pub typed_ply: u32,
    /// For each seat, the pass that was put in since the last placement, until the file has it too.
    pub unwritten: [Option<NodeId>; 4],
    /// The seats whose last move was to miss a turn that they make up for only in some lines.
    pub lapsed: Seats,
}

impl Cursor {
    /// The highest number that the next move may have, if passes left out kept theirs.
    pub fn highest_next_ply(&self) -> u32 {
        self.typed_ply + 1 + self.unwritten.iter().flatten().count() as u32
    }

    /// The number of a move that has none: in the file's numbering, if it has one.
    pub fn next_ply(&self) -> u32 {
        if self.typed_ply == 0 { self.tip.position.next_ply() } else { self.highest_next_ply() }
    }
}
