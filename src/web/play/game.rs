//! The parts that describe the game itself, each sent only when it changes.

use serde_json::{Value, json};
use yosumi_protocol::Seat;

use super::{Parts, blokus, hexaflip, view::colour_name};
use crate::{
    client::{Shown, Table},
    i18n::Lang,
    present::{self, SeatView, TableView, clock::Clock},
    time::to_ms,
};

/// Names the position that a move is made on. No two positions of a table share a name.
pub(super) fn position_of(table: &Table) -> String {
    let step = match &table.game {
        Shown::Blokus(game) => game.events().len().to_string(),
        Shown::HexaFlip(game) => format!("{}-{:?}", game.lines().len(), game.stage()),
    };
    format!("{}-{step}", table.game_id)
}

pub(super) fn put(parts: &mut Parts, table: &Table, view: &TableView, lang: Lang) {
    let position = position_of(table);
    let seat = present::next_seat(table).filter(|_| table.is_playing());
    let owner = |seat: Seat| {
        let mut players = table.players.iter().map(|person| person.player);
        players.find(|&it| table.rules().seats_of(it).contains(&seat)).map(|it| it.0)
    };
    let colours = (0..).map(Seat).zip(table.seat_colours());
    let colours = colours.map(|(it, colour)| (colour_name(colour), owner(it)));
    let colours = colours.map(|(colour, player)| json!({ "colour": colour, "player": player }));
    parts.put(
        "game",
        json!({
            "id": table.game_id.to_string(),
            "position": position,
            "colours": Vec::from_iter(colours),
            "seat": seat.map(|it| it.0),
            "home": table.my_seats().first().map(|it| it.0),
        }),
    );
    match &table.game {
        Shown::Blokus(game) => {
            let rules = format!("{:?}", (game.rules(), lang));
            parts.put_once("geometry", &rules, || blokus::geometry(game.rules(), lang));
            let key = format!("{rules} {position} {seat:?}");
            parts.put_once("blokus", &key, || blokus::state(game.position(), game.lines(), seat));
        }
        Shown::HexaFlip(game) => {
            parts.put_once("geometry", "hexaflip", hexaflip::geometry);
            let me = table.mine().map(|me| me.player);
            let me = me.max_by_key(|&me| {
                (table.my_choice() == Some(me), table.rules().to_act() == Some(me))
            });
            parts.put("hexaflip", hexaflip::state(game, me, lang));
        }
    }
    if table.options.clock.is_some() {
        let stopped = |it: &SeatView| it.clock.filter(|it| !it.is_running).map(|it| it.left);
        let key = (table.running_clock, Vec::from_iter(view.seats.iter().map(stopped)));
        parts.put_once("clocks", &format!("{key:?}"), || clocks(view));
    }
}

fn clocks(view: &TableView) -> Value {
    let clocks = || view.seats.iter().filter_map(|seat| seat.clock);
    json!({
        "left": Vec::from_iter(clocks().map(|it| to_ms(it.left))),
        "running": clocks().position(|it| it.is_running),
        "low": to_ms(Clock::LOW),
    })
}
