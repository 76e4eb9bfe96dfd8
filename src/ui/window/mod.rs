//! The window.
//!
//! `shell` runs egui in macroquad's window. `app` holds a stack of screens and what they share.
//! `screens` are the menus and forms, `table` is a session from its lobby to its result,
//! `club` is accounts and highscores, `organiser` is a tournament's control panel,
//! `records` is the library and the editor, and `blokus` and `hexaflip` draw and handle the
//! games' pieces for them all.

mod app_state;
mod blokus;
mod club;
mod fonts;
mod hexaflip;
mod hint;
mod invite;
mod job;
mod organiser;
mod practice;
mod qr;
mod records;
mod screens;
mod shell;
mod sound;
mod stack;
mod table;
mod theme;
mod widgets;

use std::process::ExitCode;

pub use self::shell::portable;
use super::Start;
use crate::{app::Context, i18n::Message};

/// Runs the window to its end. An error says why no window can open, and nothing has been done.
pub fn run(context: Context, start: Start) -> Result<ExitCode, Message> {
    shell::run(|egui, wake| stack::Stack::new(egui, wake, context, start))?;
    Ok(ExitCode::SUCCESS)
}
