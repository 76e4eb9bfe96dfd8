//! How a game is expected to end, and what that is worth to each player.

use yosumi_protocol::{Player, Seat};

use crate::game::blokus::{Position, SeatScore};

/// The variance of a colour's final score, for each square that it is still expected to place.
const VARIANCE_PER_SQUARE: f32 = 0.7;
/// The part of a reward that is for the margin, so that a settled game is still played well.
const MARGIN_SHARE: f32 = 0.15;
/// A lead of this many points earns most of that part.
const LARGE_MARGIN: f32 = 30.0;

/// Expected values, which can be averaged over the lines of a search.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Forecast {
    /// By seat.
    pub squares_left: [f32; 4],
    /// By seat: the chance of placing every piece.
    pub all_placed: [f32; 4],
    /// By player: the share of the other sides that theirs will finish above, from 0 to 1.
    pub prospects: [f32; 4],
    /// By player: what search maximises. It is their prospects, and a little for the margin.
    pub rewards: [f32; 4],
}

/// Rises from 0 to 1 like a normal distribution's integral, with heavier tails.
fn squash(x: f32) -> f32 {
    0.5 + 0.5 * x / (1.0 + x * x).sqrt()
}

impl Forecast {
    /// As if nothing more were placed. It is not judged yet.
    pub(super) fn as_it_stands(position: &Position) -> Self {
        let mut forecast = Self::default();
        for seat in position.rules().variant.seats() {
            forecast.squares_left[seat.index()] = position.hand(seat).squares().into();
            forecast.all_placed[seat.index()] = position.hand(seat).is_empty().into();
        }
        forecast
    }

    pub(super) fn score(&self, position: &Position, seat: Seat) -> f32 {
        let hand = position.hand(seat);
        let smallest = hand.pieces().next();
        let monomino_last =
            smallest.map_or(position.ended_with_smallest(seat), |it| it.size() == 1);
        let has_bonus = position.rules().counts_bonuses();
        let bonus = if has_bonus { SeatScore::bonus(monomino_last) } else { 0 };
        self.all_placed[seat.index()] * f32::from(bonus) - self.squares_left[seat.index()]
    }

    /// Works out the prospects and the rewards from the expected scores.
    pub(super) fn judge(&mut self, position: &Position) {
        let variant = position.rules().variant;
        let (mut scores, mut variances) = ([0.0; 4], [0.0; 4]);
        for seat in variant.seats() {
            let Some(player) = variant.player_of(seat) else { continue };
            let side = usize::from(variant.side_of(player));
            let to_place =
                f32::from(position.hand(seat).squares()) - self.squares_left[seat.index()];
            scores[side] += self.score(position, seat);
            variances[side] += VARIANCE_PER_SQUARE * to_place;
        }
        let sides = usize::from(variant.side_count());
        let per_opponent = ((sides - 1) as f32).recip();
        // Whoever is out is below everyone who is not, the earliest out last.
        let mut standings = [u8::MAX; 4];
        for side in (0..variant.side_count()).map(Player).filter(|&first| position.is_out(first)) {
            standings[side.index()] = position.side_out_order(side).unwrap_or(u8::MAX);
        }
        for (one, other) in (0..sides).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let (lead, variance) = (scores[one] - scores[other], variances[one] + variances[other]);
            let chance = match standings[one].cmp(&standings[other]) {
                order if order.is_ne() => order.is_gt().into(),
                _ => squash(lead / (variance + 1e-6).sqrt()),
            };
            let reward = chance + MARGIN_SHARE * (squash(lead / LARGE_MARGIN) - chance);
            self.prospects[one] += chance * per_opponent;
            self.prospects[other] += (1.0 - chance) * per_opponent;
            self.rewards[one] += reward * per_opponent;
            self.rewards[other] += (1.0 - reward) * per_opponent;
        }
        // Partners want the same thing, which is all it takes for them to help each other.
        for partner in variant.players().skip(sides) {
            let side = usize::from(variant.side_of(partner));
            self.prospects[partner.index()] = self.prospects[side];
            self.rewards[partner.index()] = self.rewards[side];
        }
    }

    /// Moves this part of the way to another forecast.
    pub fn blend(&mut self, other: &Self, part: f32) {
        let pairs = [
            (&mut self.squares_left, other.squares_left),
            (&mut self.all_placed, other.all_placed),
            (&mut self.prospects, other.prospects),
            (&mut self.rewards, other.rewards),
        ];
        for (ours, theirs) in pairs {
            ours.iter_mut().zip(theirs).for_each(|(our, their)| *our += (their - *our) * part);
        }
    }
}
