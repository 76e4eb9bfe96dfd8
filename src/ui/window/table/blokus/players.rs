//! Who has each colour at a table, how they are, and their clock.

use egui::{Rect, Ui};

use super::super::words;
use crate::{
    i18n::msg,
    present::TableView,
    ui::window::blokus::{Card, Scene, seat_cards},
};

pub fn show(ui: &Ui, area: Rect, table: &TableView, scene: Scene) {
    seat_cards(ui, area, scene, |seat| {
        let person = scene
            .position
            .rules()
            .variant
            .player_of(seat)
            .and_then(|it| table.seats.get(it.index()));
        Card {
            name: person.map_or(msg!("window-seat-shared").into(), |it| it.name.to_string().into()),
            remark: person.and_then(words::remark),
            clock: person.and_then(|it| it.clock).map(words::clock_text),
            is_done: scene.position.is_finished(seat) && table.result.is_none(),
        }
    });
}
