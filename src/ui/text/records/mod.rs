//! The editor and the library in text mode.

mod command;
mod dialogue;
mod library;
mod panels;
mod screen;
mod sitting;

pub use dialogue::edit;
pub use library::library;
pub use panels::diagram;
