//! Text mode.

pub mod console;
pub mod draw;
pub mod picker;
pub mod records;

use std::process::ExitCode;

use super::Start;
use crate::{app::Context, i18n::Message};

pub fn run(_: Context, _: Start) -> Result<ExitCode, Message> {
    Ok(ExitCode::FAILURE)
}
