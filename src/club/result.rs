//! A finished game, as a club counts it.

use yosumi_protocol::{AccountId, ClubId, GameId, GameKind, Label, Level, Name, WallTime};

use crate::game::Trophy;

/// Only games with an account in them have one. Entering it again changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    /// The club of the accounts. No other may enter it.
    pub club: ClubId,
    pub game: GameId,
    pub kind: GameKind,
    pub ended: WallTime,
    pub event: Label,
    /// In turn order. Empty for a void game, whose result only frees what was staked on it.
    pub finishers: Vec<Finisher>,
    pub trophy: Option<Trophy>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finisher {
    pub name: Name,
    pub who: Who,
    /// From 1. Equal players share a rank, and the next is skipped.
    pub rank: u8,
    pub score: i32,
}

/// Who finished the game in a place. A stand-in's game is not the account's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Account(AccountId),
    Guest,
    Computer(Level),
}
