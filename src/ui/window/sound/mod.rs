//! The window's sounds. They play on a thread of their own, so that a machine with a slow sound
//! system, or with none, is only silent.
//!
//! The audio crates need ALSA's headers or a bindings generator to build. Each system has a call
//! that plays a short sound whole, which is all that is needed.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa.rs")]
mod speaker;
mod tones;
#[cfg(any(windows, target_os = "macos"))]
mod wave;

use std::{
    sync::{
        LazyLock,
        mpsc::{self, SyncSender},
    },
    thread,
};

use super::app_state::AppState;
use crate::present::Signal;

/// More would be heard too late to mean anything.
const MOST_WAITING: usize = 8;

static QUEUE: LazyLock<SyncSender<Vec<Signal>>> = LazyLock::new(|| {
    let (sender, queue) = mpsc::sync_channel::<Vec<Signal>>(MOST_WAITING);
    thread::spawn(move || {
        for first in &queue {
            // What came while the last sound played is heard once.
            let mut signals = Vec::new();
            for signal in first.into_iter().chain(queue.try_iter().flatten()) {
                signals.retain(|&earlier| earlier != signal);
                signals.push(signal);
            }
            if speaker::play(&tones::samples(&signals)).is_none() {
                tracing::debug!("no sound could be played");
            }
        }
    });
    sender
});

impl AppState {
    /// Returns at once.
    pub fn sound(&self, signals: Vec<Signal>) {
        if !signals.is_empty() && !self.context.settings.muted {
            let _ = QUEUE.try_send(signals);
        }
    }

    /// Sound that is turned on is heard at once, which shows that it works.
    pub fn set_muted(&mut self, muted: bool) {
        self.remember(|settings| settings.muted = muted);
        self.sound(vec![Signal::Turn]);
    }
}
