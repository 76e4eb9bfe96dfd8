//! `--account` and the flags that go with it.

use std::process::ExitCode;

use clap::Args;
use yosumi_protocol::{
    Name,
    club::{ClubInfo, ClubRefusal::Outage},
};

use crate::{
    app::{
        Context, HostPlan, JoinPlan,
        club::{Club, ClubError},
    },
    i18n::{Message, msg},
    name::{name_key, same_name},
    ui::{
        self, Start, Ui,
        text::{
            self, Manner,
            club::{Dialogue, Signing, sign_in_unasked},
            console::Console,
        },
    },
};

/// The commands that sign in. `yosumi` is the menu.
pub const COMMANDS: [&str; 6] = ["yosumi", "host", "join", "scores", "tiles", "store"];

/// They are global so that they may stand before the command too.
#[derive(Args)]
pub struct AccountFlags {
    #[arg(long, global = true, value_name = "NAME")]
    account: Option<String>,
    #[arg(long, global = true)]
    create_account: bool,
    #[arg(long, global = true)]
    remember: bool,
}

pub struct Account {
    name: Name,
    signing: Signing,
}

impl AccountFlags {
    /// An error is a wrong call.
    pub fn check(self, command_signs_in: bool) -> Result<Option<Account>, Message> {
        let Self { account, create_account: creates, remember } = self;
        let signing = Signing { creates, remembers: Some(remember), is_by_flag: true };
        match account.as_deref().map(Name::clean) {
            None if creates || remember => Err(msg!("cli-needs-account")),
            Some(_) if !command_signs_in => Err(msg!("cli-account-unused")),
            Some(name) if name_key(&name).is_empty() => {
                Err(msg!("cli-empty-name", flag = "--account"))
            }
            name => Ok(name.map(|name| Account { name, signing })),
        }
    }
}

/// Runs a front end, which signs in first if it must.
pub fn launch(
    context: Context,
    ui: Option<Ui>,
    mut start: Start,
    account: Option<Account>,
    mut manner: Manner,
) -> Result<ExitCode, Message> {
    let needs_text = manner.unattended || manner.trusts_new_key;
    if let Start::Host(HostPlan { password: Some(word), .. }, _)
    | Start::Join(JoinPlan { password: Some(word), .. }) = &start
    {
        start.club(&context).use_host_password(word);
    }
    if let Start::Join(plan) = &start {
        start.club(&context).use_invitation(plan.invitation);
    }
    if let Some(Account { name, signing }) = account {
        if let Some(sitter) = start.sitter_mut()
            && sitter.name.replace(name.clone()).is_some_and(|other| !same_name(&other, &name))
        {
            return Ok(super::wrong_call(context.lang, &msg!("cli-account-is-name")));
        }
        // The window knows neither the environment's password nor the flags.
        let (club, in_window) =
            (start.club(&context), !needs_text && Ui::or_usual(ui) == Ui::Window);
        match in_window.then(|| sign_in_unasked(context.lang, &club, &name, signing)) {
            Some(Ok(true)) => {}
            Some(Err(ClubError::Refused(refusal))) if refusal != Outage => {
                return Err(ClubError::Refused(refusal).message());
            }
            _ => start = Start::SignIn { name, club: club.address().cloned(), then: start.into() },
        }
        manner.signing = signing;
    }
    match needs_text {
        true => text::run(context, start, manner),
        false => ui::launch_in(context, ui, start, manner),
    }
}

/// Reaches the home club for a command that prints a result, and signs in if an account is named.
pub fn visit(
    context: &Context,
    account: Option<Account>,
    trusts_new_key: bool,
) -> Result<(Club, ClubInfo), Message> {
    let (club, console) = (Club::home(context), &mut Console::open());
    let mut dialogue = Dialogue::in_command(context.lang, console, true);
    let info = dialogue.reach(&club, trusts_new_key)?;
    if let Some(Account { name, signing }) = account {
        dialogue.sign_in(&club, Some(&name), signing, false)?;
    }
    Ok((club, info))
}
