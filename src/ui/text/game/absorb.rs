//! Taking in what the client reports.

use std::mem::discriminant;

use yosumi_protocol::{Action, Hall, Hold, Phase, Refusal, Stage};

use super::{game_text::text_of, screen::Aids, status::News, table_loop::TableLoop};
use crate::{
    app::Snapshot,
    client::{Answer, Command, Event, Link, Model, Question, Shown, Table},
    i18n::msg,
    present::TableView,
    ui::{session, text::hosting},
};

impl TableLoop<'_> {
    pub fn absorb(&mut self, Snapshot { model, events }: Snapshot) {
        let before = self.model.replace(model.clone());
        self.notice_changes(before.as_deref(), &model);
        if !self.manner.unattended {
            self.lasting.0.extend(self.script.news(&model));
        }
        for event in events {
            match event {
                Event::Accepted => {
                    self.cue = None;
                    if self.unanswered.pop_front().is_some_and(|it| is_play(&it)) {
                        self.aids.put_down();
                    }
                }
                // Nobody typed the answers that are given for a script that has ended.
                Event::Refused(_) if self.input_ended => drop(self.unanswered.pop_front()),
                Event::Refused(Refusal::OnHold) if self.awaits_gathering(&model) => {
                    self.postponed = self.cue.zip(self.unanswered.pop_front());
                }
                Event::Refused(refusal) => {
                    let action = self.unanswered.pop_front().filter(|_| self.is_attended());
                    if let (Some(Action::Play(played)), Some(table)) = (action, &model.table) {
                        text_of(table).show_refused(&played, &mut self.aids);
                    }
                    self.refuse(refusal.into());
                }
                Event::Note(trouble) if matches!(model.link, Link::Lost(_)) => self.warn(trouble),
                Event::Note(note) => self.tell(note),
                Event::Warning(warning) => {
                    self.record_failed |= model.table.as_ref().is_some_and(|it| it.is_over());
                    self.warn(warning);
                }
            }
        }
        if let Some(line) = self.script.record(&model) {
            let can_review =
                model.table.as_ref().is_some_and(|it| matches!(it.game, Shown::Blokus(_)));
            self.outcome.record = model.record.clone().filter(|_| can_review);
            if !self.is_attended() {
                self.remark(self.screen(&model).result(self.console.size().0));
            }
            self.lasting.push(line);
        }
        self.answer_unasked(&model);
    }

    fn notice_changes(&mut self, before: Option<&Model>, model: &Model) {
        let earlier = before.and_then(|before| before.table.as_ref());
        if model.is_admitted() && !before.is_some_and(Model::is_admitted) {
            self.arrive();
        }
        if let Some(change) = session::arrival(before, model) {
            // A settings file that cannot be read was reported at the start.
            let _ = self.context.settings.change(&self.context.data, change);
        }
        if let Some(table) = &model.table {
            if earlier
                .is_none_or(|it| (it.game_id, it.is_over()) != (table.game_id, table.is_over()))
            {
                self.aids = Aids { numbered: self.aids.numbered, ..Aids::default() };
                self.record_failed = false;
                self.greet(before, model);
            }
            if earlier.is_some_and(|it| it.phase == Phase::Lobby) && table.is_playing() {
                self.aids.news = None;
            }
            if let Some(earlier) = earlier.filter(|earlier| earlier.game != table.game) {
                if text_of(table).moves().len() < text_of(earlier).moves().len() {
                    self.aids.put_down();
                }
                text_of(table).refresh(table, &mut self.aids);
                self.aids.news.take_if(|news| matches!(news, News::Refusal(_)));
            }
        }
        if before.is_none_or(|before| before.question != model.question) {
            self.answered = false;
        }
        self.notice_hall(before, model);
    }

    /// A round may begin the moment that the last one ends, so its first screen tells of both.
    fn greet(&mut self, before: Option<&Model>, model: &Model) {
        let is_playing = model.table.as_ref().is_some_and(Table::is_playing) && self.is_attended();
        let Some(call) = self.view(model).hall.and_then(|it| it.call).filter(|_| is_playing) else {
            return;
        };
        let last = before.and_then(|before| before.table.as_ref());
        let rank = |before: &Model| {
            let TableView { seats, result, .. } = self.view(before).table?;
            Some(result?.places.iter().find(|it| seats[it.player.index()].is_mine)?.rank)
        };
        self.aids.news = Some(News::Note(match before.and_then(rank) {
            Some(rank) => msg!("text-hall-next", rank = rank, call = call),
            None => call,
        }));
        if let Some(before) = before.filter(|_| last.is_some_and(Table::is_over)) {
            self.lasting.append(self.screen(before).result(self.console.size().0));
        }
    }

    /// A person has all this on the screen. A script's log gets it as remarks.
    fn notice_hall(&mut self, before: Option<&Model>, model: &Model) {
        let Some(hall) =
            model.hall.as_ref().filter(|it| it.stage != Stage::Over && !self.is_attended())
        else {
            return;
        };
        let Some(view) = self.view(model).hall else { return };
        let state = |it: &Hall| (discriminant(&it.stage), it.paused);
        let has_moved_on = before.and_then(|it| it.hall.as_ref()).map(state) != Some(state(hall));
        let told = before.and_then(|it| self.view(it).hall?.call);
        let call = view.call.filter(|call| told.as_ref() != Some(call));
        for news in has_moved_on.then_some(view.progress).into_iter().chain(call) {
            self.remark(self.screen(model).text(news));
        }
    }

    fn arrive(&mut self) {
        if let Some(server) = self.session.server() {
            hosting::print_addresses(self.console, server);
        }
        for name in std::mem::take(&mut self.companions) {
            self.act(Action::AddLocal(name));
        }
    }

    /// A script's next line is a move, so it must not be taken for a password or for consent.
    fn answer_unasked(&mut self, model: &Model) {
        let answer = match &model.question {
            None => return,
            _ if self.answered => return,
            Some(Question::ChangedKey { .. }) if self.manner.trusts_new_key => Answer::Yes,
            _ if self.is_attended() => return,
            _ => Answer::No,
        };
        self.answered = true;
        self.session.send(Command::Answer(answer));
    }

    /// A script's move that crossed a host's restart is good, only early. Were it refused, the rest
    /// of a file of moves would be one turn out.
    fn awaits_gathering(&self, model: &Model) -> bool {
        let hold = model.table.as_ref().and_then(|table| table.hold.as_ref());
        matches!(hold, None | Some(Hold::Gathering))
            && self.unanswered.front().is_some_and(is_play)
            && self.cue.is_some()
            && !self.is_attended()
    }
}

/// Whether an action is part of the game itself.
fn is_play(action: &Action) -> bool {
    matches!(action, Action::Play(_) | Action::Choose(..))
}
