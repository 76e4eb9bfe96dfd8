//! What a client keeps on disk: its ticket, and its copy of the record.

use std::{collections::BTreeMap, fs::File, path::PathBuf};

use tokio::sync::mpsc;
use yosumi_protocol::{PublicKey, TableState};

use crate::{
    app::keeper::{Chore, Keeper},
    client::Ticket,
    i18n::{Message, msg},
    record::{self, RecordFile},
    store::{DataDir, TicketFile, keep_record},
};

pub(super) struct SeatFiles {
    data: DataDir,
    ticket: Option<TicketFile>,
    copier: Keeper<Job>,
}

impl SeatFiles {
    pub fn new(data: &DataDir, warnings: mpsc::Sender<Message>) -> Result<Self, Message> {
        let copying = Copying { data: data.clone(), unwritten: BTreeMap::new(), warnings };
        Ok(Self { data: data.clone(), ticket: None, copier: Keeper::start("record", copying)? })
    }

    pub fn claim(&mut self, key: PublicKey) -> Option<Ticket> {
        let (file, ticket) = TicketFile::claim(&self.data, key)?;
        self.ticket = Some(file);
        Some(ticket)
    }

    pub fn save_ticket(&mut self, ticket: &Ticket) -> Result<(), Message> {
        let file = match self.ticket.take() {
            Some(file) => Ok(file),
            None => TicketFile::create(&self.data, ticket.identity.public()),
        };
        let saved = file.and_then(|file| self.ticket.insert(file).save(ticket));
        saved.map_err(|cause| msg!("warning-ticket", path = self.data.root(), cause = cause))
    }

    pub fn discard_ticket(&mut self) {
        if let Some(file) = self.ticket.take() {
            file.discard();
        }
    }

    /// A finished record is written at once, and the outcome returned.
    pub fn keep_record(&self, file: RecordFile) -> Option<Result<PathBuf, Message>> {
        let outcome = file.finished.then(|| keep_record(&self.data, &file));
        if !matches!(outcome, Some(Ok(_))) {
            self.copier.give(Job::File(file));
        }
        outcome
    }

    /// In the background, so that no move waits for this machine's disk.
    pub fn keep_record_so_far(&self, state: Box<TableState>) {
        self.copier.give(Job::Of(state, self.ticket.as_ref().map(|it| it.path().to_owned())));
    }
}

enum Job {
    File(RecordFile),
    /// A game under way, and the ticket to sync with its record.
    Of(Box<TableState>, Option<PathBuf>),
}

struct Copying {
    data: DataDir,
    /// The latest stage of each record, by name.
    unwritten: BTreeMap<String, RecordFile>,
    warnings: mpsc::Sender<Message>,
}

impl Chore for Copying {
    type Job = Job;

    fn run(&mut self, jobs: Vec<Job>) -> bool {
        let mut ticket = None;
        let files = jobs.into_iter().filter_map(|job| match job {
            Job::File(file) => Some(file),
            Job::Of(state, with) => {
                ticket = with;
                record::of_table(&state)
            }
        });
        self.unwritten.extend(files.map(|file| (file.name.clone(), file)));
        self.unwritten.retain(|_, file| {
            let failure = keep_record(&self.data, file).err();
            failure.map(|warning| self.warnings.try_send(warning)).is_some()
        });
        if let Some(Ok(ticket)) = ticket.map(|path| File::options().append(true).open(path)) {
            // A disk that fails this has just failed the record too, and that is reported.
            let _ = ticket.sync_data();
        }
        self.unwritten.is_empty()
    }

    fn finish(self) {}
}
