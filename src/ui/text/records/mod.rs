//! The editor and the library in text mode.

mod advice;
mod command;
mod dialogue;
mod editor_loop;
mod hexaflip;
mod library;
mod panels;
pub mod review;
mod screen;

pub use advice::hint;
pub use dialogue::{edit, review_game};
pub use hexaflip::hexaflip_diagram;
pub use library::library;
pub use panels::{diagram, team_sums};
