//! The window.
//!
//! `shell` runs egui in macroquad's window. `desk` holds a stack of screens and what they share.
//! `screens` are the menus and forms, `table` is a session from its lobby to its result, and
//! `blokus` draws and handles pieces for whichever screen needs them.

#![expect(dead_code, unused_imports, reason = "parts that only the record editor uses")]

mod blokus;
mod desk;
mod fonts;
mod job;
mod screens;
mod shell;
mod stack;
mod table;
mod theme;
mod widgets;

use std::process::ExitCode;

use super::Start;
use crate::{
    app::Context,
    i18n::{Message, msg},
};

/// Runs the window to its end. An error says why no window can open, and nothing has been done.
pub fn run(context: Context, start: Start) -> Result<ExitCode, Message> {
    if let Start::Edit(_) = start {
        return Err(msg!("window-no-editor"));
    }
    shell::run(blokus::icon(), |egui, wake| stack::Stack::new(egui, wake, context, start))?;
    Ok(ExitCode::SUCCESS)
}
