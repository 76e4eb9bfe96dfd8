//! `tournament run`: a new event, or the one that the same command left unfinished.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use clap::Args;
use yosumi_protocol::TableOptions;

use super::{
    chosen, has_id,
    roster::{RosterFlags, newcomers},
    stored,
};
use crate::{
    app::{self, Context, EventPlan, HostPlan, Opening},
    cli::{
        table::{TableFlags, one_of},
        wrong_call,
    },
    client::Shown,
    i18n::{Message, msg},
    keys::PasswordSecret,
    store::{
        events::{EventLog, Mirror},
        unwritable,
    },
    tournament::{Command, Event, Fill, Format, Setup},
    ui::{
        self, Start, Ui,
        text::{self, console::Console},
    },
};

#[derive(Args)]
pub struct Run {
    #[arg(long, value_name = "N")]
    rounds: Option<u16>,
    #[arg(long, value_name = "fixed|swiss|round-robin", value_parser = one_of(Format::ALL, Format::word))]
    format: Option<String>,
    #[arg(long = "final", value_name = "TABLES", num_args = 0..=1, default_missing_value = "1")]
    final_tables: Option<u16>,
    #[arg(long)]
    stand_ins: bool,
    #[arg(long)]
    boards: bool,
    #[arg(long, value_name = "N")]
    round_minutes: Option<u16>,
    #[arg(long, value_name = "DIR")]
    mirror: Option<PathBuf>,
    #[command(flatten)]
    roster: RosterFlags,
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    #[arg(long, value_name = "PORT")]
    web: Option<u16>,
    #[arg(long, value_name = "SECONDS")]
    grace: Option<u32>,
    #[command(flatten)]
    table: TableFlags,
    #[arg(long, value_name = "WORD", env = "YOSUMI_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    internet: bool,
    #[arg(long, conflicts_with = "new")]
    resume: bool,
    #[arg(long, conflicts_with = "id")]
    new: bool,
    /// The rest of `host`'s flags, so that a script can give both commands the same.
    #[arg(long, hide = true, aliases = ["colour", "color", "bots", "games"], overrides_with = "name")]
    name: Option<String>,
}

impl Run {
    pub fn run(
        self,
        context: Context,
        ui: Option<Ui>,
        id: Option<&str>,
    ) -> Result<ExitCode, Message> {
        let tell = |message: Message| ui::report(context.lang, &message);
        let setup = match self.setup(&context) {
            Ok(setup) => setup,
            Err(why) => return Ok(wrong_call(context.lang, &why)),
        };
        if self.name.is_some() {
            tell(msg!("event-unused-flags"));
        }
        let import = self.roster.open()?;

        let mirror =
            self.mirror.as_deref().map(|it| Mirror::folder(&context.data, it)).transpose()?;
        if let Some(mirror) = mirror.as_ref().filter(|_| !self.new) {
            let is_wanted = |event: &Event| match id {
                Some(id) => has_id(event, id),
                None => self.resume || !event.is_over(),
            };
            for event in Mirror::fetch(&context.data, mirror, is_wanted)? {
                tell(msg!("mirror-fetched", id = event.id_text(), path = mirror.root()));
            }
        }
        let earlier = if self.resume || id.is_some() {
            Some(chosen(&context, id)?)
        } else {
            self.left_unfinished(&context, &setup)?
        };
        let names =
            import.map(|it| newcomers(it, earlier.as_ref(), context.lang, &mut Console::open()));
        let names = names.transpose()?.unwrap_or_default();
        if let Some(mirror) = &mirror {
            let id = earlier.as_ref().map_or(&setup, Event::setup).id;
            Mirror::choose(&context.data, id, mirror)?;
            tell(msg!("mirror-current", path = mirror.root()));
        }
        let event = match earlier {
            None => EventPlan::New(setup, names),
            Some(event) => {
                tell(msg!("event-resuming", id = event.id_text(), progress = event.progress()));
                self.guard(&context, &event, setup.password)?;
                if !names.is_empty() {
                    app::organise(&context, event.setup().id, Command::Add(names))?;
                }
                EventPlan::Resume(event.setup().id)
            }
        };
        let is_watched =
            ui != Some(Ui::None) && (ui == Some(Ui::Window) || io::stdin().is_terminal());
        let plan = HostPlan {
            bot_pace: if is_watched { HostPlan::WATCHABLE_PACE } else { Duration::ZERO },
            interlude: if is_watched { HostPlan::WATCHABLE_INTERLUDE } else { Duration::ZERO },
            seed: self.seed,
            web_port: self.web,
            by_invitation: self.internet,
            ..HostPlan::new(Opening::Event(event))
        };
        match ui {
            Some(Ui::None) => text::serve(&context, plan),
            _ => ui::launch(context, ui, Start::Organise(plan, super::obey_typed)),
        }
    }

    /// Logs the guard that the flags ask for, so that later resumes keep it.
    fn guard(
        &self,
        context: &Context,
        event: &Event,
        password: Option<PasswordSecret>,
    ) -> Result<(), Message> {
        let entries = event.guard(password, self.internet, app::wall_time());
        let Some(entry) = entries.first() else { return Ok(()) };
        let (mut log, _) = EventLog::open(&context.data, event.setup().id)?;
        log.append(&entries).map_err(|cause| unwritable(log.path(), cause))?;
        let told = log.warning().cloned().into_iter().chain([event.describe(entry)]);
        told.for_each(|message| ui::report(context.lang, &message));
        Ok(())
    }

    fn setup(&self, context: &Context) -> Result<Setup, Message> {
        let usual = match self.table.game()? {
            Shown::Blokus(game) => Setup::for_rules(rand::random(), game.rules()),
            other => Setup::new(rand::random(), other.rules()),
        };
        let usual = if self.boards { usual.for_boards() } else { usual };
        let password = self.password.as_deref().filter(|password| !password.is_empty());
        let setup = Setup {
            options: TableOptions { language: context.lang.into(), ..self.table.options()? },
            rounds: self.rounds.unwrap_or(usual.rounds),
            format: self.format.as_deref().and_then(Format::from_word).unwrap_or_default(),
            final_tables: self.final_tables.unwrap_or(0),
            fill: if self.stand_ins { Fill::StandIns } else { Fill::Fewer },
            stand_in: self.table.bot_level()?,
            seed: self.seed.unwrap_or(usual.seed),
            grace_seconds: self.grace.unwrap_or(usual.grace_seconds),
            password: password.map(PasswordSecret::new),
            web_port: self.web,
            auto_players: self.players,
            round_minutes: self.round_minutes,
            ..usual
        };
        setup.check()?;
        if setup.format == Format::RoundRobin && self.rounds.is_some() {
            return Err(msg!("event-round-robin-length"));
        }
        Ok(setup)
    }

    /// The event that this command began before. Beside another that people have entered, a second
    /// is more likely a mistyped flag than a wish.
    fn left_unfinished(&self, context: &Context, setup: &Setup) -> Result<Option<Event>, Message> {
        let mut events = if self.new { Vec::new() } else { stored(context) };
        events.retain(|event| !event.is_over());
        let is_same = |event: &Event| {
            let old = event.setup();
            let options = TableOptions { language: old.options.language, ..setup.options.clone() };
            let (id, seed, web_port) = (old.id, self.seed.unwrap_or(old.seed), old.web_port);
            let password =
                setup.password.or(old.password.filter(|&it| it == PasswordSecret::LINK_ONLY));
            *old == Setup { id, seed, web_port, options, password, ..setup.clone() }
        };
        if let Some(index) = events.iter().rposition(is_same) {
            return Ok(Some(events.swap_remove(index)));
        }
        match events.iter().rfind(|event| !event.entrants().is_empty()) {
            Some(other) => Err(msg!(
                "event-other-unfinished",
                id = other.id_text(),
                progress = other.progress()
            )),
            None => Ok(None),
        }
    }
}
