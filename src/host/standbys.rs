//! Telling a game's players where each of them would host it, so that they find it after a
//! take-over without discovery.
//!
//! An address is personal. Only those who are seated in a game learn any, and only by giving their
//! own. A public one goes round only among people who were let in by a password or an invitation,
//! and never at a club, where they may be strangers.

use std::net::SocketAddr;

use yosumi_protocol::{Notice, PublicKey, Scope};

use super::{ConnectionId, Host, Origin};

/// A player who could take the game over.
pub(super) struct Standby {
    key: PublicKey,
    connection: ConnectionId,
    origin: Origin,
    /// 0 if it is not known beforehand.
    port: u16,
}

impl Standby {
    fn address_for(&self, reader: &Self, is_among_friends: bool) -> Option<SocketAddr> {
        let Origin::Remote(ip) = self.origin else { return None };
        let may_learn = match (reader.origin, Scope::of(ip)) {
            (Origin::Local, _) => true,
            (_, Scope::Internet) => is_among_friends,
            (Origin::Remote(theirs), scope) => scope >= Scope::of(theirs),
        };
        (may_learn && self.port != 0 && self.key != reader.key).then_some((ip, self.port).into())
    }
}

impl Host {
    /// `None` if nothing came of it.
    pub(super) fn add_standby(&mut self, id: ConnectionId, port: u16) -> Option<()> {
        let connection = self.connections.get(id).filter(|_| self.hall.is_none())?;
        let (origin, at) = (connection.origin, connection.table()?);
        let table = self.tables.get(&at).filter(|table| table.is_playing())?;
        let key = table.key_of(id).filter(|&key| table.has_seat_for(key))?;
        let is_among_friends = table.password().is_some() && !self.visitors_open;
        let standbys = self.standbys.entry(at).or_default();
        // Once is enough, and each list costs the others a write to their tickets.
        standbys.iter().all(|it| it.connection != id).then_some(())?;
        standbys.retain(|it| it.key != key && table.has_seat_for(it.key));
        standbys.push(Standby { key, connection: id, origin, port });
        for reader in standbys.iter().filter(|it| table.key_of(it.connection).is_some()) {
            let addresses =
                standbys.iter().filter_map(|it| it.address_for(reader, is_among_friends));
            let addresses: Vec<SocketAddr> = addresses.collect();
            if !addresses.is_empty() {
                self.shared.send(reader.connection, Notice::Standbys(addresses));
            }
        }
        Some(())
    }
}
