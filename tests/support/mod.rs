//! Real `yosumi` processes on loopback, and the oracle's games to feed them.
//!
//! Use it from a test's `main.rs` with `#[path = "../support/mod.rs"] mod support;`.

#![allow(dead_code, unused_imports, reason = "each test binary uses its own part")]

mod machine;
mod oracle;
mod process;

pub use machine::Machine;
pub use oracle::{OracleGame, is_move_line, move_lines};
pub use process::{Finished, PATIENCE, Process};
