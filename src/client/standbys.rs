//! The other players' addresses, which are where the game is if one of them has taken it over.

use std::{net::SocketAddr, time::Duration};

use yosumi_protocol::{Phase, Request, Scope, TableId};

use super::{Address, Client, Ending, Link, Sighting, Table, Target, Ticket};
use crate::time::Moment;

/// The others at a table, and as many from before it moved.
const MAX_STANDBYS: usize = 6;
/// Long enough for a connection to time out.
const TIME_TO_LOOK: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Standbys {
    pub addresses: Vec<SocketAddr>,
    /// On this connection, for this game.
    has_offered: bool,
    /// The end that comes, and when, unless the game of an earlier visit is found first.
    postponed: Option<(Ending, Moment)>,
}

/// Where the shell is to look for a table. What it finds comes back as `Input::Sighted`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lookout {
    pub table: TableId,
    pub addresses: Vec<SocketAddr>,
}

impl Client {
    /// `None` while there is no reason to think that the game has moved.
    pub fn lookout(&self) -> Option<Lookout> {
        let (table, addresses) = match &self.model.table {
            None => {
                let ticket = self.standbys.postponed.as_ref().and(self.seat_left_behind())?;
                (ticket.checkpoint.as_ref()?.state().id, &ticket.standbys)
            }
            Some(table) => {
                let is_in_doubt = matches!(self.model.link, Link::Lost(_)) || self.is_outnumbered();
                (
                    self.table_id.filter(|_| is_in_doubt && table.is_playing())?,
                    &self.standbys.addresses,
                )
            }
        };
        (!addresses.is_empty()).then(|| Lookout { table, addresses: addresses.clone() })
    }

    pub(super) fn tend_standbys(&mut self) {
        let could_host =
            |it: &Table| it.is_playing() && !it.is_spectator() && !it.rules().has_secrets();
        let is_due = self.model.link == Link::Up
            && self.model.ending.is_none()
            && !self.is_in_hall()
            && self.model.table.as_ref().is_some_and(could_host);
        let had_offered = std::mem::replace(&mut self.standbys.has_offered, is_due);
        if let Some(port) = self.config.standby_port.filter(|_| is_due && !had_offered) {
            self.send(Request::Standby(port));
        }
        let is_idle = self.line.is_down() && self.model.question.is_none();
        let is_over = |(_, due): &mut (Ending, Moment)| is_idle && self.now >= *due;
        if let Some((ending, _)) = self.standbys.postponed.take_if(is_over)
            && !self.model.is_admitted()
        {
            self.end(ending);
        }
    }

    /// Earlier addresses stay, because whoever is missing from a list may be hosting elsewhere.
    pub(super) fn learn_standbys(&mut self, mut addresses: Vec<SocketAddr>) {
        let of_host = match &self.model.host {
            Target::Local => Scope::Machine,
            Target::Remote(host) => host.scope(),
        };
        addresses
            .retain(|it| Scope::of(it.ip()) >= of_host && !self.standbys.addresses.contains(it));
        if self.has_ticket && self.model.link == Link::Up && !addresses.is_empty() {
            addresses.append(&mut self.standbys.addresses);
            addresses.truncate(MAX_STANDBYS);
            self.standbys.addresses = addresses;
            self.save_ticket();
        }
    }

    /// A seat in a game that was last seen at the host that this visit is for.
    fn seat_left_behind(&self) -> Option<&Ticket> {
        self.config.tickets.iter().find(|ticket| {
            let Some(state) = ticket.checkpoint.as_ref().map(|it| it.state()) else { return false };
            matches!(state.phase, Phase::Playing { .. })
                && !ticket.standbys.is_empty()
                && state.hosts.last().is_some_and(|it| Some(it.host) == self.config.known_key)
        })
    }

    /// Ends a visit whose host does not answer, after a look at the other players if there are any.
    pub(super) fn give_up(&mut self, ending: Ending) {
        if self.seat_left_behind().is_none() {
            return self.end(ending);
        }
        self.hang_up();
        self.standbys.postponed.get_or_insert((ending, self.now + TIME_TO_LOOK));
    }

    /// Where to go instead of giving up.
    pub(super) fn moved_to(&self, sighting: Sighting) -> Option<Address> {
        sighting.taken_over.contains(&self.lookout()?.table).then_some(sighting.address)
    }
}
