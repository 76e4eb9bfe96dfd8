//! Text mode: for a person at a terminal, and for a script through pipes.

pub mod club;
pub mod console;
pub mod draw;
mod game;
mod hosting;
mod invite;
mod menu;
mod organiser;
pub mod picker;
mod practice;
pub mod records;
pub mod scores;
mod words;

use std::process::ExitCode;

use club::{Dialogue, sit};
use console::Console;
pub use game::Manner;
use game::{Next, Outcome};
pub use hosting::serve;
pub use words::{parse_clock, parse_colour, parse_level};
use yosumi_protocol::{Name, club::ClubRefusal};

use super::Start;
use crate::{
    app::{
        self, Context,
        club::{Club, ClubError},
    },
    i18n::{Lang, Message, msg},
};

pub fn run(context: Context, start: Start, manner: Manner) -> Result<ExitCode, Message> {
    let status = run_at(context, &mut open_console(), start, manner);
    app::stop_serving_club();
    status
}

fn run_at(
    mut context: Context,
    console: &mut Console,
    start: Start,
    manner: Manner,
) -> Result<ExitCode, Message> {
    let attended = console.is_interactive() && !manner.unattended;
    let outcome = match start {
        Start::SignIn { name, club, then } => {
            sign_in(context.lang, console, &Club::at_or_own(&context, club), &name, manner)?;
            return run_at(context, console, *then, manner);
        }
        Start::Organise(plan, obey) => return organiser::run(&context, console, plan, obey),
        Start::Menu => return Ok(status(menu::run(&mut context, console, Outcome::default()))),
        Start::Host(..) | Start::Join(_) => {
            sit(&mut context, console, (start, &[]), manner, attended)?
        }
        Start::Problems(number) => {
            return practice::problems(&context, console, number).map(|()| ExitCode::SUCCESS);
        }
        Start::Edit(path) => records::edit(&context, console, path)?
            .map_or(Next::Quit, |it| Next::PlayFrom(it.into()))
            .into(),
    };
    if matches!(outcome.next, Next::PlayFrom(_) | Next::PlayComputer(..))
        || (attended && outcome.next == Next::Menu)
    {
        return Ok(status(menu::run(&mut context, console, outcome)));
    }
    Ok(status(!outcome.failed))
}

/// A database that is down keeps nobody from a table: a seat's key is enough to return to it.
fn sign_in(
    lang: Lang,
    console: &mut Console,
    club: &Club,
    name: &Name,
    manner: Manner,
) -> Result<(), Message> {
    let mut dialogue = Dialogue::in_command(lang, console, manner.unattended);
    let Err(why) = dialogue.sign_in(club, Some(name), manner.signing, manner.trusts_new_key) else {
        return Ok(());
    };
    let is_down = match club.address() {
        Some(_) => why == ClubError::Refused(ClubRefusal::Outage),
        None => club.info().is_err(),
    };
    if !is_down {
        return Err(why.message());
    }
    dialogue.warn(&msg!("text-club-going-on", why = why.message()));
    Ok(())
}

fn open_console() -> Console {
    let console = Console::open();
    app::on_interrupt(console.interrupter());
    console
}

fn status(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
