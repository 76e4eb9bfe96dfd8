//! Trains the computer player's weights by self-play. See `docs/computer-player.md`.

mod gradient;
mod learner;
mod selfplay;

use std::{error::Error, fs, path::PathBuf};

use clap::Parser;
use cpu_time::ProcessTime;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    bot::{
        Network,
        neural::{squares::Squares, triangles::Triangles},
    },
    game::blokus::{Corners, Rules, Scoring, Tiling, Variant},
};

use crate::learner::{Learner, VALUE_BATCH, random_network};

/// Each round plays about this many positions, and then learns.
const ROUND: usize = 2000;
/// How often the evaluation sees a position, on average.
const REUSE: usize = 16;
const MAX_LESSONS: usize = 400_000;
/// The learning rate falls to this part of itself by the end.
const FINAL_RATE: f32 = 0.03;

/// Trains the computer player's weights by self-play, on one thread.
#[derive(Parser)]
struct Arguments {
    /// Where the weights go.
    out: PathBuf,
    /// The variants to play, drawn at random. They must have the same pieces.
    #[arg(long, value_delimiter = ',', default_value = "classic,two", value_parser = variant)]
    variants: Vec<Variant>,
    /// Go on from these weights, and not from random ones.
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many positions to play, in thousands.
    #[arg(long, default_value_t = 500)]
    thousands: usize,
    /// Simulations a move, in units of 64.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    effort: u32,
    /// The learning rate at the start.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn variant(word: &str) -> Result<Variant, &'static str> {
    Variant::from_word(word).ok_or("not a variant")
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { out, variants, from, thousands, effort, rate, seed } = Arguments::parse();
    if variants.iter().any(|variant| variant.hand() != variants[0].hand()) {
        return Err("these variants have different pieces: train each on its own".into());
    }
    let step = match variants[0].tiling() {
        Tiling::Squares => Learner::step::<Squares>,
        Tiling::Triangles => Learner::step::<Triangles>,
    };
    let random = &mut StdRng::seed_from_u64(seed);
    let mut learner = Learner::new(match &from {
        Some(file) => Network::from_bytes(&fs::read(file)?).ok_or("not weights of this version")?,
        None => random_network(random),
    });
    let (rounds, mut lessons) = ((thousands * 1000).div_ceil(ROUND), Vec::new());
    // Good weights would be spoilt by learning from the first few games alone.
    let rounds_before_learning = if from.is_some() { rounds / 8 } else { 0 };
    for round in 1..=rounds {
        let enough = lessons.len() + ROUND;
        while lessons.len() < enough {
            let variant = *variants.choose(random).ok_or("no variant")?;
            let scoring = *Scoring::ALL.choose(random).ok_or("no scoring")?;
            let rules = Rules { variant, corners: Corners::Fixed, scoring };
            lessons.extend(selfplay::play(&learner.network, rules, effort, random));
        }
        // Early games are poor ones, and are soon forgotten.
        let kept = if from.is_some() { MAX_LESSONS } else { (round + 3) * ROUND / 2 };
        lessons.drain(..lessons.len().saturating_sub(kept.min(MAX_LESSONS)));
        if round <= rounds_before_learning {
            continue;
        }

        let rate = rate * (1.0 - (1.0 - FINAL_RATE) * round as f32 / rounds as f32);
        let (steps, mut value_loss, mut policy_loss) = (ROUND * REUSE / VALUE_BATCH, 0.0, 0.0);
        for _ in 0..steps {
            let [value, policy] = step(&mut learner, &lessons, rate, random);
            value_loss += value / steps as f32;
            policy_loss += policy / steps as f32;
        }
        if round % 10 == 0 || round == rounds {
            let scratch = out.with_extension("part");
            fs::write(&scratch, learner.network.to_bytes())?;
            fs::rename(scratch, &out)?;
            eprintln!(
                "{:>8} positions  {:>5.0} CPU s  error {:.2} squares  cross-entropy {policy_loss:.3}",
                round * ROUND,
                ProcessTime::now().as_duration().as_secs_f32(),
                value_loss.sqrt(),
            );
        }
    }
    Ok(())
}
