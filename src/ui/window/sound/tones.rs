//! What each signal sounds like: a few notes on soft wooden bars.

use std::f32::consts::TAU;

use crate::present::Signal;

/// Samples a second, on one channel.
pub const RATE: u32 = 48_000;
/// Silence first, because a sound card that wakes up loses the beginning.
const LEAD_IN: f32 = 0.02;
/// From one signal's last note to the next signal's first.
const PAUSE: f32 = 0.14;
/// A faster start would click.
const ATTACK: f32 = 0.003;
/// A note ends after this many of its decay times, at under 1% of its height.
const DECAYS: f32 = 5.0;

/// Notes of one kind, evenly spaced. Times are in seconds.
struct Phrase {
    hertz: &'static [f32],
    spacing: f32,
    decay: f32,
    /// Of full scale.
    height: f32,
    /// The ratio of the one overtone, which gives the bar its material.
    overtone: f32,
}

fn phrase(signal: Signal) -> Phrase {
    let chime = Phrase { hertz: &[], spacing: 0.11, decay: 0.09, height: 0.16, overtone: 4.0 };
    match signal {
        // A knock.
        Signal::Move => {
            Phrase { hertz: &[330.0], decay: 0.02, height: 0.3, overtone: 2.7, ..chime }
        }
        // A fourth upwards, like a question.
        Signal::Turn => Phrase { hertz: &[523.25, 698.46], ..chime },
        Signal::LowTime => Phrase { hertz: &[880.0; 3], decay: 0.035, height: 0.22, ..chime },
        // A major chord, note by note.
        Signal::Over => Phrase { hertz: &[349.23, 440.0, 523.25, 698.46], decay: 0.14, ..chime },
    }
}

/// The signals one after another.
pub fn samples(signals: &[Signal]) -> Vec<i16> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let (mut mix, mut start) = (Vec::new(), LEAD_IN);
    for phrase in signals.iter().copied().map(phrase) {
        for &hertz in phrase.hertz {
            let (first, length) = (count(start), count(DECAYS * phrase.decay));
            mix.resize(mix.len().max(first + length), 0.0);
            for (index, level) in mix[first..first + length].iter_mut().enumerate() {
                *level += phrase.level(hertz, index as f32 / RATE as f32);
            }
            start += phrase.spacing;
        }
        start += PAUSE - phrase.spacing;
    }
    mix.into_iter().map(|level: f32| (level * f32::from(i16::MAX)) as i16).collect()
}

impl Phrase {
    /// Of a note, this long after it was struck.
    fn level(&self, hertz: f32, seconds: f32) -> f32 {
        let partial = |ratio: f32| {
            // Higher partials die away sooner.
            (TAU * hertz * ratio * seconds).sin() * (-seconds * ratio / self.decay).exp()
        };
        self.height * (seconds / ATTACK).min(1.0) * (partial(1.0) + 0.3 * partial(self.overtone))
    }
}
