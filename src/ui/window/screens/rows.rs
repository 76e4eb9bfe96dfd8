//! Rows that several forms have.

use egui::Ui;
use yosumi_protocol::{GameKind, Label, Name, TimeControl};

use crate::{
    i18n::msg,
    ui::window::widgets::{Field, Words, choice, form_row},
};

/// Minutes each, and seconds added a move.
pub type Clock = (u16, u16);

const CLOCKS: [Clock; 4] = [(3, 2), (5, 5), (10, 10), (20, 20)];

pub fn time_control((minutes, seconds): Clock) -> TimeControl {
    TimeControl { initial_ms: u32::from(minutes) * 60_000, increment_ms: u32::from(seconds) * 1000 }
}

/// Returns whether Enter was pressed in it.
pub fn name_row(ui: &mut Ui, name: &mut String) -> bool {
    form_row(ui, msg!("window-your-name"), |ui| {
        Field::new(msg!("window-name-hint"), name, Name::MAX_CHARS).show(ui)
    })
}

pub fn game_choice(ui: &mut Ui, kind: &mut GameKind) -> bool {
    let games = [
        (GameKind::BLOKUS, msg!("club-game-blokus")),
        (GameKind::HEXAFLIP, msg!("club-game-hexaflip")),
    ];
    choice(ui, kind, games)
}

pub fn clock_row(ui: &mut Ui, clock: &mut Option<Clock>) {
    form_row(ui, msg!("window-clock"), |ui| clock_choice(ui, clock));
}

pub fn clock_choice(ui: &mut Ui, clock: &mut Option<Clock>) {
    // Any other clock can be written in the settings file.
    let own = clock.filter(|clock| !CLOCKS.contains(clock));
    let clocks = CLOCKS.into_iter().chain(own).map(|(minutes, seconds)| {
        let words = msg!("window-clock-choice", minutes = minutes, seconds = seconds);
        (Some((minutes, seconds)), Words::from(words))
    });
    let clocks = [(None, msg!("window-clock-none").into())].into_iter().chain(clocks);
    choice(ui, clock, clocks);
}

/// Returns whether Enter was pressed in it.
pub fn table_password_row(ui: &mut Ui, password: &mut String) -> bool {
    let field = Field::new(msg!("window-password-optional"), password, Label::MAX_CHARS);
    form_row(ui, msg!("window-password"), |ui| field.show(ui))
}
