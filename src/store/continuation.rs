//! Going on with a game from a file: which seat it is, and how the file's notes come along.

use yosumi_protocol::{Name, TableState};

use super::{DataDir, all_tickets, keep_record};
use crate::{
    client::Ticket,
    i18n::Message,
    record::{
        Record,
        merge::{CatchUp, catch_up, with_notes},
    },
};

/// This machine's seat in a record's game, unless the record has parted from what was played there.
///
/// With several players on one data folder the latest to write has seen the most, and any who have
/// seen more will bring it.
pub fn ticket_for(data: &DataDir, record: &Record) -> Option<Ticket> {
    all_tickets(data).into_iter().find(|ticket| {
        ticket.checkpoint.as_ref().map(|it| it.state()).is_some_and(|state| {
            // A tournament's game belongs to its host. From its record, this is a new one.
            Some(state.game) == record.header.game_id()
                && state.options.fixture.is_none()
                && catch_up(state, record) != CatchUp::Impossible
        })
    })
}

/// What a record calls the player whose seat this machine holds in its game.
pub fn own_name_in(data: &DataDir, record: &Record) -> Option<Name> {
    all_tickets(data).into_iter().find_map(|ticket| {
        let state = ticket.checkpoint.as_ref()?.state();
        let seat = state.players.iter().position(|it| it.belongs_to(ticket.identity.public()))?;
        let is_of_game = Some(state.game) == record.header.game_id();
        record.players().get(seat).filter(|_| is_of_game).map(|it| it.name.clone())
    })
}

/// Begins this machine's record of a table with all that is in the file that it goes on from.
/// Returns a note if the game now has a second file.
pub fn carry_over(
    data: &DataDir,
    mut state: TableState,
    source: &Record,
) -> Result<Option<Message>, Message> {
    if let CatchUp::To(view) = catch_up(&state, source) {
        state.view = view;
    }
    let kept = with_notes(&state, source).map(|file| keep_record(data, &file)).transpose()?;
    Ok(kept.and_then(|kept| kept.note))
}
