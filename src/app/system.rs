//! The system's clocks and threads.

use std::{
    sync::LazyLock,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use jiff::{Timestamp, tz::TimeZone};
use tokio::{
    runtime::{Builder, Runtime},
    time::{Interval, MissedTickBehavior},
};
use yosumi_protocol::WallTime;

use crate::{
    i18n::{Message, msg},
    time::Moment,
};

const TICK: Duration = Duration::from_millis(100);
/// Computer players think on these, one position each.
const THINKING_THREADS: usize = 4;

pub fn now() -> Moment {
    static ZERO: LazyLock<Instant> = LazyLock::new(Instant::now);
    Moment(ZERO.elapsed())
}

pub fn wall_time() -> WallTime {
    local_time(Timestamp::now().as_second())
}

/// A moment, with the offset that this machine's time zone had then.
pub(super) fn local_time(unix_seconds: i64) -> WallTime {
    let at = Timestamp::from_second(unix_seconds).unwrap_or_default();
    WallTime { unix_seconds, utc_offset_seconds: TimeZone::system().to_offset(at).seconds() }
}

/// How many sockets a host may hold, and still open its journal, records and database.
pub(super) fn socket_budget() -> usize {
    /// Enough for a host's own limits on connections. The system may allow fewer.
    const WANTED: u64 = 24_000;
    const FOR_FILES: u64 = 96;
    let allowed = rlimit::increase_nofile_limit(WANTED).unwrap_or(WANTED).min(WANTED);
    allowed.saturating_sub(FOR_FILES).max(allowed / 4) as usize
}

pub(super) fn runtime() -> Result<Runtime, Message> {
    let runtime =
        Builder::new_current_thread().max_blocking_threads(THINKING_THREADS).enable_all().build();
    runtime.map_err(|cause| msg!("system-exhausted", cause = cause))
}

pub(super) fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> Result<JoinHandle<()>, Message> {
    let thread = thread::Builder::new().name(name.to_owned()).spawn(work);
    thread.map_err(|cause| msg!("system-exhausted", cause = cause))
}

pub(super) fn ticks() -> Interval {
    let mut ticks = tokio::time::interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}
