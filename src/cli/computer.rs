//! The commands of the computer player.

mod analyse;
mod analyse_json;
mod gtp;
pub mod help;

use std::{num::NonZero, path::PathBuf, process::ExitCode};

use crate::{
    app::Context,
    bot::{Budget, Reviewer},
    i18n::Message,
    ui::Ui,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Review a game: grade each move, and say why
    #[command(alias = "analyze")]
    Analyse {
        /// A .blk or .blksgf file
        file: PathBuf,
        /// Write the game here, with its review, comments on the marked moves and better lines as variations
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// Print the review as JSON
        #[arg(long)]
        json: bool,
        /// How hard to look at each move
        #[arg(long, value_name = "N", default_value_t = NonZero::new(Reviewer::USUAL_SIMULATIONS).unwrap_or(NonZero::<u32>::MIN))]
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
            Self::Analyse { file, out, json, simulations, threads } => {
                let budget = on_threads(Budget::simulations(simulations.get()), threads);
                analyse::run(&file, out.as_deref(), json, budget, context.lang)
            }
            Self::Gtp(flags) => flags.run(context.lang),
        }
    }
}
