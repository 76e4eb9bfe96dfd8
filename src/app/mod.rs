//! The wiring between the pure cores and the sockets, disks, clocks and threads.

mod plan;

pub use plan::{Context, HostPlan, JoinPlan, Opening, Sitter, Wake};
