//! A table and its people in a few words.

use std::time::Duration;

use egui::Ui;
use yosumi_protocol::{Colour, Occupant, Order, Player};

use super::{allowed, hexaflip};
pub use crate::ui::clock::time_left as clock;
use crate::{
    app,
    client::{Link, Model, Person, Shown, Table, Target},
    i18n::{Message, msg},
    ui::clock::minutes_and_seconds,
    ui::window::{blokus::describe_rules, theme, widgets::Text},
};

const SHORT_OF_TIME: Duration = Duration::from_secs(20);

/// What is going on, for the top of the screen and the window's title.
pub fn status(model: &Model) -> Message {
    let Some(table) = &model.table else {
        return match &model.host {
            Target::Local => msg!("window-status-opening"),
            Target::Remote(address) => {
                msg!("window-status-connecting", address = address.to_string())
            }
        };
    };
    match () {
        () if table.is_over() => msg!("window-status-over"),
        () if !table.is_playing() => msg!("window-status-lobby"),
        () if model.ending.is_some() => msg!("window-status-ended"),
        () if model.link != Link::Up => msg!("window-status-lost"),
        () if table.hold.is_some() || table.paused_by().is_some() => msg!("window-status-paused"),
        () => status_of_play(table),
    }
}

fn status_of_play(table: &Table) -> Message {
    let Some((person, colour)) = table.on_turn().zip(colour_on_turn(table)) else {
        return match &table.game {
            Shown::HexaFlip(game) => hexaflip::status_of_choices(table, game),
            Shown::Blokus(_) => msg!("window-status-over"),
        };
    };
    match () {
        () if !person.mine => {
            msg!("window-status-their-turn", name = short(mover(person)), colour = colour)
        }
        () if table.mine().count() == 1 => msg!("window-status-your-turn", colour = colour),
        () => msg!("window-status-your-turn-named", name = short(mover(person)), colour = colour),
    }
}

/// It may not be the mover's own, where a player has two or one is shared.
pub fn colour_on_turn(table: &Table) -> Option<Colour> {
    let Shown::Blokus(game) = &table.game else { return Some(table.on_turn()?.colour) };
    let seat = game.position().turn().filter(|_| table.is_playing())?;
    table.seat_colours().get(seat.index()).copied()
}

fn mover(person: &Person) -> &str {
    person.substitute.as_ref().filter(|name| !name.is_empty()).unwrap_or(&person.name)
}

/// Whatever is worth knowing about who is in a seat, and whether it is trouble.
pub fn presence(table: &Table, person: &Person) -> (Message, bool) {
    let kind =
        if person.has_account { msg!("window-seat-account") } else { msg!("window-seat-guest") };
    match (&person.substitute, person.occupant) {
        _ if table.rules().is_out(person.player) => (msg!("window-seat-out"), true),
        (_, Occupant::Vacant) => (msg!("window-seat-open"), true),
        (_, Occupant::Reserved) => (msg!("window-seat-reserved"), true),
        _ if !person.present && !table.is_over() => (msg!("window-seat-away"), true),
        (Some(name), _) => (msg!("window-seat-stand-in", name = name), false),
        (None, Occupant::Computer(level)) => (msg!("window-seat-computer", level = level.0), false),
        _ if person.mine && table.mine().count() == 1 => {
            (and(msg!("window-seat-you"), kind), false)
        }
        _ if person.mine => (and(msg!("window-seat-here"), kind), false),
        _ => (kind, false),
    }
}

pub fn and(first: Message, second: Message) -> Message {
    msg!("window-and", first = first, second = second)
}

/// Asks for a frame when a time that is running out shows its next second.
pub fn repaint_each_second(ui: &Ui, left: Duration) {
    if !left.is_zero() {
        ui.ctx().request_repaint_after(Duration::from_millis(u64::from(left.subsec_millis()) + 5));
    }
}

/// A player's clock. While it runs, it asks for a frame each second.
pub fn running_clock(ui: &Ui, table: &Table, player: Player) -> Option<Text> {
    let left = table.time_left(player, app::now())?;
    let is_running = table.running_clock.is_some_and(|(running, _)| running == player);
    if is_running {
        repaint_each_second(ui, left);
    }
    let ink = match is_running {
        _ if left < SHORT_OF_TIME => theme::BAD,
        true => theme::TEXT,
        false => theme::MUTED,
    };
    Some(Text::bold(clock(left), theme::BODY).colour(ink))
}

/// The rules and options, as everyone at the table should know them.
pub fn terms(table: &Table) -> Message {
    let options = &table.options;
    let (rules, has_hints) = match &table.game {
        Shown::Blokus(game) => (describe_rules(game.rules()), options.hints),
        Shown::HexaFlip(_) => (msg!("window-hexaflip-terms", stakes = stakes(table)), false),
    };
    let clock = options.clock.map(|clock| {
        let (minutes, seconds) = minutes_and_seconds(clock);
        msg!("window-clock-choice", minutes = minutes, seconds = seconds)
    });
    let order = (options.order == Order::Random).then(|| msg!("window-order-drawn"));
    let more = [clock, order, has_hints.then(|| msg!("window-hints-on"))].into_iter().flatten();
    more.fold(rules, and)
}

fn stakes(table: &Table) -> Message {
    let is_open = table.players.iter().any(|person| person.occupant == Occupant::Vacant);
    match allowed::is_for_trophy(table) {
        true if is_open && table.rules().needs_kits() => msg!("window-stakes-if-accounts"),
        true => msg!("window-stakes-trophy"),
        false if table.mine().any(|me| !me.has_account) => msg!("window-stakes-guest"),
        false => msg!("window-stakes-none"),
    }
}

/// A name cut so that the sentence round it still shows.
pub fn short(name: &str) -> String {
    const MOST: usize = 14;
    match name.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}
