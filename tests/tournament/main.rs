//! Tournaments: the model, its files, and whole events between real processes.

#[path = "../support/mod.rs"]
mod support;

mod afternoon;
mod boards;
mod calls;
mod exports;
mod files;
mod harness;
mod mirror;
mod names;
mod organising;
mod real_life;
mod recount;
mod roster;
mod seating;
mod standings;
mod undo;
mod venue;
