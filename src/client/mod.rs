//! The one model that every front end shows and drives.

mod address;
mod model;
mod table;
mod words;

pub use address::Address;
pub use model::{Answer, Command, Ending, Event, Link, Model, Question, Target, Trouble};
pub use table::{Person, Shown, Table};
pub use words::{explain, explain_hold};
