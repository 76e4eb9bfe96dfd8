//! An event on a terminal.

use yosumi_protocol::WallTime;

use crate::{
    documents::standings_table,
    i18n::{Lang, Message, msg},
    record::Time,
    tournament::{Command, Event, Pairing, Round},
    ui::text::draw::{Block, pad, width},
};

pub fn list(events: &[Event], lang: Lang) -> Block {
    let row = |event: &Event| {
        let began = event.log().first().map(|entry| time(entry.at)).unwrap_or_default();
        vec![
            event.id_text(),
            began,
            event.setup().options.event.to_string(),
            lang.text(&event.progress()),
        ]
    };
    aligned(events.iter().map(row).collect())
}

pub fn log(event: &Event, lang: Lang) -> Block {
    let lines = event.log().iter().map(|it| (time(it.at), lang.text(&event.describe(it))));
    lines.map(|(time, words)| format!("{time}  {words}")).collect()
}

pub fn status(event: &Event, lang: Lang) -> Block {
    let options = &event.setup().options;
    let title = [options.event.as_str(), options.place.as_str(), &event.id_text()];
    let title: Vec<&str> = title.into_iter().filter(|part| !part.is_empty()).collect();
    let (rounds, tables) = (event.planned_rounds(), event.setup().final_tables);
    let plan =
        msg!("event-plan", format = event.setup().format.word(), rounds = rounds, tables = tables);
    let mut block = Block(vec![title.join("  "), lang.text(&plan), lang.text(&event.progress())]);

    let missing = event.field().filter(|entrant| entrant.key.is_none() && !event.is_over());
    let missing: Vec<&str> = missing.map(|entrant| entrant.name.as_str()).collect();
    if !missing.is_empty() {
        block.push(lang.text(&msg!("event-not-joined", names = missing.join(", "))));
    }
    if let Some(round) = event.current_round() {
        block.push("");
        block.append(seating(event, round, lang));
    }
    if !event.entrants().is_empty() {
        block.push("");
        block
            .append(aligned(standings_table(event, lang, |it| lang.text(&event.result_words(it)))));
    }
    block
}

/// What the organiser wants to see once a command is obeyed.
pub fn after(command: &Command, event: &Event, lang: Lang) -> Block {
    match (command, event.current_round()) {
        (Command::Seat | Command::Exchange(..), Some(round)) => seating(event, round, lang),
        _ => Block::default(),
    }
}

/// Each table in turn order, which is the order that `result` takes.
fn seating(event: &Event, round: &Round, lang: Lang) -> Block {
    let row = |table: &Pairing| {
        let mut row = vec![format!("{:>3}", table.number)];
        row.extend((0..table.seats.len()).map(|seat| lang.text(&seat_words(event, table, seat))));
        row.resize(1 + event.setup().table_size(), String::new());
        row.extend(table.on_board.then(|| lang.text(&msg!("event-real-board"))));
        row
    };
    let mut block = Block(vec![lang.text(&event.round_title(round.number))]);
    block.append(aligned(round.tables.iter().map(row).collect()));
    for &id in &round.byes {
        block.push(lang.text(&msg!("event-has-bye", name = &event.entrant(id).name)));
    }
    block
}

fn seat_words(event: &Event, table: &Pairing, seat: usize) -> Message {
    let name = event.seat_name(table.seats[seat]);
    let is_absent = table.seats[seat].is_some_and(|id| table.absent.contains(&id));
    let note = match table.result.as_ref().map(|result| result.seats[seat]) {
        Some(result) if !result.no_show || table.seats[seat].is_none() => {
            msg!("event-cell-place", place = result.place.rank)
        }
        None if !is_absent => return name,
        _ => msg!("event-cell-no-show"),
    };
    msg!("event-noted", name = name, note = note)
}

fn time(at: WallTime) -> String {
    Time::from(at).local().map(|local| local.strftime("%F %T").to_string()).unwrap_or_default()
}

fn aligned(rows: Vec<Vec<String>>) -> Block {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|it: &String| width(it)).max();
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells: String =
            row.iter().zip(&widths).map(|(cell, width)| pad(cell, width + 2)).collect();
        cells.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
