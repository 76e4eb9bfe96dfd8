//! From a new connection to a place at a table.

use yosumi_protocol::{
    Found, GameKind, Name, Notice, Refusal, Search, TableChoice, TableId, TableSummary, Wish,
};

use super::{
    ConnectionId, Effect, Host, Origin, Template,
    table::{Member, Table, require},
    vetting::Applicant,
};
use crate::keys::PasswordSecret;

const MAX_TABLES: usize = 5_000;
/// So that the list fits in a frame, whatever the names.
const MAX_LISTED: usize = 40;

/// Where a `Join` leads.
enum Destination {
    Table(TableId),
    /// One like the host's others.
    New(Option<Name>),
    /// One of the visitor's own making.
    Own(Template),
    Hall,
}

impl Host {
    /// A link to one of a club's tables leads to no other.
    fn open_tables(&self, invited_to: Option<PasswordSecret>) -> impl Iterator<Item = &Table> {
        let open = self.tables.values().filter(|table| !table.is_done());
        open.filter(move |table| invited_to.is_none() || table.password() == invited_to)
    }

    /// Those with room first, and then the oldest.
    pub(super) fn list_tables(&self, invited_to: Option<PasswordSecret>) -> Vec<TableSummary> {
        let mut open: Vec<&Table> = self.open_tables(invited_to).collect();
        open.sort_by_key(|table| (table.vacancies() == 0, table.number()));
        open.into_iter().take(MAX_LISTED).map(Table::summary).collect()
    }

    pub(super) fn find_seats(&self, searches: &[Search]) -> Vec<Found> {
        let find = |search @ &Search { key, table }: &Search| {
            if let Some(hall) = &self.hall {
                return hall.find(search);
            }
            let table = match table {
                Some(id) => self.tables.get(&id)?,
                None => self.tables.values().find(|table| table.has_seat_for(key))?,
            };
            Some(Found { key, table: table.id(), mandate: table.mandate() })
        };
        searches.iter().take(Search::MAX).filter_map(find).collect()
    }

    pub(super) fn admit(
        &mut self,
        id: ConnectionId,
        applicant: Box<Applicant>,
    ) -> Result<(), Refusal> {
        let connection = self.connections.get(id).ok_or(Refusal::BadProof)?;
        let (origin, games) = (connection.origin, connection.games.clone());
        let invited_to = self.invited_to(id);
        let destination = self.destination(&applicant, invited_to);
        let password = match &destination {
            Ok(Destination::Table(table)) => self.tables[table].password(),
            _ => None,
        };
        let Some(applicant) = self.challenge(id, applicant, password) else { return Ok(()) };
        let join = &applicant.join;
        if applicant.poses && !matches!(join.wish, Wish::Watch(_)) {
            return Err(Refusal::NameOfAccount);
        }
        let newcomer = (!matches!(join.wish, Wish::Return(_))).then(|| join.name.clone());
        let destination = destination?;
        self.kind_at(&destination).map_or(Ok(()), |kind| games.require(kind))?;
        let table = match destination {
            Destination::Hall => None,
            Destination::Table(table) => Some(table),
            Destination::New(name) => Some(self.open_from_template(name).ok_or(Refusal::Full)?),
            Destination::Own(template) => {
                self.tell_link(id, template.password);
                Some(self.open_named(template, Some(join.name.clone())))
            }
        };
        match table {
            Some(table) => self.lead_to(table, id, origin, *applicant)?,
            None => self.enter_hall(id, origin, *applicant)?,
        }
        newcomer.inspect(|name| self.announce_if_invited(id, name));
        Ok(())
    }

    fn kind_at(&self, destination: &Destination) -> Option<GameKind> {
        match destination {
            Destination::Table(table) => Some(self.tables[table].summary().kind),
            Destination::New(_) => Some(self.template.as_ref()?.game.kind()),
            Destination::Own(template) => Some(template.game.kind()),
            Destination::Hall => Some(self.hall.as_ref()?.kind()),
        }
    }

    pub(super) fn lead_to(
        &mut self,
        table: TableId,
        id: ConnectionId,
        origin: Origin,
        applicant: Applicant,
    ) -> Result<(), Refusal> {
        self.tell_guard(table, id);
        self.tell_password(table, id, &applicant.join);
        let member = Member::new(id, origin, &applicant);
        self.with_table(table, |table, shared| table.admit(member, applicant, shared))
            .unwrap_or(Err(Refusal::NoSuchTable))?;
        self.connections.admit(id, Some(table));
        Ok(())
    }

    fn destination(
        &self,
        Applicant { join, account, .. }: &Applicant,
        invited_to: Option<PasswordSecret>,
    ) -> Result<Destination, Refusal> {
        let open = || self.open_tables(invited_to);
        let (choice, to_play) = match &join.wish {
            _ if self.hall.is_some() => return Ok(Destination::Hall),
            Wish::Return(id) => (&TableChoice::Id(*id), true),
            Wish::Play { table, .. } => (table, true),
            Wish::Watch(table) => (table, false),
            Wish::Open(_) if !self.visitors_open => return Err(Refusal::Unsupported),
            // An owner whose link broke in the lobby asks again, and their friends are still there.
            Wish::Open(wish) => match open().find(|table| table.is_owned_by(join.key)) {
                Some(table) => return Ok(Destination::Table(table.id())),
                None => {
                    return self
                        .check_room()
                        .and(Template::try_from(&**wish).map(Destination::Own));
                }
            },
        };
        let found = match choice {
            TableChoice::Id(id) => self.tables.get(id),
            TableChoice::Named(name) => {
                // A club's tables have their owners' names, which come again.
                let named = open().filter(|table| table.is_named(name));
                named.max_by_key(|table| (table.vacancies() > 0, table.number()))
            }
            TableChoice::Any if to_play => {
                let with_room = || open().filter(|table| table.has_room_for(&join.name));
                let theirs = account.and_then(|account| open().find(|table| table.misses(account)));
                theirs.or_else(|| with_room().min_by_key(|table| table.number()))
            }
            TableChoice::Any => open().min_by_key(|table| (!table.is_playing(), table.number())),
        };
        let can_open = self.template.is_some() && self.shared.may_start_game();
        match (found, choice) {
            (Some(table), _) => Ok(Destination::Table(table.id())),
            (None, TableChoice::Id(_)) => Err(Refusal::NoSuchTable),
            // Tables of computer players alone open by themselves, and have no room.
            _ if can_open && self.plays_by_itself() => Err(Refusal::Full),
            (None, TableChoice::Named(name)) if can_open => {
                self.check_room().map(|()| Destination::New(Some(name.clone())))
            }
            (None, TableChoice::Any) if can_open => {
                self.check_room().map(|()| Destination::New(None))
            }
            (None, TableChoice::Any) if self.visitors_open => Err(Refusal::NoOpenTable),
            // The table will say why it has no room.
            (None, TableChoice::Any) => {
                let oldest = open().min_by_key(|table| table.number());
                oldest.map(|table| Destination::Table(table.id())).ok_or(Refusal::Full)
            }
            (None, TableChoice::Named(_)) => Err(Refusal::NoSuchTable),
        }
    }

    /// For one more table.
    fn check_room(&self) -> Result<(), Refusal> {
        require(self.tables.len() < MAX_TABLES, Refusal::Busy)?;
        require(self.shared.disk_trouble.is_none(), Refusal::DiskTrouble)
    }

    /// A connection gets one try.
    pub(super) fn conclude_join(&mut self, id: ConnectionId, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.shared.send(id, Notice::Refused((None, refusal)));
            self.shared.emit(Effect::Close(id));
        }
    }
}
