//! An event for scripts. Keys are only ever added.

use serde_json::{Value, json};
use yosumi_protocol::Stage;

use crate::{
    date::Time,
    i18n::Lang,
    tournament::{Change, Entry, Event, Pairing, Round, Standing, TableResult},
};

pub fn status_json(event: &Event, lang: Lang) -> Value {
    let setup = event.setup();
    let stage = match event.stage() {
        Stage::Registering { .. } => "registering",
        Stage::Seated(_) => "seated",
        Stage::Playing { .. } => "playing",
        Stage::After(_) => "between-rounds",
        Stage::Over => "over",
    };
    let entrants = event.entrants().iter().map(|entrant| {
        json!({
            "name": entrant.name,
            "joined": entrant.key.is_some(),
            "unlisted": event.is_unlisted(entrant),
            "withdrawn": entrant.withdrawn,
        })
    });
    json!({
        "id": event.id_text(),
        "event": setup.options.event,
        "place": setup.options.place,
        "format": setup.format.word(),
        "planned_rounds": event.planned_rounds(),
        "final_tables": setup.final_tables,
        "stage": stage,
        "paused": event.is_paused(),
        "entrants": Vec::from_iter(entrants),
        "rounds": Vec::from_iter(event.rounds().iter().map(|it| round(event, it))),
        "standings": Vec::from_iter(event.standings().iter().map(|it| standing(it, lang))),
    })
}

pub fn entry_json(event: &Event, entry: &Entry, lang: Lang) -> Value {
    let kind = entry.change.word();
    let (time, text) = (Time::from(entry.at).to_string(), lang.text(&event.describe(entry)));
    let mut line = json!({"time": time, "kind": kind, "text": text});
    if let Change::Reported { fixture, result } | Change::Ruled { fixture, result, .. } =
        &entry.change
    {
        (line["round"], line["table"]) = (fixture.round.into(), fixture.table.into());
        line["players"] = event.pairing(*fixture).map(|table| players(event, table)).into();
        line["result"] = outcome(result);
    }
    if let Change::Ruled { reason, .. } = &entry.change {
        line["reason"] = reason.as_str().into();
    }
    line
}

fn round(event: &Event, round: &Round) -> Value {
    let tables = round.tables.iter().map(|table| {
        json!({
            "table": table.number,
            "players": players(event, table),
            "on_board": table.on_board,
            "result": table.result.as_ref().map(outcome),
        })
    });
    json!({
        "round": round.number,
        "final": round.is_final,
        "started": round.has_started,
        "tables": Vec::from_iter(tables),
        "byes": Vec::from_iter(round.byes.iter().map(|&id| &event.entrant(id).name)),
    })
}

fn players(event: &Event, table: &Pairing) -> Value {
    table.seats.iter().map(|seat| seat.map(|id| event.entrant(id).name.as_str())).collect()
}

fn outcome(result: &TableResult) -> Value {
    let seats = || result.seats.iter();
    json!({
        "places": Vec::from_iter(seats().map(|seat| seat.place.rank)),
        "squares_left": result.has_squares().then(|| Vec::from_iter(seats().map(|it| it.place.left))),
        "no_shows": Vec::from_iter(seats().map(|seat| seat.no_show)),
        "record": result.record,
    })
}

fn standing(row: &Standing, lang: Lang) -> Value {
    let points = |twelfths: u32| f64::from(twelfths) / 12.0;
    json!({
        "rank": row.rank,
        "name": row.name,
        "points": points(row.twelfths),
        "wins": row.wins,
        "opponents_points": points(row.opponents_twelfths),
        "squares_left": row.squares_left,
        "counted_games": row.counted_games,
        "final_table": row.final_table,
        "withdrawn": row.withdrawn,
        "tie_break": row.tie.as_ref().map(|tie| tie.by.word()),
        "tie_reason": row.tie.as_ref().map(|tie| lang.text(&tie.why)),
    })
}
