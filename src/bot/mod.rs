//! The computer player.

use std::{sync::atomic::AtomicBool, time::Duration};

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi_protocol::{GameKind, Level, Payload};

use crate::game::blokus::Blokus;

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

/// Finds a move, and returns soon after `cancel` is set. `None` if there is none to make.
pub fn think(task: &Task, _cancel: &AtomicBool) -> Option<Payload> {
    let game = Blokus::from_view(&task.view).filter(|_| task.kind == GameKind::BLOKUS)?;
    let mut placements = game.position().placements(game.position().turn()?);
    placements.shuffle(&mut StdRng::seed_from_u64(task.seed));
    let largest = placements.into_iter().max_by_key(|placement| placement.piece().size())?;
    Some(largest.code().to_payload())
}
