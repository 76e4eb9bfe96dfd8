//! The payloads of `GameKind::BLOKUS`. A move's payload is a [`Placement`].

use serde::{Deserialize, Serialize};

use crate::{OutReason, Player};

/// A piece (0 is `a`), its orientation, and its reference square counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub x: u8,
    pub y: u8,
    pub piece: u8,
    pub orientation: u8,
}

/// The rules and all that has happened. Blokus hides nothing, so everyone gets the same view.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub variant: Variant,
    pub fixed_corners: bool,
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Place(Placement),
    /// The colour missed its turn, in a game that began at a real board.
    Skip,
    /// The colour stopped with a placement still open, likewise.
    Stop,
    Out(Player, OutReason),
    /// The moves from this ply on were withdrawn.
    Takeback(u32),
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
}
