//! The record's players, and how they finished.

use egui::{Rect, ScrollArea, Ui};
use yosumi_protocol::Player;

use crate::{
    editor::Editor,
    i18n::msg,
    record::Record,
    ui::window::{
        blokus::{Card, Scene, ranking, seat_cards},
        widgets::{Words, panel, within},
    },
};

pub fn cards(ui: &Ui, area: Rect, record: &Record, scene: Scene) {
    let position = scene.position;
    seat_cards(ui, area, scene, |seat| {
        let player = record.rules().variant.player_of(seat);
        let is_out = player.is_some_and(|player| position.is_out(player));
        Card {
            name: player.map_or(msg!("window-seat-shared"), |it| record.header.name_of(it)).into(),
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
        .map(|it| Words::from(record.header.name_of(it)).text(ui))
        .collect();
    let who = |player: Player| {
        Some((names.get(player.index())?.clone(), record.players().get(player.index())?.colour))
    };
    within(ui, inside, |ui| ScrollArea::vertical().show(ui, |ui| ranking(ui, &game, who)));
}
