//! The payloads of `GameKind::HEXAFLIP`. An [`Item`] is a tile's id in the catalogue.

use serde::{Deserialize, Serialize};

use crate::{Item, OutReason, Player};

/// A move's payload. It names the tile by its values, as a record does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// From 1 to 25.
    pub cell: u8,
    /// Clockwise from the north-east.
    pub values: [u8; 6],
}

/// The payload of a choice that is not a move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Hand(Vec<Item>),
    Trophy(Item),
}

/// All that has happened, as far as one viewer may know it. The default is a new game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Whether the players have been given what they pick their hands from.
    pub equipped: bool,
    /// Whether the winner takes a trophy.
    pub stakes: bool,
    /// In turn order.
    pub holdings: [Holding; 2],
    pub moves: Vec<Move>,
    pub out: Option<(Player, OutReason)>,
    pub trophy: Option<Item>,
}

/// One player's tiles. What the viewer may not see is `None`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    /// Each tile that they may pick, and how many of it.
    pub collection: Option<Vec<(Item, u32)>>,
    pub has_picked: bool,
    /// The hand that they brought, played tiles included.
    pub hand: Option<Vec<Item>>,
}

/// The payload of `Refusal::Illegal`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Illegal {
    NoSuchCell,
    CellTaken {
        cell: u8,
    },
    NotInHand,
    HandSize {
        needed: u8,
    },
    /// The hand has more of a tile than the collection does.
    NotOwned,
    /// The loser did not bring this tile.
    NoSuchTrophy,
    /// A hand is still to be picked.
    NotBegun,
    GameOver,
}
