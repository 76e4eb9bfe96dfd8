//! Taking a command back. Its entries stay in the log, and the event is folded again without them.

use yosumi_protocol::Fixture;

use super::{Cause, Change, Event, Games, seating};
use crate::i18n::{Message, msg};

impl Event {
    /// What `undo` would take back, in words.
    pub fn last_command(&self) -> Option<Message> {
        let indices = self.last_command_entries();
        (!indices.is_empty()).then(|| self.command_words(&indices))
    }

    fn last_command_entries(&self) -> Vec<usize> {
        let first = self.numbered_in_force().rfind(|(_, entry)| entry.cause == Cause::Command);
        let Some((first, _)) = first else { return Vec::new() };
        let rest = self.log[first + 1..].iter().take_while(|it| it.cause == Cause::SameCommand);
        (first..=first + rest.count()).collect()
    }

    /// The entry that says most of what a command did.
    pub(super) fn command_words(&self, indices: &[usize]) -> Message {
        let entries = || indices.iter().filter_map(|&index| self.log.get(index));
        let entered = entries().filter(|it| matches!(it.change, Change::Entered { .. })).count();
        let started = entries().find(|entry| matches!(entry.change, Change::Started(_)));
        match started.or(entries().next()) {
            Some(entry) if entered < 2 => self.describe(entry),
            _ => msg!("log-entered-many", count = entered),
        }
    }

    /// What the host logged because of the command goes with it. What people did since must stand,
    /// and a command that it rests on is refused.
    pub(super) fn undo(&self, games: &Games) -> Result<Vec<Change>, Message> {
        let mut indices = self.last_command_entries();
        let (Some(&first), Some(&last)) = (indices.first(), indices.last()) else {
            return Err(msg!("undo-nothing"));
        };
        let own: Vec<&Change> = indices.iter().map(|&index| &self.log[index].change).collect();
        let command = self.command_words(&indices);
        let refusal =
            |since: Message| msg!("undo-too-late", command = command.clone(), since = since);
        if let Some(&&Change::Started(round)) = own.last()
            && games.played_to >= round
        {
            return Err(msg!("undo-round-played", round = self.round_title(round)));
        }
        let is_entry = |change: &Change| matches!(change, Change::Entered { .. });
        let first_added = own.iter().any(|change| is_entry(change)).then(|| {
            let earlier = self.numbered_in_force().take_while(|&(index, _)| index < first);
            earlier.filter(|(_, entry)| is_entry(&entry.change)).count()
        });
        let bears_on = |fixture| own.iter().any(|change| self.bears_on(change, fixture));
        for (index, entry) in self.numbered_in_force().filter(|&(index, _)| index > last) {
            let (goes_too, stands_in_the_way) = match entry.change {
                Change::Seated(_) => (true, false),
                Change::Started(_) | Change::Finished => (false, true),
                Change::Bound { entrant, .. } => (
                    own.contains(&&Change::Unbound(entrant)),
                    first_added.is_some_and(|added| entrant.index() >= added),
                ),
                Change::Reported { fixture, ref result } => {
                    (bears_on(fixture), bears_on(fixture) && result.game.is_some())
                }
                Change::Missed(fixture) => (false, bears_on(fixture)),
                _ => (false, false),
            };
            if stands_in_the_way {
                return Err(refusal(self.describe(entry)));
            }
            indices.extend(goes_too.then_some(index));
        }
        let Some(earlier) = self.without(&indices) else {
            let joined = self.in_force().rfind(|entry| is_entry(&entry.change));
            return Err(refusal(self.describe(joined.unwrap_or(&self.log[last]))));
        };
        let went_home = self.over && !earlier.over && !self.by_key.is_empty();
        let mended = seating::mend(&earlier, &earlier).map(Change::Seated);
        let undone = [Change::Undone(indices)].into_iter();
        Ok(undone.chain(went_home.then_some(Change::Freed)).chain(mended).collect())
    }

    /// Whether the table might have ended otherwise without the change.
    fn bears_on(&self, change: &Change, table: Fixture) -> bool {
        match *change {
            Change::Started(round) => round == table.round,
            Change::OnBoard { fixture, .. } | Change::Reopened(fixture) => fixture == table,
            Change::Absent(id) => self.seat_of(id).is_some_and(|(fixture, _)| fixture == table),
            _ => false,
        }
    }

    /// `None` if one of those entries cannot be undone, or another needs it.
    pub(super) fn without(&self, indices: &[usize]) -> Option<Self> {
        let is_undo = |change: &Change| matches!(change, Change::Undone(_));
        let mut event = Self::new(self.setup.clone());
        event.undone.clone_from(&self.undone);
        for &index in indices {
            let entry = self.log.get(index).filter(|it| !is_undo(&it.change))?;
            event.undone.insert(index, self.describe(entry)).is_none().then_some(())?;
        }
        for (index, entry) in self.log.iter().enumerate() {
            if !event.is_undone(index) && !is_undo(&entry.change) {
                event.fits(entry).then(|| event.change(&entry.change))?;
            }
        }
        event.log.clone_from(&self.log);
        Some(event)
    }
}
