//! What a client keeps on disk: its ticket, and its copy of the record.

use tokio::sync::mpsc;
use yosumi_protocol::{MoveTimes, PublicKey, TableState};

use crate::{
    app::disk_worker::{DiskTask, DiskWorker},
    client::{Event, Ticket},
    i18n::{Message, msg},
    record::{self, RecordFile},
    store::{DataDir, Kept, TicketFile, keep_record, set_version_aside},
};

pub(super) struct SeatFiles {
    data: DataDir,
    ticket: Option<TicketFile>,
    copier: DiskWorker<Job>,
}

impl SeatFiles {
    pub fn new(data: &DataDir, news: mpsc::Sender<Event>) -> Result<Self, Message> {
        let copying = Copying { data: data.clone(), unwritten: Vec::new(), news };
        Ok(Self { data: data.clone(), ticket: None, copier: DiskWorker::start("record", copying)? })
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

    /// A finished record is written at once, and tried again in the background if that fails.
    pub fn keep_record(&self, file: RecordFile) -> Result<Kept, Message> {
        keep_record(&self.data, &file).inspect_err(|_| self.copier.give(Job::File(file, None)))
    }

    /// In the background, so that no move waits for it.
    pub fn keep_record_so_far(&self, state: Box<TableState>, times: MoveTimes) {
        self.copier.give(Job::Of(state, times));
    }

    /// After the stages that are still to be written, and before those of the next version.
    pub fn set_version_aside(&self, file: RecordFile, name: String) {
        self.copier.give(Job::File(file, Some(name)));
    }
}

enum Job {
    /// With the name to set it aside under, if it is given up.
    File(RecordFile, Option<String>),
    /// A game under way.
    Of(Box<TableState>, MoveTimes),
}

struct Copying {
    data: DataDir,
    /// In order: the latest stage of each record, and the versions to set aside.
    unwritten: Vec<(RecordFile, Option<String>)>,
    news: mpsc::Sender<Event>,
}

impl DiskTask for Copying {
    type Job = Job;

    fn run(&mut self, jobs: Vec<Job>) -> bool {
        let files = jobs.into_iter().filter_map(|job| match job {
            Job::File(file, aside) => Some((file, aside)),
            Job::Of(state, times) => Some((record::with_times(&state, &times)?, None)),
        });
        for (file, aside) in files {
            self.unwritten.retain(|(earlier, aside)| aside.is_some() || earlier.name != file.name);
            self.unwritten.push((file, aside));
        }
        self.unwritten.retain(|(file, aside)| {
            let outcome = match aside {
                Some(name) => set_version_aside(&self.data, file, name),
                None => keep_record(&self.data, file),
            };
            let has_failed = outcome.is_err();
            let news =
                outcome.map_or_else(|it| Some(Event::Warning(it)), |it| it.note.map(Event::Note));
            news.map(|news| self.news.try_send(news));
            has_failed
        });
        self.unwritten.is_empty()
    }

    fn finish(self) {}
}
