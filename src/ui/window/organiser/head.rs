//! The top of the control panel: the addresses to read out, and the next step.

use egui::{Align, Align2, Key, Layout, Rect, Ui, vec2};
use yosumi_protocol::Stage;

use super::{
    Deed,
    dialogs::{Dialog, clock_of},
    event_name, round_words,
};
use crate::{
    app::{AddressKind, Server},
    host::EventSnapshot,
    i18n::{Message, msg},
    tournament::{Command, Entrant, Event, Setup},
    ui::window::{
        table::address::spoken,
        theme::{self, GAP},
        widgets::{Button, Confirmation, Icon, Text, panel, row, within},
    },
};

pub const HEIGHT: f32 = BAR + GAP + 112.0;
const BAR: f32 = theme::CONTROL_HEIGHT;
const NAMES_SHOWN: usize = 6;

pub fn show(ui: &mut Ui, area: Rect, snapshot: &EventSnapshot, server: &Server) -> Option<Deed> {
    let (top, rest) = area.split_top_bottom_at_y(area.top() + BAR);
    let (left, right) = rest.with_min_y(rest.top() + GAP).split_left_right_at_fraction(0.5);
    let of_bar = within(ui, top, |ui| row(ui, BAR, |ui| bar(ui, snapshot)));
    let inside = |area| panel(ui, area).shrink2(vec2(6.0, 0.0));
    let (left, right) = (inside(left.with_max_x(left.right() - GAP)), inside(right));
    let of_addresses = addresses(ui, left, &snapshot.event, server);
    next_step(ui, right, snapshot).or(of_addresses).or(of_bar)
}

pub fn before_stopping(snapshot: &EventSnapshot) -> Option<Confirmation> {
    let text = match snapshot.event.is_over() {
        true if snapshot.present.is_empty() => return None,
        true => msg!("organiser-stop-over-text"),
        false => msg!("organiser-stop-text"),
    };
    Some(Confirmation {
        title: msg!("leave-stop-hosting-title"),
        text,
        agree: msg!("leave-stop-hosting"),
    })
}

fn bar(ui: &mut Ui, snapshot: &EventSnapshot) -> Option<Deed> {
    let event = &snapshot.event;
    let back = Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet();
    let mut deed = back.show(ui).then(|| match before_stopping(snapshot) {
        Some(question) => Dialog::Confirm(question, Some(Deed::Stop)).into(),
        None => Deed::Stop,
    });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if Button::new(msg!("organiser-more")).icon(Icon::Menu).show(ui) {
            deed = Some(Dialog::Menu.into());
        }
        if let Some(command) = event.last_command()
            && Button::new(msg!("organiser-undo")).icon(Icon::Undo).show(ui)
        {
            let (title, agree) = (msg!("organiser-undo-title"), msg!("organiser-undo"));
            let question = Confirmation { title, text: command, agree };
            deed = Some(Dialog::Confirm(question, Some(Command::Undo.into())).into());
        }
        let can_pause = matches!(event.stage(), Stage::Playing { .. })
            || (event.setup().auto_players.is_some() && !event.is_over());
        let pause = Button::new(msg!("organiser-pause")).icon(Icon::Pause);
        if can_pause && !event.is_paused() && pause.show(ui) {
            deed = Some(Command::Pause.into());
        }
        let name = Text::bold(event_name(event), theme::HEADING + 2.0).rows(1);
        name.put(ui, ui.available_rect_before_wrap(), Align2::LEFT_CENTER);
    });
    deed
}

fn addresses(ui: &mut Ui, area: Rect, event: &Event, server: &Server) -> Option<Deed> {
    let best = server.addresses().first()?;
    let (upper, lower) = area.split_top_bottom_at_fraction(0.56);
    let (upper, corner) = upper.split_left_right_at_x(upper.right() - 84.0);
    let label = match best.kind {
        AddressKind::Lan => Text::aside(msg!("organiser-join-at")),
        AddressKind::Virtual => Text::aside(msg!("organiser-join-virtual")).colour(theme::CAUTION),
        AddressKind::Loopback => Text::aside(msg!("organiser-join-local")).colour(theme::CAUTION),
    };
    if event.setup().on_boards {
        Text::body(msg!("organiser-boards-print")).rows(2).put(ui, upper, Align2::LEFT_TOP);
    } else {
        // A browser needs the port. A link with a secret is too long to read out.
        let link = server.play_links().into_iter().next().filter(|it| !it.contains('#'));
        labelled(ui, upper, label, link.unwrap_or_else(|| spoken(best)), theme::TITLE);
    }
    match server.web_pages().first() {
        Some(web) => {
            let label = Text::aside(msg!("organiser-page-at"));
            labelled(ui, lower, label, web.clone(), theme::HEADING - 1.0);
        }
        None => _ = Text::aside(msg!("organiser-no-page")).put(ui, lower, Align2::LEFT_BOTTOM),
    }
    let details = Button::new(msg!("organiser-addresses")).quiet().size(f32::INFINITY, 28.0);
    within(ui, corner, |ui| details.show(ui)).then(|| Dialog::Addresses.into())
}

/// A long address shrinks to fit.
fn labelled(ui: &Ui, area: Rect, label: Text, address: String, size: f32) {
    let under = label.rows(1).put(ui, area, Align2::LEFT_TOP).bottom();
    let large = Text::bold(address, size).colour(theme::IVORY);
    let fit = (0.98 * area.width() / large.layout(ui, f32::INFINITY).size().x).min(1.0);
    large.size((size * fit).floor()).put(ui, area.with_min_y(under), Align2::LEFT_TOP);
}

fn next_step(ui: &mut Ui, area: Rect, snapshot: &EventSnapshot) -> Option<Deed> {
    let event = &snapshot.event;
    let (words, foot) = area.split_top_bottom_at_y(area.bottom() - 46.0);
    let ink = if event.is_paused() { theme::CAUTION } else { theme::TEXT };
    let progress =
        Text::body(event.progress()).colour(ink).rows(2).put(ui, words, Align2::LEFT_TOP);
    if progress.height() < words.height() / 2.0 {
        Text::aside(plan(event)).rows(1).put(
            ui,
            words.shrink2(vec2(0.0, 7.0)),
            Align2::LEFT_BOTTOM,
        );
    }
    let is_too_early = event.rounds().is_empty() && event.field().count() < Setup::MIN_ENTRANTS;
    let mut press = |words| {
        let button = Button::new(words).primary().size(foot.width(), foot.height());
        let is_enabled = !is_too_early || event.is_over() || event.is_paused();
        within(ui, foot, |ui| button.enabled(is_enabled).show(ui))
    };
    match (event.stage(), event.next_round()) {
        (Stage::Over, _) => press(msg!("organiser-export")).then(|| Dialog::export().into()),
        _ if event.is_paused() => press(msg!("organiser-resume")).then(|| Command::Resume.into()),
        (Stage::Playing { round, tables_left }, _) => {
            let tables = event.round(round).map_or(0, |round| round.tables.len());
            progress_bar(ui, foot, tables.saturating_sub(tables_left as usize), tables);
            None
        }
        (Stage::Seated(round), _) => {
            let start = msg!("organiser-start", round = round_words(round, event.is_final(round)));
            press(start).then(|| Dialog::Start(round).into())
        }
        (_, Some((round, is_final))) => {
            let round = round_words(round, is_final);
            press(msg!("organiser-seat", round = round)).then(|| Command::Seat.into())
        }
        (_, None) => press(msg!("organiser-finish")).then(|| ask_to_finish(event)),
    }
}

/// The rounds, the final and the clock.
fn plan(event: &Event) -> Message {
    let last = (event.setup().final_tables > 0).then(|| msg!("event-final"));
    let clock = clock_of(event)
        .map(|(minutes, seconds)| msg!("clock-short", minutes = minutes, seconds = seconds));
    let rounds = msg!("organiser-plan", count = event.planned_rounds());
    let and = |first: Message, second: Message| msg!("window-and", first = first, second = second);
    last.into_iter().chain(clock).fold(rounds, and)
}

fn progress_bar(ui: &Ui, area: Rect, done: usize, total: usize) {
    let track = area.with_min_y(area.bottom() - 12.0);
    ui.painter().rect_filled(track, 6, theme::WELL);
    if done > 0 {
        let (filled, _) = track.split_left_right_at_fraction(done as f32 / total as f32);
        ui.painter().rect_filled(filled, 6, theme::GOOD);
    }
    let words = Text::aside(msg!("organiser-tables-done", done = done, total = total));
    words.put(ui, area.with_max_y(track.top() - 6.0), Align2::LEFT_BOTTOM);
}

pub fn ask_to_finish(event: &Event) -> Deed {
    let (text, command) = match event.stage() {
        Stage::Playing { .. } => (msg!("organiser-abandon-text"), Command::Abandon),
        _ if event.next_round().is_some() => (msg!("organiser-cut-short-text"), Command::Abandon),
        _ => (msg!("organiser-finish-text"), Command::Finish),
    };
    let (title, agree) = (msg!("organiser-finish-title"), msg!("organiser-finish"));
    Dialog::Confirm(Confirmation { title, text, agree }, Some(command.into())).into()
}

/// Whether everyone who is to play the seated round on a screen is connected, under the right name.
pub fn readiness(snapshot: &EventSnapshot) -> Vec<Message> {
    let tables = snapshot.event.current_round().into_iter().flat_map(|round| &round.tables);
    let awaited = tables.filter(|table| !table.on_board).flat_map(|table| {
        table.entrants().filter(|id| !snapshot.present.contains(id) && !table.absent.contains(id))
    });
    let (count, names) = some_names(awaited.map(|id| snapshot.event.entrant(id)));
    let seconds = snapshot.event.setup().grace_seconds;
    let presence = match count {
        0 if snapshot.event.setup().on_boards => msg!("organiser-timer-starts"),
        0 => msg!("organiser-all-here"),
        _ => msg!("organiser-awaited", count = count, names = names, seconds = seconds),
    };
    let (count, names) = some_names(snapshot.event.unlisted());
    let unlisted = (count > 0).then(|| msg!("organiser-unlisted-text", names = names));
    [presence].into_iter().chain(unlisted).collect()
}

/// How many there are, and the first few.
fn some_names<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> (usize, String) {
    let mut names: Vec<&str> = entrants.map(|entrant| entrant.name.as_str()).collect();
    let count = names.len();
    if count > NAMES_SHOWN {
        names.splice(NAMES_SHOWN.., ["…"]);
    }
    (count, names.join(", "))
}
