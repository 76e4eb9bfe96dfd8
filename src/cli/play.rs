//! `host` and `join`.

use std::process::ExitCode;

use crate::{app::Context, i18n::Message, ui::Ui};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _: Context, _: Option<Ui>) -> Result<ExitCode, Message> {
        match self {}
    }
}
