//! `yosumi problems`.

use std::process::ExitCode;

use crate::{
    app::Context,
    i18n::Message,
    present::practice::problem_index,
    ui::{self, Start, Ui, wrong_call},
};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(value_name = "N")]
    number: Option<usize>,
}

impl Flags {
    pub fn run(self, context: Context, ui: Option<Ui>) -> Result<ExitCode, Message> {
        match self.number.map(problem_index) {
            Some(Err(why)) => Ok(wrong_call(context.lang, &why)),
            _ => ui::launch(context, ui, Start::Problems(self.number)),
        }
    }
}
