//! Slows what is tried too often: a few free tries, then a pause that doubles.

use std::{ops::RangeInclusive, time::Duration};

/// The tries that have been counted against someone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    pub tries: u32,
    pub since_last: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limit {
    free_tries: u32,
    first_pause: Duration,
    longest_pause: Duration,
}

impl Limit {
    /// A tally with no try for this long starts afresh.
    pub const MEMORY: Duration = Duration::from_secs(15 * 60);

    /// One address, guessing at one account.
    pub const GUESSER: Self = Self::new(4, 4..=60);
    /// One address, guessing at any accounts. A whole room may share an address.
    pub const ADDRESS: Self = Self::new(64, 4..=60);
    /// One account, from all addresses. Its pause is far shorter than a guesser's own, so that a
    /// guesser cannot keep the owner out.
    pub const ACCOUNT: Self = Self::new(12, 4..=8);
    /// New accounts from one address.
    pub const REGISTRAR: Self = Self::new(100, 4..=60);
    /// New accounts from all addresses.
    pub const NEWCOMERS: Self = Self::new(2000, 4..=8);
    /// One address, guessing at a table's password.
    pub const TABLE_GUESSER: Self = Self::new(3, 1..=60);

    const fn new(free_tries: u32, seconds: RangeInclusive<u64>) -> Self {
        Self {
            free_tries,
            first_pause: Duration::from_secs(*seconds.start()),
            longest_pause: Duration::from_secs(*seconds.end()),
        }
    }

    /// How long before the next try is looked at.
    pub fn wait(self, tally: Tally) -> Duration {
        let Some(over) = tally.tries.checked_sub(self.free_tries) else { return Duration::ZERO };
        let pause = self.first_pause.saturating_mul(2_u32.saturating_pow(over));
        pause.min(self.longest_pause).saturating_sub(tally.since_last)
    }
}
