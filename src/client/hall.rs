//! In a tournament a client stays with its host, and is led from table to table.

use yosumi_protocol::{Farewell, Hall, Name, Stage};

use super::{Client, Effect, Ending, Event, Question, Trouble};
use crate::i18n::msg;

impl Client {
    /// `None` if the host skipped a step of joining.
    pub(super) fn hall_news(&mut self, hall: Hall) -> Option<()> {
        if let Some(joining) = self.joining.take() {
            self.finish_joining(&joining)?;
            self.actions.await_table();
        }
        let is_over = hall.stage == Stage::Over;
        self.model.hall = Some(hall);
        if is_over {
            self.discard_ticket();
            self.leave(Ending::EventOver);
        }
        Some(())
    }

    pub(super) fn offer_name(&mut self, name: Name) {
        if self.config.can_pick {
            self.ask(Question::ListedAs(name));
        } else {
            self.emit(Effect::Tell(Event::Warning(msg!("warning-listed-as", name = &name))));
        }
    }

    /// Goes back to the entrant's own name, if it was another that the host has refused.
    pub(super) fn give_up_offered_name(&mut self) -> bool {
        let own = self.model.hall.as_ref().and_then(|hall| hall.name.clone());
        own.is_some_and(|own| std::mem::replace(&mut self.config.name, own.clone()) != own)
    }

    pub(super) fn is_in_hall(&self) -> bool {
        self.model.hall.is_some()
    }

    /// An entrant's key stays good for as long as the tournament lasts.
    pub(super) fn hall_farewell(&mut self, why: Farewell) {
        match why {
            Farewell::Stopping => self.lose_link(Trouble::HostStopped),
            Farewell::TableClosed if self.model.table.as_ref().is_some_and(|it| !it.is_over()) => {
                self.note(msg!("news-table-closed"));
                self.forget_table();
            }
            Farewell::TableClosed => {}
            Farewell::Removed => self.lose_entry(),
            Farewell::Replaced => self.end(Ending::Dismissed(why)),
        }
    }

    /// The ticket stays, so that joining again does not take the entry back under a new key.
    pub(super) fn lose_entry(&mut self) {
        self.end(Ending::Failed(msg!("ending-entry-moved")));
    }

    pub(super) fn forget_table(&mut self) {
        self.abandon_actions();
        self.actions.await_table();
        (self.table_id, self.checkpoint) = (None, None);
        (self.model.table, self.model.record) = (None, None);
    }
}
