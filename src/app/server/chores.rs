//! The host's disk work, each kind on a thread of its own so that no network thread waits for it.

use std::sync::Arc;

use tokio::sync::mpsc;
use yosumi_protocol::{Label, TableId};

use super::{Reports, ServerEvent};
use crate::{
    app::keeper::Chore,
    host::{Input, Keepsake, SavedTable, WriteId},
    i18n::msg,
    store::{DataDir, journal::Journal, keep_record},
};

pub(super) struct Journalling {
    pub journal: Journal,
    pub host: mpsc::Sender<Input>,
    pub reports: Arc<Reports>,
    pub latest: WriteId,
    pub is_failing: bool,
}

impl Chore for Journalling {
    type Job = (WriteId, TableId, Option<SavedTable>);

    fn run(&mut self, jobs: Vec<Self::Job>) -> bool {
        self.latest = jobs.last().map_or(self.latest, |(write, ..)| *write);
        let outcome = self.journal.write(jobs.into_iter().map(|(_, table, saved)| (table, saved)));
        if let (Err(cause), false) = (&outcome, self.is_failing) {
            self.reports.warn(msg!("journal-failing", path = self.journal.path(), cause = cause));
        }
        self.is_failing = outcome.is_err();
        let _ = self.host.blocking_send(match outcome {
            Ok(()) => Input::Synced(self.latest),
            // The kind alone, because the full text would show everyone the host's paths.
            Err(cause) => Input::WriteFailed(Label::clean(&cause.kind().to_string())),
        });
        !self.is_failing
    }

    fn finish(self) {
        self.journal.close();
    }
}

pub(super) struct Recording {
    pub data: DataDir,
    pub host: mpsc::Sender<Input>,
    pub reports: Arc<Reports>,
    pub failed: Vec<Box<Keepsake>>,
}

impl Chore for Recording {
    type Job = Box<Keepsake>;

    fn run(&mut self, jobs: Vec<Self::Job>) -> bool {
        let retries = std::mem::take(&mut self.failed);
        let first_new = retries.len();
        for (index, keepsake) in retries.into_iter().chain(jobs).enumerate() {
            match keep_record(&self.data, &keepsake.record) {
                Ok(path) => {
                    if keepsake.record.finished {
                        self.reports.push(ServerEvent::Record(path));
                    }
                    let _ = self.host.blocking_send(Input::RecordKept(keepsake.table, keepsake.game));
                }
                Err(cause) => {
                    if index >= first_new {
                        self.reports.warn(cause);
                    }
                    self.failed.push(keepsake);
                }
            }
        }
        self.failed.is_empty()
    }

    /// What is left is still in the journal, and is written when the host resumes.
    fn finish(self) {}
}
