//! The pages' data, for scripts. Fields may be added within a version, and none is taken away.

use serde_json::{Value, json};

use super::{
    site::Site,
    table::{Sitter, Table},
};
use crate::{
    colour::colour_word,
    event_export::public_json,
    i18n::Lang,
    tournament::{Event, Round},
};

const VERSION: u32 = 1;

fn document(mut fields: Value) -> String {
    fields["version"] = VERSION.into();
    format!("{fields}\n")
}

pub(super) fn event(event: &Event, lang: Lang) -> String {
    document(public_json(event, lang))
}

pub(super) fn round(site: &Site, round: &Round) -> String {
    let tables = round.tables.iter().filter_map(|table| site.table(round.fixture(table)));
    let tables = Value::from_iter(tables.map(|table| table_fields(site, &table)));
    document(json!({ "round": round.number, "tables": tables }))
}

pub(super) fn table(site: &Site, table: &Table) -> String {
    document(table_fields(site, table))
}

fn table_fields(site: &Site, table: &Table) -> Value {
    let player = |sitter: &Sitter| {
        let colours = sitter.colours.iter().map(|&colour| colour_word(colour, Lang::English));
        json!({
            "name": sitter.entrant.map(|id| site.snapshot.event.public_name(Some(id)).to_string()),
            "colours": Value::from_iter(colours),
            "score": sitter.score,
            "place": sitter.place,
            "points": sitter.twelfths.map(|twelfths| f64::from(twelfths) / 12.0),
            "on_turn": sitter.is_on_turn,
            "note": sitter.note.map(|note| note.words().0),
            "time_left_ms": sitter.time_left_ms,
        })
    };
    let moves = table.played.iter().flat_map(|played| played.moves());
    let moves = moves.map(|(seat, code)| json!({ "seat": seat.0 + 1, "move": code }));
    json!({
        "round": table.fixture.round,
        "table": table.fixture.table,
        "status": table.status.words().0,
        "shared_colour": table.shared_colour.map(|colour| colour_word(colour, Lang::English)),
        "players": Value::from_iter(table.players.iter().map(player)),
        "moves": Value::from_iter(moves),
    })
}
