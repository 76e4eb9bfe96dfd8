//! Clocks in words.

use std::time::Duration;

use yosumi_protocol::TimeControl;

use super::TableView;
use crate::i18n::{Message, msg};

/// Whole minutes each, and seconds added a move.
pub type Preset = (u16, u16);

pub const PRESETS: [Preset; 4] = [(3, 2), (5, 5), (10, 10), (20, 20)];

/// A player's clock as it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    pub left: Duration,
    pub is_running: bool,
    pub is_low: bool,
}

impl Clock {
    /// With less than this left, a player is short of time.
    pub const LOW: Duration = Duration::from_secs(20);
}

impl TableView {
    /// A warning while this player's own clock is running out.
    pub fn low_time(&self) -> Option<Message> {
        let mut own = self.seats.iter().filter(|seat| seat.is_mine).flat_map(|seat| seat.clock);
        let clock = own.find(|clock| clock.is_running && clock.is_low)?;
        Some(msg!("table-low-time", time = time_left(clock.left)))
    }
}

pub fn time_control((minutes, seconds): Preset) -> TimeControl {
    TimeControl { initial_ms: u32::from(minutes) * 60_000, increment_ms: u32::from(seconds) * 1000 }
}

/// Rounded up, so that it shows 0:00 only when the time is gone.
pub fn time_left(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The minutes each and the seconds added a move, with a fraction where they have one.
pub fn minutes_and_seconds(clock: TimeControl) -> (String, String) {
    let thousandths = |number: u32| (f64::from(number) / 1000.0).to_string();
    (thousandths(clock.initial_ms / 60), thousandths(clock.increment_ms))
}

pub fn describe(clock: TimeControl) -> Message {
    let (minutes, seconds) = minutes_and_seconds(clock);
    msg!("clock-short", minutes = minutes, seconds = seconds)
}
