//! The evaluation: how much of its hand each colour will be left with.
//!
//! One layer sums up each colour's features. A second sees those summaries in turn order, starting
//! from the colour that it judges. All colours share the weights, so every game teaches four times.

use super::{
    features::{COUNTS, FLAGS, Features},
    planes::LANES,
    simd::{add_scaled, dot, rectified},
};

pub const SUMMARY: usize = 48;
pub const HIDDEN: usize = 32;
/// The logits of the share of the hand that stays, and of placing it all.
pub const OUTPUTS: usize = 2;

#[derive(Clone)]
#[repr(align(32))]
pub struct Value {
    pub by_count: [[f32; SUMMARY]; COUNTS],
    /// Every colour has a flag for its place in the turn order, which serves as the bias.
    pub by_flag: [[f32; SUMMARY]; FLAGS],
    /// By how many turns later the summarised colour moves.
    pub by_summary: [[[f32; HIDDEN]; SUMMARY]; LANES],
    pub hidden_bias: [f32; HIDDEN],
    pub by_hidden: [[f32; HIDDEN]; OUTPUTS],
    pub output_bias: [f32; OUTPUTS],
}

/// Each layer's values for each colour.
pub struct Activations {
    pub summaries: [[f32; SUMMARY]; LANES],
    pub hidden: [[f32; HIDDEN]; LANES],
    pub outputs: [[f32; OUTPUTS]; LANES],
}

impl Value {
    pub const ZERO: Self = Self {
        by_count: [[0.0; _]; _],
        by_flag: [[0.0; _]; _],
        by_summary: [[[0.0; _]; _]; _],
        hidden_bias: [0.0; _],
        by_hidden: [[0.0; _]; _],
        output_bias: [0.0; _],
    };

    pub fn tensors(&mut self) -> [&mut [f32]; 6] {
        [
            self.by_count.as_flattened_mut(),
            self.by_flag.as_flattened_mut(),
            self.by_summary.as_flattened_mut().as_flattened_mut(),
            &mut self.hidden_bias,
            self.by_hidden.as_flattened_mut(),
            &mut self.output_bias,
        ]
    }

    #[inline(always)]
    pub fn run(&self, features: &Features) -> Activations {
        let seats = features.seats;
        let mut summaries = [[0.0; SUMMARY]; LANES];
        for (lane, summary) in summaries[..seats].iter_mut().enumerate() {
            let mut sum = [0.0; SUMMARY];
            for (row, count) in self.by_count.iter().zip(&features.counts) {
                add_scaled(&mut sum, row, count[lane]);
            }
            for flag in features.flags(lane) {
                add_scaled(&mut sum, &self.by_flag[flag], 1.0);
            }
            *summary = rectified(sum);
        }
        let (mut hidden, mut outputs) = ([[0.0; HIDDEN]; LANES], [[0.0; OUTPUTS]; LANES]);
        // Two colours at a time, so that a row of weights is loaded once for both.
        for lane in (0..seats).step_by(2) {
            let (mut first, mut second) = (self.hidden_bias, self.hidden_bias);
            for (later, rows) in self.by_summary[..seats].iter().enumerate() {
                let seen = [lane, lane + 1].map(|lane| &summaries[(lane + later) % seats]);
                for (input, row) in rows.iter().enumerate() {
                    add_scaled(&mut first, row, seen[0][input]);
                    add_scaled(&mut second, row, seen[1][input]);
                }
            }
            (hidden[lane], hidden[lane + 1]) = (rectified(first), rectified(second));
        }
        for (outputs, hidden) in outputs.iter_mut().zip(&hidden[..seats]) {
            for (index, output) in outputs.iter_mut().enumerate() {
                *output = self.output_bias[index] + dot(&self.by_hidden[index], hidden);
            }
        }
        Activations { summaries, hidden, outputs }
    }
}
