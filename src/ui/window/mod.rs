//! The window.

use std::process::ExitCode;

use super::Start;
use crate::{
    app::Context,
    i18n::{Message, msg},
};

/// Runs the window to its end. An error says why no window can open, and nothing has been done.
pub fn run(_: Context, _: Start) -> Result<ExitCode, Message> {
    Err(msg!("ui-built-without-window"))
}
