//! Problems, and retrying the mistakes of a game, in text mode. One loop serves both.

mod choosing;
mod practice_loop;
mod screen;

pub use choosing::{problems, retry};
