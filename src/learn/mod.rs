//! For someone new to Blokus: a lesson in the rules, and a ladder of the computer's levels.

mod diagram;
mod ladder;
mod lesson;
mod solo_game;
mod steps;

pub use diagram::Picture;
pub use ladder::{CountedGame, Ladder, OpenGame, Outcome, Tally};
pub use lesson::Lesson;
pub use solo_game::{Finish, SoloGame, Stage};
pub use steps::{Step, steps};
