//! All that the session layer knows of a game.

pub mod blokus;

use std::fmt::Debug;

use yosumi_protocol::{GameKind, OutReason, Payload, Player, Refusal, Seat};

/// Whom a view is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Viewer<'a> {
    /// A spectator, and the record.
    Public,
    /// A client that plays for these players.
    Players(&'a [Player]),
    /// The host's own journal, which needs everything.
    Journal,
}

/// A game in progress, or about to begin. Actions, views and refusals cross this trait as payloads
/// in the game's own wire types, so one host can run tables of different games.
pub trait Game: Debug + Send {
    fn kind(&self) -> GameKind;

    fn player_count(&self) -> u8;

    /// The seats that are this player's own.
    fn seats_of(&self, player: Player) -> Vec<Seat>;

    /// Who must act next. `None` means that the game is over.
    fn to_act(&self) -> Option<Player>;

    /// The number that the next move will have in the record.
    fn next_ply(&self) -> u32;

    /// Plays for the player on turn, or changes nothing.
    fn act(&mut self, action: &Payload) -> Result<(), Refusal>;

    fn is_out(&self, player: Player) -> bool;

    /// Puts a player out of the game.
    fn retire(&mut self, player: Player, reason: OutReason);

    /// The ply of the player's last move, if it can be withdrawn.
    fn takeback_ply(&self, player: Player) -> Option<u32>;

    /// Withdraws the moves from a ply that `takeback_ply` gave.
    fn take_back(&mut self, ply: u32);

    /// The only way that a game's state leaves it.
    fn view(&self, viewer: Viewer<'_>) -> Payload;

    /// A new game with the same rules.
    fn rematch(&self) -> Box<dyn Game>;
}

/// Rebuilds a game from its `Viewer::Journal` view. `None` if this release cannot read it.
pub fn restore(kind: GameKind, view: &Payload) -> Option<Box<dyn Game>> {
    match kind {
        GameKind::BLOKUS => Some(Box::new(blokus::Blokus::from_view(view)?)),
        _ => None,
    }
}
