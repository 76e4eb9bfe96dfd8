//! Leaving a table: what is asked first, and what is left on the screen.

use super::{Next, NoTable, Outcome, game_text::text_of, screen::Confirm, table_loop::TableLoop};
use crate::{
    app::Session,
    client::{Ending, Question, Table},
    i18n::{Message, msg},
    present,
    ui::text::{console::PROMPT, hosting},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    TheTable,
    /// Although others may need the host.
    AndStopHosting,
}

impl TableLoop<'_> {
    pub fn quit(&mut self) {
        let is_needed = self.session.server().is_some_and(|server| server.is_needed());
        if self.is_attended() && is_needed && self.table().is_none_or(Table::is_playing) {
            self.aids.confirm = Some(Confirm::Stop);
        } else {
            self.leave(Next::Quit);
        }
    }

    pub fn leave(&mut self, next: Next) {
        let leaving = self.model.as_deref().and_then(|model| self.view(model).leaving);
        match leaving.filter(|it| it.is_costly && self.is_attended()) {
            Some(it) => self.aids.confirm = Some(Confirm::Leave(next, it.question)),
            None => self.go(next),
        }
    }

    /// Leaves without a question.
    pub fn go(&mut self, next: Next) {
        (self.outcome.next, self.leaving) = (next, Some(Leaving::TheTable));
    }

    pub fn stop(&mut self) {
        (self.outcome.next, self.leaving) = (Next::Quit, Some(Leaving::AndStopHosting));
    }

    pub fn finish(mut self) -> Result<Outcome, NoTable> {
        let model = self.model.take();
        let table = model.as_ref().and_then(|model| model.table.as_ref());
        if let Some((model, table)) = model.as_deref().zip(table)
            && table.is_over()
            && self.is_attended()
        {
            // The result goes below the board, where the menu does not push it off the screen.
            let screen = self.screen(model);
            let (board, result) =
                (text_of(table).board(&screen, table), screen.result(screen.size.0));
            self.lasting.0.extend([board.0, result.0].concat());
        }
        let hall = model.as_deref().and_then(|model| self.view(model).hall);
        if let Some((model, hall)) = model.as_deref().zip(hall.as_ref()) {
            let standings = self.screen(model).standings(hall, (self.console.size().0, usize::MAX));
            if self.is_attended() { self.lasting.append(standings) } else { self.remark(standings) }
        }
        let has_seat = table.is_some_and(Table::keeps_my_seat);
        self.console.hide_typing(false);
        let ending = model.as_ref().and_then(|model| model.ending.as_ref());
        if let Some(ending) = ending {
            let advice = model.as_ref().and_then(|model| model.unfinished_copy());
            let message = advice.into_iter().fold(self.explain(ending), present::lines);
            if table.is_none() && hall.is_none() {
                self.console.print(&self.lasting);
                return Err(NoTable { ending: Some(ending.clone()), why: message });
            }
            // A person reads it in the menu, which comes next.
            match ending.is_success() {
                _ if self.is_attended() => {}
                true => self.tell(message.clone()),
                false => self.warn(message.clone()),
            }
            self.outcome.failed |= !ending.is_success();
            self.outcome.farewell = Some(message);
        } else if self.session.server().is_none() && has_seat {
            self.tell(msg!("text-left"));
        }
        self.console.print(&self.lasting);
        if self.is_attended() && ending == Some(&Ending::EventOver) {
            // The menu would push the winners off the screen.
            self.console.say(&self.context.lang.text(&msg!("text-go-on")));
            self.console.read_line(PROMPT);
        }
        let goes_to_menu = self.is_attended() && self.outcome.next != Next::Quit;
        if self.leaving != Some(Leaving::AndStopHosting)
            && let Some(server) = self.session.into_server()
        {
            if hosting::stay_for_others(self.context.lang, self.console, &server, has_seat) {
                let session = Session::return_to(self.context, server, self.console.waker())?;
                let table_loop = TableLoop::new(self.context, self.console, session, self.manner);
                return TableLoop { bot_level: self.bot_level, ..table_loop }.run();
            }
            if goes_to_menu && !server.is_needed() {
                server.serve_club_only(self.context);
            }
        }
        if self.console.is_interrupted() {
            (self.outcome.next, self.outcome.failed) = (Next::Quit, true);
        }
        Ok(self.outcome)
    }

    /// A script is also told which flag would have answered for it.
    fn explain(&self, ending: &Ending) -> Message {
        let why = ending.message();
        match ending {
            _ if self.is_attended() => why,
            Ending::Declined(Question::Password { after_wrong_one: false }) => {
                msg!("text-needs-password-flag", why = why)
            }
            Ending::Declined(Question::SecondVersion) => msg!("text-second-version-declined"),
            Ending::Declined(Question::ChangedKey { .. }) => {
                msg!("text-needs-trust-flag", why = why)
            }
            _ => why,
        }
    }
}
