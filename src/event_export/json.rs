//! An event for scripts. Keys are only ever added.

use serde_json::{Value, json};
use yosumi_protocol::Stage;

use crate::{
    date::Time,
    i18n::{Lang, Message},
    tournament::{Change, EntrantId, Entry, Event, Pairing, Round, Standing, TableResult},
};

/// The public is told no name that was replaced or withdrawn before play, and no ruling's reason.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    Organiser,
    Public,
}

impl Reader {
    fn may_know(self, event: &Event, id: EntrantId) -> bool {
        self == Self::Organiser || event.is_public(id)
    }
}

pub fn status_json(event: &Event, lang: Lang) -> Value {
    status(event, lang, Reader::Organiser)
}

/// The whole log, with `undone` on the entries that no longer count.
pub fn log_json(event: &Event, lang: Lang) -> impl Iterator<Item = Value> {
    event.log().iter().enumerate().map(move |(index, entry)| {
        let mut line = log_line(event, entry, &event.describe(entry), lang, Reader::Organiser);
        if event.is_undone(index) {
            line["undone"] = true.into();
        }
        line
    })
}

/// The status with the log in it, for pages and exports.
pub fn public_json(event: &Event, lang: Lang) -> Value {
    let mut all = status(event, lang, Reader::Public);
    let line = |(entry, words)| log_line(event, entry, &words, lang, Reader::Public);
    all["log"] = event.public_log().map(line).collect();
    all
}

fn status(event: &Event, lang: Lang, reader: Reader) -> Value {
    let setup = event.setup();
    let stage = match event.stage() {
        Stage::Registering { .. } => "registering",
        Stage::Seated(_) => "seated",
        Stage::Playing { .. } => "playing",
        Stage::After(_) => "between-rounds",
        Stage::Over => "over",
    };
    let entrants = event.entrants().iter().filter(|it| reader.may_know(event, it.id));
    let entrants = entrants.map(|entrant| {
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
        "boards": setup.on_boards,
        "round_minutes": setup.round_minutes,
        "stage": stage,
        "paused": event.is_paused(),
        "entrants": Vec::from_iter(entrants),
        "rounds": Vec::from_iter(event.rounds().iter().map(|it| round(event, it, reader))),
        "standings": Vec::from_iter(event.standings().iter().map(|it| standing(it, lang))),
    })
}

fn log_line(event: &Event, entry: &Entry, words: &Message, lang: Lang, reader: Reader) -> Value {
    let kind = entry.change.word();
    let (time, text) = (Time::from(entry.at).to_string(), lang.text(words));
    let mut line = json!({"time": time, "kind": kind, "text": text});
    if let Change::Reported { fixture, result } | Change::Ruled { fixture, result, .. } =
        &entry.change
    {
        (line["round"], line["table"]) = (fixture.round.into(), fixture.table.into());
        line["players"] = event.pairing(*fixture).map(|table| players(event, table, reader)).into();
        line["result"] = outcome(result);
    }
    if let Change::Ruled { reason, .. } = &entry.change {
        line["reason"] = if reader == Reader::Organiser { reason.as_str() } else { "" }.into();
    }
    line
}

fn round(event: &Event, round: &Round, reader: Reader) -> Value {
    let byes = round.byes.iter().filter(|&&id| reader.may_know(event, id));
    let tables = round.tables.iter().map(|table| {
        json!({
            "table": table.number,
            "players": players(event, table, reader),
            "on_board": table.on_board,
            "result": table.result.as_ref().map(outcome),
        })
    });
    json!({
        "round": round.number,
        "final": round.is_final,
        "started": round.has_started,
        "tables": Vec::from_iter(tables),
        "byes": Vec::from_iter(byes.map(|&id| &event.entrant(id).name)),
    })
}

fn players(event: &Event, table: &Pairing, reader: Reader) -> Value {
    let name = |id| match reader {
        Reader::Organiser => event.entrant(id).name.to_string(),
        Reader::Public => event.public_name(Some(id)).to_string(),
    };
    table.seats.iter().map(|seat| seat.map(name)).collect()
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
