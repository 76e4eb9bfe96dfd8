//! Where an event's log meets the games at its host.

use yosumi_protocol::{Fixture, WallTime};

use super::{Change, EntrantId, Event, entry::stamped};

/// What the log does not know, and some commands depend on.
#[derive(Debug, Clone, Default)]
pub struct Games {
    /// The latest round in which a move has been played. 0 if there is none.
    pub played_to: u16,
    /// Games that players brought from a round that this copy of the event has not started, each
    /// with its seats.
    pub ahead: Vec<(Fixture, Vec<Option<EntrantId>>)>,
}

impl Event {
    /// Whether the table's game should be running.
    pub fn plays_at_host(&self, fixture: Fixture) -> bool {
        let is_open = self.pairing(fixture).is_some_and(|it| it.result.is_none() && !it.on_board);
        is_open && !self.over && self.has_started(fixture.round) && !self.is_missed(fixture)
    }

    /// Whether the table's game ended unseen, so that the organiser has to enter its result.
    pub fn is_missed(&self, fixture: Fixture) -> bool {
        self.missed.contains(&fixture)
            && self.pairing(fixture).is_some_and(|it| it.result.is_none())
    }

    /// Whether it came from a mirror since the last round started, and so may be behind its players.
    pub fn is_copy(&self) -> bool {
        let mut since =
            self.in_force().rev().take_while(|it| !matches!(it.change, Change::Started(_)));
        since.any(|entry| entry.change == Change::Copied)
    }

    /// Follows the changes with those that seat the shown round as its games were really played.
    pub(super) fn with_seats_as_played(
        &self,
        mut changes: Vec<Change>,
        games: &Games,
    ) -> Vec<Change> {
        if games.ahead.is_empty() {
            return changes;
        }
        let mut event = self.after(&changes);
        for (fixture, played) in &games.ahead {
            for (seat, &wanted) in played.iter().enumerate() {
                let table = event.pairing(*fixture).filter(|it| it.seats.len() == played.len());
                let Some((a, b)) = table.and_then(|it| it.seats[seat]).zip(wanted) else {
                    continue;
                };
                let is_seated =
                    event.shown_round().is_some_and(|it| it.entrants().any(|id| id == b));
                if a != b && is_seated {
                    event.change(&Change::Exchanged(a, b));
                    changes.push(Change::Exchanged(a, b));
                }
            }
        }
        changes
    }

    pub(super) fn after(&self, changes: &[Change]) -> Self {
        let mut event = self.clone();
        stamped(changes.to_vec(), WallTime::default()).iter().for_each(|it| event.apply(it));
        event
    }
}
