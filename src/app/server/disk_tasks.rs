//! The host's disk work, each kind on a thread of its own so that no network thread waits for it.

use std::{io, path::PathBuf, sync::Arc};

use tokio::sync::mpsc;
use yosumi_protocol::{Label, PublicKey, RecordKey, TableId};

use super::{Reports, ServerEvent};
use crate::{
    app::disk_worker::DiskTask,
    host::{ConnectionId, GameToStore, Input, SavedTable, WriteId},
    i18n::msg,
    store::{
        DataDir, Kept, events::EventLog, find_final, journal::Journal, keep_hosted, keep_result,
    },
    tournament::Entry,
};

#[allow(clippy::large_enum_variant, reason = "nearly every one is a table")]
pub(super) enum Write {
    Table(TableId, Option<SavedTable>),
    Log(Vec<Entry>),
}

pub(super) struct Journalling {
    pub journal: Journal,
    pub event_log: Option<EventLog>,
    /// They wait for the event's log, which must have a table's result before the table goes.
    pub held_back: Vec<(TableId, Option<SavedTable>)>,
    pub host: mpsc::Sender<Input>,
    pub reports: Arc<Reports>,
    pub latest: WriteId,
    pub is_failing: bool,
}

impl Journalling {
    fn write(&mut self, entries: &[Entry]) -> Result<(), (PathBuf, io::Error)> {
        if let Some(log) =
            self.event_log.as_mut().filter(|_| !entries.is_empty() || self.is_failing)
        {
            log.append(entries).map_err(|cause| (log.path().to_owned(), cause))?;
        }
        if self.held_back.is_empty() && !self.is_failing {
            return Ok(());
        }
        let written = self.journal.write(self.held_back.drain(..));
        written.map_err(|cause| (self.journal.path().to_owned(), cause))
    }
}

impl DiskTask for Journalling {
    type Job = (WriteId, Write);

    fn run(&mut self, jobs: Vec<Self::Job>) -> bool {
        self.latest = jobs.last().map_or(self.latest, |(write, ..)| *write);
        let mut entries = Vec::new();
        for (_, write) in jobs {
            match write {
                Write::Table(table, saved) => self.held_back.push((table, saved)),
                Write::Log(more) => entries.extend(more),
            }
        }
        let outcome = self.write(&entries);
        if let (Err((path, cause)), false) = (&outcome, self.is_failing) {
            self.reports.warn(msg!("journal-failing", path = path, cause = cause));
        }
        self.is_failing = outcome.is_err();
        let _ = self.host.blocking_send(match outcome {
            Ok(()) => Input::Synced(self.latest),
            // The kind alone, because the full text would show everyone the host's paths.
            Err((_, cause)) => Input::WriteFailed(Label::clean(&cause.kind().to_string())),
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
    pub failed: Vec<GameToStore>,
    /// The host's own.
    pub key: PublicKey,
}

impl DiskTask for Recording {
    type Job = GameToStore;

    fn run(&mut self, jobs: Vec<Self::Job>) -> bool {
        let retries = std::mem::take(&mut self.failed);
        let first_new = retries.len();
        for (index, stored) in retries.into_iter().chain(jobs).enumerate() {
            let result = stored.result.iter().try_for_each(|it| keep_result(&self.data, it));
            match result.and_then(|()| keep_hosted(&self.data, self.key, &stored)) {
                Ok(Kept { path, note, .. }) => {
                    note.into_iter().for_each(|note| self.reports.warn(note));
                    if stored.record.finished {
                        self.reports.push(ServerEvent::Record(path));
                    }
                    let _ = self.host.blocking_send(Input::RecordKept(stored.table, stored.game));
                }
                Err(cause) => {
                    if index >= first_new {
                        self.reports.warn(cause);
                    }
                    self.failed.push(stored);
                }
            }
        }
        self.failed.is_empty()
    }

    /// What is left is still in the journal, and is written when the host resumes.
    fn finish(self) {}
}

/// Answers a connection's `FindRecord`.
pub(super) fn find_record(
    data: &DataDir,
    asker: ConnectionId,
    keys: &[RecordKey],
    host: &mpsc::Sender<Input>,
) {
    let _ = host.blocking_send(Input::RecordFound(asker, find_final(data, keys).map(Box::new)));
}
