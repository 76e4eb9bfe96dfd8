//! Holding a table's signed state against a record of its game, which may be further on.

use yosumi_protocol::{GameKind, Payload, TableState};

use super::lines::continues;
use crate::{
    game::{
        Game, Viewer,
        blokus::{Blokus, Event},
    },
    record::Record,
};

/// How a table stands to a record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CatchUp {
    /// The table has every move of the record's main line.
    Needless,
    /// The table's game, played on to the end of the record.
    To(Payload),
    /// Each has moves that the other lacks.
    Impossible,
}

pub fn catch_up(state: &TableState, record: &Record) -> CatchUp {
    let Some(game) = game_of(state) else { return CatchUp::Impossible };
    let played = Record::of_game(&game);
    if continues(&played, record) {
        return CatchUp::Needless;
    }
    let game = continues(record, &played).then(|| play_on(game, &record.game())).flatten();
    game.map_or(CatchUp::Impossible, |game| CatchUp::To(game.view(Viewer::Public)))
}

/// Whether all that happened in `earlier` happened in `later` too.
pub fn has_every_move(later: &TableState, earlier: &TableState) -> bool {
    let games = game_of(later).zip(game_of(earlier)).filter(|_| later.game == earlier.game);
    games.is_some_and(|(later, earlier)| later.events().starts_with(earlier.events()))
}

fn game_of(state: &TableState) -> Option<Blokus> {
    let has_begun = state.kind.family() == GameKind::BLOKUS && state.started.is_some();
    has_begun.then(|| Blokus::from_view(&state.view))?
}

/// The game's own history is kept, so that its takebacks stay in everyone's record.
fn play_on(mut game: Blokus, goal: &Blokus) -> Option<Blokus> {
    // Those at the table may not know the kind that a set-up would make of it.
    let kind = game.kind();
    let parting = game.lines().iter().zip(goal.lines()).find(|(ours, theirs)| ours != theirs);
    if let Some(ply) = parting.map(|(ours, _)| ours.ply) {
        game.withdraw(ply).then_some(())?;
    }
    for event in goal.events() {
        match *event {
            Event::Moved(line) if line.ply == game.next_ply() => {
                game.make(line.played).then_some(())?;
            }
            Event::Out(out) if out.ply == game.next_ply() => {
                game.put_out(out.player, out.reason);
            }
            _ => {}
        }
    }
    (game.kind() == kind && game.lines() == goal.lines() && game.outs().eq(goal.outs()))
        .then_some(game)
}
