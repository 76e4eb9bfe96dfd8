//! A table and its people in a few words.

use std::time::Duration;

use yosumi_protocol::{Colour, Occupant, Order};

use crate::{
    client::{Link, Model, Person, Shown, Table, Target},
    i18n::{Message, msg},
    ui::window::blokus::describe_rules,
};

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
    let Some((person, colour)) = table.on_turn().zip(colour_on_turn(table)) else {
        return if table.is_over() {
            msg!("window-status-over")
        } else {
            msg!("window-status-lobby")
        };
    };
    match () {
        () if model.ending.is_some() => msg!("window-status-ended"),
        () if model.link != Link::Up => msg!("window-status-lost"),
        () if table.hold.is_some() || table.paused_by().is_some() => msg!("window-status-paused"),
        () if !person.mine => {
            msg!("window-status-their-turn", name = short(mover(person)), colour = colour)
        }
        () if table.mine().count() == 1 => msg!("window-status-your-turn", colour = colour),
        () => msg!("window-status-your-turn-named", name = short(mover(person)), colour = colour),
    }
}

/// It may not be the mover's own, where a player has two or one is shared.
pub fn colour_on_turn(table: &Table) -> Option<Colour> {
    let Shown::Blokus(game) = &table.game else { todo!() };
    let seat = game.position().turn().filter(|_| table.is_playing())?;
    table.seat_colours().get(seat.index()).copied()
}

fn mover(person: &Person) -> &str {
    person.substitute.as_ref().filter(|name| !name.is_empty()).unwrap_or(&person.name)
}

/// Whatever is worth knowing about who is in a seat, and whether it is trouble.
pub fn presence(table: &Table, person: &Person) -> Option<(Message, bool)> {
    Some(match (&person.substitute, person.occupant) {
        _ if table.rules().is_out(person.player) => (msg!("window-seat-out"), true),
        (_, Occupant::Vacant) => (msg!("window-seat-open"), true),
        (_, Occupant::Reserved) => (msg!("window-seat-reserved"), true),
        _ if !person.present && !table.is_over() => (msg!("window-seat-away"), true),
        (Some(name), _) => (msg!("window-seat-stand-in", name = name), false),
        (None, Occupant::Computer(level)) => (msg!("window-seat-computer", level = level.0), false),
        _ if person.mine && table.mine().count() == 1 => (msg!("window-seat-you"), false),
        _ if person.mine => (msg!("window-seat-here"), false),
        _ => return None,
    })
}

/// Rounded up, so that it shows 0:00 only when the time is gone.
pub fn clock(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The rules and options, as everyone at the table should know them.
pub fn terms(table: &Table) -> Message {
    let (Shown::Blokus(game), options) = (&table.game, &table.options) else { todo!() };
    let clock = options.clock.map(|clock| {
        let (minutes, seconds) = (clock.initial_ms / 60_000, clock.increment_ms / 1000);
        msg!("window-clock-choice", minutes = minutes, seconds = seconds)
    });
    let order = (options.order == Order::Random).then(|| msg!("window-order-drawn"));
    let more = [clock, order, options.hints.then(|| msg!("window-hints-on"))].into_iter().flatten();
    more.fold(describe_rules(game.rules()), |first, second| {
        msg!("window-and", first = first, second = second)
    })
}

/// A name cut so that the sentence round it still shows.
fn short(name: &str) -> String {
    const MOST: usize = 14;
    match name.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}
