//! Whose turn it is, and on what terms the table plays.

use yosumi_protocol::{Colour, Occupant, Order, Seat};

use super::{clock, rules, short};
use crate::{
    client::{Link, Model, Person, Shown, Table, Target},
    game::hexaflip::Stage,
    i18n::{Message, game_title, msg},
};

pub(super) fn status(model: &Model) -> Message {
    let Some(table) = &model.table else {
        return match &model.host {
            Target::Local => msg!("status-opening"),
            Target::Remote(host) => msg!("status-connecting", address = host.to_string()),
        };
    };
    match table.on_turn().zip(colour_on_turn(table)) {
        _ if table.is_over() => msg!("status-over"),
        _ if !table.is_playing() => msg!("status-lobby"),
        _ if model.ending.is_some() => msg!("status-ended"),
        _ if model.link != Link::Up => msg!("status-lost"),
        _ if table.hold.is_some() || table.paused_by().is_some() => msg!("status-paused"),
        _ if model.foreseen.is_some() => msg!("status-sending"),
        Some((person, colour)) if person.mine => {
            let here = table.mine().count();
            msg!("status-your-turn", name = mover(person), colour = colour, here = here)
        }
        Some((it, colour)) => msg!("status-their-turn", name = mover(it), colour = colour),
        None => status_of_choices(table),
    }
}

fn status_of_choices(table: &Table) -> Message {
    let Shown::HexaFlip(game) = &table.game else { return msg!("status-over") };
    let awaited = table.players.iter().filter(|it| table.rules().must_choose(it.player));
    let awaited: Vec<&Person> = awaited.collect();
    match (game.stage(), awaited.iter().any(|person| person.mine), &awaited[..]) {
        (Stage::Trophy, true, _) => msg!("status-your-trophy"),
        (Stage::Trophy, _, [one]) => msg!("status-their-trophy", name = mover(one)),
        (_, true, _) => msg!("status-your-hand"),
        (_, _, [one]) => msg!("status-their-hand", name = mover(one)),
        (_, _, []) => msg!("status-fetching"),
        _ => msg!("status-hands"),
    }
}

pub(super) fn mover(person: &Person) -> Message {
    // A record that is continued may have no names.
    let name = person.substitute.iter().chain([&person.name]).find(|name| !name.is_empty());
    name.map_or_else(|| msg!("status-nameless", seat = person.player.0 + 1), |name| short(name))
}

pub(super) fn colour_on_turn(table: &Table) -> Option<Colour> {
    let seat = table.seat_on_turn().filter(|_| table.is_playing())?;
    table.seat_colours().get(seat.index()).copied()
}

/// The seat that this client moves for next, if it has a move left to make.
pub fn next_seat(table: &Table) -> Option<Seat> {
    let Shown::Blokus(game) = &table.game else { return table.my_seats().first().copied() };
    let (position, turn) = (game.position(), game.position().turn()?);
    if table.on_turn().is_some_and(|person| person.mine) {
        return Some(turn);
    }
    let playing = table.mine().filter(|me| !position.is_out(me.player));
    let seats = playing.flat_map(|me| table.rules().seats_of(me.player));
    seats.filter(|&seat| !position.is_finished(seat)).min_by_key(|&seat| (seat < turn, seat))
}

pub(super) fn terms(table: &Table) -> Vec<Message> {
    let options = &table.options;
    let mut terms = match &table.game {
        Shown::Blokus(game) => rules::describe(game.rules()),
        Shown::HexaFlip(_) => vec![game_title(table.rules().kind()), stakes(table)],
    };
    terms.extend(options.clock.map(clock::describe));
    terms.extend((options.order == Order::Random).then(|| msg!("form-order-drawn")));
    terms.extend(options.hints.then(|| msg!("form-hints-on")));
    terms
}

fn stakes(table: &Table) -> Message {
    let is_open = table.players.iter().any(|person| person.occupant == Occupant::Vacant);
    match table.is_for_trophy() {
        true if is_open && table.rules().needs_kits() => msg!("stakes-if-accounts"),
        true => msg!("stakes-trophy"),
        false if table.mine().any(|me| !me.has_account) => msg!("stakes-guest"),
        false => msg!("stakes-none"),
    }
}
