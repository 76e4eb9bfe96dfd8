//! Blokus on the screen. Nothing here knows of sessions, so it serves games and records alike.
//!
//! A screen describes a [`Scene`], gives a [`Workbench`] its [`Areas`], and gets back the
//! placements that the person chooses.

mod arranging;
mod board;
mod cards;
mod controls;
mod grid;
mod handling;
mod help;
mod logo;
mod marks;
mod moves;
mod options;
mod pen;
mod pieces;
mod pointer;
mod teaching;
mod tray;
mod workbench;

pub use board::Scene;
pub use cards::{Card, seat_cards};
pub use grid::View;
pub use help::{handling_lines, keys_help};
pub use logo::{backdrop, logo, showpiece};
pub use marks::{Mark, Touch, paint_piece, paint_sign, paint_star};
pub use options::rules_form;
pub use teaching::paint_picture;
pub use workbench::{Access, Areas, Workbench};
