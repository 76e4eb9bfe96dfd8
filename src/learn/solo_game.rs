//! Which games the ladder counts: those of Blokus in which one person has only computers for company.

use std::cmp::Ordering;

use yosumi_protocol::{GameId, Level, Occupant};

use crate::{
    client::{Person, Shown, Table},
    game::blokus::{Event, Rules},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SoloGame {
    pub id: GameId,
    pub rules: Rules,
    /// Of the weakest opponent.
    pub level: Level,
    pub stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The person has yet to place a piece. A game played on from a record is never seen so.
    Fresh,
    UnderWay,
    Over(Finish),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    /// The person's result, compared with the best opponent's.
    pub against_best: Ordering,
    pub had_undo: bool,
}

impl SoloGame {
    pub fn of(table: &Table) -> Option<Self> {
        let (Shown::Blokus(game), me) = (&table.game, table.alone_with_computers()?.player) else {
            return None;
        };
        let (position, variant) = (game.position(), game.rules().variant);
        // Removing the computer from the table is no way to beat it.
        let is_fair = game.outs().all(|out| out.player == me) && !game.has_set_up();
        if !is_fair || !table.stand_ins.is_empty() || !(table.is_playing() || table.is_over()) {
            return None;
        }
        let is_opponent = |it: &&Person| variant.side_of(it.player) != variant.side_of(me);
        let opponents = || table.players.iter().filter(is_opponent);
        let level = |it: &Person| match it.occupant {
            Occupant::Computer(level) => Some(level.0),
            _ => None,
        };
        let stage = if position.is_over() {
            let standings = position.standings();
            let best = opponents().map(|it| standings[it.player.index()].rank).min()?;
            Stage::Over(Finish {
                against_best: best.cmp(&standings[me.index()].rank),
                had_undo: game.events().iter().any(|it| matches!(it, Event::Takeback(_))),
            })
        } else if variant.seats_of(me).all(|seat| position.placed(seat).is_empty()) {
            Stage::Fresh
        } else {
            Stage::UnderWay
        };
        let level = Level(opponents().filter_map(level).min()?);
        Some(Self { id: table.game_id, rules: game.rules(), level, stage })
    }
}
