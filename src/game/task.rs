//! What a core asks of a computer player.

use std::time::Duration;

use yosumi_protocol::{GameKind, Level, Payload};

/// A move to find, for the player on turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Task {
    pub kind: GameKind,
    /// The game as that player may see it.
    pub view: Payload,
    pub level: Level,
    pub seed: u64,
    /// The player's time left and increment, in a game with clocks.
    pub clock: Option<(Duration, Duration)>,
}
