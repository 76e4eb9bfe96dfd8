//! The commands of the computer player.

mod analyse;
mod gtp;
pub mod help;

use std::{num::NonZero, path::PathBuf, process::ExitCode};

use crate::{app::Context, bot::Budget, i18n::Message, ui::Ui};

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
    Gtp(gtp::Flags),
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
            Self::Gtp(flags) => flags.run(context.lang),
        }
    }
}
