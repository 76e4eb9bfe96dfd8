//! Getting results into the database. One that cannot be entered now waits in the data folder.

use yosumi_protocol::ClubId;

use super::database;
use crate::{
    app::Context,
    club::EventResult,
    host::event_results,
    i18n::{Message, msg},
    store::{
        DataDir, PendingResult,
        club::{Database, Entered},
        keep_event_result, pending_event_results, pending_results,
    },
    tournament::Event,
};

/// Enters the results that wait in a data folder. One that fails does not hold up the others.
/// `warn` is told of files that cannot be read, which are left as they are.
pub(super) fn enter_pending(
    data: &DataDir,
    database: &mut Database,
    warn: impl FnMut(Message),
) -> Result<(), Message> {
    let ((games, unreadable), (tables, more)) =
        (pending_results(data), pending_event_results(data));
    unreadable.into_iter().chain(more).for_each(warn);
    if games.is_empty() && tables.is_empty() || database.is_unfounded() {
        return Ok(());
    }
    let club = database.id()?;
    let is_ours = |of: Option<ClubId>| of.is_none_or(|it| it == club);
    let games = games.into_iter().filter(|it| is_ours(Some(it.result.club)));
    let outcome = enter_each(games, |it| database.enter(it));
    let tables = tables.into_iter().filter(|it| is_ours(it.result.club));
    outcome.and(enter_each(tables, |it| database.enter_event_result(it)))
}

fn enter_each<T>(
    results: impl Iterator<Item = PendingResult<T>>,
    mut enter: impl FnMut(&T) -> Result<Entered, Message>,
) -> Result<(), Message> {
    let mut outcome = Ok(());
    for pending in results {
        match enter(&pending.result) {
            Ok(Entered::Now | Entered::Earlier) => pending.discard(),
            Ok(Entered::NotOurs) => {}
            Err(why) => outcome = Err(why),
        }
    }
    outcome
}

/// Leaves it for later. It is marked with the club that it is meant for, where that is known, so
/// that a run with another `--db` does not take it.
pub(super) fn put_by(
    data: &DataDir,
    database: &mut Database,
    result: &EventResult,
) -> Result<(), Message> {
    let club = result.club.or_else(|| database.last_known_club());
    keep_event_result(data, &EventResult { club, ..result.clone() })
}

/// For a change to a tournament that no host is running.
pub fn enter_event(context: &Context, before: &Event, after: &Event) -> Result<(), Message> {
    let mut database = database(context);
    database.keep_standby(&context.data);
    let (told, due) = (event_results(before), event_results(after));
    let is_told = |new: &EventResult| {
        told.iter()
            .any(|(_, it)| (it.table, it.game, &it.places) == (new.table, new.game, &new.places))
    };
    // The earlier result goes first: the club leaves alone the first that it is told of a game
    // which version 1 entered.
    for (fixture, result) in due.iter().filter(|(_, it)| !is_told(it)) {
        let earlier = told.iter().filter(|(of, _)| of == fixture).map(|(_, it)| it);
        for result in earlier.chain([result]) {
            if !matches!(database.enter_event_result(result), Ok(Entered::Now | Entered::Earlier)) {
                put_by(&context.data, &mut database, result)
                    .map_err(|why| msg!("club-result-not-kept", why = why))?;
            }
        }
    }
    Ok(())
}
