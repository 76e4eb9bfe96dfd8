//! What changed at a table, in words.

use yosumi_protocol::{Name, Occupant, OutReason, Phase, Player, TableState};

use super::{Config, Person, Table, explain_hold};
use crate::{
    club::{GameResult, awards},
    i18n::{Message, msg},
};

/// Where the place that a client got is not quite what it asked for.
pub(super) fn on_arrival(table: &Table, asked: &Config) -> Vec<Message> {
    let mut news = Vec::from_iter(of_hold(table));
    if table.is_spectator() && table.is_owner && table.is_playing() {
        news.push(msg!("news-not-in-record"));
    }
    if let Some(me) = table.mine().next().filter(|me| me.substitute.is_none()) {
        if me.name != asked.name && table.players.iter().any(|other| other.name == asked.name) {
            news.push(msg!("news-name-taken", name = &me.name));
        }
        if !asked.devices.is_empty() && !me.has_account {
            news.push(msg!("news-playing-as-guest"));
        }
        if let Some(wish) = asked.colour.filter(|&wish| wish != me.colour) {
            news.push(msg!("news-colour-taken", wish = wish, colour = me.colour));
        }
    }
    news
}

/// What the game that has just ended is worth at the host's club, or costs in its tournament.
pub(super) fn of_points(state: &TableState, table: &Table) -> Vec<Message> {
    let finishers = GameResult::of(state, table.rules()).map(|it| it.finishers).unwrap_or_default();
    let awards = finishers.iter().zip(awards(&finishers));
    let earned = awards.filter_map(|(finisher, award)| Some((finisher, award?.points)));
    let earned = earned.filter(|(_, points)| *points > 0);
    let is_no_show = state.options.fixture.is_some() && table.players.iter().any(|it| it.lent);
    earned
        .map(|(it, points)| msg!("news-points", name = &it.name, points = points))
        .chain(is_no_show.then(|| msg!("news-no-show")))
        .collect()
}

pub(super) fn between(before: &Table, after: &Table) -> Vec<Message> {
    let mut news = Vec::new();
    let terms = |it: &Table| (it.game.clone(), it.options.clone());
    if [&before.phase, &after.phase] == [&Phase::Lobby; 2] && terms(before) != terms(after) {
        let is_unseated = after.is_spectator() && !before.is_spectator();
        news.push(if is_unseated { msg!("night-unseated") } else { msg!("night-game-changed") });
    } else if before.phase == Phase::Lobby {
        news.extend(strangers(after, before).map(|name| msg!("news-left-seat", name = name)));
        news.extend(strangers(before, after).map(|name| msg!("news-joined", name = name)));
    } else if before.game_id == after.game_id {
        for (was, is) in before.players.iter().zip(&after.players) {
            news.extend(of_person(was, is, after));
        }
        news.extend(exits(before, after));
        news.extend(of_takeback(before, after));
        news.extend(of_rematch(before, after));
        match (before.paused_by(), after.paused_by()) {
            (None, Some(name)) => news.push(msg!("news-paused", name = name)),
            (Some(_), None) if after.is_playing() => news.push(msg!("news-resumed")),
            _ => {}
        }
    }
    if before.hold != after.hold {
        news.push(of_hold(after).unwrap_or_else(|| msg!("news-resumed")));
    }
    news
}

fn of_hold(table: &Table) -> Option<Message> {
    table.hold.as_ref().map(|hold| explain_hold(hold, &table.players))
}

/// The names of those at `table` who are not at `known`. A change of name is no arrival.
fn strangers<'a>(known: &'a Table, table: &'a Table) -> impl Iterator<Item = &'a Name> {
    let seated = |table: &Table| table.players.iter().filter(|it| !it.name.is_empty()).count();
    let has_more = seated(table) > seated(known);
    let names = table.players.iter().filter(|person| !person.mine).map(|person| &person.name);
    names.filter(move |name| {
        has_more && !name.is_empty() && known.players.iter().all(|person| person.name != **name)
    })
}

fn of_person(was: &Person, is: &Person, table: &Table) -> Option<Message> {
    let name = &is.name;
    if table.rules().is_out(is.player) && is.occupant == Occupant::Vacant {
        return None;
    }
    Some(match &is.substitute {
        None if was.substitute.is_some() && is.mine => msg!("news-own-seat-back"),
        None if was.substitute.is_some() => msg!("news-seat-back", name = name),
        Some(other) if was.substitute != is.substitute && other.is_empty() => {
            msg!("news-seat-open", name = name)
        }
        Some(other) if was.substitute != is.substitute && !table.is_over() => {
            msg!("news-stand-in", name = name, other = other)
        }
        Some(_) if is.holder_present && !was.holder_present => msg!("news-back", name = name),
        _ if table.is_over() && table.score.is_some() && was.present && !is.present => {
            msg!("news-left-lobby", name = name)
        }
        _ if is.present == was.present || !table.is_playing() => return None,
        mover => {
            let name = mover.as_ref().unwrap_or(name);
            match (is.present, was.occupant) {
                (true, Occupant::Human(_)) => msg!("news-back", name = name),
                (true, _) => msg!("news-joined", name = name),
                (false, _) => msg!("news-away", name = name),
            }
        }
    })
}

fn exits(before: &Table, after: &Table) -> Vec<Message> {
    let new_exits = after.game.outs().into_iter().filter(|out| !before.rules().is_out(out.0));
    new_exits
        .filter_map(|(player, reason)| {
            let name = &after.person(player)?.name;
            Some(match reason {
                OutReason::Resigned => msg!("news-resigned", name = name),
                OutReason::Time => msg!("news-out-of-time", name = name),
                OutReason::Forfeit => msg!("news-forfeit", name = name),
            })
        })
        .collect()
}

/// Another player has agreed, and this client is still asked.
fn of_rematch(before: &Table, after: &Table) -> Option<Message> {
    let is_awaited = |table: &Table, player: Player| {
        table.phase.rematch_awaits().is_some_and(|it| it.contains(&player))
    };
    let has_agreed = |it: &&Person| is_awaited(before, it.player) && !is_awaited(after, it.player);
    let person = after.players.iter().find(has_agreed).filter(|_| after.asks_rematch())?;
    Some(msg!("news-wants-rematch", name = &person.name))
}

fn of_takeback(before: &Table, after: &Table) -> Option<Message> {
    let ply = after.rules().next_ply();
    match (before.takeback(), after.takeback()) {
        _ if ply < before.rules().next_ply() => Some(msg!("news-taken-back", ply = ply)),
        (None, Some(open)) => {
            Some(msg!("news-takeback-asked", name = &after.person(open.by)?.name, ply = open.ply))
        }
        (Some(_), None) => Some(msg!("news-takeback-dropped")),
        _ => None,
    }
}
