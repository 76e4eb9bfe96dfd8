//! What lives on disk.

mod atomic;
mod data_dir;
pub mod events;
pub mod journal;
mod keyring;
mod lock;
mod log;
mod records;
mod settings;
mod tickets;

pub use atomic::{Access, write_atomically};
pub use data_dir::DataDir;
pub use keyring::{host_identity, known_key, remember_key};
pub use log::Tail;
pub use records::keep_record;
pub use settings::{LastTable, Settings, WindowOptions};
pub use tickets::{TicketFile, all_tickets};
