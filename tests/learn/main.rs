//! How to play, the computer's levels, and the ladder.

#[path = "../support/mod.rs"]
mod support;

mod games;
mod ladder;
mod lesson;
mod text_mode;
