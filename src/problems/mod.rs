//! Endgames in which one placement wins, and the complete search that proves it.
//!
//! `examples/problems` finds them in self-play, and writes `assets/problems/endgames.txt`.

mod play;
mod problem;
mod progress;
mod solver;

pub use play::{best_move, played_out};
pub use problem::{Grade, Problem, ProblemId};
pub use progress::{Progress, Solved};
pub use solver::{Solver, TooLarge, after, is_on_side, lead_of};
