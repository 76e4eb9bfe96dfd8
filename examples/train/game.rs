//! A game of self-play as it is kept, and the lesson in each of its turns.

use serde::{Deserialize, Serialize};
use yosumi::unstable::{
    bot::{Forecast, Network},
    game::blokus::{Bitboard, Corners, Move, Placement, Position, Rules, Scoring, Variant},
};
use yosumi_protocol::Seat;

/// How far a position's target leans on how the game went on, and not on its own search.
const HINDSIGHT: f32 = 0.85;

/// Moves are numbered in the generator's order.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub chosen: usize,
    /// Whether the move was played at random, and not as the best.
    pub strayed: bool,
    /// What the search expected, by seat.
    pub squares_left: [f32; 4],
    pub all_placed: [f32; 4],
    /// The share that each move should have in the prior, unless it is next to none.
    pub shares: Vec<(u16, f32)>,
}

/// One line of a file of games.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub variant: String,
    pub scoring: String,
    /// Careless moves before the turns, which teach nothing themselves.
    #[serde(default)]
    pub opening: Vec<usize>,
    pub turns: Vec<Turn>,
}

pub struct Game {
    rules: Rules,
    pub turns: Vec<Turn>,
    /// The opening's and the turns', each with the ply that follows its passes.
    moves: Vec<(Placement, u32)>,
    /// For each turn, how the game should end.
    outcomes: Vec<Forecast>,
    covered: [Bitboard; 4],
}

pub struct Lesson<'a> {
    pub position: Position,
    pub outcome: &'a Forecast,
    pub shares: &'a [(u16, f32)],
    /// By seat, at the end of the game.
    pub covered: &'a [Bitboard; 4],
}

impl Game {
    /// `None` if it is no whole game.
    pub fn new(played: Played, network: &Network) -> Option<Self> {
        let Played { variant, scoring, opening, turns } = played;
        let (variant, scoring) = (Variant::from_word(&variant)?, Scoring::from_word(&scoring)?);
        let rules = Rules { variant, corners: Corners::Fixed, scoring };
        let (mut position, mut legal, mut moves) = (Position::new(rules), Vec::new(), Vec::new());
        for chosen in opening.into_iter().chain(turns.iter().map(|turn| turn.chosen)) {
            position.list_placements(position.turn()?, &mut legal);
            let placement = *legal.get(chosen)?;
            position.play_unchecked(Move::Place(placement));
            position.pass_as_needed();
            moves.push((placement, position.next_ply()));
        }
        let (mut later, is_over) = network.evaluate(&position);
        let targets =
            turns.iter().rev().map(|&Turn { squares_left, all_placed, strayed, .. }| {
                let mut outcome = Forecast { squares_left, all_placed, ..Forecast::default() };
                // What followed a stray move says nothing of the position before it.
                outcome.blend(&later, if strayed { 0.0 } else { HINDSIGHT });
                later = outcome;
                outcome
            });
        let mut outcomes: Vec<Forecast> = targets.collect();
        outcomes.reverse();
        let covered = [0, 1, 2, 3].map(|seat| position.covered_by(Seat(seat)));
        (is_over && !turns.is_empty()).then_some(Self { rules, turns, moves, outcomes, covered })
    }

    pub fn lesson(&self, turn: usize) -> Lesson<'_> {
        let mut position = Position::new(self.rules);
        for &(placement, next_ply) in &self.moves[..self.moves.len() - self.turns.len() + turn] {
            position.play_unchecked(Move::Place(placement));
            (position.next_ply()..next_ply).for_each(|_| position.play_unchecked(Move::Pass));
        }
        let (outcome, shares) = (&self.outcomes[turn], &self.turns[turn].shares[..]);
        Lesson { position, outcome, shares, covered: &self.covered }
    }
}
