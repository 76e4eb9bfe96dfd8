//! Blokus on the screen. Nothing here knows of sessions, so it serves games and records alike.
//!
//! A screen describes a [`Scene`], gives a [`Workbench`] its [`Areas`], and gets back the
//! placements that the person chooses.

mod board;
mod controls;
mod grid;
mod handling;
mod logo;
mod moves;
mod options;
mod pieces;
mod pointer;
mod workbench;

pub use board::Scene;
pub use controls::keys_help;
pub use grid::View;
pub use logo::{icon, logo, showpiece};
pub use moves::MoveList;
pub use options::{describe_rules, rules_form};
pub use pieces::paint_hand;
pub use workbench::{Access, Areas, Workbench};
