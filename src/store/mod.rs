//! What lives on disk.

mod atomic;
pub mod club;
mod continuation;
mod data_dir;
pub mod events;
mod failure;
mod finals;
pub mod journal;
mod keyring;
mod ladder;
mod lock;
mod log;
mod problems;
mod records;
mod results;
mod settings;
mod sign_ins;
mod tickets;
mod toml_file;

pub use atomic::{Access, write_atomically};
pub use continuation::{carry_over, own_name_in, ticket_for};
pub use data_dir::DataDir;
pub use failure::{unreadable, unwritable};
pub use finals::{find_final, has_final_record, keep_hosted, keep_missed, unfinished_games};
pub use keyring::{
    has_link_key, host_identity, known_key, link_key, remember_key, replace_link_key,
    stored_link_key,
};
pub use ladder::{load_ladder, update_ladder};
pub use log::Tail;
pub use problems::{keep_solved, load_progress};
pub use records::{
    Kept, check_replaceable, keep_adjourned, keep_record, make_way, replace_own_record,
    set_version_aside, with_records_locked, write_record,
};
pub use results::{
    PendingResult, keep_event_result, keep_result, pending_event_results, pending_results,
};
pub use settings::{HomeClub, LastTable, Settings, WindowOptions};
pub use sign_ins::{KnownClub, SignIn, SignIns};
pub use tickets::{TicketFile, all_tickets, ticket_warnings};
