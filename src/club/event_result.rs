//! A tournament table's result, which the organiser can still correct or undo.

use yosumi_protocol::{AccountId, ClubId, GameId, GameKind, Label, Name, WallTime};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EventResult {
    /// `None` if no entrant has joined with an account, so that nothing names the club.
    pub club: Option<ClubId>,
    /// Names the event, the round and the table, whatever game is played there.
    pub table: u64,
    /// Of a table's results, that with the highest holds, in whatever order they arrive.
    pub revision: u64,
    pub game: GameId,
    pub kind: GameKind,
    pub ended: WallTime,
    pub event: Label,
    /// The people, each with a name, a rank and a score. Empty if the result was undone.
    pub places: Vec<(Name, Entrant, u8, i32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entrant {
    Account(AccountId),
    Guest,
    /// Entered by the organiser and never at a machine, as on a real board. They are the account
    /// of their name, if there is one.
    Listed,
}
