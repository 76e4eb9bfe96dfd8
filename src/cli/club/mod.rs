//! `scores` and `club`.

pub mod help;
mod members;
mod scores;

use std::{path::PathBuf, process::ExitCode};

use clap::Subcommand;
use yosumi_protocol::Name;

use self::scores::ShowScores;
use super::{account::Account, print, wrong_call};
use crate::{
    app::{
        Context, HostPlan,
        club::{self, Club, Home, home_club, set_home_club},
    },
    i18n::{Message, msg},
    name::name_key,
    ui::{self, text},
};

#[derive(Subcommand)]
pub enum Command {
    Scores(ShowScores),
    Club {
        #[command(subcommand)]
        task: Option<Task>,
        #[arg(long, value_name = "WORD", env = "YOSUMI_PASSWORD", hide_env_values = true)]
        password: Option<String>,
        #[arg(long)]
        internet: bool,
    },
}

#[derive(Subcommand)]
pub enum Task {
    Members {
        #[arg(long)]
        json: bool,
    },
    Rename {
        #[arg(value_name = "NAME")]
        member: String,
        #[arg(value_name = "NEW")]
        new_name: String,
    },
    Remove {
        #[arg(value_name = "NAME")]
        member: String,
        #[arg(long)]
        yes: bool,
    },
    Backup {
        file: PathBuf,
    },
    Restore {
        file: PathBuf,
    },
    ResetPassword {
        name: String,
    },
    Release {
        name: String,
    },
    Name {
        name: Option<String>,
    },
    Home {
        #[arg(value_name = "ADDR|own")]
        address: Option<String>,
    },
}

impl Command {
    pub fn run(self, mut context: Context, account: Option<Account>) -> Result<ExitCode, Message> {
        let task = match self {
            Self::Scores(scores) => return scores.run(&context, account),
            Self::Club { task: None, password, internet } => {
                return serve(&context, password, internet);
            }
            Self::Club { task: Some(task), .. } => task,
        };
        let done = match task {
            _ if context.club.is_some() && !matches!(task, Task::Home { .. }) => {
                return Ok(wrong_call(context.lang, &msg!("club-owner-only")));
            }
            Task::Members { json } => return members::list(&context, json),
            Task::Rename { member, new_name } => club::rename_member(&context, &member, &new_name)?,
            Task::Remove { member, yes } => members::remove(&context, &member, yes)?,
            Task::Backup { file } => {
                let report = |why: Message| ui::report(context.lang, &why);
                if let Some(old) = club::back_up(&context, &file, report)? {
                    report(msg!("club-backup-kept-old", path = &file, old = &old));
                }
                msg!("club-backed-up", path = &file)
            }
            Task::Restore { file } => {
                if let Some(old) = club::restore(&context, &file)? {
                    ui::report(context.lang, &msg!("club-restore-kept-old", old = &old));
                }
                msg!("club-restored", path = &file)
            }
            Task::ResetPassword { name } => {
                let (name, password) = club::reset_password(&context, &name)?;
                ui::report(context.lang, &msg!("club-password-reset", name = &name));
                return print(&format!("password: {password}\n"));
            }
            Task::Release { name } => match club::release(&context, &name)? {
                (name, true) => msg!("club-released", name = &name),
                (name, false) => msg!("club-not-staked", name = &name),
            },
            Task::Name { name } => {
                let mut database = club::database(&context);
                match name.as_deref().map(Name::clean) {
                    Some(name) if name_key(&name).is_empty() => {
                        return Ok(wrong_call(context.lang, &msg!("club-refused-blank-name")));
                    }
                    Some(name) => database.rename(&name)?,
                    None => {}
                }
                msg!("club-name-is", name = &database.info()?.name)
            }
            Task::Home { address } => {
                match address.as_deref().map(parse_home) {
                    Some(Ok(home)) => move_home(&mut context, home)?,
                    Some(Err(why)) => return Ok(wrong_call(context.lang, &why)),
                    None => {}
                }
                msg!("club-home-is", club = home_club(&context).title())
            }
        };
        print(&format!("{}\n", context.lang.text(&done)))
    }
}

fn serve(
    context: &Context,
    password: Option<String>,
    by_invitation: bool,
) -> Result<ExitCode, Message> {
    Club::own(context).info()?;
    let password = password.filter(|word| !word.is_empty());
    text::serve(context, HostPlan { password, by_invitation, ..HostPlan::club() })
}

fn parse_home(typed: &str) -> Result<Home, Message> {
    Ok(Home { address: (typed != "own").then(|| typed.parse()).transpose()?, name: None })
}

/// A club that is closed just now can be chosen too.
fn move_home(context: &mut Context, mut home: Home) -> Result<(), Message> {
    if let Some(address) = &home.address {
        match Club::at(context, address.clone()).info() {
            Ok(info) => home.name = Some(info.name),
            Err(error) => ui::report(context.lang, &error.message()),
        }
    }
    set_home_club(context, &home)
}
