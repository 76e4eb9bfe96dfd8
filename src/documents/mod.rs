//! Records as files: loading, saving, drafts of unsaved work, and the library.

mod document;
mod drafts;
mod files;
mod library;
mod picture;
mod replay;
mod summary;
mod typed_path;

pub use document::{Consent, Document, NotSaved};
pub use drafts::Draft;
pub use files::{
    AnyRecord, Contents, LoadError, Loaded, check_replaceable, encode, load, load_any,
    read_within_limit, target_of, write,
};
pub use library::{Library, Listing, SortBy};
pub use picture::{Picture, japanese_face};
pub use replay::Replay;
pub use summary::Summary;
pub use typed_path::{path_from, typed_words};
