//! The lines that scripts rely on. They are the same in every language.

use yosumi_protocol::{GameId, Phase, Player, Seat, TableId};

use super::game_text::{Listed, text_of};
use crate::{
    client::{Link, Model, Table},
    ui::text::hosting::record_line,
};

/// What has been printed, so that nothing is printed twice.
#[derive(Default)]
pub struct Script {
    seats: (TableId, Vec<Seat>),
    game: Option<Told>,
    recorded: Option<GameId>,
}

struct Told {
    game: GameId,
    log: Vec<String>,
    main_line: Vec<String>,
}

impl Script {
    /// The `joined as seat`, `game:`, move and `takeback:` lines that this model calls for.
    pub fn news(&mut self, model: &Model) -> Vec<String> {
        let Some(table) = &model.table else { return Vec::new() };
        let seats = if model.link == Link::Up { table.my_seats() } else { Vec::new() };
        let mut lines = Vec::new();
        if (table.id, &seats) != (self.seats.0, &self.seats.1) {
            lines.extend(seats.iter().map(|seat| format!("joined as seat {seat}")));
            self.seats = (table.id, seats);
        }
        if table.phase != Phase::Lobby {
            let line = |Listed { seat, ply, played }| format!("{ply:03} {seat} {played}");
            let main_line = text_of(table).moves().into_iter().map(line).collect();
            let now = Told { game: table.game_id, log: text_of(table).log(), main_line };
            match self.game.as_ref().filter(|told| told.game == now.game) {
                Some(told) => lines.extend(moves_since(told, &now)),
                None => {
                    lines.push(format!("game: {}", now.game));
                    lines.extend_from_slice(&now.main_line);
                }
            }
            self.game = Some(now);
        }
        lines
    }

    /// The `record:` line, once a game.
    pub fn record(&mut self, model: &Model) -> Option<String> {
        let (path, id) = (model.record.as_ref()?, model.table.as_ref()?.game_id);
        (self.recorded.replace(id) != Some(id)).then(|| record_line(path))
    }
}

pub fn takeback_line(ply: u32) -> String {
    format!("takeback: {ply:03}")
}

fn moves_since(told: &Told, now: &Told) -> Vec<String> {
    if let Some(news) = now.log.strip_prefix(&told.log[..]) {
        return news.to_vec();
    }
    // The player has accepted another host's version of the game.
    let common = told.main_line.iter().zip(&now.main_line).take_while(|(a, b)| a == b).count();
    let withdrawn = (common < told.main_line.len()).then(|| takeback_line(common as u32 + 1));
    withdrawn.into_iter().chain(now.main_line[common..].iter().cloned()).collect()
}

/// Why a line of input is awaited. Equal cues are the same occasion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Turn { game: GameId, ply: u32, seat: Seat, takebacks: usize },
    Takeback { game: GameId, ply: u32, events: usize },
    Choice { game: GameId, player: Player, word: &'static str },
    Rematch(GameId),
}

impl Cue {
    pub fn of(model: &Model) -> Option<Self> {
        let ready = model.link == Link::Up && model.question.is_none() && model.ending.is_none();
        let table = model.table.as_ref().filter(|table| ready && table.hold.is_none())?;
        let (text, game) = (text_of(table), table.game_id);
        if table.asks_rematch() {
            return Some(Self::Rematch(game));
        }
        // While a takeback is open, the next line of a script could be for either position.
        if let Some(takeback) = table.takeback() {
            let cue = Self::Takeback { game, ply: takeback.ply, events: text.log().len() };
            return table.asks_takeback().then_some(cue);
        }
        if let Some(player) = table.my_choice() {
            return Some(Self::Choice { game, player, word: text.choice_word() });
        }
        let (ply, seat) = (table.rules().next_ply(), table.seat_on_turn()?);
        let cue = Self::Turn { game, ply, seat, takebacks: text.takebacks() };
        (table.is_my_turn() || paused_own_turn(table)).then_some(cue)
    }

    pub fn line(self) -> String {
        match self {
            Self::Turn { ply, seat, .. } => format!("turn: {ply:03} {seat}"),
            Self::Takeback { .. } => "prompt: takeback".to_owned(),
            Self::Choice { word, .. } => format!("prompt: {word}"),
            Self::Rematch(_) => "prompt: rematch".to_owned(),
        }
    }
}

/// A script that pauses keeps its turn, or it could never say `resume`.
fn paused_own_turn(table: &Table) -> bool {
    let mine = table.on_turn().filter(|person| person.mine);
    mine.is_some_and(|me| table.paused_by() == Some(me.substitute.as_ref().unwrap_or(&me.name)))
}
