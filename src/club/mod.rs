//! A club's accounts, results and collections, apart from where they are stored.

mod errand;
mod result;

pub use errand::{Equipped, Errand, Finding, Vetted};
pub use result::{Finisher, GameResult, Who};
