//! Complete search of an endgame between two sides.
//!
//! It is alpha-beta over every legal placement, down to the end of the game. Nothing is estimated,
//! and the table's keys are whole positions and not hashes, so a result is a proof.

use std::{cmp::Reverse, collections::HashMap};

use yosumi_protocol::{Player, Seat};

use crate::game::blokus::{Bitboard, Move, Placement, Position, SeatScore};

/// More than any side can lead by.
const UNBOUNDED: i32 = 1000;

/// The search has met its limit of positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TooLarge;

/// Tells a position from all the others that can follow the root.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// Placed since the root, sorted.
    pieces: Vec<(Seat, Placement)>,
    turn: Seat,
    /// The same pieces in another order can earn another bonus.
    lead: i32,
}

/// Solves the moves of one position. A *lead* is the final score of the side that is on turn there,
/// less the other side's, when both play perfectly.
pub struct Solver {
    root: Position,
    player: Player,
    path: Vec<(Seat, Placement)>,
    /// The least and the most that the lead is known to be.
    table: HashMap<Key, (i32, i32)>,
    visited: u64,
    limit: u64,
}

/// The position in which somebody next has a choice, or the end.
pub fn after(position: &Position, placement: Placement) -> Position {
    let mut next = *position;
    next.play_unchecked(Move::Place(placement));
    next.pass_as_needed();
    next
}

/// Whether the seat scores for the player's side.
pub fn is_on_side(position: &Position, seat: Seat, player: Player) -> bool {
    let variant = position.rules().variant;
    variant.player_of(seat).is_some_and(|it| variant.side_of(it) == variant.side_of(player))
}

/// How far the player's side is ahead as the board stands.
pub fn lead_of(position: &Position, player: Player) -> i32 {
    let share = |seat| match is_on_side(position, seat, player) {
        true => position.score(seat).total(),
        false => -position.score(seat).total(),
    };
    position.rules().variant.seats().map(share).sum()
}

impl Solver {
    /// `None` unless the game has two sides, and one of them is to place.
    pub fn new(position: &Position) -> Option<Self> {
        let player = position.mover().filter(|_| !position.must_pass())?;
        let (root, path, table) = (*position, Vec::new(), HashMap::new());
        let solver = Self { root, player, path, table, visited: 0, limit: u64::MAX };
        (position.rules().variant.side_count() == 2).then_some(solver)
    }

    /// Gives up after this many positions in all.
    pub fn limited(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// How many positions it has searched.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Every legal placement, the most promising first.
    pub fn moves(&self) -> Vec<Placement> {
        ordered_moves(&self.root)
    }

    /// The lead after a legal placement.
    pub fn lead_after(&mut self, placement: Placement) -> Result<i32, TooLarge> {
        self.search_root(placement, -UNBOUNDED, UNBOUNDED)
    }

    /// Whether a legal placement leads by at least this much, which is quicker to find.
    pub fn reaches(&mut self, placement: Placement, lead: i32) -> Result<bool, TooLarge> {
        Ok(self.search_root(placement, lead - 1, lead)? >= lead)
    }

    /// Every placement that leads by at least this much.
    pub fn moves_reaching(&mut self, lead: i32) -> Result<Vec<Placement>, TooLarge> {
        let mut found = Vec::new();
        for placement in self.moves() {
            found.extend(self.reaches(placement, lead)?.then_some(placement));
        }
        Ok(found)
    }

    /// The greatest lead that any placement has.
    pub fn best_lead(&mut self) -> Result<i32, TooLarge> {
        self.search(&{ self.root }, -UNBOUNDED, UNBOUNDED)
    }

    fn search_root(&mut self, placement: Placement, low: i32, high: i32) -> Result<i32, TooLarge> {
        self.search_after(&{ self.root }, placement, low, high)
    }

    fn search_after(
        &mut self,
        position: &Position,
        placement: Placement,
        low: i32,
        high: i32,
    ) -> Result<i32, TooLarge> {
        self.path.push((position.turn().unwrap_or_default(), placement));
        let lead = self.search(&after(position, placement), low, high);
        self.path.pop();
        lead
    }

    /// The lead, if it lies between `low` and `high`. Otherwise a bound that is as far out.
    fn search(&mut self, position: &Position, low: i32, high: i32) -> Result<i32, TooLarge> {
        self.visited += 1;
        if self.visited > self.limit {
            return Err(TooLarge);
        }
        let lead = lead_of(position, self.player);
        let Some(turn) = position.turn() else { return Ok(lead) };
        let mut pieces = self.path.clone();
        pieces.sort_unstable_by_key(|&(seat, placement)| (seat.0, placement));
        let key = Key { pieces, turn, lead };
        let (least, most) = self.table.get(&key).copied().unwrap_or_else(|| self.span(position));
        if least >= high || least == most {
            return Ok(least);
        } else if most <= low {
            return Ok(most);
        }

        let is_ours = is_on_side(position, turn, self.player);
        let mut best = if is_ours { -UNBOUNDED } else { UNBOUNDED };
        for placement in ordered_moves(position) {
            best = match is_ours {
                true => best.max(self.search_after(position, placement, low.max(best), high)?),
                false => best.min(self.search_after(position, placement, low, high.min(best))?),
            };
            if if is_ours { best >= high.min(most) } else { best <= low.max(least) } {
                break;
            }
        }
        let least = if best > low { least.max(best) } else { least };
        let most = if best < high { most.min(best) } else { most };
        self.table.insert(key, (least, most));
        Ok(best)
    }

    /// The lead if only the other side placed all that it has, and if only ours did.
    fn span(&self, position: &Position) -> (i32, i32) {
        let bonus = if position.rules().counts_bonuses() { SeatScore::bonus(true) } else { 0 };
        let lead = lead_of(position, self.player);
        let (mut least, mut most) = (lead, lead);
        for seat in position.rules().variant.seats().filter(|&seat| !position.is_finished(seat)) {
            let gain = i32::from(position.hand(seat).squares() + bonus);
            match is_on_side(position, seat, self.player) {
                true => most += gain,
                false => least -= gain,
            }
        }
        (least, most)
    }
}

/// Large pieces first, and then those that cover most of the next colour's corners.
fn ordered_moves(position: &Position) -> Vec<Placement> {
    let Some(seat) = position.turn() else { return Vec::new() };
    let next = Seat((seat.0 + 1) % position.rules().variant.seat_count());
    let corners: Bitboard = position.open_corners(next);
    let mut moves = position.placements(seat);
    moves.sort_by_cached_key(|placement| {
        let covered = placement.squares().filter(|&square| corners.contains(square)).count();
        Reverse((placement.piece().size(), covered))
    });
    moves
}
