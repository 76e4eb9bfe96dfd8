//! Trains the computer player's weights by self-play. See `docs/computer-player.md`.

mod game;
mod learner;
mod loss;
mod muon;
mod selfplay;

use std::{
    collections::VecDeque,
    error::Error,
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    thread,
};

use clap::Parser;
use cpu_time::ProcessTime;
use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    bot::Network,
    game::blokus::{Corners, Rules, Scoring, Variant},
};
use yosumi_neural::Weights;

use crate::{
    game::Game,
    learner::{BATCH, Learner},
};

/// Each round plays about this many positions with the same weights.
const ROUND: usize = 2000;
/// The learning rate falls to this part of itself by the end.
const FINAL_RATE: f32 = 0.05;
/// With fewer games than this the rate is cut, or learning them by heart would spoil good weights.
const ENOUGH_GAMES: f32 = 2000.0;
/// One game in this many is never learned from, so that the reported losses are honest.
const HELD_OUT: usize = 40;
const REPORTS: usize = 10;

/// Trains the computer player's weights by self-play. One thread plays while another learns.
#[derive(Parser)]
struct Arguments {
    /// Where the weights go.
    out: PathBuf,
    /// The games so far, to learn from. New ones are added to it.
    #[arg(long, value_name = "FILE")]
    games: PathBuf,
    /// The variants to play, drawn at random. They must have the same pieces.
    #[arg(long, value_delimiter = ',', default_value = "classic", value_parser = variant)]
    variants: Vec<Variant>,
    /// Go on from these weights, and not from random ones.
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many positions to play, in thousands.
    #[arg(long, default_value_t = 500)]
    play: usize,
    /// How many lessons to learn meanwhile, in thousands.
    #[arg(long, default_value_t = 5000)]
    learn: usize,
    /// Lessons are drawn from this many of the latest games.
    #[arg(long, default_value_t = 10_000)]
    window: usize,
    /// Simulations a move, in units of 24.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    effort: u32,
    /// The learning rate at the start.
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn variant(word: &str) -> Result<Variant, &'static str> {
    Variant::from_word(word).ok_or("not a variant")
}

/// The latest games.
#[derive(Default)]
struct Library {
    count: usize,
    taught: VecDeque<Game>,
    held_out: VecDeque<Game>,
}

impl Library {
    fn add(&mut self, game: Game, window: usize) {
        self.count += 1;
        let (shelf, room) = match self.count % HELD_OUT {
            0 => (&mut self.held_out, window.div_ceil(HELD_OUT)),
            _ => (&mut self.taught, window),
        };
        shelf.push_back(game);
        shelf.drain(..shelf.len().saturating_sub(room));
    }

    /// The error of the evaluation in squares, and the cross-entropy of the prior.
    fn test(&self, learner: &mut Learner) -> [f32; 2] {
        let (mut value, mut prior, mut count) = (0.0, 0.0, 0.0);
        for game in &self.held_out {
            for turn in 0..game.turns.len() {
                let losses = learner.test(&game.lesson(turn));
                (value, prior, count) = (value + losses[0], prior + losses[1], count + 1.0);
            }
        }
        [(value / count).sqrt(), prior / count]
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { out, games, variants, from, play, learn, window, effort, rate, seed } =
        Arguments::parse();
    if variants.iter().any(|variant| variant.hand() != variants[0].hand()) {
        return Err("these variants have different pieces: train each on its own".into());
    }
    let random = &mut StdRng::seed_from_u64(seed);
    let mut learner = Learner::new(match &from {
        Some(file) => Weights::from_bytes(&fs::read(file)?).ok_or("not weights of this version")?,
        None => Weights::random(|| random.gen_range(-1.0..1.0)),
    });
    let mut file = File::options().read(true).append(true).create(true).open(&games)?;
    let (mut library, mut network) = (Library::default(), Network::new(learner.average.clone()));
    for (number, line) in (1..).zip(BufReader::new(&file).lines()) {
        let game = serde_json::from_str(&line?).ok().and_then(|it| Game::new(it, &network));
        library.add(game.ok_or(format!("{}: line {number} is no game", games.display()))?, window);
    }
    if library.taught.is_empty() && play == 0 {
        return Err("there are no games to learn from: give --play".into());
    }

    let rounds = (play * 1000).div_ceil(ROUND).max(REPORTS);
    let (mut played, mut learned, players) = (0, 0, &mut StdRng::seed_from_u64(random.r#gen()));
    for round in 1..=rounds {
        let play_round = || {
            let mut games = Vec::new();
            while played < play * 1000 * round / rounds {
                let variant = variants[players.gen_range(0..variants.len())];
                let scoring = Scoring::ALL[players.gen_range(0..Scoring::ALL.len())];
                let rules = Rules { variant, corners: Corners::Fixed, scoring };
                let game = games.push_mut(selfplay::play(&network, rules, effort, players));
                played += game.turns.len();
            }
            games
        };
        let games = thread::scope(|scope| {
            let playing = scope.spawn(play_round);
            while learned < learn * 1000 * round / rounds && !library.taught.is_empty() {
                let batch = (0..BATCH).map(|_| {
                    let game = &library.taught[random.gen_range(0..library.taught.len())];
                    game.lesson(random.gen_range(0..game.turns.len()))
                });
                let progress = learned as f32 / (learn * 1000) as f32;
                let trust = (library.taught.len() as f32 / ENOUGH_GAMES).min(1.0);
                learner.learn(batch, trust * rate * (1.0 - (1.0 - FINAL_RATE) * progress));
                learned += BATCH;
            }
            playing.join().map_err(|_| "self-play failed")
        });
        for game in games? {
            file.write_all((serde_json::to_string(&game)? + "\n").as_bytes())?;
            library.add(Game::new(game, &network).ok_or("a game had no turns")?, window);
        }
        network = Network::new(learner.average.clone());
        if round * REPORTS / rounds > (round - 1) * REPORTS / rounds {
            let scratch = out.with_extension("part");
            fs::write(&scratch, learner.average.to_bytes())?;
            fs::rename(scratch, &out)?;
            let [error, entropy] = library.test(&mut learner);
            let seconds = ProcessTime::now().as_duration().as_secs_f32();
            eprintln!(
                "{played:>8} played {learned:>9} learned {seconds:>5.0} CPU s  \
                 error {error:.3} squares  cross-entropy {entropy:.3}"
            );
        }
    }
    Ok(())
}
