//! Clocks, as both front ends write them.

use std::time::Duration;

use yosumi_protocol::TimeControl;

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
