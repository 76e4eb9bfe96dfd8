//! A tournament: who plays whom, and how they stand. It knows no game's rules.
//!
//! An [`Event`] is a fold of its log. [`Event::decide`], [`Event::admit`] and [`Event::report`]
//! return entries and change nothing; whoever has made those durable hands them to [`Event::apply`].

mod admission;
mod attendance;
mod command;
mod decide;
mod entry;
mod event;
mod fold;
mod games;
mod hall;
mod publicity;
mod recall;
mod renaming;
mod results;
mod round;
mod seating;
mod setup;
mod standings;
mod ties;
mod timer;
mod undo;
mod words;

pub use attendance::Attendance;
pub use command::{Command, Ruling};
pub use entry::{Cause, Change, Entry, Renaming, Seating};
pub use event::{Entrant, EntrantId, Event};
pub use games::Games;
pub use recall::Recalls;
pub use round::{Pairing, Round, SeatResult, TableResult};
pub use setup::{Colours, Fill, Format, Setup};
pub use standings::{RoundResult, Standing, points_text};
pub use ties::{Tie, TieBreak};
pub use timer::Timer;
pub use words::{progress, round_title};
