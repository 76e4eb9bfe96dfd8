//! Which of the seats that this machine holds a visit is after.

use yosumi_protocol::{Name, Occupant, Phase, Player, TableChoice, TableState};

use crate::{
    app::Context,
    client::{Address, Shown, Ticket},
    name::same_name,
    store::{all_tickets, has_final_record, known_key},
};

/// Where this machine's latest unfinished game at another machine is hosted, and the table to ask
/// for. Should the game have ended meanwhile, no other must take its place.
pub fn game_to_rejoin(context: &Context) -> Option<(Address, TableChoice)> {
    let mut unfinished = all_tickets(&context.data).into_iter().filter(has_moves_left);
    unfinished.find_map(|ticket| way_back(context, ticket.checkpoint?.state()))
}

/// Someone who has resigned or forfeited has no game to go back to, although the others play on.
fn has_moves_left(ticket: &Ticket) -> bool {
    let Some(state) = ticket.checkpoint.as_ref().map(|it| it.state()) else { return false };
    let game = Shown::from_view(state.kind, &state.view, None);
    let is_out = |player| game.as_ref().is_some_and(|game| game.rules().is_out(player));
    let mut players = (0..=u8::MAX).map(Player).zip(&state.players);
    is_playing(ticket)
        && players.any(|(player, it)| it.belongs_to(ticket.identity.public()) && !is_out(player))
}

fn way_back(context: &Context, state: &TableState) -> Option<(Address, TableChoice)> {
    let host = state.hosts.last().filter(|_| !has_final_record(&context.data, state))?.host;
    // A tournament leads its entrants to their tables itself.
    let table =
        if state.options.fixture.is_some() { TableChoice::Any } else { TableChoice::Id(state.id) };
    let mut recent = context.settings.recent_addresses.iter().flat_map(|it| it.parse());
    Some((recent.find(|address| known_key(&context.data, address) == Ok(Some(host)))?, table))
}

/// The likeliest first.
pub(super) fn tickets_for_own_host(context: &Context, name: Option<&Name>) -> Vec<Ticket> {
    let mut tickets = all_tickets(&context.data);
    tickets
        .sort_by_key(|it| (!is_owners(it), !suits(it, name, &TableChoice::Any), !is_playing(it)));
    tickets
}

/// Whether the ticket is a hosting player's. It matters when several people share a data folder.
pub(super) fn is_owners(ticket: &Ticket) -> bool {
    let owner = ticket.checkpoint.as_ref().and_then(|checkpoint| checkpoint.state().owner);
    owner == Some(ticket.identity.public())
}

pub(super) fn is_playing(ticket: &Ticket) -> bool {
    ticket.checkpoint.as_ref().is_some_and(|it| matches!(it.state().phase, Phase::Playing { .. }))
}

/// Someone who gives another name, or asks for another table, is not after this seat.
pub(super) fn suits(ticket: &Ticket, name: Option<&Name>, table: &TableChoice) -> bool {
    let state = ticket.checkpoint.as_ref().map(|checkpoint| checkpoint.state());
    let me = Occupant::Human(ticket.identity.public());
    let mine = state.iter().flat_map(|state| &state.players).filter(|it| it.occupant == me);
    let mut names = mine.map(|player| &player.name).chain([&ticket.name]);
    let is_the_table = match (table, state) {
        (TableChoice::Named(name), Some(state)) => same_name(name, &state.name),
        _ => true,
    };
    is_the_table && name.is_none_or(|name| names.any(|own| same_name(own, name)))
}
