//! One side of a match.

use std::{error::Error, fs, num::NonZero, sync::atomic::AtomicBool};

use cpu_time::ProcessTime;
use yosumi::unstable::{
    bot::{Budget, Network, Style, gtp::Engine},
    game::blokus::{Blokus, Placement, Position, Rules, Variant},
};
use yosumi_neural::Weights;
use yosumi_protocol::Level;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// `even` aims this far below the other side's CPU time, so that it does not end above it.
const EVEN_SHARE: f64 = 0.95;

enum Brain {
    Own { style: Style, network: Network, is_selfish: bool, cpu_seconds: f64 },
    Engine(Engine),
}

pub struct Side {
    pub name: String,
    brain: Brain,
    /// For `even`: the sum of its simulation budgets over the games so far.
    budgeted: Option<f64>,
    /// For `even`: its share of the other side's CPU time.
    share: f64,
}

/// The same moves as a game of Classic, in which everyone is a rival.
fn without_teams(game: &Blokus) -> Position {
    let mut position = Position::new(Rules { variant: Variant::Classic, ..game.rules() });
    game.lines().iter().for_each(|line| position.play_unchecked(line.played));
    position
}

impl Side {
    pub fn new(name: &str, variant: Variant, first_guess: u32) -> Outcome<Self> {
        if let Some(command) = name.strip_prefix("gtp:") {
            let brain = Brain::Engine(Engine::start(command)?);
            return Ok(Self { name: name.into(), brain, budgeted: None, share: 1.0 });
        }
        let (kind, is_selfish) =
            name.strip_prefix("selfish:").map_or((name, false), |it| (it, true));
        if is_selfish && variant != Variant::Teams {
            return Err(format!("{name} needs --variant teams").into());
        }
        let (kind, weights) =
            kind.split_once('@').map_or((kind, None), |(k, file)| (k, Some(file)));
        let (kind, share) = match kind.strip_prefix("even:") {
            Some(share) => ("even", share.parse()?),
            None => (kind, 1.0),
        };
        let style = match kind.split_once(':') {
            Some(("level", level)) => Style::of(Level(level.parse()?)),
            Some(("simulations", count)) => Style::Search(Budget::simulations(count.parse()?)),
            None if kind == "even" => Style::Search(Budget::simulations(first_guess)),
            _ => return Err(format!("{name} is not a side: see --help").into()),
        };
        // With one thread and no time limit, the load on the machine changes no game.
        let threads = NonZero::<usize>::MIN;
        let style = style.adjusted(|budget| Budget { threads, time: None, ..budget });
        let played_as = if is_selfish { Variant::Classic } else { variant };
        let network = Network::new(match weights {
            Some(file) => {
                Weights::from_bytes(&fs::read(file)?).ok_or("not weights of this version")?
            }
            None => Network::built_in(played_as).weights().clone().into(),
        });
        let brain = Brain::Own { style, network, is_selfish, cpu_seconds: 0.0 };
        Ok(Self { name: name.into(), brain, budgeted: (kind == "even").then_some(0.0), share })
    }

    pub fn begin_game(&mut self, seed: u64) -> Outcome<()> {
        match &mut self.brain {
            Brain::Engine(engine) => {
                engine.query(&format!("set_random_seed {}", seed % (1 << 31)))?;
            }
            // Remembering earlier games' openings would save it time that the other side spends.
            Brain::Own { network, .. } => *network = Network::new(network.weights().clone().into()),
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Blokus, seed: u64) -> Outcome<Placement> {
        let never = &AtomicBool::new(false);
        let placement = match &mut self.brain {
            Brain::Engine(engine) => engine.choose(game, engine.patience, never)?,
            Brain::Own { style, network, is_selfish, cpu_seconds } => {
                let position = if *is_selfish { without_teams(game) } else { *game.position() };
                let start = ProcessTime::now();
                let placement = style.choose_with(|| network, &position, seed, never);
                *cpu_seconds += start.elapsed().as_secs_f64();
                placement
            }
        };
        Ok(placement.ok_or("there was no move to make")?)
    }

    pub fn cpu_seconds(&mut self) -> Outcome<f64> {
        match &mut self.brain {
            Brain::Own { cpu_seconds, .. } => Ok(*cpu_seconds),
            Brain::Engine(it) => {
                Ok(it.query("cputime")?.ok_or("the engine has no cputime")?.parse()?)
            }
        }
    }

    /// After a game, sets the budget of `even` so that the totals stay level.
    pub fn keep_pace(&mut self, games: u32, ours: f64, theirs: f64) {
        let (Some(budgeted), Brain::Own { style: Style::Search(budget), .. }) =
            (&mut self.budgeted, &mut self.brain)
        else {
            return;
        };
        *budgeted += f64::from(budget.simulations);
        let (allowed, games) = (theirs * self.share * EVEN_SHARE, f64::from(games));
        let usual = allowed / games;
        let next = (usual + (allowed - ours) / 4.0).clamp(usual / 2.0, usual * 1.5);
        budget.simulations = (next * *budgeted / ours).max(1.0) as u32;
    }

    /// The mean budget of `even` over this many games.
    pub fn mean_budget(&self, games: u32) -> Option<f64> {
        self.budgeted.map(|budgeted| budgeted / f64::from(games))
    }
}
