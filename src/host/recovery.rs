//! What a host does for players who were away, and for a game that it has from a file.

use yosumi_protocol::{FinalRecord, Join, Notice, RecordKey, TableId, Wish};

use super::{ConnectionId, Effect, Host};
use crate::record::Record;

impl Host {
    /// `None` if the connection asks again before it has its answer, which bounds the disk's queue.
    pub(super) fn find_record(&mut self, id: ConnectionId, mut keys: Vec<RecordKey>) -> Option<()> {
        keys.truncate(RecordKey::MAX);
        self.awaiting_record.insert(id).then(|| self.shared.emit(Effect::FindRecord(id, keys)))
    }

    pub(super) fn record_found(&mut self, id: ConnectionId, found: Option<Box<FinalRecord>>) {
        self.awaiting_record.remove(&id);
        if self.connections.get(id).is_some() {
            self.shared.send(id, Notice::FinalRecord(found));
        }
    }

    /// A player returns by their key, so they may never have known a password that was set since.
    /// Without it, the table would be open to all once they had taken it over.
    pub(super) fn tell_password(&mut self, table: TableId, id: ConnectionId, join: &Join) {
        let table = self.tables.get(&table).filter(|table| table.has_seat_for(join.key));
        if let (Wish::Return(_), Some(secret)) = (&join.wish, table.and_then(|it| it.password())) {
            self.shared.send(id, Notice::TablePassword(secret.0));
        }
    }

    /// For a table that has just been restored: play will go on from the end of this record, if no
    /// returning player brings a state that is as far on.
    pub fn catch_up_with(&mut self, table: TableId, record: Record) {
        self.with_table(table, |table, _| table.catch_up_with(record));
    }
}
