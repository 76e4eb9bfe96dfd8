//! One stay at a table, from connecting to the last rematch.

mod absorb;
mod blokus;
mod command;
mod game_text;
mod hall;
mod hexaflip;
mod leaving;
mod night;
mod obey;
mod roster;
mod screen;
mod script;
mod status;
mod table_loop;

use std::path::PathBuf;

use table_loop::TableLoop;
use yosumi_protocol::{Level, Name};

use super::console::Console;
use crate::{
    app::{Context, HostPlan, Session},
    client::Ending,
    game::blokus::{Blokus, Rules},
    i18n::Message,
    ui::Start,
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

impl From<Next> for Outcome {
    fn from(next: Next) -> Self {
        Self { next, ..Self::default() }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Next {
    #[default]
    Menu,
    Quit,
    PlayFrom(Box<Blokus>),
    PlayComputer(Rules, Level),
}

/// Hosts or joins, with `companions` as further players at this machine.
pub fn run(
    context: &mut Context,
    console: &mut Console,
    mut start: Start,
    companions: &[Name],
    manner: Manner,
) -> Result<Outcome, NoTable> {
    let (is_person, mut level) = (console.is_interactive(), HostPlan::DEFAULT_LEVEL);
    let by_computer = start.sitter_mut().is_some_and(|it| it.bot.is_some() || it.engine.is_some());
    start.sitter_mut().into_iter().for_each(|it| it.is_script = !is_person || manner.unattended);
    let session = match start {
        Start::Host(mut plan, sitter) => {
            plan.options.starts_when_full |= !is_person;
            plan.bot_pace = if is_person { HostPlan::WATCHABLE_PACE } else { plan.bot_pace };
            level = plan.bot_level;
            Session::host(context, plan, sitter, console.waker())?
        }
        Start::Join(mut plan) => {
            plan.can_pick &= is_person && !manner.unattended;
            Session::join(context, plan, console.waker())?
        }
        _ => return Ok(Outcome::default()),
    };
    let table_loop = TableLoop::new(context, console, session, manner);
    TableLoop { companions: companions.to_vec(), bot_level: level, by_computer, ..table_loop }.run()
}
