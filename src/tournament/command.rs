//! What an organiser can ask for. It crosses to a running host as JSON, which is part of the wire:
//! no name or shape here may change. A host refuses a key that it does not know, rather than obey half
//! a command.

use serde::{Deserialize, Serialize};
use yosumi_protocol::{Label, Name, TimeControl};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Command {
    /// Enters players. The first machine to join under a name gets its entry.
    Add(Vec<Name>),
    /// Corrects a name. If the second is that of an entry with no machine, the two become one.
    Rename(Name, Name),
    /// Leaves a player out of the rounds that have not started. A game in play goes on.
    Withdraw(Name),
    /// Undoes `Withdraw`, `NoShow` at a table that is still playing, and a walkover.
    Reinstate(Name),
    /// Stops waiting for a player in this round.
    NoShow(Name),
    /// Frees an entry from its machine, so that the player can join from another.
    Swap(Name),
    /// Shows the next round's seating, or draws it again.
    Seat,
    /// Two players change seats, before their round starts.
    Exchange(Name, Name),
    /// Starts the next round, seating it first if need be.
    Start,
    /// Says whether a table of this round plays on a real board.
    #[serde(rename = "board")]
    OnBoard {
        table: u16,
        on_board: bool,
    },
    Result(Ruling),
    /// For the rounds that have not started.
    Clock(Option<TimeControl>),
    /// Seconds for a player's clock in this round.
    AddTime(Name, u32),
    Pause,
    Resume,
    /// The number of rounds before any final.
    Rounds(u16),
    /// Ends the event, after its last round.
    Finish,
    /// Ends it sooner, even in the middle of a round. Unfinished tables count for nothing.
    #[serde(rename = "finish-now")]
    Abandon,
    /// Takes back the last command that still counts.
    Undo,
}

/// A table's result as the organiser enters or corrects it. The lists are in turn order, with or
/// without the seats that the computer fills, or for those alone who played. Any may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ruling {
    /// Without it, the last round that started.
    pub round: Option<u16>,
    pub table: u16,
    /// From 1. Without them the scores decide, or else the earlier places stay.
    pub places: Vec<u8>,
    pub left: Vec<u32>,
    /// Under advanced scoring, what each adds to their squares left.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bonuses: Vec<u8>,
    /// All who get nothing. Without it a correction keeps those that the result had. A first result
    /// adds those who were declared absent.
    pub no_shows: Option<Vec<Name>>,
    pub reason: Label,
}
