//! Muon (Jordan et al., 2024): a matrix's step is made about as long in every direction.
//!
//! The network's inputs are all positive, so a plain step goes mostly along their mean. That learns
//! slowly, and pushes many units below zero for good.

/// A polynomial that, repeated, takes every singular value near to 1.
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
const REPEATS: usize = 5;
/// About how large Adam's steps are, so that one rate serves both.
const USUAL_STEP: f32 = 0.2;

/// `left × right`, where the rows of `right` and of the result have this many columns.
#[inline(always)]
fn product(left: &[f32], right: &[f32], columns: usize) -> Vec<f32> {
    let left = left.chunks_exact(right.len() / columns);
    let mut result = vec![0.0; left.len() * columns];
    for (sums, scales) in result.chunks_exact_mut(columns).zip(left) {
        // Sixteen sums at a time stay in registers.
        for (part, sums) in sums.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let mut held = [0.0; 16];
            for (row, scale) in right.chunks_exact(columns).zip(scales) {
                let row = row.as_chunks::<16>().0[part];
                held = std::array::from_fn(|index| held[index] + row[index] * scale);
            }
            *sums = held;
        }
    }
    result
}

/// `columns` is a multiple of sixteen.
#[inline(always)]
pub fn even_out(step: &mut [f32], columns: usize) {
    let (rows, [linear, cubic, quintic]) = (step.len() / columns, POLYNOMIAL);
    let length = step.iter().map(|it| it * it).sum::<f32>().sqrt() + 1e-9;
    // As in the learner, the tiny term keeps the products out of the subnormal range.
    let mut matrix: Vec<f32> = step.iter().map(|it| it / length + 1e-9).collect();
    for _ in 0..REPEATS {
        let column = |index| matrix.iter().copied().skip(index).step_by(columns);
        let turned: Vec<f32> = (0..columns).flat_map(column).collect();
        let square = product(&turned, &matrix, columns);
        let mut factor = product(&square, &square, columns);
        factor.iter_mut().zip(square).for_each(|(it, square)| *it = quintic * *it + cubic * square);
        factor.iter_mut().step_by(columns + 1).for_each(|diagonal| *diagonal += linear);
        matrix = product(&matrix, &factor, columns);
    }
    let scale = USUAL_STEP * (rows.max(columns) as f32).sqrt();
    step.iter_mut().zip(matrix).for_each(|(step, it)| *step = it * scale);
}
