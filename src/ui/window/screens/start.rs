//! Setting out to host or join, and the ways on for someone who is turned away.

use egui::Ui;
use yosumi_protocol::{Level, Refusal};

use crate::{
    app::club::Club,
    client::Ending,
    game::blokus::Rules,
    i18n::{Message, msg},
    ui::{
        Start, new_table,
        window::{
            app_state::AppState,
            club::SignInForm,
            organiser, practice, records, table,
            widgets::{Button, ask, cancel},
        },
    },
};

pub fn begin(app: &mut AppState, start: Start) {
    app.attempt = Some(start.clone());
    match start {
        Start::Menu => {}
        Start::Edit(path) => records::edit(app, path.as_deref()),
        Start::Problems(number) => practice::open_problems(app, number),
        Start::Host(plan, sitter) => table::host(app, plan, sitter),
        Start::Join(plan) => table::join(app, plan),
        Start::Organise(plan, _) => organiser::run(app, plan),
        Start::SignIn { name, club, then } => {
            let form = SignInForm::new(Club::at_or_own(&app.context, club), &name);
            app.open(leading_to(form, *then));
        }
    }
}

pub fn play_computer(app: &mut AppState, rules: Rules, level: Level) {
    begin(app, new_table::against_computer(&app.context, rules, level));
}

/// A form that signs in to the table's club, and then sets out.
pub fn sign_in_before(app: &AppState, mut start: Start) -> SignInForm {
    let name = start.sitter_mut().and_then(|sitter| sitter.name.clone());
    let name = name.unwrap_or_else(|| app.context.usual_name());
    leading_to(SignInForm::new(start.club(&app.context), &name), start)
}

/// The form may sign in under another name than it began with.
fn leading_to(form: SignInForm, mut start: Start) -> SignInForm {
    form.then(|app, name| {
        if let Some(sitter) = start.sitter_mut() {
            sitter.name = Some(name);
        }
        begin(app, start);
    })
}

/// An attempt that failed in a way that has a remedy: signing in, or hosting on this machine.
pub struct Setback {
    attempt: Start,
    why: Message,
    needs_account: bool,
}

impl Setback {
    pub fn new(attempt: Start, ending: &Ending) -> Option<Self> {
        let needs_account = *ending == Ending::NotAdmitted(Refusal::NameOfAccount);
        let is_at_club = matches!(&attempt, Start::Host(plan, _) if plan.at_club.is_some());
        let why = match ending {
            // Any host has a club, but only `yosumi club` lets visitors open tables.
            Ending::NotAdmitted(Refusal::Unsupported) => msg!("window-club-no-tables"),
            _ => ending.message(),
        };
        (needs_account || is_at_club).then_some(Self { attempt, why, needs_account })
    }

    /// `Some` once it is answered.
    pub fn show(&self, ui: &Ui, app: &mut AppState) -> Option<()> {
        let (mut attempt, why) = (self.attempt.clone(), self.why.clone());
        if self.needs_account {
            let answers = [(Button::new(msg!("window-sign-in")).primary(), Some(())), cancel()];
            let agreed = ask(ui, msg!("window-name-of-account"), &[why], answers)?;
            if agreed.is_some() {
                app.open(sign_in_before(app, attempt).because(self.why.clone()));
            }
            return Some(());
        }
        let answers = [
            (Button::new(msg!("window-host-here")).primary(), Some(true)),
            (Button::new(msg!("window-try-again")), Some(false)),
            cancel(),
        ];
        let hosts_here =
            ask(ui, msg!("window-club-closed"), &[why, msg!("window-host-here-text")], answers)?;
        if let (Some(hosts_here), Start::Host(plan, _)) = (hosts_here, &mut attempt) {
            plan.at_club.take_if(|_| hosts_here);
            begin(app, attempt);
        }
        Some(())
    }
}
