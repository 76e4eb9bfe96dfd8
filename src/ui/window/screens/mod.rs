//! The menus and forms.

mod about;
mod host;
mod join;
mod menu;
mod settings;

pub use join::JoinForm;
pub use menu::{MainMenu, play_from, stop_hosting};
pub use settings::window_options;

use egui::Ui;
use yosumi_protocol::Name;

use super::widgets::{Field, form_row};
use crate::i18n::msg;

/// Returns whether Enter was pressed in it.
fn name_row(ui: &mut Ui, name: &mut String) -> bool {
    form_row(ui, msg!("window-your-name"), |ui| {
        Field::new(msg!("window-name-hint"), name, Name::MAX_CHARS).show(ui)
    })
}
