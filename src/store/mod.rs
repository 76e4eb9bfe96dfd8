//! What lives on disk.

mod atomic;
mod data_dir;
mod settings;

pub use atomic::{Access, write_atomically};
pub use data_dir::DataDir;
pub use settings::Settings;
