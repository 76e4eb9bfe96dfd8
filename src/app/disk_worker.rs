//! A thread for disk work that must get done, however long the disk says no.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread::JoinHandle,
    time::Duration,
};

use super::system::spawn;
use crate::i18n::Message;

const RETRY: Duration = Duration::from_secs(1);

/// Work that can be done a batch at a time.
pub(super) trait DiskTask: Send + 'static {
    type Job: Send + 'static;

    /// Returns `false` if some of the work is left, to be called again soon with no new jobs.
    fn run(&mut self, jobs: Vec<Self::Job>) -> bool;

    fn finish(self);
}

/// Dropping it waits for the jobs given so far to be tried.
///
/// The queue has no bound of its own. The cores bound it: a host accepts nothing while its journal
/// lags, and a client's jobs are for the moves of a game.
pub(super) struct DiskWorker<Job> {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl<Job: Send + 'static> DiskWorker<Job> {
    pub fn start(name: &str, mut task: impl DiskTask<Job = Job>) -> Result<Self, Message> {
        let (jobs, queue) = mpsc::channel();
        let thread = spawn(name, move || {
            let mut is_done = true;
            loop {
                let first = match is_done {
                    true => queue.recv().map_err(RecvTimeoutError::from),
                    false => queue.recv_timeout(RETRY),
                };
                if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                    return task.finish();
                }
                is_done = task.run(first.into_iter().chain(queue.try_iter()).collect());
            }
        })?;
        Ok(Self { jobs: Some(jobs), thread: Some(thread) })
    }

    pub fn give(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
    }
}

impl<Job> Drop for DiskWorker<Job> {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}
