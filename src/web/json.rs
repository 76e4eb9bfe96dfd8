//! The pages' data, for scripts. Fields may be added within a version, and none is taken away.

use serde_json::{Value, json};
use yosumi_protocol::{GameKind, Stage};

use super::{
    site::Site,
    table::{Sitter, Table},
};
use crate::{
    i18n::Lang,
    record::colour_word,
    tournament::{EntrantId, Entry, Event, Pairing, Round, Standing},
};

const VERSION: u32 = 1;

fn document(mut fields: Value) -> String {
    fields["version"] = VERSION.into();
    format!("{fields}\n")
}

fn points(twelfths: u32) -> f64 {
    f64::from(twelfths) / 12.0
}

fn name(event: &Event, seat: Option<EntrantId>) -> Option<&str> {
    seat.map(|id| event.entrant(id).name.as_str())
}

pub(super) fn event(site: &Site, lang: Lang) -> String {
    let event = &*site.room.event;
    let stage = match event.stage() {
        Stage::Registering { .. } => "registering",
        Stage::Seated(_) => "seated",
        Stage::Playing { .. } => "playing",
        Stage::After(_) => "between-rounds",
        Stage::Over => "over",
    };
    let standing = |row: &Standing| {
        json!({
            "rank": row.rank,
            "name": row.name,
            "withdrawn": row.withdrawn,
            "points": points(row.twelfths),
            "wins": row.wins,
            "opponents_points": points(row.opponents_twelfths),
            "left": row.squares_left,
            "tie": row.tie.as_ref().map(|tie| json!({
                "by": tie.by.word(),
                "above": name(event, Some(tie.above)),
                "text": lang.text(&tie.why),
            })),
        })
    };
    let seating = |table: &Pairing| {
        let results = table.result.as_ref().map(|result| result.seats.iter());
        json!({
            "table": table.number,
            "players": Value::from_iter(table.seats.iter().map(|&seat| name(event, seat))),
            "places": results.map(|seats| Value::from_iter(seats.map(|seat| seat.place.rank))),
        })
    };
    let round = |round: &Round| {
        json!({
            "round": round.number,
            "final": round.is_final,
            "started": round.has_started,
            "tables": Value::from_iter(round.tables.iter().map(seating)),
            "byes": Value::from_iter(round.byes.iter().map(|&id| name(event, Some(id)))),
        })
    };
    let entry = |entry: &Entry| {
        let text = lang.text(&event.describe(entry));
        json!({ "unix_seconds": entry.at.unix_seconds, "text": text })
    };
    document(json!({
        "name": event.setup().options.event,
        "place": event.setup().options.place,
        "game": if event.setup().kind == GameKind::HEXAFLIP { "hexaflip" } else { "blokus" },
        "stage": stage,
        "paused": event.is_paused(),
        "planned_rounds": event.planned_rounds(),
        "standings": Value::from_iter(site.room.standings.iter().map(standing)),
        "rounds": Value::from_iter(event.rounds().iter().map(round)),
        "log": Value::from_iter(event.log().iter().map(entry)),
    }))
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
            "name": name(&site.room.event, sitter.entrant),
            "colours": Value::from_iter(colours),
            "score": sitter.score,
            "place": sitter.place,
            "points": sitter.twelfths.map(points),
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
        "players": Value::from_iter(table.players.iter().map(player)),
        "moves": Value::from_iter(moves),
    })
}
