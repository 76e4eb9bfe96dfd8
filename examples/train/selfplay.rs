//! Games of the network against itself, and what they teach.
//!
//! Each move draws a few candidates from the prior and halves them round by round, as in Gumbel
//! AlphaZero (Danihelka et al., 2022). That improves on the prior with very few simulations.

use rand::Rng;
use yosumi::unstable::{
    bot::{Candidate, Forecast, Network, neural::Impression, tree::Tree, with_noise},
    game::blokus::{Move, Position, Rules},
};
use yosumi_neural::simd::softmax;

use crate::game::{Played, Turn};

/// How many candidates each round keeps, and how many simulations each of them gets.
const ROUNDS: [(usize, u32); 3] = [(12, 1), (4, 2), (2, 2)];
/// How many logits a whole unit of reward is worth.
const LOGITS_PER_REWARD: f32 = 50.0;
/// How much of the old prior a lesson keeps. Below 1, the prior does not sharpen without end.
const PRIOR_KEPT: f32 = 0.7;
/// How often a candidate is played at random, so that the evaluation sees poor moves too.
const STRAY_CHANCE: f64 = 0.06;
/// A move with less than this share is left out of a lesson.
const LEAST_SHARE: f32 = 0.001;
/// This share of the games opens carelessly, as people do, for up to this many rounds.
const CARELESS_SHARE: f64 = 0.4;
const CARELESS_ROUNDS: usize = 7;
/// The others do for up to this many, or nearly all of them would open alike.
const VARIED_ROUNDS: usize = 2;

/// Searches a position, and chooses its move.
fn study(network: &Network, position: Position, effort: u32, random: &mut impl Rng) -> Turn {
    let mover = position.mover().map_or(0, |player| player.index());
    let (moves, logits) = network.rate_moves(&position);
    let noisy = with_noise(&logits, 1.0, random);
    let impression = Impression::new(network.evaluate(&position).0, &moves, &noisy, ROUNDS[0].0);
    // Each has its place at the root, and in the generator's order.
    let mut field: Vec<_> = (impression.moves.iter().enumerate())
        .map(|(edge, &(placement, _))| {
            (
                edge,
                moves.iter().position(|&it| it == placement).unwrap_or(0),
                Candidate::untried(placement),
            )
        })
        .collect();
    let tree = Tree::new(network, position, Impression { is_cut: false, ..impression });
    let reward = |candidate: &Candidate| candidate.forecast.rewards[mover] * LOGITS_PER_REWARD;
    for (kept, simulations) in ROUNDS {
        let survivors = field.len().min(kept);
        for &(edge, ..) in &field[..survivors] {
            (0..effort * simulations).for_each(|_| _ = tree.simulate(Some(edge)));
        }
        let found = tree.candidates();
        field.iter_mut().for_each(|(edge, _, candidate)| *candidate = found[*edge]);
        let merit = |(_, index, it): &(_, usize, _)| noisy[*index] * 0.5 + reward(it);
        field[..survivors].sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    }

    // A move that was not tried counts as an average one.
    let average = field.iter().map(|(.., it)| reward(it)).sum::<f32>() / field.len() as f32;
    let mut shares: Box<[f32]> = logits.iter().map(|logit| logit * PRIOR_KEPT).collect();
    field.iter().for_each(|(_, index, candidate)| shares[*index] += reward(candidate) - average);
    softmax(&mut shares);
    let shares = (0..).zip(shares).filter(|&(_, share)| share >= LEAST_SHARE).collect();
    let rank = if random.gen_bool(STRAY_CHANCE) { random.gen_range(0..field.len()) } else { 0 };
    let Forecast { squares_left, all_placed, .. } = field[0].2.forecast;
    Turn { chosen: field[rank].1, strayed: rank > 0, squares_left, all_placed, shares }
}

/// Plays one game, with 24 simulations a move for each unit of effort.
pub fn play(network: &Network, rules: Rules, effort: u32, random: &mut impl Rng) -> Played {
    let rounds = if random.gen_bool(CARELESS_SHARE) { CARELESS_ROUNDS } else { VARIED_ROUNDS };
    let longest = random.gen_range(1..=rounds * usize::from(rules.variant.seat_count()));
    let careless = random.gen_range(0..=longest);
    let temperatures = [(); 4].map(|()| random.gen_range(0.8..2.5_f32).exp2());
    let (mut position, mut legal) = (Position::new(rules), Vec::new());
    let (mut opening, mut turns) = (Vec::new(), Vec::new());
    while let Some(seat) = position.turn() {
        position.list_placements(seat, &mut legal);
        let chosen = if opening.len() < careless {
            let logits = network.rate_moves(&position).1;
            let noisy = with_noise(&logits, temperatures[seat.index()], random);
            let drawn = (0..noisy.len()).max_by(|&a, &b| noisy[a].total_cmp(&noisy[b]));
            *opening.push_mut(drawn.unwrap_or(0))
        } else {
            turns.push_mut(study(network, position, effort, random)).chosen
        };
        position.play_unchecked(Move::Place(legal[chosen]));
        position.pass_as_needed();
    }
    let (variant, scoring) = (rules.variant.word().into(), rules.scoring.word().into());
    Played { variant, scoring, opening, turns }
}
