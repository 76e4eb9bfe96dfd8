//! `host` and `join`.

use std::{path::PathBuf, process::ExitCode};

use clap::Args;
use yosumi_protocol::{Name, TableChoice, TableOptions};

use super::{table::TableFlags, wrong_call};
use crate::{
    app::{Context, HostPlan, JoinPlan, Opening, Sitter},
    i18n::{Message, msg},
    ui::{
        self, Start, Ui,
        text::{self, Manner, parse_colour, parse_level},
    },
};

#[derive(clap::Subcommand)]
pub enum Command {
    Host(Box<Host>),
    Join(Join),
}

/// The flags of whoever sits down. Values that people mistype are checked after clap has run, so
/// that the complaint is in their language.
#[derive(Args)]
struct Sitting {
    #[arg(long)]
    name: Option<String>,
    #[arg(long, visible_alias = "color")]
    colour: Option<String>,
    #[arg(long, value_name = "WORD", env = "YOSUMI_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Args)]
pub struct Host {
    #[command(flatten)]
    sitting: Sitting,
    #[command(flatten)]
    table: TableFlags,
    #[arg(long, value_name = "N")]
    bots: Option<u8>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[arg(long, conflicts_with = "from")]
    resume: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["variant", "corners", "scoring"])]
    from: Option<PathBuf>,
}

#[derive(Args)]
pub struct Join {
    #[arg(value_name = "ADDR")]
    address: String,
    #[command(flatten)]
    sitting: Sitting,
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    #[arg(long, conflicts_with_all = ["bot", "engine", "colour"])]
    watch: bool,
    #[arg(long, value_name = "LEVEL")]
    bot: Option<String>,
    #[arg(long, value_name = "COMMAND", conflicts_with = "bot")]
    engine: Option<String>,
    #[arg(long)]
    trust_new_key: bool,
}

impl Command {
    pub fn run(self, context: Context, ui: Option<Ui>) -> Result<ExitCode, Message> {
        let unattended = ui == Some(Ui::None);
        let trusts_new_key = matches!(&self, Self::Join(join) if join.trust_new_key);
        let start = match self {
            Self::Host(host) => host.start(&context, unattended),
            Self::Join(join) => join.start(ui),
        };
        match start {
            Err(why) => Ok(wrong_call(context.lang, &why)),
            Ok(Start::Host(plan, _)) if unattended => text::serve(&context, plan),
            Ok(start) if unattended || trusts_new_key => {
                text::run(context, start, Manner { unattended, trusts_new_key })
            }
            Ok(start) => ui::launch(context, ui, start),
        }
    }
}

impl Sitting {
    fn sitter(&self) -> Result<Sitter, Message> {
        Ok(Sitter {
            name: self.name.as_deref().map(|typed| name("--name", typed)).transpose()?,
            colour: self.colour.as_deref().map(parse_colour).transpose()?,
            seed: self.seed,
            ..Sitter::default()
        })
    }

    fn password(&self) -> Option<String> {
        self.password.clone().filter(|password| !password.is_empty())
    }
}

fn name(flag: &str, typed: &str) -> Result<Name, Message> {
    Some(Name::clean(typed))
        .filter(|it| !it.is_empty())
        .ok_or_else(|| msg!("cli-empty-name", flag = flag))
}

impl Host {
    fn start(self, context: &Context, seatless: bool) -> Result<Start, Message> {
        let game = self.table.game()?;
        let (bots, most) =
            (self.bots.unwrap_or(0), game.rules().player_count() - u8::from(!seatless));
        if bots > most {
            return Err(msg!("cli-too-many-bots", bots = bots, most = most));
        }
        if self.games.is_some() && !seatless {
            return Err(msg!("cli-games-needs-none"));
        }
        // Not an error, so that the command that began a game can be repeated with `--resume`.
        if self.resume && (self.table.has_choices() || bots > 0) {
            ui::report(context.lang, &msg!("cli-resume-keeps-rules"));
        }
        let options = TableOptions { starts_when_full: seatless, ..self.table.options()? };
        let opening = match self.from {
            Some(path) => Opening::From(path),
            None if self.resume => Opening::Resume,
            None => Opening::New(game),
        };
        let plan = HostPlan {
            options,
            bots,
            bot_level: self.table.bot_level()?,
            seed: self.sitting.seed,
            password: self.sitting.password(),
            games: self.games,
            ..HostPlan::new(opening)
        };
        Ok(Start::Host(plan, self.sitting.sitter()?))
    }
}

impl Join {
    fn start(self, ui: Option<Ui>) -> Result<Start, Message> {
        let bot = self.bot.as_deref().map(parse_level).transpose()?;
        let by_hand = bot.is_none() && self.engine.is_none();
        if ui == Some(Ui::None) && by_hand && !self.watch {
            return Err(msg!("cli-none-needs-player"));
        }
        if ui == Some(Ui::Window) && self.trust_new_key {
            return Err(msg!("cli-trust-needs-text"));
        }
        let table = self.table.as_deref().map(|typed| name("--table", typed)).transpose()?;
        Ok(Start::Join(JoinPlan {
            address: self.address.parse()?,
            sitter: Sitter { bot, engine: self.engine, ..self.sitting.sitter()? },
            table: table.map_or(TableChoice::Any, TableChoice::Named),
            watch: self.watch,
            password: self.sitting.password(),
            can_pick: by_hand,
        }))
    }
}
