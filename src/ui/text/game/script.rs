//! The lines that scripts rely on. They are the same in every language.

use yosumi_protocol::{GameId, Phase, Seat};

use crate::{
    client::{Link, Model, Shown, Table},
    game::blokus::{Blokus, Event},
    ui::text::hosting::record_line,
};

/// What has been printed, so that nothing is printed twice.
#[derive(Default)]
pub struct Script {
    seats: Vec<Seat>,
    game: Option<(GameId, Blokus)>,
    recorded: Option<GameId>,
}

impl Script {
    /// The `joined as seat`, `game:`, move and `takeback:` lines that this model calls for.
    pub fn news(&mut self, model: &Model) -> Vec<String> {
        let Some(table) = &model.table else { return Vec::new() };
        let seats = if model.link == Link::Up { table.my_seats() } else { Vec::new() };
        let mut lines = Vec::new();
        if seats != self.seats {
            lines.extend(seats.iter().map(|seat| format!("joined as seat {seat}")));
            self.seats = seats;
        }
        if table.phase != Phase::Lobby {
            let Shown::Blokus(game) = &table.game else { todo!() };
            match self.game.replace((table.game_id, game.clone())) {
                Some((id, told)) if id == table.game_id => lines.extend(moves_since(&told, game)),
                _ => {
                    lines.push(format!("game: {}", table.game_id));
                    lines.extend(game.lines().iter().map(ToString::to_string));
                }
            }
        }
        lines
    }

    /// The `record:` line, once a game.
    pub fn record(&mut self, model: &Model) -> Option<String> {
        let (path, id) = (model.record.as_ref()?, model.table.as_ref()?.game_id);
        (self.recorded.replace(id) != Some(id)).then(|| record_line(path))
    }
}

fn moves_since(told: &Blokus, game: &Blokus) -> Vec<String> {
    let takeback = |ply: u32| format!("takeback: {ply:03}");
    if let Some(events) = game.events().strip_prefix(told.events()) {
        let line = |event: &Event| match *event {
            Event::Moved(line) | Event::Passed(line) => Some(line.to_string()),
            Event::Takeback(ply) => Some(takeback(ply)),
            Event::Out(_) => None,
        };
        return events.iter().filter_map(line).collect();
    }
    // The player has accepted another host's version of the game.
    let common = told.lines().iter().zip(game.lines()).take_while(|(a, b)| a == b).count();
    let withdrawn = told.lines().get(common).map(|line| takeback(line.ply));
    withdrawn.into_iter().chain(game.lines()[common..].iter().map(ToString::to_string)).collect()
}

/// Why a line of input is awaited. Equal cues are the same occasion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Turn { game: GameId, ply: u32, seat: Seat, takebacks: usize },
    Takeback { game: GameId, ply: u32, events: usize },
    Rematch(GameId),
}

impl Cue {
    pub fn of(model: &Model) -> Option<Self> {
        let ready = model.link == Link::Up && model.question.is_none() && model.ending.is_none();
        let table = model.table.as_ref().filter(|table| ready && table.hold.is_none())?;
        let (Shown::Blokus(blokus), game) = (&table.game, table.game_id) else { todo!() };
        if table.asks_rematch() {
            return Some(Self::Rematch(game));
        }
        // While a takeback is open, the next line of a script could be for either position.
        if let Some(takeback) = table.takeback() {
            let cue = Self::Takeback { game, ply: takeback.ply, events: blokus.events().len() };
            return table.asks_takeback().then_some(cue);
        }
        let position = blokus.position();
        let takebacks =
            blokus.events().iter().filter(|it| matches!(it, Event::Takeback(_))).count();
        let cue = Self::Turn { game, ply: position.next_ply(), seat: position.turn()?, takebacks };
        (table.is_my_turn() || paused_own_turn(table)).then_some(cue)
    }

    pub fn line(self) -> String {
        match self {
            Self::Turn { ply, seat, .. } => format!("turn: {ply:03} {seat}"),
            Self::Takeback { .. } => "prompt: takeback".to_owned(),
            Self::Rematch(_) => "prompt: rematch".to_owned(),
        }
    }
}

/// A script that pauses keeps its turn, or it could never say `resume`.
fn paused_own_turn(table: &Table) -> bool {
    let mine = table.on_turn().filter(|person| person.mine);
    mine.is_some_and(|me| table.paused_by() == Some(me.substitute.as_ref().unwrap_or(&me.name)))
}
