//! A tournament, as one entrant sees it.

use serde::{Deserialize, Serialize};

use crate::{GameKind, Label, Name};

/// Sent whole whenever it changes. The entrant's table comes as ordinary updates.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hall {
    pub event: Label,
    pub kind: GameKind,
    /// The name that the entrant is listed under. `None` for a spectator.
    pub name: Option<Name>,
    /// Whether that name may be mistyped: the organiser's list lacks it, and awaits others.
    pub is_unlisted: bool,
    pub stage: Stage,
    /// How many rounds there are before any final.
    pub rounds: u16,
    pub has_final: bool,
    pub entrants: u32,
    /// Whether the organiser has paused the room.
    pub paused: bool,
    pub call: Call,
    /// The first ten, once there is a result.
    pub leaders: Vec<Placing>,
    pub own: Option<Placing>,
    /// The port of the host's web page, if it serves one.
    pub web_port: Option<u16>,
}

/// Rounds count from 1. A final is the round after the last ordinary one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// `wanted` is the number of entrants at which the event starts by itself.
    Registering {
        wanted: Option<u32>,
    },
    /// The seating is shown, and may still change.
    Seated(u16),
    Playing {
        round: u16,
        tables_left: u32,
    },
    /// This round is over, and the next is not seated yet.
    After(u16),
    Over,
}

/// Where an entrant belongs in the present round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    /// There is no round, or they are not in it.
    Wait,
    Table {
        number: u16,
        /// In turn order. `None` is a computer stand-in.
        players: Vec<Option<Name>>,
        /// Whether it plays on a real board.
        on_board: bool,
    },
    /// They sit this round out, for want of an opponent.
    Bye,
    Withdrawn,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub rank: u32,
    pub name: Name,
    /// Shared places earn fractions, so these are twelfths of a point.
    pub twelfths: u32,
    /// Finalists stand first, in the order of the final, whatever their points.
    pub is_finalist: bool,
}
