//! What a client keeps on disk: its ticket, and its copy of the record.

use std::{collections::BTreeMap, fs::File, path::PathBuf};

use tokio::sync::mpsc;
use yosumi_protocol::PublicKey;

use crate::{
    app::keeper::{Chore, Keeper},
    client::Ticket,
    i18n::{Message, msg},
    record::RecordFile,
    store::{DataDir, TicketFile, keep_record},
};

pub(super) struct SeatFiles {
    data: DataDir,
    ticket: Option<TicketFile>,
    copier: Keeper<(RecordFile, Option<PathBuf>)>,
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

    /// A finished record is written at once, and the outcome returned. The record of a game under
    /// way is written in the background, so that no move waits for this machine's disk.
    pub fn keep_record(&self, file: RecordFile) -> Option<Result<PathBuf, Message>> {
        let outcome = file.finished.then(|| keep_record(&self.data, &file));
        if !matches!(outcome, Some(Ok(_))) {
            self.copier.give((file, self.ticket.as_ref().map(|ticket| ticket.path().to_owned())));
        }
        outcome
    }
}

struct Copying {
    data: DataDir,
    /// The latest stage of each record, by name.
    unwritten: BTreeMap<String, RecordFile>,
    warnings: mpsc::Sender<Message>,
}

impl Chore for Copying {
    /// A record, and a ticket to sync with it.
    type Job = (RecordFile, Option<PathBuf>);

    fn run(&mut self, jobs: Vec<Self::Job>) -> bool {
        let ticket = jobs.last().and_then(|(_, ticket)| ticket.clone());
        self.unwritten.extend(jobs.into_iter().map(|(file, _)| (file.name.clone(), file)));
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
