//! The wiring between the pure cores and the sockets, disks, clocks and threads.

pub mod club;
mod crash;
mod dialler;
mod disk_worker;
mod gateway;
mod host_search;
mod log;
mod organise;
mod plan;
pub mod practice;
mod server;
mod session;
mod signals;
mod system;
mod thinking;

pub use crash::report_panics;
pub use host_search::{HostSearch, NearbyHost};
pub use log::start_log;
pub use organise::{attendance, hand_entry_over, organise};
pub use plan::{Context, EventPlan, HostPlan, JoinPlan, Opening, Sitter, Wake, WebOptions};
pub use server::{Invite, Server, ServerEvent, Way, outdate_links, stop_serving_club};
pub use session::{Session, Snapshot, game_to_rejoin};
pub use signals::on_interrupt;
pub use system::{now, wall_time};

pub use crate::net::{AddressKind, HostAddress};

/// Whether a host that is no longer running left games to continue.
pub fn can_resume(context: &Context) -> bool {
    crate::store::journal::can_resume(&context.data)
}
