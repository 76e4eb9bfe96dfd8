//! Whether the game is more likely to be at another host that claims it than here.

use std::cmp::Ordering;

use yosumi_protocol::Occupant;

use super::Client;
use crate::i18n::msg;

impl Client {
    /// Anyone can announce a game, and a host that was abandoned goes on doing so. Its address is
    /// offered only while the players who are missing here could be the greater part of the table.
    pub(super) fn weigh_rival(&mut self) {
        let rival = self.line.claimant.clone().filter(|_| self.is_outnumbered());
        if let Some(address) = rival.as_ref().filter(|_| rival != self.model.rival) {
            self.note(msg!("news-rival", address = address.to_string()));
        }
        self.model.rival = rival;
    }

    pub(super) fn is_outnumbered(&self) -> bool {
        let table = self.model.table.as_ref().filter(|table| table.is_playing());
        let Some((table, newest)) = table.zip(self.checkpoint.as_ref()) else { return false };
        let people = table.players.iter().filter(|person| {
            matches!(person.occupant, Occupant::Human(_)) && !table.rules().is_out(person.player)
        });
        let (here, away): (Vec<_>, Vec<_>) = people.partition(|person| person.present);
        let has_changed_hands = self.config.known_key != Some(newest.signer())
            || newest.state().hosts.iter().any(|tenure| tenure.mandate.is_some());
        match away.len().cmp(&here.len()) {
            // One of those away then went down with the first host.
            Ordering::Equal => here.len() == 1 || !has_changed_hands,
            order => order == Ordering::Greater,
        }
    }
}
