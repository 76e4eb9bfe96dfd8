//! How long each move took. The signed state has no place for that, so it travels beside it.

use serde::{Deserialize, Serialize};

use crate::GameId;

/// What is known of one move's time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveTime {
    pub used_ms: Option<u32>,
    /// On the mover's clock after the move, with its increment.
    pub left_ms: Option<u32>,
}

/// The times of one game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveTimes {
    pub game: GameId,
    /// For each placement in the order of play, those that were taken back included. A place in the
    /// list therefore never comes to mean another move.
    pub moves: Vec<MoveTime>,
}

impl MoveTimes {
    /// No game has more placements.
    pub const MAX: usize = 1200;

    /// None, if these are of another game.
    pub fn of(&self, game: GameId) -> &[MoveTime] {
        if self.game == game { &self.moves } else { &[] }
    }

    /// Replaces the times from the placement `first` on.
    pub fn replace_from(&mut self, first: usize, later: Self) {
        if std::mem::replace(&mut self.game, later.game) != later.game {
            self.moves.clear();
        }
        self.moves.resize(first.min(Self::MAX), MoveTime::default());
        self.moves.extend(later.moves.into_iter().take(Self::MAX - self.moves.len()));
    }
}
