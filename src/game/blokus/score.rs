//! Scores and ranks.

use yosumi_protocol::{Player, Seat};

use super::{Blokus, Position};
use crate::game::ranking::{StandIns, Tally};

const ALL_PLACED_BONUS: u8 = 15;
const MONOMINO_LAST_BONUS: u8 = 5;

/// A seat's score, in its parts. The bonuses are 0 under basic scoring.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatScore {
    /// Triangles, in Trigon.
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
    /// The sum over their seats, and their partner's.
    pub score: i32,
    /// From 1. Equal players share a rank, and the next is skipped.
    pub rank: u8,
}

impl Position {
    pub fn score(&self, seat: Seat) -> SeatScore {
        let all_placed = self.rules().counts_bonuses() && self.hand(seat).is_empty();
        let monomino_last = all_placed && self.ended_with_smallest(seat);
        SeatScore {
            squares_left: self.hand(seat).squares(),
            all_placed_bonus: if all_placed { ALL_PLACED_BONUS } else { 0 },
            monomino_last_bonus: if monomino_last { MONOMINO_LAST_BONUS } else { 0 },
        }
    }

    /// Whether the seat's last piece was the single square or triangle.
    pub fn ended_with_smallest(&self, seat: Seat) -> bool {
        self.last_piece(seat).is_some_and(|piece| piece.size() == 1)
    }

    /// One for each player, in turn order.
    pub fn standings(&self) -> Vec<Standing> {
        let variant = self.rules().variant;
        let score =
            |player| variant.scoring_seats(player).map(|seat| self.score(seat).total()).sum();
        // Whoever is out is below everyone who is not, the earliest out last.
        let merit = |player| (self.side_out_order(player).unwrap_or(u8::MAX), score(player));
        let standing = |player| {
            let ahead = variant.players().filter(|&other| merit(other) > merit(player));
            Standing { player, score: score(player), rank: ahead.count() as u8 + 1 }
        };
        variant.players().map(standing).collect()
    }
}

impl Blokus {
    /// The score as if the pieces that a stand-in placed were still in the hand.
    pub(super) fn tally(&self, player: Player, stand_ins: &StandIns) -> Tally {
        let (end, variant) = (self.position(), self.rules().variant);
        let mut tally = Tally {
            score: 0,
            left: 0,
            has_placed: false,
            out_order: end.side_out_order(player),
            was_cut_short: false,
        };
        for seat in variant.scoring_seats(player) {
            let owner = variant.player_of(seat).unwrap_or(player);
            let mut score = end.score(seat);
            for line in self.lines().iter().filter(|line| line.seat == seat) {
                match line.played.placement() {
                    Some(placement) if stand_ins.held(owner, line.ply) => {
                        let squares_left = score.squares_left + placement.squares().count() as u8;
                        score =
                            SeatScore { squares_left, all_placed_bonus: 0, monomino_last_bonus: 0 };
                    }
                    placement => tally.has_placed |= owner == player && placement.is_some(),
                }
            }
            tally.score += score.total();
            tally.left += u32::from(score.squares_left);
            tally.was_cut_short |=
                !end.is_out(owner) && !end.is_finished(seat) && end.can_place(seat);
        }
        tally
    }
}
