//! A seat that moves to another key, because its browser cannot prove the old one to this host.

use yosumi_protocol::{Farewell, Name, Occupant, PublicKey};

use super::Table;
use crate::{host::shared::Shared, name::same_name};

impl Table {
    /// The key of an absent guest of this name. An account's seat follows its owner's sign-in, and a
    /// hidden hand is not the host's to give away.
    pub fn absent_guest(&self, name: &Name) -> Option<PublicKey> {
        let can_move = self.is_playing() && !self.game.has_secrets() && !self.superseded;
        let guests = self.state.players.iter().flat_map(|player| {
            let own = player.account.is_none().then_some((player.occupant, &player.name));
            own.into_iter().chain(player.substitute.iter().map(|(it, name)| (*it, name)))
        });
        guests.filter(|(_, own)| can_move && same_name(own, name)).find_map(|guest| match guest {
            (Occupant::Human(key), _) if !self.is_connected(key) => Some(key),
            _ => None,
        })
    }

    pub fn hand_over(&mut self, from: PublicKey, to: PublicKey) {
        self.handed_over.insert(from, to);
    }

    /// Not while the table gathers: a change would shut out the newer states that players bring.
    pub(super) fn complete_hand_overs(&mut self, shared: &mut Shared) {
        if self.is_gathering() {
            return;
        }
        for (from, to) in std::mem::take(&mut self.handed_over) {
            for player in self.players() {
                let place = self.player_mut(player);
                let substitute = place.substitute.iter_mut().map(|(occupant, _)| occupant);
                let occupants = substitute.chain([&mut place.occupant]);
                let theirs = occupants.filter(|it| **it == Occupant::Human(from));
                theirs.for_each(|occupant| *occupant = Occupant::Human(to));
            }
            self.dismiss(from, Farewell::Removed, shared);
        }
    }
}
