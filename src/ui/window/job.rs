//! Slow work on another thread, so that the window stays alive.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
};

use crate::app::Wake;

/// The worker's side of a job.
pub struct Watch {
    pub cancel: AtomicBool,
    done: AtomicUsize,
    total: AtomicUsize,
    wake: Wake,
}

impl Watch {
    pub fn report(&self, done: usize, total: usize) {
        self.total.store(total, Relaxed);
        self.done.store(done, Relaxed);
        (self.wake)();
    }
}

/// It is cancelled when dropped.
pub struct Job<T> {
    watch: Arc<Watch>,
    outcome: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(wake: &Wake, work: impl FnOnce(&Watch) -> T + Send + 'static) -> Self {
        let (cancel, done, total) = Default::default();
        let watch = Arc::new(Watch { cancel, done, total, wake: Arc::clone(wake) });
        let ((sender, outcome), theirs) = (mpsc::channel(), Arc::clone(&watch));
        thread::spawn(move || {
            if sender.send(work(&theirs)).is_ok() {
                (theirs.wake)();
            }
        });
        Self { watch, outcome }
    }
}

impl<T> Job<T> {
    /// How much is done, and of how much.
    pub fn progress(&self) -> (usize, usize) {
        (self.watch.done.load(Relaxed), self.watch.total.load(Relaxed))
    }

    /// The outcome, once.
    pub fn poll(&self) -> Option<T> {
        self.outcome.try_recv().ok()
    }

    pub fn cancel(&self) {
        self.watch.cancel.store(true, Relaxed);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
