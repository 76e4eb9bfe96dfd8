//! A games night: a table that returns to its lobby between games, and keeps a running score.

use serde::{Deserialize, Serialize};

use crate::{GameId, GameKind, Name, Order, Payload, RequestId, TableId, TimeControl};

/// The score over all the games at one table.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScore {
    pub games: u32,
    /// The latest game that has been counted.
    pub last: Option<GameId>,
    /// The leader first. People are told apart by name, so whoever comes back has their line.
    pub lines: Vec<ScoreLine>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreLine {
    pub name: Name,
    pub games: u32,
    /// First places, shared ones too.
    pub wins: u32,
    /// One for each player who finished behind them.
    pub points: u32,
}

/// Like an `Act`, and numbered in one sequence with those.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrange {
    pub table: TableId,
    pub id: RequestId,
    pub arrangement: Arrangement,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrangement {
    /// After a game, in place of a rematch.
    ToLobby,
    /// In the lobby.
    Change(Box<NextGame>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextGame {
    pub kind: GameKind,
    /// The position to start from.
    pub view: Payload,
    pub clock: Option<TimeControl>,
    pub order: Order,
    pub hints: bool,
    pub friendly: bool,
}
