//! Plays the likeliest moves out to the end, against hands that the opponent might have.

use rand::{Rng, distributions::WeightedIndex, rngs::StdRng};

use super::instinct::rate_moves;
use crate::game::hexaflip::{Board, Cell, HexaFlip, Move, Tile, Values, opponent};

/// What a win is worth, in tiles, on top of the tiles owned.
const WIN: i32 = 4;
/// The noise in a playout's choices, on the scale of `rate_moves`.
const NOISE: i32 = 16;

/// Draws hands for the opponent, from nothing but the tiles that they have shown.
struct Guess {
    tiles: Vec<Values>,
    odds: WeightedIndex<f32>,
    size: usize,
}

impl Guess {
    fn new(game: &HexaFlip) -> Option<Self> {
        /// A new account's tiles, which count as much as three that were seen.
        const USUAL: [f32; 3] = [26.0; 3];
        let them = opponent(game.board().mover());
        let seen = game.played_by(them).map(|values| f32::from(values.strength()));
        let strengths: Vec<f32> = seen.chain(USUAL).collect();
        let mean = strengths.iter().sum::<f32>() / strengths.len() as f32;
        let odds =
            |tile: Tile| (1.0 + ((f32::from(tile.strength()) - mean) / 8.0).powi(2)).powi(-2);
        let odds = WeightedIndex::new(Tile::all().map(odds)).ok()?;
        Some(Self {
            tiles: Tile::all().map(Tile::values).collect(),
            odds,
            size: game.tiles_left(them),
        })
    }

    fn hand(&self, random: &mut StdRng) -> Vec<Values> {
        (0..self.size).map(|_| self.tiles[random.sample(&self.odds)]).collect()
    }
}

/// The result for the player who makes `first`. Their hand is the first of the two.
fn play_out(
    mut board: Board,
    first: Move,
    mut hands: [Vec<Values>; 2],
    random: &mut StdRng,
) -> i32 {
    let (player, mut next) = (board.mover(), Some(first));
    while let Some(played) = next {
        board.play_unchecked(played);
        let held = hands[0].iter().position(|&values| values == played.values);
        held.map(|index| hands[0].swap_remove(index));
        hands.swap(0, 1);
        let mut best = i32::MIN;
        next = None;
        rate_moves(&board, &hands[0], |played, worth| {
            // Drawing noise only for a move that it could help saves most of the draws.
            let worth =
                if worth + NOISE > best { worth + random.gen_range(0..NOISE) } else { worth };
            if worth > best {
                (best, next) = (worth, Some(played));
            }
        });
    }
    let owned = board.owned_by(player);
    i32::from(owned) + if usize::from(owned) > Cell::COUNT / 2 { WIN } else { 0 }
}

/// The best of the candidates, which come with the likeliest first. Each round plays all that are
/// left against the same guessed hands, and drops the worse half.
pub fn best_of(
    game: &HexaFlip,
    hand: &[Values],
    candidates: &[Move],
    playouts: usize,
    random: &mut StdRng,
    must_stop: impl Fn() -> bool,
) -> Option<Move> {
    let guess = Guess::new(game)?;
    let mut totals: Vec<(Move, i32)> = candidates.iter().map(|&played| (played, 0)).collect();
    let rounds = totals.len().next_power_of_two().ilog2() as usize;
    while totals.len() > 1 {
        for _ in 0..playouts.div_ceil(rounds * totals.len()) {
            if must_stop() {
                break;
            }
            let theirs = guess.hand(random);
            for (played, total) in &mut totals {
                *total += play_out(*game.board(), *played, [hand.to_vec(), theirs.clone()], random);
            }
        }
        totals.sort_by_key(|&(_, total)| -total);
        totals.truncate(totals.len().div_ceil(2));
    }
    totals.first().map(|&(played, _)| played)
}
