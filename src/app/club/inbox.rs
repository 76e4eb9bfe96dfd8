//! A database worker's waiting work. A game's needs come before the club's service's, and both are bounded.

use std::{
    collections::{BTreeSet, VecDeque},
    mem,
    sync::{Condvar, Mutex, PoisonError},
    time::Duration,
};

use yosumi_protocol::{
    Message as _,
    club::{ClubRefusal, ClubReply},
};

use super::{DatabaseJob, DatabaseReply};
use crate::{club::Finding, sync::lock};

const MAX_QUERIES: usize = 4096;
const MAX_REQUESTS: usize = 256;
/// A client waits for each reply, so only a flood has more than one waiting.
const MAX_REQUESTS_EACH: usize = 4;

pub(super) enum Work {
    Job(DatabaseJob),
    /// Replies to jobs for which there was no room.
    TurnAway(Vec<DatabaseReply>),
    /// With the queries that were still waiting.
    Finish(Vec<DatabaseJob>),
}

#[derive(Default)]
pub(super) struct Inbox {
    queues: Mutex<Queues>,
    arrived: Condvar,
}

/// The sets and `unrun` hold a number for each connection or table, which the host bounds.
#[derive(Default)]
struct Queues {
    has_results: bool,
    queries: VecDeque<DatabaseJob>,
    requests: VecDeque<(u64, DatabaseJob)>,
    gone: BTreeSet<u64>,
    unrun: Vec<u64>,
    unanswered: BTreeSet<u64>,
    is_closed: bool,
}

impl Inbox {
    pub fn put(&self, job: DatabaseJob) {
        lock(&self.queues).put(job);
        self.arrived.notify_one();
    }

    pub fn close(&self) {
        lock(&self.queues).is_closed = true;
        self.arrived.notify_one();
    }

    /// `None` if there was nothing to do in that time.
    pub fn take(&self, patience: Duration) -> Option<Work> {
        let mut work = None;
        let waited = self.arrived.wait_timeout_while(lock(&self.queues), patience, |queues| {
            work = queues.take();
            work.is_none()
        });
        drop(waited.unwrap_or_else(PoisonError::into_inner));
        work
    }
}

impl Queues {
    fn put(&mut self, job: DatabaseJob) {
        match job {
            DatabaseJob::EnterResults => self.has_results = true,
            DatabaseJob::ClubQuery(id, _) if self.queries.len() >= MAX_QUERIES => {
                self.unrun.push(id)
            }
            DatabaseJob::ClubQuery(..) => self.queries.push_back(job),
            DatabaseJob::Request { connection, .. } => {
                let its_own = self.requests.iter().filter(|(of, _)| *of == connection).count();
                if its_own < MAX_REQUESTS_EACH && self.requests.len() < MAX_REQUESTS {
                    self.requests.push_back((connection, job));
                } else {
                    self.unanswered.insert(connection);
                }
            }
            DatabaseJob::Gone(connection) => {
                self.requests.retain(|(of, _)| *of != connection);
                self.unanswered.remove(&connection);
                self.gone.insert(connection);
            }
        }
    }

    fn take(&mut self) -> Option<Work> {
        if self.is_closed {
            return Some(Work::Finish(self.queries.drain(..).collect()));
        }
        if !self.unrun.is_empty() || !self.unanswered.is_empty() {
            let busy = || ClubReply::Refused(ClubRefusal::Busy).to_frame();
            let outages =
                self.unrun.drain(..).map(|id| DatabaseReply::Finding(id, Finding::Outage));
            let refusals = (mem::take(&mut self.unanswered).into_iter())
                .flat_map(|it| [DatabaseReply::Frame(it, busy()), DatabaseReply::Close(it)]);
            return Some(Work::TurnAway(outages.chain(refusals).collect()));
        }
        let job = (self.gone.pop_first().map(DatabaseJob::Gone))
            .or_else(|| self.queries.pop_front())
            .or_else(|| mem::take(&mut self.has_results).then_some(DatabaseJob::EnterResults))
            .or_else(|| self.requests.pop_front().map(|(_, request)| request));
        job.map(Work::Job)
    }
}
