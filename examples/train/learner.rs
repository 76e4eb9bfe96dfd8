//! Gradient descent, with Adam.

use rand::Rng;
use yosumi::unstable::bot::{
    Network,
    neural::{layout::Layout, simd::vectorised},
};

use crate::{gradient, selfplay::Lesson};

/// The lessons of one step. The prior's cost more, and each says more.
pub const VALUE_BATCH: usize = 256;
const POLICY_BATCH: usize = 64;
const WEIGHT_DECAY: f32 = 0.01;

pub fn random_network(random: &mut impl Rng) -> Box<Network> {
    let mut network = Network::zero();
    let Network { value, policy } = &mut *network;
    let tensors = value.tensors().into_iter().chain(policy.tensors());
    for (tensor, scale) in tensors.zip([0.15, 0.05, 0.1, 0.1, 0.1, 0.01, 0.1, 0.1, 0.01]) {
        tensor.fill_with(|| random.gen_range(-scale..scale));
    }
    network
}

pub struct Learner {
    pub network: Box<Network>,
    slope: Box<Network>,
    /// The running means of each weight's slope, and of its square.
    moments: Vec<(Vec<f32>, Vec<f32>)>,
    steps: i32,
}

fn tensors(network: &mut Network) -> impl Iterator<Item = &mut [f32]> {
    network.value.tensors().into_iter().chain(network.policy.tensors())
}

impl Learner {
    pub fn new(mut network: Box<Network>) -> Self {
        let zeros = tensors(&mut network).map(|tensor| vec![0.0; tensor.len()]);
        let moments = zeros.map(|zeros| (zeros.clone(), zeros)).collect();
        Self { network, slope: Network::zero(), moments, steps: 0 }
    }

    /// Learns from one batch, and returns the mean losses of the evaluation and of the prior.
    pub fn step<L: Layout>(
        &mut self,
        lessons: &[Lesson],
        rate: f32,
        random: &mut impl Rng,
    ) -> [f32; 2] {
        vectorised(
            #[inline(always)]
            || {
                let Self { network, slope, .. } = self;
                let mut losses = [0.0; 2];
                for index in 0..VALUE_BATCH {
                    let lesson = &lessons[random.gen_range(0..lessons.len())];
                    losses[0] += gradient::of_value::<L>(&network.value, lesson, &mut slope.value);
                    if index < POLICY_BATCH {
                        losses[1] +=
                            gradient::of_policy::<L>(&network.policy, lesson, &mut slope.policy);
                    }
                }
                self.descend(rate);
                [losses[0] / VALUE_BATCH as f32, losses[1] / POLICY_BATCH as f32]
            },
        )
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        self.steps += 1;
        // The moments start at zero, so the first steps are kept short.
        let rate = rate * (self.steps as f32 / 200.0).min(1.0);
        let pairs = tensors(&mut self.network).zip(tensors(&mut self.slope));
        for ((weights, slopes), (means, squares)) in pairs.zip(&mut self.moments) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                // The tiny terms keep unused weights out of the slow subnormal range.
                *mean += 0.1 * (*slope - *mean) + 1e-20;
                *square += 0.005 * (*slope * *slope - *square) + 1e-10;
                *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
                *slope = 0.0;
            }
        }
    }
}
