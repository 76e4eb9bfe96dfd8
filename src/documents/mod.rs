//! Records as files: loading, saving, drafts of unsaved work, and the library.

mod files;

pub use files::{LoadError, Loaded, load, target_of, try_load, write};
