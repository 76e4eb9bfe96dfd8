//! What players bring to a game, and what they take away.

use yosumi_protocol::{Item, Level, Player};

/// What a player may pick a hand from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kit {
    /// An account's collection: each item, and how many of it.
    Owned(Vec<(Item, u32)>),
    /// The game lends a guest what they need.
    Lent,
    Computer(Level),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    /// In turn order.
    pub places: Vec<Place>,
    pub trophy: Option<Trophy>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// From 1. Equal players share a rank, and the next is skipped.
    pub rank: u8,
    /// As the game's result shows it.
    pub score: i32,
    /// A tournament's last tie-break, the fewer the better: squares left, or tiles not owned.
    pub left: u32,
}

/// An item that changes hands for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trophy {
    pub item: Item,
    pub from: Player,
    pub to: Player,
}
