//! Where every tile and point came from.

use yosumi_protocol::{AccountId, GameId, GameKind, Item, RequestId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Movement {
    pub account: AccountId,
    pub cause: Cause,
    pub moved: Moved,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    NewAccount,
    Refill(GameId),
    Win(GameId),
    /// The game's result was replaced or undone.
    Correction(GameId),
    /// With the account on the other side.
    Trophy(GameId, AccountId),
    Purchase(RequestId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moved {
    Gained(Item),
    Lost(Item),
    Earned(GameKind, u32),
    /// Points that a result had earned before it was corrected.
    Revoked(GameKind, u32),
    Spent(u32),
}
