//! Admission by a link, which proves a password without knowing it.

use yosumi_protocol::{Label, Name, Notice, Refusal, TableId};

use super::{ConnectionId, Effect, Host, Origin};
use crate::{
    i18n::{Lang, msg},
    keys::{LinkKey, PasswordSecret},
};

impl Host {
    /// From now on, the links that come from this key admit, and no others. Whoever is in stays.
    pub fn admit_by_link(&mut self, key: LinkKey) {
        self.gate.link_key = Some(key);
    }

    /// The password that guards the host, if any does.
    pub fn password(&self) -> Option<PasswordSecret> {
        self.gate.password
    }

    /// Lets no stranger in without the link, unless there is a password to do that.
    pub fn close_gate(&mut self) {
        let password = *self.gate.password.get_or_insert(PasswordSecret::LINK_ONLY);
        if let Some(template) = &mut self.template {
            template.password.get_or_insert(password);
        }
        // A table carries its guard through a resume and a take-over.
        if !self.visitors_open && self.hall.is_none() {
            self.tables.values_mut().for_each(|table| table.guard(password, &mut self.shared));
        }
    }

    /// Wrong links are not slowed as wrong passwords are. None can be guessed, and a guesser behind
    /// the same tunnel would keep the invited out. `None` if it is the connection's second try.
    pub(super) fn check_link(&mut self, id: ConnectionId, proof: &[u8; 32]) -> Option<()> {
        let connection = self.connections.get(id)?;
        let channel = connection.channel.filter(|_| !connection.has_shown_link)?;
        connection.has_shown_link = true;
        let Some(key) = self.gate.link_key else { return Some(()) };
        let of_tables = self.tables.values().filter_map(|table| table.password());
        let others = of_tables.filter(|&password| Some(password) != self.gate.password);
        let mut passwords = self.gate.password.into_iter().chain(others);
        connection.proved = passwords.find(|&it| key.secret_for(it).proof(channel) == *proof);
        connection.is_invited = connection.proved.is_some();
        Some(())
    }

    /// The password of the one table at a club that the connection's link leads to.
    pub(super) fn invited_to(&mut self, id: ConnectionId) -> Option<PasswordSecret> {
        let connection = self.connections.get(id).filter(|it| it.is_invited)?;
        connection.proved.filter(|&password| Some(password) != self.gate.password)
    }

    /// In place of asking for a password that does not exist. The refusal is for older clients.
    pub(super) fn demand_link(&mut self, id: ConnectionId) {
        self.shared.send(id, Notice::LinkNeeded(()));
        let why = Label::clean(&Lang::English.text(&msg!("link-needed")));
        self.conclude_join(id, Err(Refusal::Other(why)));
    }

    /// A player who knows no password must still keep the table closed, should they take it over.
    pub(super) fn tell_guard(&mut self, table: TableId, id: ConnectionId) {
        let password = self.tables.get(&table).and_then(|it| it.password()).or(self.gate.password);
        let is_invited = self.connections.get(id).is_some_and(|it| it.is_invited);
        if is_invited || password == Some(PasswordSecret::LINK_ONLY) {
            self.shared.send(id, Notice::TablePassword(PasswordSecret::LINK_ONLY.0));
        }
    }

    /// For a visitor who has opened a table with a password, so that browsers can join it.
    pub(super) fn tell_link(&mut self, id: ConnectionId, password: Option<PasswordSecret>) {
        // That one's link is this machine's invitation, whenever it hosts by its link alone.
        let password = password.filter(|&it| it != PasswordSecret::LINK_ONLY);
        if let Some((key, password)) = self.gate.link_key.zip(password) {
            self.shared.send(id, Notice::TableLink(key.secret_for(password).0));
        }
    }

    /// A browser sends its link in the clear, so the host should see who has used it.
    pub(super) fn announce_if_invited(&mut self, id: ConnectionId, name: &Name) {
        if let Some(connection) = self.connections.get(id).filter(|it| it.is_invited)
            && let Origin::Remote(ip) = connection.origin
        {
            let name = if name.is_empty() { "?" } else { name.as_str() };
            let news = msg!("link-used", name = name, address = ip.to_string());
            self.shared.emit(Effect::Announce(news));
        }
    }
}
