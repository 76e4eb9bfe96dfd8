//! Gradient descent, with Adam.

use yosumi::unstable::bot::neural::reading::{Reading, grid};
use yosumi_neural::{Slopes, Tape, Weights, simd::vectorised};

use crate::{game::Lesson, loss};

/// The lessons of one step.
pub const BATCH: usize = 128;
const WEIGHT_DECAY: f32 = 0.03;
/// The weights that are played and saved are an average over about this many steps.
const SMOOTHING: f32 = 300.0;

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
        let zeros = weights.tensors().into_iter().map(|(tensor, _)| vec![0.0; tensor.len()]);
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
        let rate = rate * (self.steps / 200.0).min(1.0);
        let pairs = self.weights.tensors().into_iter().zip(self.slope.tensors());
        for (((weights, size), (slopes, _)), (means, squares)) in pairs.zip(&mut self.moments) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                // The tiny terms keep unused weights out of the slow subnormal range.
                *mean += 0.1 * (*slope - *mean) + 1e-20;
                *square += 0.005 * (*slope * *slope - *square) + 1e-10;
                *weight -= rate * (size * 10.0 * *mean / square.sqrt() + WEIGHT_DECAY * *weight);
                *slope = 0.0;
            }
        }
        for ((averages, _), (weights, _)) in
            self.average.tensors().into_iter().zip(self.weights.tensors())
        {
            for (average, weight) in averages.iter_mut().zip(weights) {
                *average += (*weight - *average) / SMOOTHING;
            }
        }
    }
}
