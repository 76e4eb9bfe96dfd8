//! Problems and their solver, and retrying the mistakes of a game.

mod mistakes;
#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../rules/oracle.rs"]
mod oracle;
mod problems;
mod progress;
mod reviewed;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod text_mode;

use yosumi::unstable::present::practice::{Action, Practice};

fn offered(practice: &Practice) -> Vec<Action> {
    practice.view().offers.iter().map(|offer| offer.action).collect()
}
