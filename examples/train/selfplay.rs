//! Games of the network against itself, and what they teach.
//!
//! Each move draws a few candidates from the prior and halves them round by round, as in Gumbel
//! AlphaZero (Danihelka et al., 2022). That improves on the prior with very few simulations.

use rand::Rng;
use yosumi::unstable::{
    bot::{Candidate, Forecast, Network, neural::simd::softmax, tree::Tree},
    game::blokus::{Move, Position, Rules},
};

const CANDIDATES: usize = 16;
/// How many logits a whole unit of reward is worth.
const LOGITS_PER_REWARD: f32 = 50.0;
/// How much of the old prior a lesson keeps. Below 1, the prior does not sharpen without end.
const PRIOR_KEPT: f32 = 0.7;
/// How far a position's target leans on how the game went on, and not on its own search.
const HINDSIGHT: f32 = 0.85;
/// How often a candidate is played at random, so that the evaluation sees poor moves too.
const STRAY_CHANCE: f64 = 0.06;

pub struct Lesson {
    pub position: Position,
    pub outcome: Forecast,
    /// The share that each move should have, in the generator's order.
    pub shares: Box<[f32]>,
}

/// Searches a position. Returns the lesson and the candidates, the best first.
fn study(
    network: &Network,
    position: Position,
    effort: u32,
    random: &mut impl Rng,
) -> (Lesson, Vec<Candidate>) {
    let mover = position.mover().map_or(0, |player| player.index());
    let (moves, logits) = network.rate_moves(&position);
    let mut gumbel = || -(-random.gen_range(f32::EPSILON..1.0).ln()).ln();
    let noisy: Vec<f32> = logits.iter().map(|logit| logit + gumbel()).collect();
    let tree = Tree::new(network, position, &moves, &noisy);
    let mut field: Vec<_> = (tree.edges().iter().take(CANDIDATES).enumerate())
        .map(|(edge, it)| {
            let index = moves.iter().position(|&other| other == it.placement).unwrap_or(0);
            (edge, index, Candidate::untried(it.placement))
        })
        .collect();
    let reward = |candidate: &Candidate| candidate.forecast.rewards[mover] * LOGITS_PER_REWARD;
    for round in 0..CANDIDATES.ilog2() {
        let survivors = field.len().min(CANDIDATES >> round);
        for (edge, _, candidate) in &mut field[..survivors] {
            for _ in 0..effort << round {
                candidate.record(&tree.simulate(*edge), 1);
            }
            candidate.forecast = *tree.edges()[*edge].exact().unwrap_or(&candidate.forecast);
        }
        let merit = |(_, index, it): &(_, usize, _)| noisy[*index] * 0.5 + reward(it);
        field[..survivors].sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    }

    // A move that was not tried counts as an average one.
    let average = field.iter().map(|(.., it)| reward(it)).sum::<f32>() / field.len() as f32;
    let mut shares: Box<[f32]> = logits.iter().map(|logit| logit * PRIOR_KEPT).collect();
    field.iter().for_each(|(_, index, candidate)| shares[*index] += reward(candidate) - average);
    softmax(&mut shares);
    let candidates: Vec<Candidate> = field.into_iter().map(|(.., candidate)| candidate).collect();
    (Lesson { position, outcome: candidates[0].forecast, shares }, candidates)
}

/// Plays one game, with 64 simulations a move for each unit of effort.
pub fn play(network: &Network, rules: Rules, effort: u32, random: &mut impl Rng) -> Vec<Lesson> {
    let (mut position, mut lessons, mut strayed) = (Position::new(rules), Vec::new(), Vec::new());
    while !position.is_over() {
        let (lesson, candidates) = study(network, position, effort, random);
        let strays = random.gen_bool(STRAY_CHANCE);
        let chosen = if strays { random.gen_range(0..candidates.len()) } else { 0 };
        position.play_unchecked(Move::Place(candidates[chosen].placement));
        position.pass_as_needed();
        lessons.push(lesson);
        strayed.push(chosen > 0);
    }
    let mut later = network.evaluate(&position).0;
    for (lesson, strayed) in lessons.iter_mut().zip(strayed).rev() {
        // What followed a stray move says nothing of the position before it.
        lesson.outcome.blend(&later, if strayed { 0.0 } else { HINDSIGHT });
        later = lesson.outcome;
    }
    lessons
}
