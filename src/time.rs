//! Time as an argument. Only the shells read a clock.

use std::{
    ops::{Add, Sub},
    time::Duration,
};

/// A reading of a clock that never goes back, from an arbitrary zero.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub Duration);

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self(self.0.saturating_add(later))
    }
}

impl Sub for Moment {
    type Output = Duration;

    /// Zero if `earlier` is in fact later.
    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// How often a client shows that it is alive.
pub const HEARTBEAT: Duration = Duration::from_millis(1500);
/// The silence after which either side gives a link up.
pub const DEAD_AFTER: Duration = Duration::from_secs(6);
/// Two heartbeats missed: the link may have failed, though it is not given up yet.
pub const SILENT_AFTER: Duration = Duration::from_secs(3);

/// Clocks are stored and sent in milliseconds.
pub fn from_ms(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}

pub fn to_ms(span: Duration) -> u32 {
    span.as_millis().try_into().unwrap_or(u32::MAX)
}
