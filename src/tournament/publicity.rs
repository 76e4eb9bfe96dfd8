//! What pages and exports may say. The organiser's own log has more.

use yosumi_protocol::Name;

use super::{Change, EntrantId, Entry, Event};
use crate::i18n::{Message, msg};

impl Event {
    /// False for a name that was replaced, or withdrawn before play.
    pub fn is_public(&self, id: EntrantId) -> bool {
        let entrant = self.entrant(id);
        let has_played = || self.started_rounds().any(|round| round.entrants().any(|it| it == id));
        !entrant.withdrawn || !entrant.is_replaced && has_played()
    }

    pub fn public_names(&self) -> Vec<Name> {
        self.entrants.iter().filter(|it| self.is_public(it.id)).map(|it| it.name.clone()).collect()
    }

    /// As [`Self::seat_name`], with a neutral word for an entrant who is not public.
    pub fn public_name(&self, seat: Option<EntrantId>) -> Message {
        match seat {
            Some(id) if !self.is_public(id) => msg!("standings-withdrawn"),
            _ => self.seat_name(seat),
        }
    }

    /// The entries that count, in words that have no earlier name and no reason for a correction.
    pub fn public_log(&self) -> impl Iterator<Item = (&Entry, Message)> {
        let mut entrants = self.entrants.iter();
        self.in_force().filter_map(move |entry| {
            let if_public = |ids: &[EntrantId]| {
                ids.iter().all(|&id| self.is_public(id)).then(|| self.describe(entry))
            };
            let words = match entry.change {
                Change::Renamed(_)
                | Change::Undone(_)
                | Change::Freed
                | Change::Copied
                | Change::Guarded(_) => None,
                Change::Entered { .. } => {
                    let entrant = entrants.next().filter(|it| self.is_public(it.id))?;
                    Some(msg!("log-entered", name = &entrant.name))
                }
                Change::Bound { entrant: id, .. }
                | Change::TimeAdded { entrant: id, .. }
                | Change::Unbound(id)
                | Change::Withdrawn(id)
                | Change::Reinstated(id)
                | Change::Absent(id) => if_public(&[id]),
                Change::Exchanged(a, b) => if_public(&[a, b]),
                ref change => self
                    .result_entry_words(change, |seat| self.public_name(seat))
                    .or_else(|| if_public(&[])),
            };
            Some((entry, words?))
        })
    }
}
