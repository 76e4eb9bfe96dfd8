//! An event's mirror has a thread of its own, so that a slow or missing stick holds up no game.

use std::{
    sync::{Arc, mpsc},
    thread::JoinHandle,
    time::Duration,
};

use crate::{
    app::{server::Reports, system::spawn},
    i18n::{Message, msg},
    store::events::Mirror,
};

const INTERVAL: Duration = Duration::from_millis(500);

/// Dropping it makes a last copy.
pub(in crate::app::server) struct Mirroring(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Mirroring {
    pub fn start(mut mirror: Mirror, reports: Arc<Reports>) -> Result<Self, Message> {
        let (stop, stopped) = mpsc::channel();
        let thread = spawn("mirror", move || {
            let (mut was_current, mut goes_on) = (true, true);
            loop {
                let (outcome, path) = (mirror.update(), mirror.path());
                if std::mem::replace(&mut was_current, outcome.is_ok()) != outcome.is_ok() {
                    reports.warn(match outcome {
                        Ok(()) => msg!("mirror-current", path = path),
                        Err(cause) => msg!("mirror-failing", cause = cause),
                    });
                }
                if !goes_on {
                    break;
                }
                goes_on = stopped.recv_timeout(INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout);
            }
        })?;
        Ok(Self(Some((stop, thread))))
    }
}

impl Drop for Mirroring {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
