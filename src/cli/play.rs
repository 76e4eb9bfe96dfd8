//! `host` and `join`.

use std::{path::PathBuf, process::ExitCode};

use clap::Args;
use yosumi_protocol::{GameKind, Name, TableChoice, TableOptions};

use super::{
    account::{self, Account},
    table::TableFlags,
    wrong_call,
};
use crate::{
    app::{Context, HostPlan, JoinPlan, Opening, Sitter, club::home_club},
    client::Destination,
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
struct PlayerArgs {
    #[arg(long)]
    name: Option<String>,
    #[arg(long, visible_alias = "color")]
    colour: Option<String>,
    #[arg(long, value_name = "WORD", env = "YOSUMI_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    trust_new_key: bool,
}

#[derive(Args)]
pub struct Host {
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    table: TableFlags,
    #[arg(long, value_name = "N")]
    bots: Option<u8>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[arg(long)]
    internet: bool,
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
    player: PlayerArgs,
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    #[arg(long, conflicts_with_all = ["bot", "engine", "colour"])]
    watch: bool,
    #[arg(long, value_name = "LEVEL")]
    bot: Option<String>,
    #[arg(long, value_name = "COMMAND", conflicts_with = "bot")]
    engine: Option<String>,
}

impl Command {
    pub fn run(
        self,
        context: Context,
        ui: Option<Ui>,
        account: Option<Account>,
    ) -> Result<ExitCode, Message> {
        let unattended = ui == Some(Ui::None);
        let trusts_new_key = match &self {
            Self::Host(host) => host.player.trust_new_key,
            Self::Join(join) => join.player.trust_new_key,
        };
        let start = match self {
            _ if trusts_new_key && ui == Some(Ui::Window) => Err(msg!("cli-trust-needs-text")),
            Self::Host(_) if unattended && account.is_some() => Err(msg!("cli-account-needs-seat")),
            Self::Host(host) => host.start(&context, unattended),
            Self::Join(join) => join.start(ui),
        };
        match start {
            Err(why) => Ok(wrong_call(context.lang, &why)),
            Ok(Start::Host(plan, _)) if unattended => text::serve(&context, plan),
            Ok(start) => {
                let manner = Manner { unattended, trusts_new_key, ..Manner::default() };
                account::launch(context, ui, start, account, manner)
            }
        }
    }
}

impl PlayerArgs {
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
        if self.from.is_some() && game.rules().kind().family() != GameKind::BLOKUS {
            return Err(msg!("cli-from-needs-blokus"));
        }
        if self.games.is_some() && !seatless {
            return Err(msg!("cli-games-needs-none"));
        }
        if self.internet && context.club.is_some() {
            return Err(msg!("invite-at-club"));
        }
        // Scripts rely on `listening on`, so only the flag takes a table to a club.
        let could_be_at_club = !seatless && !self.resume && self.from.is_none();
        match (&context.club, home_club(context).address) {
            (Some(_), _) if !could_be_at_club => return Err(msg!("cli-club-needs-new-table")),
            (None, Some(home)) if could_be_at_club => {
                ui::report(context.lang, &msg!("cli-hosting-here", address = home.to_string()));
            }
            _ => {}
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
            seed: self.player.seed,
            password: self.player.password(),
            by_invitation: self.internet,
            games: self.games,
            at_club: context.club.clone(),
            ..HostPlan::new(opening)
        };
        Ok(Start::Host(plan, self.player.sitter()?))
    }
}

impl Join {
    fn start(self, ui: Option<Ui>) -> Result<Start, Message> {
        let bot = self.bot.as_deref().map(parse_level).transpose()?;
        let by_hand = bot.is_none() && self.engine.is_none();
        if ui == Some(Ui::None) && by_hand && !self.watch {
            return Err(msg!("cli-none-needs-player"));
        }
        let table = self.table.as_deref().map(|typed| name("--table", typed)).transpose()?;
        let Destination { address, invitation } = self.address.parse()?;
        Ok(Start::Join(JoinPlan {
            address,
            sitter: Sitter { bot, engine: self.engine, ..self.player.sitter()? },
            table: table.map_or(TableChoice::Any, TableChoice::Named),
            watch: self.watch,
            password: self.player.password(),
            invitation,
            can_pick: by_hand,
        }))
    }
}
