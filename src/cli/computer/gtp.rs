//! `yosumi gtp`. It takes the flags of `pentobi-gtp`, so that scripts for that run unchanged.

use std::{
    fs, io,
    num::NonZero,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use yosumi_protocol::Level;

use super::on_threads;
use crate::{
    app::HostPlan,
    bot::{
        Budget, Style,
        gtp::{Options, Server, variant_of_option},
    },
    cli::{print, records::complain},
    documents,
    game::blokus::Variant,
    i18n::{Lang, Message, msg},
    store, text,
};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Flags {
    #[arg(value_name = "FILE")]
    scripts: Vec<PathBuf>,
    #[arg(long, short, default_value = "classic", value_parser = game)]
    game: Variant,
    #[arg(long, short, value_name = "N", default_value_t = HostPlan::DEFAULT_LEVEL.0)]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(*Level::RANGE.start())..=i64::from(*Level::RANGE.end())))]
    level: u8,
    #[arg(long, value_name = "SECONDS", conflicts_with = "level", value_parser = seconds)]
    move_time: Option<Duration>,
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    #[arg(long, short = 'r', value_name = "N")]
    seed: Option<u64>,
    #[arg(long, short, value_name = "FILE")]
    config: Option<PathBuf>,
    #[arg(long)]
    showboard: bool,
    #[arg(long)]
    color: bool,
    #[arg(long, short)]
    quiet: bool,
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    #[arg(long)]
    nobook: bool,
    #[arg(long)]
    noresign: bool,
    #[arg(long, short)]
    version: bool,
}

fn game(word: &str) -> Result<Variant, &'static str> {
    variant_of_option(word).ok_or(
        "expected classic, classic_2, classic_3, duo, junior, trigon, trigon_2, trigon_3 or teams",
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

fn commands_in(path: &Path) -> Result<String, Message> {
    let bytes = fs::read(path).map_err(|it| msg!("record-unreadable", path = path, cause = it))?;
    let text = text::decode(&bytes).map(String::from);
    text.map_err(|it| msg!("record-at", path = path, line = it.line, cause = it.cause))
}

impl Flags {
    pub fn run(self, lang: Lang) -> Result<ExitCode, Message> {
        if self.version {
            return print(concat!("yosumi ", env!("CARGO_PKG_VERSION"), "\n"));
        }
        if self.book.is_some() && !self.nobook && !self.quiet {
            complain(lang, &msg!("gtp-no-book"));
        }
        let mut server =
            Server::new(self.game, self.options(), self.seed.unwrap_or_else(rand::random));
        if let Some(path) = &self.config {
            let at = |(line, cause): (usize, String)| {
                msg!("record-at", path = path, line = line, cause = cause)
            };
            server.configure(&commands_in(path)?).map_err(at)?;
        }
        let scripts = self.scripts.iter().map(|path| commands_in(path));
        let served = match &scripts.collect::<Result<Vec<_>, _>>()?[..] {
            [] => server.serve(io::stdin().lock(), io::stdout().lock()),
            all => all.iter().try_for_each(|it| server.serve(it.as_bytes(), io::stdout().lock())),
        };
        match served {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                Err(msg!("gtp-pipe-failed", cause = cause))
            }
            _ => Ok(ExitCode::SUCCESS),
        }
    }

    fn options(&self) -> Options {
        let unlimited = on_threads(Budget::simulations(u32::MAX), self.threads);
        let timed = self.move_time.map(|time| Style::Search(unlimited.within(time)));
        Options {
            style: timed.unwrap_or(Style::of(Level(self.level))),
            threads: unlimited.threads,
            coloured: self.color,
            shows_board: self.showboard && !self.quiet,
            load: |path| Ok(documents::load(path)?.record),
            save: |path, text| {
                let note = store::write_record(path, text)?;
                note.into_iter().for_each(|note| eprintln!("yosumi: {note}"));
                Ok(())
            },
        }
    }
}
