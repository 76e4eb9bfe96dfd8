//! One stay at a table, from connecting to the last rematch.

mod absorb;
mod blokus;
mod command;
mod game_text;
mod hall;
mod hexaflip;
mod leaving;
mod obey;
mod roster;
mod screen;
mod script;
mod status;
mod table_loop;

use std::path::PathBuf;

use table_loop::TableLoop;
use yosumi_protocol::Name;

use super::console::Console;
use crate::{
    app::{Context, HostPlan, JoinPlan, Session, Sitter},
    client::Ending,
    game::blokus::Blokus,
    i18n::Message,
    store::Settings,
};

/// How to behave where nobody can be asked.
#[derive(Debug, Clone, Copy, Default)]
pub struct Manner {
    /// Reads nothing, and prints only where the records went.
    pub unattended: bool,
    pub trusts_new_key: bool,
    pub signing: super::club::Signing,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub failed: bool,
    pub next: Next,
    /// Of the last game that ended.
    pub record: Option<PathBuf>,
    /// Why the stay ended.
    pub farewell: Option<Message>,
}

/// Why no table was reached.
pub struct NoTable {
    /// `None` if the session could not even begin.
    pub ending: Option<Ending>,
    pub why: Message,
}

impl From<Message> for NoTable {
    fn from(why: Message) -> Self {
        Self { ending: None, why }
    }
}

impl From<NoTable> for Message {
    fn from(no_table: NoTable) -> Self {
        no_table.why
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Next {
    #[default]
    Menu,
    Quit,
    PlayFrom(Box<Blokus>),
}

/// Hosts and sits down, with `companions` as further players at this machine.
pub fn host(
    context: &Context,
    console: &mut Console,
    mut plan: HostPlan,
    sitter: Sitter,
    companions: &[Name],
) -> Result<Outcome, NoTable> {
    plan.options.starts_when_full |= !console.is_interactive();
    if console.is_interactive() {
        plan.bot_pace = HostPlan::WATCHABLE_PACE;
    }
    let level = plan.bot_level;
    let session = Session::host(context, plan, sitter, console.waker())?;

    let mut table_loop = TableLoop::new(context, console, session, Manner::default());
    table_loop.companions = companions.to_vec();
    table_loop.bot_level = level;
    table_loop.run()
}

pub fn join(
    context: &mut Context,
    console: &mut Console,
    mut plan: JoinPlan,
    manner: Manner,
) -> Result<Outcome, NoTable> {
    plan.can_pick &= console.is_interactive() && !manner.unattended;
    let by_computer = plan.sitter.bot.is_some() || plan.sitter.engine.is_some();
    let session = Session::join(context, plan, console.waker())?;
    let mut table_loop = TableLoop::new(context, console, session, manner);
    table_loop.by_computer = by_computer;
    let outcome = table_loop.run();
    // The stay has added to the remembered addresses.
    if let Ok(settings) = Settings::load(&context.data) {
        context.settings = settings;
    }
    outcome
}
