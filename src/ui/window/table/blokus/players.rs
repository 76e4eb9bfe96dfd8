//! Who has each colour at a table, how they are, and their clock.

use std::time::Duration;

use egui::{Rect, Ui};
use yosumi_protocol::Player;

use super::super::words;
use crate::{
    app,
    client::Table,
    i18n::msg,
    ui::window::{
        blokus::{Card, Scene, seat_cards},
        theme,
        widgets::Text,
    },
};

const SHORT_OF_TIME: Duration = Duration::from_secs(20);

pub fn show(ui: &Ui, area: Rect, table: &Table, scene: Scene) {
    seat_cards(ui, area, scene, |seat| {
        let person = scene.position.rules().variant.player_of(seat).and_then(|it| table.person(it));
        Card {
            name: person.map_or(msg!("window-seat-shared").into(), |it| it.name.to_string().into()),
            remark: person.and_then(|person| words::presence(table, person)),
            clock: person.and_then(|person| clock(ui, table, person.player)),
            is_done: scene.position.is_finished(seat) && !table.is_over(),
        }
    });
}

fn clock(ui: &Ui, table: &Table, player: Player) -> Option<Text> {
    let left = table.time_left(player, app::now())?;
    let is_running = table.running_clock.is_some_and(|(running, _)| running == player);
    if is_running && !left.is_zero() {
        ui.ctx().request_repaint_after(Duration::from_millis(u64::from(left.subsec_millis()) + 5));
    }
    let ink = match is_running {
        _ if left < SHORT_OF_TIME => theme::BAD,
        true => theme::TEXT,
        false => theme::MUTED,
    };
    Some(Text::bold(words::clock(left), theme::BODY).colour(ink))
}
