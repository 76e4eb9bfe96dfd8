//! The computer's move at a table. A fault in the search is no reason for anyone to lose a game.

use std::sync::atomic::AtomicBool;

use yosumi_protocol::Payload;

use super::crash::{contain_panic, panic_if_planted};
use crate::{
    bot::{self},
    game::Task,
};

/// After a panic it searches again with another seed. A second panic stops the program, and the
/// game can be resumed.
pub(super) fn think(task: &Task, cancel: &AtomicBool) -> Option<Payload> {
    let search = |seed| {
        panic_if_planted("computer");
        bot::think(&Task { seed, ..task.clone() }, cancel)
    };
    let first = contain_panic(|| {
        panic_if_planted("computer-once");
        search(task.seed)
    });
    first.unwrap_or_else(|| search(!task.seed))
}
