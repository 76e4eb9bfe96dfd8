//! The choice of instructions at run time, and functions that the compiler vectorises.
//!
//! Nothing in this crate fuses or reorders floating-point operations, so every CPU gets the same numbers.

#[cfg(target_arch = "x86_64")]
macro_rules! has_features {
    ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
}

/// Runs `work` with AVX-512 or AVX2 where the CPU has it. Only code that is inlined into `work`
/// gains, which is why the closure and the functions below it are `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512vl,avx512bw,avx512dq,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if has_wide_registers() {
            // SAFETY: the CPU has just been found to have every feature that it uses.
            return unsafe { with_avx512(work) };
        }
        if has_features!("avx2", "bmi1", "bmi2", "popcnt") {
            // SAFETY: likewise.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// Whether [`vectorised`] has AVX-512.
#[inline(always)]
pub(crate) fn has_wide_registers() -> bool {
    cfg_select! {
        target_arch = "x86_64" => has_features!(
            "avx512vl", "avx512bw", "avx512dq", "avx512vpopcntdq", "bmi1", "bmi2", "popcnt"
        ),
        _ => false,
    }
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
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = exp(*logit - highest));
    let scale = logits.iter().sum::<f32>().recip();
    logits.iter_mut().for_each(|weight| *weight *= scale);
}
