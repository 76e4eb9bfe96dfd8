//! The front ends. They show and drive the models, and hold no game logic.

mod new_table;
mod session;
pub mod text;
mod unfinished;
#[cfg(feature = "window")]
pub mod window;

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use yosumi_protocol::Name;

use crate::{
    app::{Context, HostPlan, JoinPlan, Server, Sitter, club::Club},
    client::Address,
    i18n::{Lang, Message, msg},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Ui {
    Window,
    Text,
    None,
}

/// The first screen.
#[derive(Debug, Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one in a process")]
pub enum Start {
    Menu,
    Host(HostPlan, Sitter),
    Join(JoinPlan),
    Edit(Option<PathBuf>),
    /// The list of problems, or the one with this number.
    Problems(Option<usize>),
    /// Signs in to that club, or to this machine's own, and then goes on.
    SignIn {
        name: Name,
        club: Option<Address>,
        then: Box<Start>,
    },
    /// Runs the tournament that the plan opens.
    Organise(HostPlan, Obey),
}

/// Carries out a line that an organiser typed, and returns the answer. The words are the command
/// line's own.
pub type Obey = fn(&str, &Context, &Server, &mut text::console::Console) -> Result<String, Message>;

impl Start {
    /// The club whose accounts count here: that of the table's host, or else the home club.
    pub fn club(&self, context: &Context) -> Club {
        match self {
            Self::Host(plan, _) => Club::at_or_own(context, plan.at_club.clone()),
            Self::Join(plan) => Club::at(context, plan.address.clone()),
            _ => Club::home(context),
        }
    }

    pub fn sitter_mut(&mut self) -> Option<&mut Sitter> {
        match self {
            Self::Host(_, sitter) | Self::Join(JoinPlan { sitter, .. }) => Some(sitter),
            _ => None,
        }
    }
}

impl Ui {
    /// The chosen front end, or else the window unless input comes from a pipe or a file.
    pub fn or_usual(chosen: Option<Self>) -> Self {
        let usual =
            if cfg!(feature = "window") && !input_is_piped() { Self::Window } else { Self::Text };
        chosen.unwrap_or(usual)
    }
}

/// A program started from a desktop has the null device for input, which is not a script.
fn input_is_piped() -> bool {
    #[cfg(unix)]
    {
        use std::os::{fd::AsFd, unix::fs::FileTypeExt};
        let input = io::stdin().as_fd().try_clone_to_owned().map(std::fs::File::from);
        if input.and_then(|file| file.metadata()).is_ok_and(|it| it.file_type().is_char_device()) {
            return false;
        }
    }
    !io::stdin().is_terminal()
}

/// Runs the window if it is wanted and can open, and text mode otherwise.
pub fn launch(context: Context, chosen: Option<Ui>, start: Start) -> Result<ExitCode, Message> {
    launch_in(context, chosen, start, text::Manner::default())
}

/// The same, with the manner of text mode if it comes to that.
pub fn launch_in(
    context: Context,
    chosen: Option<Ui>,
    start: Start,
    manner: text::Manner,
) -> Result<ExitCode, Message> {
    if chosen == Some(Ui::None) {
        return Ok(wrong_call(context.lang, &msg!("ui-none-needs-command")));
    }
    if Ui::or_usual(chosen) == Ui::Window {
        #[cfg(feature = "window")]
        let why_not = match window::run(context.clone(), start.clone()) {
            Ok(status) => return Ok(status),
            Err(why_not) => why_not,
        };
        #[cfg(not(feature = "window"))]
        let why_not = msg!("ui-built-without-window");
        report(context.lang, &msg!("ui-text-instead", why = why_not));
    }
    text::run(context, start, manner)
}

/// Reports a mistake in the arguments that clap cannot see.
pub fn wrong_call(lang: Lang, why: &Message) -> ExitCode {
    const WRONG_CALL: u8 = 2;
    report(lang, why);
    ExitCode::from(WRONG_CALL)
}

/// Writes an error or a warning to stderr, if that is still open.
pub fn report(lang: Lang, message: &Message) {
    let _ = writeln!(io::stderr(), "yosumi: {}", lang.text(message));
}
