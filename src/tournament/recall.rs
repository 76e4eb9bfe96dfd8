//! Seats that an `undo` or a `reinstate` has given back to their players.

use yosumi_protocol::{Fixture, Player};

use super::{EntrantId, Event};

/// How often each has happened to a seat in this round. Its table acts when a count changes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Recalls {
    /// Its game was closed and then reopened, so the player may have gone home.
    pub reopened: u32,
    /// What cut the wait for the player short, or took their machine away, was taken back.
    pub restored: u32,
}

impl Event {
    pub fn recalls(&self, fixture: Fixture, player: Player) -> Recalls {
        self.recalls.get(&(fixture, player)).copied().unwrap_or_default()
    }

    pub(super) fn restore_seat(&mut self, id: EntrantId) {
        if let Some(seat) = self.seat_of(id).filter(|&(fixture, _)| self.plays_at_host(fixture)) {
            self.recalls.entry(seat).or_default().restored += 1;
        }
    }

    /// `before` is the event before an `undo` made it this one.
    pub(super) fn note_recalls(&mut self, before: &Self) {
        self.recalls.clone_from(&before.recalls);
        for (id, (fixture, player)) in self.seats.clone() {
            let standing = |event: &Self| {
                let table = event.pairing(fixture)?;
                let entrant = event.entrant((*table.seats.get(player.index())?)?);
                Some((entrant.withdrawn, table.absent.contains(&entrant.id), entrant.key))
            };
            if standing(self) != standing(before) {
                self.restore_seat(id);
            }
            if self.plays_at_host(fixture) && !before.plays_at_host(fixture) {
                self.recalls.entry((fixture, player)).or_default().reopened += 1;
            }
        }
    }
}
