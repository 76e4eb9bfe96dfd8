//! How wrong the network was about a lesson, and which way each of its answers should move.

use yosumi::unstable::bot::neural::reading::{Reading, square_of};
use yosumi_neural::{
    COLOURS, Slopes, Weights,
    simd::{logistic, softmax},
};

use crate::game::Lesson;

/// Search compares colours, so an error that all of them share counts for only this part.
const SHARED_ERROR: f32 = 0.4;
/// What the evaluation, and each cell's owner, count for beside the prior.
const VALUE_WEIGHT: f32 = 3.0;
const OWNER_WEIGHT: f32 = 0.04;
const LEAST_SLOPE: f32 = 3e-4;

/// The mean squared error of the colours' scores against each other, in squares.
pub fn of_value(reading: &Reading, lesson: &Lesson, slopes: &mut Slopes) -> f32 {
    let (forecast, colours) = (reading.forecast(&lesson.position), reading.input.colours as f32);
    let playing = || (0..COLOURS).filter_map(|lane| Some((lane, reading.playing[lane]?)));
    let (mut errors, mut to_place) = ([0.0; COLOURS], 0.0);
    for (lane, seat) in playing() {
        let left = forecast.squares_left[seat.index()];
        errors[lane] = left - lesson.outcome.squares_left[seat.index()];
        to_place += f32::from(lesson.position.hand(seat).squares()) - left;
    }
    let shared = errors.iter().sum::<f32>() / colours;
    // A square matters more as the game nears its end.
    let weight = (to_place / colours + 8.0).sqrt().recip();
    slopes.outputs = Default::default();
    for (lane, seat) in playing() {
        let all_placed =
            forecast.all_placed[seat.index()] - lesson.outcome.all_placed[seat.index()];
        let left = (errors[lane] - (1.0 - SHARED_ERROR) * shared) * weight;
        slopes.outputs[lane] = [left, all_placed].map(|slope| slope * VALUE_WEIGHT);
    }
    errors[..reading.input.colours].iter().map(|error| (error - shared).powi(2)).sum::<f32>()
        / colours
}

/// The cross-entropy.
pub fn of_prior(reading: &Reading, lesson: &Lesson, slopes: &mut Slopes) -> f32 {
    let shares = &mut slopes.logits;
    shares.clone_from(&reading.state.logits);
    softmax(shares);
    let (total, mut loss) = (lesson.shares.iter().map(|(_, share)| share).sum::<f32>(), 0.0);
    for &(index, wanted) in lesson.shares {
        loss -= wanted / total * shares[usize::from(index)].max(1e-9).ln();
        shares[usize::from(index)] -= wanted / total;
    }
    // Most moves are hopeless and known to be, and skipping them saves much of the time. Their
    // slopes go to a few of them, since slopes that do not sum to zero make the logits drift.
    let mut owed = 0.0;
    for slope in shares.iter_mut().filter(|slope| slope.abs() < LEAST_SLOPE) {
        owed += *slope;
        *slope = if owed >= LEAST_SLOPE { std::mem::take(&mut owed) } else { 0.0 };
    }
    loss
}

/// Nothing uses the network's guess at who will cover each cell. But it is a hundred lessons in
/// one, and teaches the cells what the evaluation needs.
pub fn of_owners(weights: &Weights, reading: &Reading, lesson: &Lesson, slopes: &mut Slopes) {
    let tiling = lesson.position.rules().variant.tiling();
    let counted = reading.playing.map(|seat| seat.map_or(0.0, |_| OWNER_WEIGHT));
    let covered = reading.playing.map(|seat| &lesson.covered[seat.map_or(0, |it| it.index())]);
    slopes.owners = weights.owners(&reading.input, &reading.state);
    slopes.owners.as_flattened_mut().iter_mut().for_each(|logit| *logit = logistic(*logit));
    for (chances, cell) in slopes.owners.iter_mut().zip(&reading.input.cells) {
        let Some(square) = square_of(tiling, cell) else { continue };
        for (lane, chance) in chances.iter_mut().enumerate() {
            *chance = (*chance - f32::from(covered[lane].contains(square))) * counted[lane];
        }
    }
}
