//! A browser's client core.
//!
//! In a game, the host hears a heartbeat only when the page has sent one, with the page's own count of
//! its time. A slow, frozen or lost phone is therefore treated exactly as a native client would be.

use std::{future::pending, time::Duration};

use tokio::time::{interval, sleep, timeout};
use yosumi_protocol::{Farewell, Name, PublicKey, Refusal, Request, Thinking};

use super::{
    browser::{Browser, Heard, position_text},
    entrance::Resume,
    reviews::{Following, Searching},
};
use crate::{
    app::{dialler::Dialler, now, server::Door},
    client::{
        Client, Command, Config, Effect, Ending, Event, Input, Link, Model, Question, Table, Target,
    },
    i18n::msg,
    keys::Token,
    record::RecordFile,
    time::HEARTBEAT,
    web::{
        ToPage,
        play::{self, Scene},
    },
};

/// How long a place in a lobby or a hall is held for a phone whose screen has gone dark.
const LINGER: Duration = Duration::from_mins(3);

pub(super) struct Seat {
    client: Client,
    dialler: Dialler,
    door: Door,
    name: Name,
    record: Option<RecordFile>,
    events: Vec<Event>,
    /// Whether the key has nothing more to come back to. It would find a finished table for ever.
    is_key_spent: bool,
    /// What the page was last shown.
    shown: Option<Model>,
}

enum Parting {
    ToEntrance,
    Closed,
    Silent,
    /// The page is to start afresh, or has been told not to.
    Dismissed,
}

impl Seat {
    pub fn new(browser: &Browser, config: Config) -> Self {
        Self {
            name: config.name.clone(),
            client: Client::with_key(config, browser.key(), now()),
            dialler: Dialler::default(),
            door: browser.door(),
            record: None,
            events: Vec::new(),
            is_key_spent: false,
            shown: None,
        }
    }

    /// Gives the browser back if it goes on to the entrance.
    pub async fn serve(mut self, mut browser: Browser) -> Option<Browser> {
        self.settle();
        let parting = self.relay(&mut browser).await;
        if let Parting::ToEntrance = parting {
            self.dialler.finish().await;
            browser.socket.set_seated(false);
            if self.is_key_spent {
                browser.give_token(Token(rand::random()), false).await?;
            }
            return Some(browser);
        }
        drop(browser);
        match parting {
            // It is for the host to find the silence, which may be its own cable's.
            Parting::Silent if self.is_playing() => _ = timeout(LINGER, self.await_closing()).await,
            Parting::Silent | Parting::Closed => _ = timeout(LINGER, self.hold_place()).await,
            _ => {}
        }
        self.dialler.finish().await;
        None
    }

    async fn relay(&mut self, browser: &mut Browser) -> Parting {
        let (stop, mut replies) = (browser.gateway.stop.clone(), Vec::new());
        let (mut is_due, mut review) = (false, Following::default());
        let mut searching: Searching = Box::pin(pending());
        let mut retried: Option<(String, PublicKey)> = None;
        loop {
            if let Some((game, key)) = retried.as_ref().filter(|_| is_due) {
                browser.gateway.reviews.keep_retry(game, *key, browser.page.practice.clone());
            }
            if let Some(parting) = self.parting(browser).await {
                return parting;
            }
            let mut messages = self.news(browser, is_due);
            messages.append(&mut replies);
            if !messages.is_empty() && browser.socket.send(messages).await.is_none() {
                return Parting::Closed;
            }
            let refresh_in = browser.page.refresh_at().map(|at| at - now());
            is_due = false;
            let heard = tokio::select! {
                Some(input) = self.dialler.receive() => {
                    self.handle(input);
                    continue;
                }
                () = sleep(refresh_in.unwrap_or_default()), if refresh_in.is_some() => {
                    is_due = true;
                    continue;
                }
                Some((game, progress)) = review.news() => {
                    replies.push(ToPage::Page { page: browser.page.tell_review(&game, &progress) });
                    continue;
                }
                finding = &mut searching => {
                    (searching, is_due) = (Box::pin(pending()), true);
                    finding.into_iter().for_each(|it| browser.page.learn(it));
                    continue;
                }
                // Until its end the client still has the host's last words to pass on.
                () = stop.cancelled(), if self.model().ending.is_some() => return Parting::Dismissed,
                heard = browser.hear() => heard,
            };
            match heard {
                Heard::Closed => return Parting::Closed,
                Heard::Silent => return Parting::Silent,
                Heard::Beat(seen) => {
                    self.dialler.send(&seen.map_or(Request::Ping(()), Request::Thinking));
                }
                Heard::PingDue => {
                    replies.push(ToPage::Ping);
                    self.beat();
                }
                Heard::Input(input, seen) => {
                    is_due = true;
                    let (reviews, mut refused) = (&browser.gateway.reviews, None);
                    match browser.page.hear(input, &self.scene(None)) {
                        play::Request::Reply(page) => replies.push(ToPage::Page { page }),
                        play::Request::Commands(all) => {
                            all.into_iter().for_each(|command| self.obey(command, seen));
                        }
                        play::Request::Review(game) => {
                            refused = reviews.ask(*game).map(|it| review = it).err();
                        }
                        play::Request::Retry(game, index) => {
                            let reviewed = reviews.finished(&game);
                            refused = browser.page.retry(reviewed.as_deref(), index).err();
                            retried = Some((game, browser.key().public()));
                        }
                        play::Request::ResumeRetry(game) => {
                            let key = browser.key().public();
                            browser.page.practice = reviews.kept_retry(&game, key);
                            let asked = browser.page.practice.as_ref().and_then(|it| it.question());
                            searching = asked.map_or(searching, |it| reviews.search(it.into()));
                            retried = Some((game, key));
                        }
                        play::Request::Search(question) => searching = reviews.search(question),
                        play::Request::Leave => {
                            self.handle(Input::Command(Command::Leave));
                            return Parting::ToEntrance;
                        }
                        _ => {}
                    }
                    replies
                        .extend(refused.map(|it| ToPage::Page { page: browser.page.refuse(&it) }));
                }
            }
        }
    }

    /// Whether the client has come to something that the page is not to be shown.
    async fn parting(&mut self, browser: &mut Browser) -> Option<Parting> {
        let model = self.client.model();
        browser.trouble = Some(match (&model.ending, &model.question) {
            (Some(Ending::Dismissed(Farewell::Replaced)), _) => {
                let text = browser.lang.text(&msg!("web-replaced"));
                browser.socket.send(vec![ToPage::Replaced { text }]).await;
                return Some(Parting::Dismissed);
            }
            (None, Some(Question::Password { .. })) => browser.why_locked_out(),
            (Some(Ending::Failed(why)), _) if *why == msg!("link-needed") => {
                browser.why_locked_out()
            }
            (Some(Ending::Unreachable(_)), _) => return Some(Parting::Dismissed),
            (Some(ending), _) if !model.is_admitted() => {
                self.is_key_spent = true;
                // With no name, it was only a look for an earlier seat.
                if self.name.is_empty() && *ending == Ending::NotAdmitted(Refusal::Unsupported) {
                    return Some(Parting::ToEntrance);
                }
                ending.message()
            }
            (None, _) if matches!(model.link, Link::Lost(_)) => return Some(Parting::Dismissed),
            _ => return None,
        });
        Some(Parting::ToEntrance)
    }

    /// What the page lacks. It goes on showing what it had until the client is admitted.
    fn news(&mut self, browser: &mut Browser, is_due: bool) -> Vec<ToPage> {
        let model = self.client.model();
        let has_changed = self.shown.as_ref() != Some(model);
        if !model.is_admitted() || !(is_due || has_changed || !self.events.is_empty()) {
            return Vec::new();
        }
        let is_owner = model.table.as_ref().is_some_and(|table| table.is_owner);
        let link = is_owner.then(|| browser.gateway.links.all().into_iter().next()).flatten();
        let view = browser.page.show(&self.scene(link.as_deref()));
        let place = has_changed.then(|| self.place());
        if has_changed {
            browser.socket.set_seated(self.has_seat());
            self.shown = Some(model.clone());
        }
        let pages = view.into_iter().chain(self.events.drain(..).map(|it| browser.page.tell(&it)));
        place.into_iter().chain(pages.map(|page| ToPage::Page { page })).collect()
    }

    fn place(&self) -> ToPage {
        let (model, table) = (self.model(), self.model().table.as_ref());
        let used = self.client.time_used(now()).filter(|_| table.is_some());
        let name = table.and_then(|it| it.mine().next()).map_or(&self.name, |me| &me.name).clone();
        let resume =
            Resume { name, watch: !self.has_seat(), table: table.map(|it| (it.id, it.game_id)) };
        let can_return = model.ending.is_none() || table.is_some_and(Table::is_over);
        ToPage::Place {
            position: used.map(|(thinking, _)| position_text(thinking)),
            used_ms: used.map_or(0, |(thinking, _)| thinking.used_ms),
            running: used.is_some_and(|(_, is_running)| is_running),
            resume: serde_json::to_string(&resume).ok().filter(|_| can_return),
        }
    }

    fn scene<'a>(&'a self, invitation: Option<&'a str>) -> Scene<'a> {
        let record = self.record.as_ref();
        Scene::Seated { model: self.model(), record, invitation, now: now() }
    }

    fn model(&self) -> &Model {
        self.client.model()
    }

    fn is_playing(&self) -> bool {
        self.model().table.as_ref().is_some_and(Table::is_playing)
    }

    fn has_seat(&self) -> bool {
        let Model { table, hall, .. } = self.model();
        hall.as_ref().is_some_and(|hall| hall.name.is_some())
            || table.as_ref().is_some_and(|table| !table.is_spectator())
    }

    /// Outside a game, no clock depends on whether the page itself is heard.
    fn beat(&mut self) {
        if self.model().link != Link::Up {
            self.handle(Input::Tick);
        } else if !self.is_playing() {
            self.dialler.send(&Request::Ping(()));
        }
    }

    async fn hold_place(&mut self) {
        let mut beats = interval(HEARTBEAT);
        let is_live = |model: &Model| model.link == Link::Up && model.ending.is_none();
        while is_live(self.model()) && self.has_seat() && !self.is_playing() {
            tokio::select! {
                Some(input) = self.dialler.receive() => self.handle(input),
                _ = beats.tick() => self.beat(),
            }
            self.events.clear();
        }
    }

    async fn await_closing(&mut self) {
        while self.dialler.receive().await.is_some() {}
    }

    fn obey(&mut self, command: Command, seen: Option<Thinking>) {
        match (command, seen) {
            (Command::Act(action), Some(seen)) => self.client.act_as_of(action, seen, now()),
            (Command::Follow(_), _) => {}
            (command, _) => self.client.handle(Input::Command(command), now()),
        }
        self.settle();
    }

    fn handle(&mut self, input: Input) {
        self.client.handle(input, now());
        self.settle();
    }

    fn settle(&mut self) {
        while let Some(effect) = self.client.poll() {
            if let Some(answer) = self.perform(effect) {
                self.client.handle(answer, now());
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Dial(_) => self.dialler.dial(Target::Local, Some(self.door.clone())),
            Effect::Send(request) => self.dialler.send(&request),
            Effect::HangUp => self.dialler.hang_up(),
            Effect::Claim(_) => return Some(Input::Claimed(self.client.ticket().map(Box::new))),
            Effect::SaveTicket(_) => self.is_key_spent = false,
            Effect::DiscardTicket => self.is_key_spent = true,
            Effect::KeepRecord(file) => {
                return Some(Input::RecordKept(Ok(self.record.insert(file).name.clone().into())));
            }
            Effect::KeepMissedRecord(_, file) => self.record = Some(file),
            Effect::Tell(event) => self.events.push(event),
            Effect::RememberHost(..)
            | Effect::SetVersionAside(..)
            | Effect::KeepRecordSoFar(..)
            | Effect::Think(..) => {}
        }
        None
    }
}
