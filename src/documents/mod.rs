//! Records as files: loading, saving, drafts of unsaved work, and the library.

mod document;
mod drafts;
mod event_json;
mod files;
mod library;
mod roster;
mod standings;
mod summary;

pub use document::{Consent, Document, NotSaved};
pub use drafts::Draft;
pub use event_json::{entry_json, public_json, status_json};
pub use files::{
    AnyRecord, LoadError, Loaded, check_replaceable, load, load_any, path_from, target_of, write,
};
pub use library::{Library, Listing, SortBy};
pub use roster::{Roster, RosterImport, RosterQuestion, RosterStep, read_roster};
pub use standings::{export_standings, standings_csv, standings_table};
pub use summary::Summary;
