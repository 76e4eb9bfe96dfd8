//! The payloads of `GameKind::BOARDS`: Blokus on every board, and from any position.
//!
//! Each type is its namesake in [`blokus`](crate::blokus) with cases added at the end, so it reads
//! and writes that kind's bytes too. A move's payload is still a [`Placement`]. Its pieces 21 to 42
//! are Trigon's `a` to `v`, whose orientations are 0 to 11.

use serde::{Deserialize, Serialize};

use crate::{OutReason, Player, Seat, blokus::Placement};

/// The rules and all that has happened.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub variant: Variant,
    /// Trigon ignores it.
    pub fixed_corners: bool,
    /// Junior ignores it.
    pub advanced_scoring: bool,
    /// It only ever grows. Forced passes follow from the rules and are left out.
    pub history: Vec<Event>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    Classic,
    Two,
    Three,
    Duo,
    Teams,
    Junior,
    Trigon,
    TrigonTwo,
    TrigonThree,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Place(Placement),
    Skip,
    Stop,
    Out(Player, OutReason),
    Takeback(u32),
    /// A set-up puts a piece from the seat's hand on empty squares, whatever they touch.
    Put(Seat, Placement),
    /// A set-up takes a piece back into the seat's hand.
    Take(Seat, Placement),
    /// A set-up ends with this seat on turn. Every colour that had passed is in the game again.
    Turn(Seat),
}

/// The payload of `Refusal::Illegal`. Squares are `(x, y)`, counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Illegal {
    pub rule: Rule,
    pub squares: Vec<(u8, u8)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    OffBoard,
    PieceUsed,
    Overlap,
    MissesStart,
    EdgeContact,
    NoCornerContact,
    GameOver,
    /// The piece is not among those of this variant.
    NoSuchPiece(Variant),
}
