//! The computer player.
//!
//! A tree search ([`Search`]) is guided by a small network ([`Network`]), which `examples/train`
//! learns by self-play. [`Style`] turns a level into a way of choosing. HexaFlip has its own player.

mod forecast;
pub mod gtp;
mod hexaflip;
pub mod neural;
mod node;
mod reviewer;
mod search;
mod style;
pub mod tree;

use std::sync::atomic::AtomicBool;

pub use forecast::Forecast;
pub use hexaflip::hexaflip_hint;
pub use neural::Network;
pub use reviewer::Reviewer;
pub use search::{Aim, Budget, Candidate, Findings, Search};
pub use style::{Style, time_for_move, with_noise};
use yosumi_protocol::{GameKind, Payload};

use crate::game::{
    Task,
    blokus::{Blokus, Position},
};

impl Task {
    fn game(&self) -> Option<Blokus> {
        Blokus::from_view(&self.view).filter(|_| self.kind.family() == GameKind::BLOKUS)
    }
}

/// Finds a move, and returns soon after `cancel` is set. `None` if there is none to make.
pub fn think(task: &Task, cancel: &AtomicBool) -> Option<Payload> {
    if task.kind == GameKind::HEXAFLIP {
        return Some(hexaflip::think(task, cancel)?.to_payload());
    }
    let position = *task.game()?.position();
    let style = Style::of(task.level).adjusted(|budget| match task.clock {
        Some((left, increment)) => budget.within(time_for_move(&position, left, increment)),
        None => budget,
    });
    Some(style.choose(&position, task.seed, cancel)?.code().to_payload())
}

/// The best few moves for the seat on turn, the best first. Empty if it cannot place.
pub fn hints(
    position: &Position,
    count: usize,
    budget: Budget,
    cancel: &AtomicBool,
) -> Vec<Candidate> {
    let network = Network::built_in(position.rules().variant);
    let search = Search { network, aim: Aim::Compare, budget, seed: 0, cancel };
    let mut candidates = search.run(position).candidates;
    candidates.truncate(count);
    candidates
}
