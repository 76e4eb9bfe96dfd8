//! What a table lets its people do, so that nothing is offered only to be refused.

use yosumi_protocol::Occupant;

use crate::client::{Shown, Table};

/// At a tournament's table, the players only play and resign.
pub fn is_among_friends(table: &Table) -> bool {
    table.options.fixture.is_none()
}

pub fn may_pause(table: &Table) -> bool {
    is_among_friends(table)
        && table.is_playing()
        && !table.is_spectator()
        && !table.rules().is_decided()
}

/// Whether this client may give seats away, remove players and close the table.
pub fn may_manage(table: &Table) -> bool {
    table.is_owner && is_among_friends(table) && !is_for_trophy(table)
}

/// Two people at one screen would see each other's hands.
pub fn may_share_screen(table: &Table) -> bool {
    !table.is_spectator() && !table.rules().has_secrets()
}

/// Before the game has its tiles, whether it will be if accounts take the empty seats.
pub fn is_for_trophy(table: &Table) -> bool {
    if !matches!(table.game, Shown::HexaFlip(_)) || !table.rules().needs_kits() {
        return table.rules().has_stakes();
    }
    let mut seated = table.players.iter().filter(|person| person.occupant != Occupant::Vacant);
    is_among_friends(table) && !table.options.friendly && seated.all(|person| person.has_account)
}
