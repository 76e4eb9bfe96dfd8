//! The club: choosing one, signing in to it, and its highscores.

mod account;
mod club_call;
mod highscore;
mod members;
mod password;
mod picker;
mod sign_in;

pub use account::ClubScreen;
pub use club_call::ClubCall;
use egui::Ui;
pub use highscore::Highscore;
pub use sign_in::SignInForm;

use super::widgets::{Field, form_row};
use crate::i18n::Message;

const LONGEST_PASSWORD: usize = 1024;

/// Returns whether Enter was pressed in it.
fn password_row(ui: &mut Ui, label: Message, field: Field) -> bool {
    form_row(ui, label, |ui| field.show(ui))
}

fn secret(hint: Message, typed: &mut String) -> Field<'_> {
    Field::new(hint, typed, LONGEST_PASSWORD).secret(true)
}
