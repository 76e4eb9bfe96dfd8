//! Scores and ranks.

use yosumi_protocol::{Player, Seat};

use super::{Piece, Position, Scoring};

const ALL_PLACED_BONUS: u8 = 15;
const MONOMINO_LAST_BONUS: u8 = 5;

/// A seat's score, in its parts. The bonuses are 0 under basic scoring.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatScore {
    pub squares_left: u8,
    pub all_placed_bonus: u8,
    pub monomino_last_bonus: u8,
}

impl SeatScore {
    /// What advanced scoring gives for placing every piece.
    pub fn bonus(monomino_last: bool) -> u8 {
        ALL_PLACED_BONUS + if monomino_last { MONOMINO_LAST_BONUS } else { 0 }
    }

    pub fn total(self) -> i32 {
        i32::from(self.all_placed_bonus + self.monomino_last_bonus) - i32::from(self.squares_left)
    }
}

/// How a player stands, or finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub player: Player,
    /// The sum over their seats.
    pub score: i32,
    /// From 1. Equal players share a rank, and the next is skipped.
    pub rank: u8,
}

impl Position {
    pub fn score(&self, seat: Seat) -> SeatScore {
        let all_placed = self.rules().scoring == Scoring::Advanced && self.hand(seat).is_empty();
        let monomino_last = all_placed && self.last_piece(seat) == Some(Piece::MONOMINO);
        SeatScore {
            squares_left: self.hand(seat).squares(),
            all_placed_bonus: if all_placed { ALL_PLACED_BONUS } else { 0 },
            monomino_last_bonus: if monomino_last { MONOMINO_LAST_BONUS } else { 0 },
        }
    }

    /// One for each player, in turn order.
    pub fn standings(&self) -> Vec<Standing> {
        let variant = self.rules().variant;
        let score = |player| variant.seats_of(player).map(|seat| self.score(seat).total()).sum();
        // Whoever is out is below everyone who is not, the earliest out last.
        let merit = |player| (self.out_order(player).unwrap_or(u8::MAX), score(player));
        let standing = |player| {
            let ahead = variant.players().filter(|&other| merit(other) > merit(player));
            Standing { player, score: score(player), rank: ahead.count() as u8 + 1 }
        };
        variant.players().map(standing).collect()
    }
}
