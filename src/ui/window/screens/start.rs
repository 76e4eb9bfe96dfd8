//! Setting out to host or join, and the ways on for someone who is turned away.

use egui::Ui;
use yosumi_protocol::Refusal;

use crate::{
    app::{HostPlan, Sitter, club::Club},
    client::Ending,
    i18n::{Message, msg},
    ui::{
        Start,
        window::{
            app_state::AppState,
            club::SignInForm,
            organiser, records, table,
            widgets::{Button, ask, cancel},
        },
    },
};

pub fn begin(app: &mut AppState, start: Start) {
    app.attempt = Some(start.clone());
    match start {
        Start::Menu => {}
        Start::Edit(path) => records::edit(app, path.as_deref()),
        Start::Host(plan, sitter) => table::host(app, plan, sitter),
        Start::Join(plan) => table::join(app, plan),
        Start::Organise(plan, _) => organiser::run(app, plan),
        Start::SignIn { name, club, then } => {
            let form = SignInForm::new(Club::at_or_own(&app.context, club), &name);
            app.open(leading_to(form, *then));
        }
    }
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

/// An attempt that failed in a way that has a remedy.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Setback {
    NameOfAccount(Start, Message),
    ClubClosed(HostPlan, Sitter, Message),
}

impl Setback {
    pub fn new(attempt: Start, ending: &Ending) -> Option<Self> {
        match attempt {
            _ if *ending == Ending::NotAdmitted(Refusal::NameOfAccount) => {
                Some(Self::NameOfAccount(attempt, ending.message()))
            }
            Start::Host(plan, sitter) if plan.at_club.is_some() => {
                // Any host has a club, but only `yosumi club` lets visitors open tables.
                let why = match ending {
                    Ending::NotAdmitted(Refusal::Unsupported) => msg!("window-club-no-tables"),
                    _ => ending.message(),
                };
                Some(Self::ClubClosed(plan, sitter, why))
            }
            _ => None,
        }
    }

    /// Returns itself until it is answered.
    pub fn show(self, ui: &Ui, app: &mut AppState) -> Option<Self> {
        let answer = match &self {
            Self::NameOfAccount(_, why) => {
                let answers =
                    [(Button::new(msg!("window-sign-in")).primary(), Some(true)), cancel()];
                ask(ui, msg!("window-name-of-account"), std::slice::from_ref(why), answers)
            }
            Self::ClubClosed(.., why) => {
                let answers = [
                    (Button::new(msg!("window-host-here")).primary(), Some(true)),
                    (Button::new(msg!("window-try-again")), Some(false)),
                    cancel(),
                ];
                let texts = [why.clone(), msg!("window-host-here-text")];
                ask(ui, msg!("window-club-closed"), &texts, answers)
            }
        };
        let Some(answer) = answer else { return Some(self) };
        ui.ctx().request_repaint();
        match (self, answer?) {
            (Self::NameOfAccount(attempt, why), _) => {
                app.open(sign_in_before(app, attempt).because(why));
            }
            (Self::ClubClosed(mut plan, sitter, _), hosts_here) => {
                plan.at_club.take_if(|_| hosts_here);
                begin(app, Start::Host(plan, sitter));
            }
        }
        None
    }
}
