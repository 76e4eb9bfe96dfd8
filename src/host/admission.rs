//! From a new connection to a place at a table.

use yosumi_protocol::{
    Found, Join, Name, Notice, Refusal, Search, TableChoice, TableId, TableSummary, Wish,
};

use super::{
    ConnectionId, Effect, Host, Origin,
    connections::Challenge,
    table::{Member, Table},
};
use crate::keys::{Exchange, PasswordSecret, Side, Statement};

const MAX_TABLES: usize = 5_000;
/// So that the list fits in a frame, whatever the names.
const MAX_LISTED: usize = 40;
const MAX_SEARCHES: usize = 32;

/// Where a `Join` leads.
enum Destination {
    Table(TableId),
    New(Option<Name>),
}

impl Host {
    /// Those with room first, and then the oldest.
    pub(super) fn list_tables(&self) -> Vec<TableSummary> {
        let mut open: Vec<&Table> = self.tables.values().filter(|table| !table.is_done()).collect();
        open.sort_by_key(|table| (table.vacancies() == 0, table.number()));
        open.into_iter().take(MAX_LISTED).map(Table::summary).collect()
    }

    pub(super) fn find_seats(&self, searches: &[Search]) -> Vec<Found> {
        let find = |&Search { key, table }: &Search| {
            let table = match table {
                Some(id) => self.tables.get(&id)?,
                None => self.tables.values().find(|table| table.has_seat_for(key))?,
            };
            Some(Found { key, table: table.id(), mandate: table.mandate() })
        };
        searches.iter().take(MAX_SEARCHES).filter_map(find).collect()
    }

    /// `known` is the password that this connection has proved, if any.
    pub(super) fn admit(
        &mut self,
        id: ConnectionId,
        join: Box<Join>,
        known: Option<PasswordSecret>,
    ) -> Result<(), Refusal> {
        let connection = self.connections.get(id).ok_or(Refusal::BadProof)?;
        let (origin, channel) = (connection.origin, connection.channel.ok_or(Refusal::BadProof)?);
        if !Statement::Joining(channel).is_signed_by(join.key, join.proof) {
            return Err(Refusal::BadProof);
        }
        let destination = self.destination(&join)?;
        let password = match &destination {
            // A seat's key is proof enough.
            _ if origin == Origin::Local || matches!(join.wish, Wish::Return(_)) => None,
            Destination::Table(table) => self.tables[table].password(),
            Destination::New(_) => self.template.as_ref().and_then(|template| template.password),
        };
        if let Some(secret) = password.filter(|&secret| known != Some(secret)) {
            if let Some(connection) = self.connections.get(id) {
                connection.challenge = Some(Challenge { join, secret, proofs: None });
            }
            self.shared.send(id, Notice::PasswordNeeded(()));
            return Ok(());
        }
        let table_id = match destination {
            Destination::Table(table) => table,
            Destination::New(name) => self.open_from_template(name).ok_or(Refusal::Full)?,
        };
        let member = Member::new(id, origin, &join);
        self.with_table(table_id, |table, shared| table.admit(member, *join, shared))
            .unwrap_or(Err(Refusal::NoSuchTable))?;
        self.connections.admit(id, table_id);
        Ok(())
    }

    fn destination(&self, join: &Join) -> Result<Destination, Refusal> {
        let (choice, to_play) = match &join.wish {
            Wish::Return(id) => (&TableChoice::Id(*id), true),
            Wish::Play { table, .. } => (table, true),
            Wish::Watch(table) => (table, false),
            Wish::Open(_) => return Err(Refusal::Unsupported),
        };
        let open = || self.tables.values().filter(|table| !table.is_done());
        let found = match choice {
            TableChoice::Id(id) => self.tables.get(id),
            TableChoice::Named(name) => open().find(|table| table.is_named(name)),
            TableChoice::Any if to_play => {
                open().filter(|table| table.has_room_for(&join.name)).min_by_key(|t| t.number())
            }
            TableChoice::Any => open().min_by_key(|table| (!table.is_playing(), table.number())),
        };
        let can_open = self.template.is_some() && self.shared.may_start_game();
        match (found, choice) {
            (Some(table), _) => Ok(Destination::Table(table.id())),
            (None, TableChoice::Id(_)) => Err(Refusal::NoSuchTable),
            _ if can_open && self.tables.len() >= MAX_TABLES => Err(Refusal::Busy),
            _ if can_open && self.shared.disk_trouble.is_some() => Err(Refusal::DiskTrouble),
            // Tables of computer players alone open by themselves, and have no room.
            _ if can_open && self.plays_by_itself() => Err(Refusal::Full),
            (None, TableChoice::Named(name)) if can_open => {
                Ok(Destination::New(Some(name.clone())))
            }
            (None, TableChoice::Any) if can_open => Ok(Destination::New(None)),
            // The table will say why it has no room.
            (None, TableChoice::Any) => {
                let oldest = open().min_by_key(|table| table.number());
                oldest.map(|table| Destination::Table(table.id())).ok_or(Refusal::Full)
            }
            (None, TableChoice::Named(_)) => Err(Refusal::NoSuchTable),
        }
    }

    pub(super) fn start_password(&mut self, id: ConnectionId, theirs: &[u8]) -> Option<()> {
        let connection = self.connections.get(id)?;
        let challenge = connection.challenge.as_mut().filter(|it| it.proofs.is_none())?;
        let random = &mut self.shared.secret_random;
        let (exchange, ours) =
            Exchange::start(Side::Host, challenge.secret, connection.channel?, random);
        challenge.proofs = Some(exchange.finish(theirs)?);
        self.shared.send(id, Notice::PasswordReply(ours));
        Some(())
    }

    /// The client confirms first, so every guess is counted before the guesser learns of it.
    pub(super) fn check_password(&mut self, id: ConnectionId, proof: &[u8; 32]) -> Option<()> {
        let connection = self.connections.get(id)?;
        let Challenge { join, secret, proofs } = connection.challenge.take()?;
        let (proofs, origin, now) = (proofs?, connection.origin, self.shared.now.moment);
        let wait = self.guesses.wait(origin, now);
        let outcome = if !wait.is_zero() {
            Err(Refusal::TooManyGuesses { wait_seconds: wait.as_secs_f32().ceil() as u32 })
        } else if proofs.confirms(Side::Client, proof) {
            self.shared.send(id, Notice::PasswordAccepted(proofs.of(Side::Host)));
            self.admit(id, join, Some(secret))
        } else {
            self.guesses.count_wrong(origin, now);
            Err(Refusal::WrongPassword)
        };
        self.conclude_join(id, outcome);
        Some(())
    }

    /// A connection gets one try.
    pub(super) fn conclude_join(&mut self, id: ConnectionId, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.shared.send(id, Notice::Refused((None, refusal)));
            self.shared.emit(Effect::Close(id));
        }
    }
}
