//! Vectors and their products, written so that the sums stay in registers.

use std::{
    hint::black_box,
    ops::{Deref, DerefMut},
};

use crate::simd::has_wide_registers;

pub type Matrix<const INPUTS: usize, const OUTPUTS: usize> = [[f32; OUTPUTS]; INPUTS];

/// A vector whose loads never straddle two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Default for Row<N> {
    #[inline(always)]
    fn default() -> Self {
        Self([0.0; N])
    }
}

impl<const N: usize> Deref for Row<N> {
    type Target = [f32; N];

    #[inline(always)]
    fn deref(&self) -> &[f32; N] {
        &self.0
    }
}

impl<const N: usize> DerefMut for Row<N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32; N] {
        &mut self.0
    }
}

#[inline(always)]
pub fn combine<const N: usize>(a: &mut [f32; N], b: &[f32; N], with: impl Fn(f32, f32) -> f32) {
    // Copies tell the compiler that the two do not overlap.
    let (mut ours, theirs) = (*a, *b);
    for i in 0..N {
        ours[i] = with(ours[i], theirs[i]);
    }
    *a = ours;
    // Or with AVX-512 it vectorises the caller's loop instead, and gathers from sixteen rows.
    black_box(());
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N]) {
    combine(sum, row, |sum, value| sum + value);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    combine(sum, row, |sum, value| sum + value * scale);
}

#[inline(always)]
pub fn add_product<const N: usize>(sum: &mut [f32; N], a: &[f32; N], b: &[f32; N]) {
    let mut product = *a;
    combine(&mut product, b, |a, b| a * b);
    add(sum, &product);
}

/// This and [`gate`] avoid a plain choice, which compiles to a masked store, and that is slow.
#[inline(always)]
pub fn rectify<const N: usize>(values: &mut [f32; N]) {
    combine(values, &[0.0; N], |value, _| f32::from_bits((value.to_bits() as i32).max(0) as u32));
}

/// Keeps a slope only where the unit was active.
#[inline(always)]
pub fn gate<const N: usize>(slope: &mut [f32; N], active: &[f32; N]) {
    combine(slope, active, |slope, active| slope * if active > 0.0 { 1.0 } else { 0.0 });
}

/// `N` is a multiple of eight.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        add_product(&mut sums, a, b);
    }
    // Seeing the sum, the compiler would narrow the vectors above.
    let [a, b, c, d, e, f, g, h] = black_box(sums);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// `sum += input × weights`
#[inline(always)]
pub fn multiply<const K: usize, const N: usize>(
    sum: &mut [f32; N],
    input: &[f32; K],
    weights: &Matrix<K, N>,
) {
    let mut held = *sum;
    for (row, &scale) in weights.iter().zip(input) {
        add_scaled(&mut held, row, scale);
    }
    *sum = held;
}

/// The slopes of [`multiply`]'s input and weights, from that of its sum.
#[inline(always)]
pub fn multiply_back<const K: usize, const N: usize>(
    at_sum: &[f32; N],
    (input, at_input): (&[f32; K], &mut [f32; K]),
    (weights, at_weights): (&Matrix<K, N>, &mut Matrix<K, N>),
) {
    // Every input comes from a rectifier, which passes no slope at zero.
    for index in (0..K).filter(|&index| input[index] != 0.0) {
        at_input[index] += dot(&weights[index], at_sum);
        add_scaled(&mut at_weights[index], at_sum, input[index]);
    }
}

/// [`multiply`] for many rows. As many as fit in the registers share each load of the weights.
#[inline(always)]
pub fn multiply_rows<const K: usize, const N: usize>(
    sums: &mut [Row<N>],
    inputs: &[Row<K>],
    weights: &Matrix<K, N>,
) {
    let fours = if has_wide_registers() { sums.len() / 4 * 4 } else { 0 };
    let pairs = sums.len() / 2 * 2;
    multiply_groups::<4, K, N>(&mut sums[..fours], inputs, weights);
    multiply_groups::<2, K, N>(&mut sums[fours..pairs], &inputs[fours..], weights);
    multiply_groups::<1, K, N>(&mut sums[pairs..], &inputs[pairs..], weights);
}

#[inline(always)]
fn multiply_groups<const GROUP: usize, const K: usize, const N: usize>(
    sums: &mut [Row<N>],
    inputs: &[Row<K>],
    weights: &Matrix<K, N>,
) {
    let (sums, inputs) = (sums.as_chunks_mut::<GROUP>().0, inputs.as_chunks::<GROUP>().0);
    for (sums, inputs) in sums.iter_mut().zip(inputs) {
        let mut held = *sums;
        // A length that it cannot see keeps the compiler from unrolling this and spilling.
        for index in 0..black_box(K).min(K) {
            let row = weights[index];
            for member in 0..GROUP {
                add_scaled(&mut held[member], &row, inputs[member][index]);
            }
        }
        *sums = held;
    }
}

/// The slopes of [`multiply_rows`]'s inputs and weights, from those of its sums.
#[inline(always)]
pub fn multiply_rows_back<const K: usize, const N: usize>(
    at_sums: &[Row<N>],
    (inputs, at_inputs): (&[Row<K>], &mut [Row<K>]),
    (weights, at_weights): (&Matrix<K, N>, &mut Matrix<K, N>),
) {
    let mut turned: Matrix<N, K> = [[0.0; K]; N];
    for (from, row) in weights.iter().enumerate() {
        turned.iter_mut().zip(row).for_each(|(column, &weight)| column[from] = weight);
    }
    multiply_rows(at_inputs, at_sums, &turned);
    match has_wide_registers() {
        true => add_outer_products::<4, K, N>(at_weights, inputs, at_sums),
        false => add_outer_products::<2, K, N>(at_weights, inputs, at_sums),
    }
}

#[inline(always)]
fn add_outer_products<const GROUP: usize, const K: usize, const N: usize>(
    sums: &mut Matrix<K, N>,
    columns: &[Row<K>],
    rows: &[Row<N>],
) {
    for (group, sums) in sums.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
        let mut held = *sums;
        for (column, &row) in columns.iter().zip(rows) {
            for member in 0..GROUP {
                add_scaled(&mut held[member], &row, column[GROUP * group + member]);
            }
        }
        *sums = held;
    }
}
