//! When a player's attention is called for. Each front end has its own way to call it.

use yosumi_protocol::GameId;

use super::View;
use crate::{
    client::{Link, Model, Table},
    i18n::Message,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    /// A piece or a tile was placed, by anyone.
    Move,
    /// This player is to move, to choose, to answer, or to go to a table.
    Turn,
    LowTime,
    Over,
}

/// Remembers what a player has been told, so that each thing is signalled once.
#[derive(Debug, Default)]
pub struct Signals(Told);

#[derive(Debug, Default)]
struct Told {
    game: Option<GameId>,
    ply: u32,
    due: Option<Due>,
    call: Option<Message>,
    is_low: bool,
    is_decided: bool,
}

/// What the table waits for from this player. Turns with no other's between them count as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Due {
    Move,
    Choice,
    Answer,
}

impl Signals {
    /// What has come about since the last call, in the order in which it is to be heard.
    pub fn news(&mut self, model: &Model, view: &View) -> Vec<Signal> {
        let before = std::mem::replace(&mut self.0, Told::of(model, view));
        let now = &self.0;
        let is_same_game = now.game.is_some() && now.game == before.game;
        let has_ended = is_same_game && now.is_decided && !before.is_decided;
        let is_due = now.due.is_some() && (now.game, now.due) != (before.game, before.due);
        let is_called = now.call.is_some() && now.call != before.call;
        let all = [
            (Signal::Move, is_same_game && now.ply > before.ply),
            (Signal::Over, has_ended),
            (Signal::Turn, (is_due || is_called) && !has_ended),
            (Signal::LowTime, now.is_low && !before.is_low),
        ];
        all.into_iter().filter_map(|(signal, holds)| holds.then_some(signal)).collect()
    }
}

impl Told {
    fn of(model: &Model, view: &View) -> Self {
        let call = view.hall.as_ref().and_then(|hall| hall.call.clone());
        let Some((table, shown)) = model.table.as_ref().zip(view.table.as_ref()) else {
            return Self { call, ..Self::default() };
        };
        let mut own_clocks =
            shown.seats.iter().filter(|seat| seat.is_mine).flat_map(|seat| seat.clock);
        Self {
            game: shown.lobby.is_none().then_some(table.game_id),
            // A move sounds when it is drawn, which may be before the host has it.
            ply: model.foreseen.as_ref().unwrap_or(&table.game).rules().next_ply(),
            due: due(table).filter(|_| model.link == Link::Up && model.ending.is_none()),
            call,
            is_low: table.is_playing() && own_clocks.any(|clock| clock.is_low),
            is_decided: table.rules().is_decided(),
        }
    }
}

fn due(table: &Table) -> Option<Due> {
    let all = [
        (Due::Answer, table.asks_takeback()),
        (Due::Choice, table.my_choice().is_some()),
        (Due::Move, table.is_my_turn()),
    ];
    all.into_iter().find_map(|(due, holds)| holds.then_some(due))
}
