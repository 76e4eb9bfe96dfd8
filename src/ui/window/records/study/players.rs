//! The record's players, and how they finished.

use egui::{Rect, ScrollArea, Ui};
use yosumi_protocol::Seat;

use crate::{
    editor::Editor,
    i18n::{Message, msg},
    present::places,
    record::Record,
    ui::window::{
        blokus::{Card, Scene, seat_cards},
        widgets::{panel, ranking, within},
    },
};

pub fn name_of_seat(record: &Record, seat: Seat) -> Message {
    let player = record.rules().variant.player_of(seat);
    player.map_or(msg!("window-seat-shared"), |it| record.header.name_of(it))
}

pub fn cards(ui: &Ui, area: Rect, record: &Record, scene: Scene) {
    let position = scene.position;
    seat_cards(ui, area, scene, |seat| {
        let player = record.rules().variant.player_of(seat);
        let is_out = player.is_some_and(|player| position.is_out(player));
        Card {
            name: name_of_seat(record, seat).into(),
            remark: is_out.then(|| (msg!("window-seat-out"), true)),
            clock: None,
            is_done: position.is_finished(seat) && !position.is_over(),
        }
    });
}

pub fn result(ui: &mut Ui, area: Rect, editor: &Editor) {
    let (record, inside) = (editor.record(), panel(ui, area));
    let players = record.rules().variant.players().zip(record.players());
    let players = players.map(|(player, entry)| (record.header.name_of(player), entry.colour));
    let places =
        places(&record.game_at(editor.cursor()).into(), &record.header.stand_ins(), players);
    within(ui, inside, |ui| ScrollArea::vertical().show(ui, |ui| ranking(ui, &places)));
}
