//! An event on a terminal.

use yosumi_protocol::WallTime;

use crate::{
    date::Time,
    event_export::standings_table,
    i18n::{Lang, Message, msg},
    tournament::{Attendance, Change, Command, Entrant, Entry, Event, Pairing, Round},
    ui::text::draw::{Block, columns},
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
    columns(&Vec::from_iter(events.iter().map(row)), &[])
}

pub fn log(event: &Event, lang: Lang) -> Block {
    let line = |(index, entry): (usize, &Entry)| {
        format!("{}  {}", time(entry.at), lang.text(&event.log_line(index)))
    };
    event.log().iter().enumerate().map(line).collect()
}

pub fn status(event: &Event, attendance: Option<&Attendance>, lang: Lang) -> Block {
    let options = &event.setup().options;
    let title = [options.event.as_str(), options.place.as_str(), &event.id_text()];
    let title: Vec<&str> = title.into_iter().filter(|part| !part.is_empty()).collect();
    let (rounds, tables) = (event.planned_rounds(), event.setup().final_tables);
    let plan =
        msg!("event-plan", format = event.setup().format.word(), rounds = rounds, tables = tables);
    let mut block = Block(vec![title.join("  "), lang.text(&plan), lang.text(&event.progress())]);

    awaited(event, attendance).for_each(|line| block.push(lang.text(&line)));
    if let Some(round) = event.current_round() {
        block.push("");
        block.append(seating(event, round, attendance, lang));
    }
    if !event.entrants().is_empty() {
        block.push("");
        let rows = standings_table(event, lang, |it| lang.text(&event.result_words(it)));
        block.append(columns(&rows, &[]));
    }
    block
}

/// Who is missing, and who may be here under another name.
fn awaited(event: &Event, attendance: Option<&Attendance>) -> impl Iterator<Item = Message> {
    let is_away = |it: &&Entrant| {
        it.key.is_some() && attendance.is_some_and(|all| !all.connected.contains(&it.id.0))
    };
    [
        (attendance.is_none() && !event.is_over() && !event.setup().on_boards)
            .then(|| msg!("event-no-host")),
        names(event.field().filter(is_away)).map(|it| msg!("event-not-connected", names = it)),
        names(event.not_joined()).map(|it| msg!("event-not-joined", names = it)),
        names(event.unlisted()).map(|it| msg!("event-unlisted", names = it)),
    ]
    .into_iter()
    .flatten()
    .chain(event.unlisted().filter_map(|entrant| {
        let listed = &event.listed_as(entrant)?.name;
        Some(msg!("event-may-be-listed", name = &entrant.name, listed = listed))
    }))
}

fn names<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> Option<String> {
    let names: Vec<&str> = entrants.map(|entrant| entrant.name.as_str()).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// What the organiser wants to see once a command is obeyed.
pub fn after(command: &Command, event: &Event, lang: Lang) -> Block {
    match (command, event.current_round()) {
        (Command::Seat | Command::Exchange(..), Some(round)) => seating(event, round, None, lang),
        _ => Block::default(),
    }
}

/// What the organiser may not have meant by a command that was obeyed.
pub fn advice(command: &Command, before: &Event, after: &Event) -> Vec<Message> {
    let mut advice = Vec::new();
    if let (Command::Seat | Command::Start, Some(round)) = (command, after.current_round()) {
        let on_screens = round.tables.iter().filter(|table| !table.on_board);
        let seated = on_screens.flat_map(|it| it.entrants().filter(|id| !it.absent.contains(id)));
        let never_joined = seated.map(|id| after.entrant(id)).filter(|it| it.key.is_none());
        advice.extend(names(never_joined).map(|it| msg!("event-seated-not-joined", names = it)));
    }
    for entry in after.log().iter().skip(before.log().len()) {
        if let Change::Ruled { fixture, .. } | Change::OnBoard { fixture, .. } = entry.change
            && before.plays_at_host(fixture)
            && !after.plays_at_host(fixture)
        {
            advice.push(msg!("event-game-closed", table = after.table_title(fixture)));
        }
    }
    if let (Command::Undo, Some(round)) = (command, after.current_round()) {
        let mut fixtures = round.tables.iter().map(|table| round.fixture(table));
        let has_reopened = fixtures.any(|it| after.plays_at_host(it) && !before.plays_at_host(it));
        advice.extend(has_reopened.then(|| msg!("event-game-reopened")));
    }
    advice
}

/// Each table in turn order, which is the order that `result` takes.
fn seating(event: &Event, round: &Round, attendance: Option<&Attendance>, lang: Lang) -> Block {
    let row = |table: &Pairing| {
        let mut row = vec![format!("{:>3}", table.number)];
        row.extend(
            (0..table.seats.len())
                .map(|seat| lang.text(&seat_words(event, table, seat, attendance))),
        );
        row.resize(1 + event.setup().table_size(), String::new());
        let is_void = event.is_over() && table.result.is_none();
        let note = is_void.then(|| msg!("web-status-unfinished"));
        let note =
            note.or_else(|| event.is_missed(round.fixture(table)).then(|| msg!("event-missed")));
        let is_exception = table.on_board && !event.setup().on_boards;
        let note = note.or_else(|| is_exception.then(|| msg!("event-real-board")));
        row.extend(note.map(|note| lang.text(&note)));
        row
    };
    let mut block = Block(vec![lang.text(&event.round_title(round.number))]);
    block.append(columns(&Vec::from_iter(round.tables.iter().map(row)), &[]));
    for &id in &round.byes {
        block.push(lang.text(&msg!("event-has-bye", name = &event.entrant(id).name)));
    }
    block
}

fn seat_words(
    event: &Event,
    table: &Pairing,
    seat: usize,
    attendance: Option<&Attendance>,
) -> Message {
    let (id, name) = (table.seats[seat], event.seat_name(table.seats[seat]));
    let is_on_turn = id.zip(attendance).is_some_and(|(id, it)| it.on_turn.contains(&id.0));
    let note = match table.result.as_ref().map(|result| result.seats[seat]) {
        Some(result) if !result.has_place() => return name,
        Some(result) if !result.no_show || id.is_none() => {
            msg!("event-cell-place", place = result.place.rank)
        }
        Some(_) => msg!("event-cell-no-show"),
        None if id.is_some_and(|id| table.absent.contains(&id)) => msg!("event-cell-no-show"),
        None if is_on_turn => msg!("web-on-turn"),
        None if table.on_board => {
            let colours = event.setup().colours(table.seats.len()).of_players.swap_remove(seat);
            let each = colours.into_iter().map(Message::from);
            let list =
                each.reduce(|first, second| msg!("event-list", first = first, second = second));
            let Some(colours) = list else { return name };
            colours
        }
        None => return name,
    };
    msg!("event-noted", name = name, note = note)
}

fn time(at: WallTime) -> String {
    Time::from(at).local().map(|local| local.strftime("%F %T").to_string()).unwrap_or_default()
}
