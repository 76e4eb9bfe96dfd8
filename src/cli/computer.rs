//! The commands of the computer player.

mod analyse;

use std::{io, num::NonZero, path::PathBuf, process::ExitCode, time::Duration};

use yosumi_protocol::Level;

use crate::{
    app::{Context, HostPlan},
    bot::{Budget, Style, gtp},
    game::blokus::Variant,
    i18n::{Message, msg},
    ui::Ui,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the costly moves of a game
    #[command(alias = "analyze")]
    Analyse {
        /// A .blk or .blksgf file
        file: PathBuf,
        /// Write the game here, with comments on the costly moves and better lines as variations
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// How hard to look at each move
        #[arg(long, value_name = "N", default_value_t = NonZero::new(Budget::USUAL_ADVICE).unwrap_or(NonZero::<u32>::MIN))]
        simulations: NonZero<u32>,
        /// Search on this many threads [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZero<u8>>,
    },
    /// Be a computer player for other programs, in Pentobi's dialect of GTP
    Gtp {
        /// classic, classic_2, classic_3 or duo
        #[arg(long, default_value = "classic", value_parser = game)]
        game: Variant,
        /// From 1 to 9
        #[arg(long, value_name = "N", default_value_t = HostPlan::DEFAULT_LEVEL.0)]
        #[arg(value_parser = clap::value_parser!(u8).range(i64::from(*Level::RANGE.start())..=i64::from(*Level::RANGE.end())))]
        level: u8,
        /// Think for at most this long a move, in place of a level
        #[arg(long, value_name = "SECONDS", conflicts_with = "level", value_parser = seconds)]
        move_time: Option<Duration>,
        /// Search on this many threads [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZero<u8>>,
        /// With a level and one thread, a seed gives the same moves every time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

fn game(word: &str) -> Result<Variant, &'static str> {
    gtp::variant_of_option(word).ok_or("expected classic, classic_2, classic_3 or duo")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

fn on_threads(budget: Budget, threads: Option<NonZero<u8>>) -> Budget {
    threads.map_or(budget.on_all_cores(), |threads| Budget { threads: threads.into(), ..budget })
}

impl Command {
    pub fn run(self, context: Context, _: Option<Ui>) -> Result<ExitCode, Message> {
        match self {
            Self::Analyse { file, out, simulations, threads } => {
                let budget = on_threads(Budget::simulations(simulations.get()), threads);
                analyse::run(&file, out.as_deref(), budget, context.lang)
            }
            Self::Gtp { game, level, move_time, threads, seed } => {
                let style = match move_time {
                    Some(time) => Style::Search(Budget::simulations(u32::MAX).within(time)),
                    None => Style::of(Level(level)),
                };
                let style = style.adjusted(|budget| on_threads(budget, threads));
                let mut server = gtp::Server::new(game, style, seed.unwrap_or_else(rand::random));
                match server.serve(io::stdin().lock(), io::stdout().lock()) {
                    Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                        Err(msg!("gtp-pipe-failed", cause = cause))
                    }
                    _ => Ok(ExitCode::SUCCESS),
                }
            }
        }
    }
}
