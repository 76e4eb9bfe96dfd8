//! What lives on disk.

mod atomic;
pub mod club;
mod data_dir;
pub mod events;
pub mod journal;
mod keyring;
mod lock;
mod log;
mod records;
mod results;
mod settings;
mod sign_ins;
mod tickets;

pub use atomic::{Access, write_atomically};
pub use data_dir::DataDir;
pub use keyring::{host_identity, known_key, remember_key};
pub use log::Tail;
pub use records::keep_record;
pub use results::{
    PendingResult, keep_event_result, keep_result, pending_event_results, pending_results,
};
pub use settings::{HomeClub, LastTable, Settings, WindowOptions};
pub use sign_ins::{KnownClub, SignIn, SignIns};
pub use tickets::{TicketFile, all_tickets, newer_tickets};
