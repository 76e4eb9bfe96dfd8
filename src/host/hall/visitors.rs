//! The connections at a tournament, each led to the table where it belongs.

use yosumi_protocol::{
    Farewell, Found, Join, Name, Notice, PublicKey, Refusal, Search, TableChoice, TableId, Wish,
};

use super::{Digest, Hall};
use crate::{
    host::{
        ConnectionId, Host, Origin,
        table::{Departure, Table, require},
        vetting::Applicant,
    },
    keys::Checkpoint,
    tournament::EntrantId,
};

const MAX_SPECTATORS: usize = 150;

pub(super) struct Visitor {
    key: PublicKey,
    origin: Origin,
    applicant: Applicant,
    /// For a spectator, the table that they asked for, if any.
    watches: Option<Option<Name>>,
    /// They are told nothing until the log is durable to this length, and so has their entry.
    entered_at: usize,
    /// Whether this connection made their entry, and has yet to be offered a listed name for it.
    is_newcomer: bool,
    /// What they were last told, and the log's length then.
    told: Option<(usize, yosumi_protocol::Hall)>,
}

impl Visitor {
    pub fn has_been_told(&self) -> bool {
        self.told.is_some()
    }
}

impl Hall {
    pub fn has_entrant(&self, key: PublicKey) -> bool {
        self.event.entrant_with_key(key).is_some()
    }

    /// Whether the join asks for no name that the entrant does not have already.
    pub fn knows(&self, join: &Join) -> bool {
        self.has_entrant(join.key) && !self.event.takes_offer(join.key, &join.name)
    }

    /// An entrant's key finds the hall, whichever table it names. So does one whose entry has moved,
    /// to be told so.
    pub fn find(&self, &Search { key, table }: &Search) -> Option<Found> {
        let table = table.unwrap_or(TableId(self.event.setup().id));
        self.event.has_known(key).then_some(Found { key, table, mandate: None })
    }

    /// The entrants who are connected.
    pub(super) fn present(&self) -> impl Iterator<Item = EntrantId> {
        self.visitors.values().filter_map(|it| Some(self.told.entrant_with_key(it.key)?.id))
    }

    pub fn depart(&mut self, id: ConnectionId) {
        self.visitors.remove(&id);
    }
}

impl Host {
    pub(in crate::host) fn enter_hall(
        &mut self,
        id: ConnectionId,
        origin: Origin,
        applicant: Applicant,
    ) -> Result<(), Refusal> {
        let enter = |host: &mut Self, hall: &mut Hall| {
            let Applicant { join: Join { key, name, wish, .. }, account, .. } = &applicant;
            let is_newcomer = !hall.has_entrant(*key);
            let watches = match wish {
                Wish::Watch(choice) => Some(host.watched(hall, choice)?),
                Wish::Open(_) => return Err(Refusal::InTournament),
                Wish::Return(_) | Wish::Play { .. } => {
                    let can_enter = host.shared.disk_trouble.is_none() || hall.has_entrant(*key);
                    require(can_enter, Refusal::DiskTrouble)?;
                    let entries = hall.event.admit(name, *key, *account, host.shared.now.wall)?;
                    hall.log(entries, None, &mut host.shared);
                    None
                }
            };
            host.take_newer_game(hall, &applicant);
            let (key, entered_at) = (*key, hall.event.log().len());
            host.send_away(hall, Farewell::Replaced, |visitor| visitor.key == key);
            hall.visitors.insert(
                id,
                Visitor { key, origin, applicant, watches, entered_at, is_newcomer, told: None },
            );
            host.connections.admit(id, None);
            Ok(())
        };
        self.with_hall(enter).unwrap_or(Err(Refusal::NoSuchTable))
    }

    /// A spectator follows a table's number from round to round.
    fn watched(&self, hall: &Hall, choice: &TableChoice) -> Result<Option<Name>, Refusal> {
        let spectators = hall.visitors.values().filter(|visitor| visitor.watches.is_some());
        require(spectators.count() < MAX_SPECTATORS, Refusal::Busy)?;
        Ok(match choice {
            TableChoice::Any => None,
            TableChoice::Named(name) => Some(name.clone()),
            TableChoice::Id(id) => self.tables.get(id).map(|table| table.summary().name),
        })
    }

    pub(super) fn send_away(
        &mut self,
        hall: &mut Hall,
        why: Farewell,
        is_due: impl Fn(&Visitor) -> bool,
    ) {
        for (id, _) in hall.visitors.extract_if(.., |_, visitor| is_due(visitor)) {
            self.shared.send(id, Notice::Farewell(why));
            self.drop_connection(id, Departure::Dropped);
        }
    }

    pub(super) fn lead_visitors(&mut self, hall: &mut Hall) {
        // One that fell silent is dropped before its socket closes. Led back, it would hold its seat
        // for good.
        hall.visitors.retain(|&id, _| self.connections.get(id).is_some());
        let event = hall.told.clone();
        let is_durable = |visitor: &Visitor| visitor.entered_at <= event.log().len();
        // Their entry has moved to another machine.
        self.send_away(hall, Farewell::Removed, |it| {
            is_durable(it) && it.watches.is_none() && event.entrant_with_key(it.key).is_none()
        });
        let mut visitors = std::mem::take(&mut hall.visitors);
        for (&id, visitor) in visitors.iter_mut().filter(|(_, visitor)| is_durable(visitor)) {
            let entrant = event.entrant_with_key(visitor.key).filter(|_| visitor.watches.is_none());
            self.lead(hall, id, visitor, entrant.map(|entrant| entrant.id));
        }
        hall.visitors = visitors;
    }

    fn lead(
        &mut self,
        hall: &Hall,
        id: ConnectionId,
        visitor: &mut Visitor,
        entrant: Option<EntrantId>,
    ) {
        let is_new = visitor.told.is_none();
        // The news that the event is over sends a client home, so it comes last.
        if !hall.told.is_over() {
            self.tell_visitor(hall, id, visitor, entrant);
        }
        let is_wanted_later = is_new && self.lead_back(hall, id, visitor);
        let at = self.connections.get(id).and_then(|connection| connection.table());
        let at = at.and_then(|at| self.tables.get(&at)).filter(|table| table.has_member(id));
        let due = match (entrant, &visitor.watches) {
            (Some(entrant), _) => {
                let fixture = hall.told.seat_of(entrant).map(|(fixture, _)| fixture);
                let table = fixture.and_then(|it| self.tables.get(hall.fixtures.get(&it)?));
                table.filter(|table| table.has_seat_for(visitor.key))
            }
            _ if at.is_some_and(|table| !table.is_done()) => at,
            (None, name) => {
                let tables = hall.fixtures.values().filter_map(|id| self.tables.get(id));
                let name = name.as_ref().and_then(Option::as_ref);
                tables
                    .filter(|it| !it.is_done())
                    .find(|it| name.is_none_or(|name| it.is_named(name)))
            }
        };
        match (at.map(Table::id), due.map(Table::id)) {
            (at, Some(due)) if at != Some(due) => {
                at.and_then(|at| self.with_table(at, |table, _| table.release(id)));
                self.seat_visitor(id, visitor, due);
            }
            (None, None) => {
                self.connections.admit(id, None);
                // The table that they last saw may have been closed while they were away.
                if is_new && !is_wanted_later && !hall.told.is_over() {
                    self.shared.send(id, Notice::Farewell(Farewell::TableClosed));
                }
            }
            _ => {}
        }
        self.tell_visitor(hall, id, visitor, entrant);
    }

    /// To the table that they last saw, which may have ended without them. Returns whether it will
    /// be running later.
    fn lead_back(&mut self, hall: &Hall, id: ConnectionId, visitor: &mut Visitor) -> bool {
        let newest = visitor.applicant.join.newest.clone().and_then(Checkpoint::open);
        if let Some(newest) = &newest {
            self.seat_visitor(id, visitor, newest.state().id);
        }
        visitor.applicant.join.newest = None;
        newest.is_some_and(|newest| hall.will_want(&newest))
    }

    fn seat_visitor(&mut self, id: ConnectionId, visitor: &Visitor, table: TableId) {
        let mut applicant = visitor.applicant.clone();
        applicant.join.wish = match visitor.watches {
            Some(_) => Wish::Watch(TableChoice::Id(table)),
            None => Wish::Return(table),
        };
        if self.lead_to(table, id, visitor.origin, applicant).is_err() {
            self.connections.admit(id, None);
        }
    }

    fn tell_visitor(
        &mut self,
        hall: &Hall,
        id: ConnectionId,
        visitor: &mut Visitor,
        entrant: Option<EntrantId>,
    ) {
        let Digest { log_length: length, standings, .. } = &hall.digest;
        if visitor.told.as_ref().is_some_and(|(told_at, _)| told_at == length) {
            return;
        }
        let news = hall.told.hall(standings, entrant);
        if visitor.told.as_ref().is_none_or(|(_, told)| *told != news) {
            self.shared.send(id, Notice::Hall(Box::new(news.clone())));
        }
        visitor.told = Some((*length, news));
        if std::mem::take(&mut visitor.is_newcomer)
            && let Some(listed) = entrant.and_then(|id| hall.told.listed_as(hall.told.entrant(id)))
        {
            self.shared.send(id, Notice::ListedAs(listed.name.clone()));
        }
    }
}
