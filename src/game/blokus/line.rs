//! The moves, as the lines of a record have them.

use std::fmt;

use yosumi_protocol::Seat;

use super::{Change, Placement};

/// What a colour does with its turn, or what is done to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Placement),
    /// The colour is finished, and takes no more turns.
    Pass,
    /// The colour misses this turn only, as when a move is overlooked at a real board.
    Skip,
    /// No move by the rules, and for any seat, whoever is on turn.
    SetUp(Seat, Change),
}

impl Move {
    /// `None` for a piece that is only set up.
    pub fn placement(self) -> Option<Placement> {
        match self {
            Self::Place(placement) => Some(placement),
            Self::Pass | Self::Skip | Self::SetUp(..) => None,
        }
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Self::Pass | Self::Skip)
    }

    pub fn is_set_up(self) -> bool {
        matches!(self, Self::SetUp(..))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => placement.fmt(f),
            Self::Pass | Self::Skip => f.write_str("pass"),
            Self::SetUp(_, change) => change.fmt(f),
        }
    }
}

/// One line of the record, such as `006 02 0307j0`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MoveLine {
    pub ply: u32,
    pub seat: Seat,
    pub played: Move,
}

impl fmt::Display for MoveLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:03} {} {}", self.ply, self.seat, self.played)
    }
}
