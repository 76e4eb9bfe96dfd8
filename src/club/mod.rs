//! A club's accounts, results and collections, apart from where they are stored.

mod event_result;
mod ledger;
mod limit;
mod points;
mod query;
mod rating;
mod result;

pub use event_result::{Entrant, EventResult};
pub use ledger::{Cause, Moved, Movement};
pub use limit::{Limit, Tally};
pub use points::{Award, awards};
pub use query::{ClubQuery, Equipped, Finding, Vetted};
pub use rating::{Rating, rate};
pub use result::{Finisher, GameResult, Who};
