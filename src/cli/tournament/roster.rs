//! `--roster`: a person at a terminal is asked what the file leaves open, and a script is refused.

use std::path::PathBuf;

use clap::Args;
use yosumi_protocol::Name;

use crate::{
    i18n::{Lang, Message, msg},
    roster::{Roster, RosterImport, RosterStep},
    tournament::Event,
    ui::text::{club::Dialogue, console::Console},
};

#[derive(Args)]
pub struct RosterFlags {
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN[,COLUMN]", requires = "roster")]
    name_column: Option<String>,
}

impl RosterFlags {
    pub fn open(&self) -> Result<Option<RosterImport>, Message> {
        let open = |path| RosterImport::open(path, self.name_column.as_deref());
        self.roster.as_deref().map(open).transpose()
    }
}

/// The roster's players whom the event does not have yet. It says what it has read.
pub fn newcomers(
    mut import: RosterImport,
    event: Option<&Event>,
    lang: Lang,
    console: &mut Console,
) -> Result<Vec<Name>, Message> {
    if let Some(event) = event {
        import.beside(event.public_names());
    }
    let roster = match console.is_interactive() {
        true => ask(import, lang, console)?,
        false => import.without_asking()?,
    };
    console.warn(&lang.text(&roster.summary));
    let names = event.map_or_else(|| roster.names.clone(), |it| it.not_entered(&roster.names));
    if names.len() < roster.names.len() {
        console.warn(&lang.text(&msg!("roster-new", count = names.len())));
    }
    Ok(names)
}

fn ask(mut import: RosterImport, lang: Lang, console: &mut Console) -> Result<Roster, Message> {
    let mut dialogue = Dialogue::in_command(lang, console, true);
    loop {
        let question = match import.step()? {
            RosterStep::Ready(roster) => return Ok(roster),
            RosterStep::Ask(question) => question,
        };
        dialogue.preface = lang.text(&question.for_terminal()).lines().map(str::to_owned).collect();
        let typed = dialogue.ask("roster", &question.what_to_type());
        let typed = typed.ok_or_else(|| msg!("roster-not-answered"))?;
        dialogue.notice = import.answer_typed(&question, &typed).err();
    }
}
