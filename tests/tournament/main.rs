//! Tournaments: the model, its files, and whole events between real processes.

mod desk;
mod files;
mod organising;
mod roster;
mod seating;
mod standings;
