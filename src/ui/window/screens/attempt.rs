//! A try at hosting or joining, and the ways on when it is turned away.

use egui::Ui;
use yosumi_protocol::{Name, Refusal};

use crate::{
    app::{HostPlan, JoinPlan, Sitter, club::Club},
    client::{Address, Ending},
    i18n::{Message, msg},
    ui::window::{
        club::SignInForm,
        desk::Desk,
        table,
        widgets::{Button, ask, cancel},
    },
};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Attempt {
    Host(HostPlan, Sitter),
    Join(JoinPlan),
}

impl Attempt {
    pub fn make(self, desk: &mut Desk) {
        desk.attempt = Some(self.clone());
        match self {
            Self::Host(plan, sitter) => table::host(desk, plan, sitter),
            Self::Join(plan) => table::join(desk, plan),
        }
    }

    pub fn make_as(mut self, desk: &mut Desk, name: Name) {
        self.sitter().name = Some(name);
        self.make(desk);
    }

    /// A form that signs in to the table's club, and then makes the attempt.
    pub fn after_signing_in(mut self, desk: &Desk) -> SignInForm {
        let name = self.sitter().name.clone().unwrap_or_else(|| desk.context.usual_name());
        let club = Club::at_or_own(&desk.context, self.address().cloned());
        SignInForm::new(club, &name).then(|desk, name| self.make_as(desk, name))
    }

    fn sitter(&mut self) -> &mut Sitter {
        match self {
            Self::Host(_, sitter) | Self::Join(JoinPlan { sitter, .. }) => sitter,
        }
    }

    /// `None` for a table on this machine.
    fn address(&self) -> Option<&Address> {
        match self {
            Self::Host(plan, _) => plan.at_club.as_ref(),
            Self::Join(plan) => Some(&plan.address),
        }
    }
}

/// An attempt that failed in a way that has a remedy.
pub enum Setback {
    NameOfAccount(Attempt, Message),
    ClubClosed(HostPlan, Sitter, Message),
}

impl Setback {
    pub fn new(attempt: Attempt, ending: &Ending) -> Option<Self> {
        match attempt {
            _ if *ending == Ending::NotAdmitted(Refusal::NameOfAccount) => {
                Some(Self::NameOfAccount(attempt, ending.message()))
            }
            Attempt::Host(plan, sitter) if plan.at_club.is_some() => {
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
    pub fn show(self, ui: &Ui, desk: &mut Desk) -> Option<Self> {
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
                desk.open(attempt.after_signing_in(desk).because(why));
            }
            (Self::ClubClosed(mut plan, sitter, _), hosts_here) => {
                plan.at_club.take_if(|_| hosts_here);
                Attempt::Host(plan, sitter).make(desk);
            }
        }
        None
    }
}
