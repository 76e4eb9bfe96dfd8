//! When the next frame is due, settable from any thread.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::sync::lock;

#[derive(Default)]
pub struct Alarm {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    ringing: bool,
    timer: Option<Instant>,
}

impl Alarm {
    pub fn ring(&self) {
        lock(&self.state).ringing = true;
        self.changed.notify_all();
    }

    /// Replaces the timer. `Duration::MAX` clears it.
    pub fn ring_after(&self, delay: Duration) {
        lock(&self.state).timer = Instant::now().checked_add(delay);
        self.changed.notify_all();
    }

    /// Silences the alarm and says whether it rang, waiting up to `patience` for it to.
    pub fn take(&self, patience: Duration) -> bool {
        std::mem::take(&mut self.wait(Some(Instant::now() + patience)).ringing)
    }

    /// Waits until it is ringing, and leaves it so.
    #[cfg(target_os = "linux")]
    pub fn await_ring(&self) {
        drop(self.wait(None));
    }

    fn wait(&self, limit: Option<Instant>) -> MutexGuard<'_, State> {
        let mut state = lock(&self.state);
        loop {
            let now = Instant::now();
            state.ringing |= state.timer.take_if(|timer| *timer <= now).is_some();
            if state.ringing || limit.is_some_and(|limit| limit <= now) {
                return state;
            }
            let until = limit.into_iter().chain(state.timer).min();
            let span = until.map_or(Duration::MAX, |until| until - now);
            state =
                self.changed.wait_timeout(state, span).unwrap_or_else(PoisonError::into_inner).0;
        }
    }
}
