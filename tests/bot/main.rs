//! The computer player.

mod boards;
mod engine;
mod gtp;
mod levels;
#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../rules/oracle.rs"]
mod oracle;
mod pentobi;
mod review;
#[path = "../../examples/arena/score.rs"]
mod score;
mod scoring;
mod search;
#[path = "../support/mod.rs"]
mod support;
mod weights;

use std::{fs, path::PathBuf, sync::atomic::AtomicBool};

use yosumi::unstable::{
    bot::Network,
    game::{
        Game, Task, Viewer,
        blokus::{Blokus, Position, Rules, Scoring, Variant},
    },
    record::{Record, read},
};
use yosumi_protocol::Level;

static NEVER: AtomicBool = AtomicBool::new(false);

fn new_game(variant: Variant) -> Blokus {
    Blokus::new(Rules { variant, ..Rules::default() })
}

/// A position of one of the oracle's games.
fn position(id: &str, lines: usize) -> Position {
    oracle::game(id, Scoring::Basic).position_after(lines)
}

/// The same moves in another variant of the same board.
fn replayed(id: &str, lines: usize, variant: Variant) -> Position {
    let (game, mut position) = (oracle::game(id, Scoring::Basic), *new_game(variant).position());
    game.lines().iter().take(lines).for_each(|line| position.play_unchecked(line.played));
    position
}

fn test_file(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", path].iter().collect()
}

fn record(path: &str) -> Record {
    read(&fs::read(test_file(path)).unwrap()).unwrap().record
}

fn task(game: &Blokus, level: u8, seed: u64) -> Task {
    let view = game.view(Viewer::Public);
    Task { kind: game.kind(), view, level: Level(level), seed, clock: None }
}

/// A turned board sums the same numbers in another order, so the last digits differ.
fn assert_same_view(network: &Network, one: &Position, other: &Position) {
    let [one, other] = [one, other].map(|position| {
        let mut logits = network.rate_moves(position).1;
        logits.sort_by(f32::total_cmp);
        [&network.evaluate(position).0.squares_left[..], &logits].concat()
    });
    assert_eq!(one.len(), other.len());
    assert!(one.iter().zip(&other).all(|(a, b)| (a - b).abs() < 0.01), "{one:?}\n{other:?}");
}
