//! Gradient descent: Muon for the matrices, and Adam for the rest.

use std::mem::take;

use yosumi::unstable::bot::neural::reading::{Reading, grid};
use yosumi_neural::{Slopes, Tape, Tensor, Weights, simd::vectorised};

use crate::{game::Lesson, loss, muon};

/// The lessons of one step.
pub const BATCH: usize = 256;
const WEIGHT_DECAY: f32 = 0.03;
/// The weights that are played and saved are an average over about this many steps.
const SMOOTHING: f32 = 150.0;

pub struct Learner {
    weights: Box<Weights>,
    pub average: Box<Weights>,
    slope: Box<Weights>,
    /// The running means of each weight's slope, and of its square.
    moments: Vec<(Vec<f32>, Vec<f32>)>,
    steps: f32,
    reading: Reading,
    slopes: Slopes,
}

impl Learner {
    pub fn new(mut weights: Box<Weights>) -> Self {
        let zeros = weights.tensors().into_iter().map(|it| vec![0.0; it.numbers.len()]);
        let moments = zeros.map(|zeros| (zeros.clone(), zeros)).collect();
        let (reading, slopes) = Default::default();
        let (average, slope) = (weights.clone(), Weights::zero());
        Self { weights, average, slope, moments, steps: 0.0, reading, slopes }
    }

    /// The losses of the evaluation and of the prior.
    pub fn test(&mut self, lesson: &Lesson) -> [f32; 2] {
        let Self { average, reading, slopes, .. } = self;
        reading.read(average, &lesson.position);
        [loss::of_value(reading, lesson, slopes), loss::of_prior(reading, lesson, slopes)]
    }

    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = Lesson<'a>>, rate: f32) {
        let Self { weights, slope, reading, slopes, .. } = self;
        for lesson in batch {
            reading.read(weights, &lesson.position);
            loss::of_value(reading, &lesson, slopes);
            loss::of_prior(reading, &lesson, slopes);
            loss::of_owners(weights, reading, &lesson, slopes);
            let grid = grid(lesson.position.rules().variant.tiling());
            weights.add_slopes(
                Tape { grid, input: &reading.input, state: &reading.state, slope },
                slopes,
            );
        }
        vectorised(
            #[inline(always)]
            || self.descend(rate),
        );
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        self.steps += 1.0;
        // The moments start at zero, so the first steps are kept short.
        let rate = rate * (self.steps / 100.0).min(1.0);
        let pairs = self.weights.tensors().into_iter().zip(self.slope.tensors());
        for ((weights, slope), (means, squares)) in pairs.zip(&mut self.moments) {
            // Each slope becomes its step.
            let (Tensor { numbers, size, columns }, steps) = (weights, slope.numbers);
            for ((step, mean), square) in steps.iter_mut().zip(means).zip(squares) {
                // The tiny terms keep unused weights out of the slow subnormal range.
                *mean += 0.1 * (*step - *mean) + 1e-20;
                *square += 0.01 * (*step * *step - *square) + 1e-10;
                *step = if columns.is_some() { *mean + 0.1 * *step } else { *mean / square.sqrt() };
            }
            if let Some(columns) = columns {
                muon::even_out(steps, columns);
            }
            for (weight, step) in numbers.iter_mut().zip(steps) {
                *weight -= rate * (size * 10.0 * take(step) + WEIGHT_DECAY * *weight);
            }
        }
        for (averages, weights) in self.average.tensors().into_iter().zip(self.weights.tensors()) {
            for (average, weight) in averages.numbers.iter_mut().zip(weights.numbers) {
                *average += (*weight - *average) / SMOOTHING;
            }
        }
    }
}
