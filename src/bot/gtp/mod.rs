//! The Go Text Protocol in Pentobi's dialect: as an engine, and as the controller of one.

mod board;
mod diagram;
mod dialect;
mod engine;
mod lines;
mod parameters;
mod process;
mod server;

pub use dialect::variant_of_option;
pub use engine::Engine;
pub use server::{Options, Server};
