//! The running score of a games night.

use std::cmp::Reverse;

use yosumi_protocol::{Name, RunningScore, ScoreLine, TableState};

use crate::{
    game::{Game, ranking},
    name::same_name,
};

/// So that the score always fits in a frame. The last in the list make room.
const MAX_LINES: usize = 32;

/// Adds a game that is over, unless it has been counted.
pub(super) fn count_game(score: &mut RunningScore, state: &TableState, game: &dyn Game) {
    if score.last.replace(state.game) == Some(state.game) {
        return;
    }
    score.games = score.games.saturating_add(1);
    let places = ranking::of_people(state, game);
    let played = |line: &ScoreLine| state.players.iter().any(|it| same_name(&it.name, &line.name));
    for (player, place) in state.players.iter().zip(&places) {
        let Some(place) = place.filter(|_| !player.name.is_empty()) else { continue };
        let known = score.lines.iter().position(|it| same_name(&it.name, &player.name));
        let line = known.map(|at| score.lines.remove(at)).unwrap_or_default();
        let beaten = places.iter().flatten().filter(|other| other.rank > place.rank).count();
        score.lines.push(ScoreLine {
            name: player.name.clone(),
            games: line.games.saturating_add(1),
            wins: line.wins.saturating_add((place.rank == 1).into()),
            points: line.points.saturating_add(beaten as u32),
        });
    }
    score.lines.sort_by_key(|it| (Reverse((it.wins, it.points)), it.games));
    while let Some(last) = score.lines.iter().rposition(|it| !played(it))
        && score.lines.len() > MAX_LINES
    {
        score.lines.remove(last);
    }
}

/// A line follows its player to a new name, unless that name has one already.
pub(super) fn rename(score: &mut RunningScore, old: &Name, new: &Name) {
    let has_line = score.lines.iter().any(|it| same_name(&it.name, new));
    if let Some(line) = score.lines.iter_mut().find(|it| same_name(&it.name, old) && !has_line) {
        line.name = new.clone();
    }
}
