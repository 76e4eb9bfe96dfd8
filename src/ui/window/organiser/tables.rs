//! A round's tables: who sits where, and how far each game is.

use std::time::Duration;

use egui::{Align2, Color32, Rect, Ui, vec2};
use yosumi_protocol::{Fixture, GameKind, Player};

use super::{Deed, dialogs::Dialog, presence};
use crate::{
    app,
    client::Shown,
    host::{EventSnapshot, LiveTable},
    i18n::{Message, msg},
    present::clock,
    tournament::{Command, EntrantId, Pairing, Round},
    ui::window::{
        theme,
        widgets::{Button, Confirmation, Text, Words, dialog, dialog_buttons, row, swatch, switch},
    },
};

pub const ROW: f32 = 48.0;
const NUMBER_WIDTH: f32 = 52.0;
const STATE_WIDTH: f32 = 116.0;

/// The tables with a player who is found or with that number, and then the byes.
pub fn find(
    round: Option<&Round>,
    typed: &str,
    is_found: impl Fn(EntrantId) -> bool,
) -> Vec<usize> {
    let Some(round) = round else { return Vec::new() };
    let number = typed.parse().ok().filter(|&number| round.table(number).is_some());
    let tables = round.tables.iter().map(|table| match number {
        Some(number) => table.number == number,
        None => table.entrants().any(&is_found),
    });
    let byes = round.byes.iter().map(|&id| number.is_none() && is_found(id));
    tables.chain(byes).enumerate().filter_map(|(index, found)| found.then_some(index)).collect()
}

pub fn paint(ui: &Ui, rect: Rect, snapshot: &EventSnapshot, round: u16, index: usize) {
    let Some(round) = snapshot.event.round(round) else { return };
    let (number, rest) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
    let (seats, end) = rest.split_left_right_at_x(rest.right() - STATE_WIDTH);
    let width = seats.width() / snapshot.event.setup().table_size() as f32;
    let cell = |seat: usize| {
        let corner = seats.min + vec2(seat as f32 * width, 0.0);
        Rect::from_min_size(corner, vec2(width - theme::GAP, ROW))
    };
    let (state, ink) = match round.tables.get(index) {
        Some(table) => {
            let figure = Text::bold(table.number.to_string(), theme::HEADING).colour(theme::IVORY);
            figure.put(ui, number, Align2::CENTER_CENTER);
            let fixture = round.fixture(table);
            (0..table.seats.len())
                .for_each(|it| paint_seat(ui, cell(it), snapshot, fixture, table, it));
            state(snapshot, round, table)
        }
        None => {
            let name = snapshot.event.seat_name(Some(round.byes[index - round.tables.len()]));
            Text::body(name).rows(1).put(ui, cell(0), Align2::LEFT_CENTER);
            (msg!("organiser-bye"), theme::MUTED)
        }
    };
    let end = end.with_max_x(end.right() - theme::MARGIN);
    Text::aside(state).colour(ink).rows(2).put(ui, end, Align2::RIGHT_CENTER);
}

fn state(snapshot: &EventSnapshot, round: &Round, table: &Pairing) -> (Message, Color32) {
    let live = snapshot.tables.get(&round.fixture(table)).filter(|it| !it.present.contains(&false));
    match live.and_then(|live| Shown::from_view(live.state.kind, &live.state.view, None)) {
        _ if table.result.is_some() => (msg!("organiser-table-done"), theme::GOOD),
        _ if snapshot.event.is_over() => (msg!("organiser-table-void"), theme::FAINT),
        _ if snapshot.event.is_missed(round.fixture(table)) => {
            (msg!("event-missed"), theme::CAUTION)
        }
        _ if table.on_board => (msg!("organiser-table-board"), theme::IVORY),
        _ if !round.has_started => (msg!("organiser-table-seated"), theme::MUTED),
        Some(game) => (msg!("organiser-table-move", ply = game.rules().next_ply()), theme::TEXT),
        None => (msg!("organiser-table-waiting"), theme::CAUTION),
    }
}

fn paint_seat(
    ui: &Ui,
    mut cell: Rect,
    snapshot: &EventSnapshot,
    at: Fixture,
    table: &Pairing,
    seat: usize,
) {
    let live = snapshot.tables.get(&at).filter(|_| table.result.is_none() && !table.on_board);
    let colours = match live.and_then(|live| live.state.players.get(seat)) {
        Some(player) => vec![player.colour],
        None if table.on_board && table.result.is_none() => {
            snapshot.event.setup().colours(table.seats.len()).of_players.swap_remove(seat)
        }
        None => Vec::new(),
    };
    for colour in colours {
        swatch(ui.painter(), cell.left_center() + vec2(8.0, 0.0), 16.0, colour);
        cell.min.x += 22.0;
    }
    let ink = if table.seats[seat].is_some() { theme::TEXT } else { theme::MUTED };
    let name = Text::body(snapshot.event.seat_name(table.seats[seat])).colour(ink).rows(1);
    let remark = remark(snapshot, table, seat).map(|(words, ink)| (Words::from(words), ink));
    let timed = || Some((time_left(ui, live?, seat)?.into(), theme::MUTED));
    let Some((remark, ink)) = remark.or_else(timed) else {
        name.put(ui, cell, Align2::LEFT_CENTER);
        return;
    };
    let lines = cell.shrink2(vec2(0.0, 6.0));
    name.put(ui, lines, Align2::LEFT_TOP);
    let remark = Text::aside(remark).size(theme::TINY + 1.0).colour(ink).rows(1);
    remark.put(ui, lines, Align2::LEFT_BOTTOM);
}

/// A seat's result, or else any trouble with its player.
fn remark(snapshot: &EventSnapshot, table: &Pairing, seat: usize) -> Option<(Message, Color32)> {
    let Some(result) = &table.result else {
        let id = table.seats[seat].filter(|_| !snapshot.event.is_over())?;
        let is_fine = (table.on_board || snapshot.present.contains(&id))
            && !snapshot.event.is_unlisted(snapshot.event.entrant(id));
        return (!is_fine || table.absent.contains(&id)).then(|| presence(snapshot, id));
    };
    let (own, counts_squares) = (
        result.seats.get(seat).filter(|it| it.has_place())?,
        snapshot.event.setup().kind.family() == GameKind::BLOKUS,
    );
    let place = match counts_squares && result.has_squares() {
        true => msg!("organiser-place-left", place = own.place.rank, left = own.place.left),
        false => msg!("event-cell-place", place = own.place.rank),
    };
    Some(match own.place.rank {
        _ if own.no_show && table.seats[seat].is_some() => (msg!("organiser-no-show"), theme::BAD),
        _ if result.is_bye() => (msg!("organiser-bye"), theme::MUTED),
        1 => (place, theme::GOOD),
        _ => (place, theme::MUTED),
    })
}

/// A running clock asks for the frame of its next second.
fn time_left(ui: &Ui, live: &LiveTable, seat: usize) -> Option<String> {
    live.state.options.clock?;
    let left = match live.running_clock.filter(|&(player, _)| player == Player(seat as u8)) {
        Some((_, runs_out)) => {
            ui.ctx().request_repaint_after(Duration::from_secs(1));
            runs_out - app::now()
        }
        None => Duration::from_millis(live.state.players.get(seat)?.time_left_ms.into()),
    };
    Some(clock::time_left(left))
}

pub fn table_dialog(ui: &Ui, snapshot: &EventSnapshot, fixture: Fixture) -> Option<Option<Deed>> {
    let event = &snapshot.event;
    let Some((round, table)) = event.round(fixture.round).zip(event.pairing(fixture)) else {
        return Some(None);
    };
    dialog(ui, event.table_title(fixture), |ui| {
        let mut deed = None;
        for (seat, &id) in table.seats.iter().enumerate() {
            row(ui, theme::CONTROL_HEIGHT, |ui| {
                let name = Button::new(event.seat_name(id)).size(300.0, theme::CONTROL_HEIGHT);
                if ui.push_id(seat, |ui| name.enabled(id.is_some()).show(ui)).inner {
                    deed = id.map(|id| Dialog::entrant(event, id).into());
                }
                if let Some((remark, ink)) = remark(snapshot, table, seat) {
                    Text::aside(remark).colour(ink).rows(1).show(ui);
                }
            });
        }
        let mut on_board = table.on_board;
        let (label, detail) = (msg!("organiser-on-board"), msg!("organiser-on-board-detail"));
        let can_move = table.result.is_none() && !event.is_over() && !event.setup().on_boards;
        if can_move && switch(ui, &mut on_board, label, detail) {
            deed = Some(move_to_board(table.number, on_board, round.has_started));
        }
        let rule = round.has_started.then(|| match table.result {
            Some(_) => Button::new(msg!("organiser-correct")).primary().focused_first(),
            None => Button::new(msg!("organiser-enter")).primary().focused_first(),
        });
        let pressed = dialog_buttons(ui, rule, Button::new(msg!("window-close")));
        let of_buttons = pressed.map(|rules| rules.map(|()| Dialog::ruling(fixture, table).into()));
        deed.map(Some).or(of_buttons)
    })
}

/// It closes a game in play, so that is asked first.
fn move_to_board(table: u16, on_board: bool, has_started: bool) -> Deed {
    let command = Command::OnBoard { table, on_board }.into();
    if !(on_board && has_started) {
        return command;
    }
    let (title, text) = (msg!("organiser-on-board"), msg!("organiser-close-game-text"));
    let agree = msg!("organiser-close-game");
    Dialog::Confirm(Confirmation { title, text, agree }, Some(command)).into()
}
