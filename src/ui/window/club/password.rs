//! Changing an account's password.

use egui::Ui;

use super::{club_call::ClubCall, secret};
use crate::{
    i18n::{Message, msg},
    present::sign_in::check_repeated,
    ui::{
        session::menu_club,
        window::{
            app_state::{AppState, Go, Screen},
            widgets::{Button, Text, card},
        },
    },
};

/// For the account at the club that the menu shows.
#[derive(Default)]
pub struct PasswordForm {
    old: String,
    new: String,
    repeated: String,
    fault: Option<Message>,
    call: ClubCall<()>,
}

impl PasswordForm {
    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let old = secret(msg!("window-password-old-hint"), &mut self.old).focused_first();
        let new = secret(msg!("window-password-new-hint"), &mut self.new);
        let repeated = secret(msg!("window-password-again"), &mut self.repeated);
        let entered = old.in_row(ui, msg!("window-password-old"))
            | new.in_row(ui, msg!("window-password-new"))
            | repeated.in_row(ui, msg!("window-password-repeated"));
        Text::aside(msg!("window-password-signs-out")).under_row(ui);
        self.fault.clone().map(|fault| Text::fault(fault).show(ui));
        entered
    }

    fn submit(&mut self, app: &AppState) {
        self.fault = check_repeated(&self.new, &self.repeated).err();
        if self.fault.is_none() {
            let (old, new, club) = (self.old.clone(), self.new.clone(), menu_club(&app.context));
            self.call = ClubCall::start(app, &club, move |club| club.change_password(&old, &new));
        }
    }
}

impl Screen for PasswordForm {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        match self.call.finish(ui, app) {
            Some(Ok(())) => {
                app.alert(msg!("text-club-password-changed"));
                app.go(Go::Back);
            }
            Some(Err(error)) => self.fault = Some(error.message()),
            None => {}
        }
        let mut page = app.page(ui, msg!("window-change-password"));
        let entered = page.body(ui, |ui| card(ui, |ui| self.fields(ui)));
        let is_free = !self.call.is_running();
        let change = Button::new(msg!("window-change-password")).enabled(is_free);
        if page.foot(ui, None, change) || (entered && is_free) {
            self.submit(app);
        }
    }
}
