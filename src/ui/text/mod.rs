//! Text mode: for a person at a terminal, and for a script through pipes.

pub mod console;
pub mod draw;
mod game;
mod hosting;
mod menu;
mod organiser;
pub mod picker;
pub mod records;
pub mod scores;
mod words;

use std::process::ExitCode;

use console::Console;
pub use game::Manner;
use game::{Next, Outcome};
pub use hosting::serve;
pub use words::{parse_clock, parse_colour, parse_level};

use super::Start;
use crate::{
    app::{self, Context},
    i18n::Message,
};

pub fn run(mut context: Context, start: Start, manner: Manner) -> Result<ExitCode, Message> {
    if let Start::Organise(plan) = start {
        return organiser::run(&context, &mut open_console(), plan);
    }
    let console = &mut open_console();
    let outcome = match start {
        Start::SignIn { .. } | Start::Organise(_) => todo!(),
        Start::Menu => return Ok(status(menu::run(&mut context, console, Outcome::default()))),
        Start::Host(plan, sitter) => game::host(&context, console, plan, sitter, &[])?,
        Start::Join(plan) => game::join(&mut context, console, plan, manner)?,
        Start::Edit(path) => match records::edit(&context, console, path)? {
            Some(game) => Outcome { next: Next::PlayFrom(Box::new(game)), ..Outcome::default() },
            None => Outcome { next: Next::Quit, ..Outcome::default() },
        },
    };
    let attended = console.is_interactive() && !manner.unattended;
    if matches!(outcome.next, Next::PlayFrom(_)) || (attended && outcome.next == Next::Menu) {
        return Ok(status(menu::run(&mut context, console, outcome)));
    }
    Ok(status(!outcome.failed))
}

fn open_console() -> Console {
    let console = Console::open();
    app::on_interrupt(console.interrupter());
    console
}

fn status(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
