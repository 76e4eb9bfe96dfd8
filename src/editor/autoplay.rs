//! Replaying a line by itself.

use std::time::Duration;

use super::{Editor, Go};
use crate::time::Moment;

#[derive(Debug, Clone, Copy)]
pub struct Autoplay {
    pace: Duration,
    due: Moment,
}

impl Autoplay {
    pub const USUAL_PACE: Duration = Duration::from_secs(1);

    /// At the end of the main line, it starts again from the empty board.
    pub fn start(editor: &mut Editor, pace: Duration, now: Moment) -> Self {
        if editor.cursor() == editor.tree().main_end() {
            editor.go(Go::Start);
        }
        Self { pace, due: now + pace }
    }

    /// Steps if it is time to. Returns how long to wait before calling again, or `None` at the end.
    pub fn tick(&mut self, editor: &mut Editor, now: Moment) -> Option<Duration> {
        if now >= self.due {
            editor.go(Go::Forward);
            self.due = now + self.pace;
        }
        editor.destination(Go::Forward).map(|_| self.due - now)
    }
}
