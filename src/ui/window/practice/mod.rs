//! Problems, and retrying the mistakes of a game. One screen serves both.

mod coach;
mod problem_list;
mod screen;
mod whose_mistakes;

pub use problem_list::open_problems;
pub use whose_mistakes::retry;
