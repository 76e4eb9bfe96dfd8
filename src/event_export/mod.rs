//! A tournament for scripts and spreadsheets.

mod json;
mod standings;

pub use json::{log_json, public_json, status_json};
pub(crate) use standings::needs_guard;
pub use standings::{export_standings, standings_csv, standings_table};
