//! Taking in what the client reports.

use std::mem::discriminant;

use yosumi_protocol::{Action, Hall, Hold, Phase, Refusal, Stage};

use super::{
    game_text::text_of,
    screen::Aids,
    sitting::Sitting,
    status::{News, short},
};
use crate::{
    app::{self, Snapshot},
    client::{Answer, Command, Event, Link, Model, Question, Table},
    i18n::msg,
    store::Settings,
    ui::hall,
    ui::text::hosting,
};

impl Sitting<'_> {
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
            let can_review = model.table.as_ref().is_some_and(|it| text_of(it).can_review());
            self.outcome.record = model.record.clone().filter(|_| can_review);
            if !self.is_attended() {
                self.remark(self.screen(&model).result(self.console.size().0));
            }
            self.lasting.push(line);
        }
        self.answer_unasked(&model);
    }

    fn notice_changes(&mut self, before: Option<&Model>, model: &Model) {
        self.lost_at = (model.link != Link::Up).then(|| self.lost_at.unwrap_or_else(app::now));
        let earlier = before.and_then(|before| before.table.as_ref());
        if model.is_admitted() && !before.is_some_and(Model::is_admitted) {
            self.arrive();
        }
        if let Some(address) = model.reached()
            && before.and_then(Model::reached) != Some(address)
        {
            let remember =
                |settings: &mut Settings| settings.remember_address(&address.to_string());
            // A settings file that cannot be read was reported at the start.
            let _ = Settings::update(&self.context.data, remember);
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
            if earlier.is_some_and(|earlier| earlier.game != table.game) {
                text_of(table).refresh(table, &mut self.aids);
                self.aids.news.take_if(|news| matches!(news, News::Refusal(_)));
            }
        }
        if before.is_none_or(|before| before.question != model.question) {
            self.answered = false;
        }
        if let Some(hall) = &model.hall {
            self.notice_hall(before.and_then(|before| before.hall.as_ref()), hall, model);
        }
    }

    /// A round may begin the moment that the last one ends, so its first screen tells of both.
    fn greet(&mut self, before: Option<&Model>, model: &Model) {
        let table = model.table.as_ref().filter(|table| table.is_playing() && self.is_attended());
        let Some((hall, fixture)) =
            model.hall.as_ref().zip(table.and_then(|it| it.options.fixture))
        else {
            return;
        };
        let title = hall::table_title(hall, fixture);
        let last = before.and_then(|before| before.table.as_ref());
        let rank = |last: &Table| {
            Some(last.rules().outcome()?.places.get(last.mine().next()?.player.index())?.rank)
        };
        let others = table.into_iter().flat_map(|table| &table.players).filter(|it| !it.mine);
        let names = others.map(|person| short(&person.name)).collect::<Vec<_>>().join(", ");
        let call = msg!("text-hall-call", table = title, names = names);
        self.aids.news = Some(News::Note(match last.and_then(rank) {
            Some(rank) => msg!("text-hall-next", rank = rank, call = call),
            None => call,
        }));
        if let Some(before) = before.filter(|_| last.is_some_and(Table::is_over)) {
            self.lasting.append(self.screen(before).result(self.console.size().0));
        }
    }

    /// A person has all this on the screen. A script's log gets it as remarks.
    fn notice_hall(&mut self, before: Option<&Hall>, hall: &Hall, model: &Model) {
        let lang = self.context.lang;
        let is_news = |before: &Hall| {
            let is_same_stage = discriminant(&before.stage) == discriminant(&hall.stage);
            !is_same_stage || before.paused != hall.paused
        };
        let mut news = Vec::new();
        if before.is_none_or(is_news) && hall.stage != Stage::Over {
            news.push(hall::progress(hall));
        }
        let call = hall::call(hall, lang);
        news.extend(
            call.filter(|call| before.and_then(|it| hall::call(it, lang)).as_ref() != Some(call)),
        );
        if !self.is_attended() {
            news.into_iter().for_each(|news| self.remark(self.screen(model).text(news)));
        }
    }

    fn arrive(&mut self) {
        if let Some(server) = self.session.server() {
            self.console.print(&hosting::listening_lines(server));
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
