//! The choice of instructions at run time, and functions that the compiler vectorises.
//!
//! Nothing in this crate fuses or reorders floating-point operations, so every CPU gets the same numbers.

/// Runs `work` with AVX-512 or AVX2 where the CPU has it. Only code that is inlined into `work`
/// gains, which is why the closure and the functions below it are `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        macro_rules! run_with {
            ($($feature:tt),*) => {{
                $(#[target_feature(enable = $feature)])*
                fn run<T>(work: impl FnOnce() -> T) -> T {
                    work()
                }
                if $(is_x86_feature_detected!($feature))&&* {
                    // SAFETY: the CPU has just been found to have every feature that `run` uses.
                    return unsafe { run(work) };
                }
            }};
        }
        run_with!("avx512vl", "avx512bw", "avx512dq", "avx512vpopcntdq", "bmi1", "bmi2", "popcnt");
        run_with!("avx2", "bmi1", "bmi2", "popcnt");
    }
    work()
}

/// Whether [`vectorised`] has AVX-512. The answer affects speed alone.
#[inline(always)]
pub(crate) fn has_wide_registers() -> bool {
    cfg_select! {
        target_arch = "x86_64" => is_x86_feature_detected!("avx512vpopcntdq"),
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
