//! Who has each colour at a table, how they are, and their clock.

use egui::{Rect, Ui};

use super::super::words;
use crate::{
    client::Table,
    i18n::msg,
    ui::window::blokus::{Card, Scene, seat_cards},
};

pub fn show(ui: &Ui, area: Rect, table: &Table, scene: Scene) {
    seat_cards(ui, area, scene, |seat| {
        let person = scene.position.rules().variant.player_of(seat).and_then(|it| table.person(it));
        Card {
            name: person.map_or(msg!("window-seat-shared").into(), |it| it.name.to_string().into()),
            remark: person.map(|person| words::presence(table, person)),
            clock: person.and_then(|person| words::running_clock(ui, table, person.player)),
            is_done: scene.position.is_finished(seat) && !table.is_over(),
        }
    });
}
