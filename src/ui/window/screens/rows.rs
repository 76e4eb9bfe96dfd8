//! Rows that several forms have.

use egui::Ui;
use yosumi_protocol::{GameKind, Label, Name};

pub use crate::present::clock::{Preset as Clock, time_control};
use crate::{
    i18n::{game_title, msg},
    present::clock::{self, PRESETS},
    ui::window::widgets::{Field, Words, choice, form_row},
};

/// What a clock needs to be written with its units.
const CLOCK_WIDTH: f32 = 106.0;

/// Returns whether Enter was pressed in it.
pub fn name_row(ui: &mut Ui, name: &mut String) -> bool {
    Field::new(msg!("form-name-hint"), name, Name::MAX_CHARS).in_row(ui, msg!("form-your-name"))
}

pub fn game_choice(ui: &mut Ui, kind: &mut GameKind) -> bool {
    choice(ui, kind, [GameKind::BLOKUS, GameKind::HEXAFLIP].map(|it| (it, game_title(it))))
}

pub fn clock_row(ui: &mut Ui, clock: &mut Option<Clock>) {
    form_row(ui, msg!("form-clock"), |ui| clock_choice(ui, clock));
}

pub fn clock_choice(ui: &mut Ui, clock: &mut Option<Clock>) {
    // Any other clock can be written in the settings file.
    let own = clock.filter(|clock| !PRESETS.contains(clock));
    let clocks = PRESETS.into_iter().chain(own);
    let has_room = ui.available_width() > (clocks.clone().count() + 1) as f32 * CLOCK_WIDTH;
    let clocks = clocks.map(|(minutes, seconds)| {
        let words: Words = match has_room {
            true => clock::describe(time_control((minutes, seconds))).into(),
            false => format!("{minutes} + {seconds}").into(),
        };
        (Some((minutes, seconds)), words)
    });
    let clocks = [(None, msg!("form-none").into())].into_iter().chain(clocks);
    choice(ui, clock, clocks);
}

/// Returns whether Enter was pressed in it.
pub fn table_password_row(ui: &mut Ui, password: &mut String) -> bool {
    let field = Field::new(msg!("form-password-optional"), password, Label::MAX_CHARS);
    field.in_row(ui, msg!("form-password"))
}
