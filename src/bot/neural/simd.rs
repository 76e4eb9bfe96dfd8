//! Arithmetic that the compiler vectorises, and the choice of instructions at run time.
//!
//! Nothing here fuses or reorders floating-point operations, so every CPU gets the same numbers.

/// Runs `work` with AVX2 where the CPU has it. Only code that is inlined into `work` gains, which
/// is why the closure and the functions below it are `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the CPU has just been found to have every feature that the function uses.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    // A `while` loop is several times as fast as an iterator in an unoptimised build.
    let mut i = 0;
    while i < N {
        sum[i] += row[i] * scale;
        i += 1;
    }
}

/// `N` is a multiple of eight.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    // Seeing the sum, the compiler would narrow the vectors above.
    std::hint::black_box(sums).iter().sum()
}

#[inline(always)]
pub fn rectified<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    values
}

/// Close to `f32::exp` for small arguments, and unlike it the same on every platform.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    let mut power = 1.0 + x.clamp(-40.0, 40.0) / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}

#[inline(always)]
pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}

/// Turns logits into probabilities.
#[inline(always)]
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = exp(*logit - highest));
    let scale = logits.iter().sum::<f32>().recip();
    logits.iter_mut().for_each(|weight| *weight *= scale);
}
