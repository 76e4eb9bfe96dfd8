//! `tournament`: running an event, looking at it, and the organiser's commands.

pub(super) mod help;
mod orders;
mod roster;
mod run;
mod sheets;

use std::{path::PathBuf, process::ExitCode};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use yosumi_protocol::Name;

use self::{orders::Order, run::Run, sheets::advice};
use super::{print, wrong_call};
use crate::{
    app::{self, Context, Server},
    documents::typed_words,
    event_export,
    i18n::{Message, msg},
    store::events::{all_events, read_event},
    tournament::Event,
    ui::{
        self, Ui,
        text::{
            console::Console,
            draw::{Block, hand_over_lines},
        },
    },
};

#[derive(Args)]
pub struct Tournament {
    #[arg(long, global = true, value_name = "ID")]
    id: Option<String>,
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    Run(Box<Run>),
    List,
    #[command(flatten)]
    Look(Look),
    #[command(flatten)]
    Order(Order),
}

/// What adds nothing to the log.
#[derive(Subcommand)]
enum Look {
    Status {
        #[arg(long)]
        json: bool,
    },
    Log {
        #[arg(long)]
        json: bool,
    },
    Export {
        #[arg(long, value_name = "FILE")]
        csv: Option<PathBuf>,
        #[arg(long, value_name = "DIR")]
        html: Option<PathBuf>,
    },
    Phone {
        name: String,
    },
}

/// A line typed into `run`.
#[derive(Parser)]
#[command(name = "tournament", multicall = true, max_term_width = 100)]
enum Typed {
    #[command(flatten)]
    Look(Look),
    #[command(flatten)]
    Order(Order),
}

impl Tournament {
    pub fn run(self, context: Context, ui: Option<Ui>) -> Result<ExitCode, Message> {
        let (id, lang) = (self.id.as_deref(), context.lang);
        match self.action {
            Action::Run(run) => run.run(context, ui, id),
            Action::List => print(&sheets::list(&stored(&context), lang).to_string()),
            Action::Look(look) => print(&look.at(&chosen(&context, id)?, &context)?),
            Action::Order(order) => {
                let before = chosen(&context, id);
                let command = match order.command(before.as_ref().ok(), lang, &mut Console::open())
                {
                    Ok(command) => command,
                    Err(Mistake::Call(why)) => return Ok(wrong_call(lang, &why)),
                    Err(Mistake::File(why)) => return Err(why),
                };
                let before = before?;
                app::organise(&context, before.setup().id, command.clone())?;
                let after = read_event(&context.data, before.setup().id)?;
                let news = after.log().iter().skip(before.log().len());
                let mut block: Block = news.map(|it| lang.text(&after.describe(it))).collect();
                block.append(sheets::after(&command, &after, lang));
                advice(&command, &before, &after).iter().for_each(|it| ui::report(lang, it));
                print(&block.to_string())
            }
        }
    }
}

/// Why the arguments make no command.
enum Mistake {
    Call(Message),
    File(Message),
}

impl From<Message> for Mistake {
    fn from(why: Message) -> Self {
        Self::Call(why)
    }
}

impl Look {
    fn at(self, event: &Event, context: &Context) -> Result<String, Message> {
        let lang = context.lang;
        Ok(match self {
            Self::Status { json: true } => format!("{}\n", event_export::status_json(event, lang)),
            Self::Status { json: false } => {
                let attendance = (!event.is_over()).then(|| app::attendance(context, event));
                sheets::status(event, attendance.flatten().as_ref(), lang).to_string()
            }
            Self::Log { json: true } => {
                event_export::log_json(event, lang).map(|line| format!("{line}\n")).collect()
            }
            Self::Log { json: false } => sheets::log(event, lang).to_string(),
            Self::Phone { name } => {
                let name = Name::clean(&name);
                let link = app::hand_entry_over(context, event.setup().id, name.clone())?;
                hand_over_lines(lang, &name, &link).to_string()
            }
            Self::Export { csv: None, html: None } => event_export::standings_csv(event, lang),
            Self::Export { csv, html } => {
                // The pages first: they create their folder, and the CSV may be going into it.
                if let Some(folder) = &html {
                    let notes = crate::web::export_site(event, &context.data, lang, folder)?;
                    notes.iter().for_each(|note| ui::report(lang, note));
                }
                let sheet = csv.map(|file| event_export::export_standings(event, lang, &file));
                let site = html.map(|folder| msg!("event-exported", path = &folder));
                sheet.transpose()?.iter().chain(&site).map(|it| lang.text(it) + "\n").collect()
            }
        })
    }
}

/// Obeys a line that the organiser typed at a running host, and returns the answer.
fn obey_typed(
    line: &str,
    context: &Context,
    server: &Server,
    console: &mut Console,
) -> Result<String, Message> {
    let lang = context.lang;
    let id = server.snapshot().ok_or_else(|| msg!("refused-busy"))?.event.setup().id;
    let words = typed_words(line).ok_or_else(|| msg!("event-open-quote"))?;
    let matches = super::help::translated(Typed::command(), lang).try_get_matches_from(words);
    match matches.and_then(|matches| Typed::from_arg_matches(&matches)) {
        Err(explanation) => Ok(explanation.render().to_string()),
        Ok(Typed::Look(look)) => look.at(&read_event(&context.data, id)?, context),
        Ok(Typed::Order(order)) => {
            let before = read_event(&context.data, id)?;
            let command = order.command(Some(&before), lang, console);
            let command = command.map_err(|(Mistake::Call(why) | Mistake::File(why))| why)?;
            server.organise(command.clone())?;
            let after = read_event(&context.data, id)?;
            let mut block = sheets::after(&command, &after, lang);
            advice(&command, &before, &after).iter().for_each(|it| block.push(lang.text(it)));
            Ok(block.to_string())
        }
    }
}

/// The data folder's events, the latest last. Files that cannot be read are reported.
fn stored(context: &Context) -> Vec<Event> {
    let (events, warnings) = all_events(&context.data);
    warnings.iter().for_each(|warning| ui::report(context.lang, warning));
    events
}

fn has_id(event: &Event, start: &str) -> bool {
    event.id_text().starts_with(&start.to_ascii_lowercase())
}

/// The event whose id starts like this, or else the latest, an unfinished one first.
fn chosen(context: &Context, id: Option<&str>) -> Result<Event, Message> {
    let mut events = stored(context);
    if let Some(id) = id {
        events.retain(|event| has_id(event, id));
        return events
            .pop()
            .filter(|_| events.is_empty())
            .ok_or_else(|| msg!("event-no-such-id", id = id));
    }
    events.sort_by_key(|event| !event.is_over());
    events.pop().ok_or_else(|| msg!("event-none", path = context.data.root()))
}
