//! Problems, and retrying the mistakes of a game, in text mode. One loop serves both.

#![allow(dead_code, unused_imports, reason = "the review is about to call `retry`")]

mod choosing;
mod practice_loop;
mod screen;

pub use choosing::{problems, retry};
