//! The record's players, and how they finished.

use egui::{Rect, ScrollArea, Ui};
use yosumi_protocol::Player;

use crate::{
    editor::Editor,
    i18n::{Message, msg},
    record::{Record, SeatEntry},
    ui::window::{
        blokus::{Card, Scene, ranking, seat_cards},
        widgets::{Words, panel, within},
    },
};

/// A player with no name goes by their colour, in the window's language.
pub fn name_of(record: &Record, player: Player) -> Message {
    let SeatEntry { name, colour } = &record.header.seats[player.index()];
    if name.is_empty() { (*colour).into() } else { Message::verbatim(name) }
}

pub fn cards(ui: &Ui, area: Rect, record: &Record, scene: Scene) {
    let position = scene.position;
    seat_cards(ui, area, scene, |seat| {
        let player = record.rules().variant.player_of(seat);
        let is_out = player.is_some_and(|player| position.is_out(player));
        Card {
            name: player.map_or(msg!("window-seat-shared"), |it| name_of(record, it)).into(),
            remark: is_out.then(|| (msg!("window-seat-out"), true)),
            clock: None,
            is_done: position.is_finished(seat) && !position.is_over(),
        }
    });
}

pub fn result(ui: &mut Ui, area: Rect, editor: &Editor) {
    let (record, inside) = (editor.record(), panel(ui, area));
    let game = record.game_at(editor.cursor());
    let names: Vec<_> = record
        .rules()
        .variant
        .players()
        .map(|it| Words::from(name_of(record, it)).text(ui))
        .collect();
    let who = |player: Player| {
        Some((names.get(player.index())?.clone(), record.players().get(player.index())?.colour))
    };
    within(ui, inside, |ui| ScrollArea::vertical().show(ui, |ui| ranking(ui, &game, who)));
}
