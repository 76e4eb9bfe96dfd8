//! How long the round in play has run.

use yosumi_protocol::Stage;

use super::{Change, Event};

/// Its moments are in Unix seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Timer {
    /// Moved on by the pauses that are over.
    pub started: i64,
    pub paused_at: Option<i64>,
    /// The round's length, if it has one.
    pub seconds: Option<u32>,
}

impl Event {
    pub fn timer(&self) -> Option<Timer> {
        let Stage::Playing { .. } = self.stage() else { return None };
        let seconds = self.setup.round_minutes.map(|minutes| u32::from(minutes) * 60);
        let mut timer = Timer { started: 0, paused_at: None, seconds };
        for entry in self.in_force() {
            let at = entry.at.unix_seconds;
            match entry.change {
                Change::Started(_) => timer.started = at,
                Change::Paused => timer.paused_at = Some(at),
                Change::Resumed => {
                    let pause = timer.paused_at.take().map_or(0, |since| at.saturating_sub(since));
                    timer.started = timer.started.saturating_add(pause);
                }
                _ => {}
            }
        }
        Some(timer)
    }
}
