//! The computer player.

mod analysis;
mod engine;
mod gtp;
mod levels;
#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../rules/oracle.rs"]
mod oracle;
mod pentobi;
#[path = "../../examples/arena/score.rs"]
mod score;
mod scoring;
mod search;
#[path = "../support/mod.rs"]
mod support;
mod weights;

use std::sync::atomic::AtomicBool;

use yosumi::unstable::game::{
    Game, Task, Viewer,
    blokus::{Blokus, Position, Rules, Scoring, Variant},
};
use yosumi_protocol::{GameKind, Level};

static NEVER: AtomicBool = AtomicBool::new(false);

fn new_game(variant: Variant) -> Blokus {
    Blokus::new(Rules { variant, ..Rules::default() })
}

/// A position of one of the oracle's games.
fn position(id: &str, lines: usize) -> Position {
    oracle::game(id, Scoring::Basic).position_after(lines)
}

fn task(game: &Blokus, level: u8, seed: u64) -> Task {
    let view = game.view(Viewer::Public);
    Task { kind: GameKind::BLOKUS, view, level: Level(level), seed, clock: None }
}
