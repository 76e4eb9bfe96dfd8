//! Refusals travel as codes, so that each player reads them in their own language.

use serde::{Deserialize, Serialize};

use crate::{GameKind, Label, Payload};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The game's own rules forbid the move.
    Illegal(GameKind, Payload),
    NotYourTurn,
    /// The position changed after the action was made.
    Stale,
    NotStarted,
    AlreadyStarted,
    GameOver,
    Paused,
    NotPaused,
    /// See the update's `hold`.
    OnHold,
    OwnerOnly,
    NotYourSeat,
    NoSuchPlayer,
    AlreadyOut,
    ColourTaken,
    SeatsEmpty,
    PlayerPresent,
    NoSubstitute,
    NothingToTakeBack,
    NothingToAnswer,
    /// The host has too much to do, or a proposal is already open.
    Busy,
    Full,
    NoSuchTable,
    /// The free seats are kept for players of other names.
    UnknownName,
    NotSeated,
    BadProof,
    WrongPassword,
    TooManyGuesses {
        wait_seconds: u32,
    },
    DiskTrouble,
    Unsupported,
    /// Someone who would have to agree is not connected.
    PlayerAway,
    /// A guest asked for the name of an account.
    NameOfAccount,
    /// Not in a game for a trophy.
    ForTrophy,
    /// Only the organiser decides this.
    InTournament,
    /// Another machine has entered the tournament under this name.
    NameEntered,
    EventOver,
    /// The club has no table with room, and opens none by itself.
    NoOpenTable,
    /// The account is at this table already, from another machine.
    AccountSeated,
    /// A later release's reason, in words, for a client that has no code for it.
    Other(Label),
}
