//! The one model that every front end shows and drives: events in, effects out.

mod actions;
mod address;
mod clock;
mod destination;
mod hall;
mod invited;
mod io;
mod joining;
mod link;
mod model;
mod news;
mod returning;
mod rival;
mod shown;
mod standbys;
mod table;
mod updates;
mod words;

use std::collections::VecDeque;

pub use address::Address;
pub use destination::Destination;
pub use io::{Config, Effect, Input, Sighting, Ticket, UnfinishedGame};
pub use model::{Answer, Command, Ending, Event, Link, Model, Question, Target, Trouble};
use rand::{Rng, SeedableRng, rngs::StdRng};
pub use shown::Shown;
pub use standbys::Lookout;
pub use table::{Person, Table};
pub use words::{explain, explain_hold};
use yosumi_protocol::{Farewell, Message as _, Notice, Request, TableId};

use self::{
    actions::{Actions, Wanted},
    clock::Clock,
    joining::Joining,
    link::Line,
    standbys::Standbys,
};
use crate::{
    i18n::{Message, msg},
    keys::{Checkpoint, Identity},
    time::Moment,
};

pub struct Client {
    config: Config,
    model: Model,
    now: Moment,
    random: StdRng,
    identity: Identity,
    /// Whether `identity` is on disk, and so may already hold a seat.
    has_ticket: bool,
    table_id: Option<TableId>,
    /// The newest state seen.
    checkpoint: Option<Checkpoint>,
    /// Whether the game's end came from a host that no longer has its table.
    is_table_gone: bool,
    line: Line,
    /// `None` once the host has let this connection in.
    joining: Option<Joining>,
    actions: Actions,
    clock: Clock,
    standbys: Standbys,
    effects: VecDeque<Effect>,
}

impl Client {
    pub fn new(config: Config, now: Moment) -> Self {
        let mut random = StdRng::from_seed(config.secret_seed);
        let mut client = Self {
            model: Model {
                host: config.host.clone(),
                link: Link::Connecting,
                table: None,
                hall: None,
                question: None,
                pending: false,
                foreseen: None,
                record: None,
                rival: None,
                ending: None,
            },
            line: Line::new(config.host.clone()),
            config,
            now,
            identity: Identity::from_secret(random.r#gen()),
            random,
            has_ticket: false,
            table_id: None,
            checkpoint: None,
            is_table_gone: false,
            joining: None,
            actions: Actions::default(),
            clock: Clock::default(),
            standbys: Standbys::default(),
            effects: VecDeque::new(),
        };
        client.dial();
        client
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn poll(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    pub fn handle(&mut self, input: Input, now: Moment) {
        if self.model.ending.is_some() {
            return;
        }
        self.now = now;
        match input {
            Input::Command(Command::Act(action)) => self.enqueue(action, true),
            Input::Command(Command::Arrange(it)) => self.enqueue(Wanted::Arrangement(it), true),
            Input::Command(Command::Answer(answer)) => self.answer(answer),
            Input::Command(Command::Follow(address)) => self.move_to(Target::Remote(address)),
            Input::Command(Command::Leave) => self.leave(Ending::Left),
            Input::Connected(key, channel) => self.connected(key, channel),
            Input::Received(frame) => {
                let outcome = Notice::from_frame(&frame).map(|notice| self.receive(notice));
                let unexpected =
                    || msg!("garbled-unexpected", kind = format!("{:#06x}", frame.kind));
                match outcome {
                    Ok(Some(())) => {}
                    Ok(None) => self.lose_link(Trouble::Garbled(unexpected())),
                    Err(cause) => self.lose_link(Trouble::undecodable(&frame, &cause)),
                }
            }
            Input::Disconnected(trouble) => self.lose_link(trouble),
            Input::Claimed(ticket) => self.claimed(ticket.map(|ticket| *ticket)),
            Input::RecordKept(outcome) => self.record_kept(outcome),
            Input::Thought(position, action) => self.thought(position, action),
            Input::Sighted(sighting) => self.sighted(sighting),
            Input::HostingNow => self.move_to(Target::Local),
            Input::Tick => self.tick(),
        }
        self.weigh_rival();
        self.tend_standbys();
        self.leave_if_done();
        self.pump_actions();
        self.show_clock();
    }

    /// `None` if the host broke the protocol.
    fn receive(&mut self, notice: Option<Notice>) -> Option<()> {
        if !self.line.heard(self.now) {
            return Some(());
        }
        if self.model.link == Link::Up {
            self.clock.heard(self.now);
        }
        match notice {
            Some(Notice::Update(update)) => self.update(&update)?,
            Some(Notice::Refused((Some(id), refusal))) => self.refused(id, refusal),
            Some(Notice::RunningScore(score)) => self.take_score(score),
            Some(Notice::MoveTimes((first, times))) => {
                self.clock.told_times.replace_from(first as usize, times);
            }
            Some(Notice::Hall(hall)) => self.hall_news(*hall)?,
            Some(Notice::ListedAs(name)) if self.is_in_hall() => self.offer_name(name),
            Some(Notice::Farewell(why)) if self.is_in_hall() => self.hall_farewell(why),
            Some(Notice::Farewell(why)) => self.farewell(why),
            Some(Notice::Standbys(addresses)) => self.learn_standbys(addresses),
            Some(Notice::TablePassword(secret)) => self.learn_password(secret),
            Some(Notice::LinkNeeded(())) if self.joining.is_some() => self.link_needed(),
            Some(Notice::TableLink(secret)) => self.tell_table_link(secret),
            Some(Notice::Unsupported(_)) if self.is_fetching() => self.record_found(None)?,
            Some(Notice::Pong(()) | Notice::Unsupported(_)) | None => {}
            Some(notice) => self.continue_joining(notice)?,
        }
        Some(())
    }

    fn farewell(&mut self, why: Farewell) {
        let table = self.model.table.as_ref();
        if why == Farewell::Stopping && table.is_some_and(Table::is_playing) {
            self.lose_link(Trouble::HostStopped);
        } else if self.model.record.is_some() && why != Farewell::Replaced {
            self.discard_ticket();
            // This player has declined, and the others play on.
            self.end(if why == Farewell::Removed { Ending::Left } else { Ending::NoRematch(None) });
        } else {
            // A closed table's game can still be continued by any of its players.
            if why == Farewell::Removed || !table.is_some_and(Table::is_playing) {
                self.discard_ticket();
            }
            self.end(Ending::Dismissed(why));
        }
    }

    fn leave(&mut self, ending: Ending) {
        // To the host, leaving a finished game means having its record.
        let lacks_record =
            self.model.record.is_none() && self.model.table.as_ref().is_some_and(Table::is_over);
        if self.model.link == Link::Up && !lacks_record {
            self.send(Request::Leave(()));
        }
        let has_a_part = |table: &Table| {
            let mut mine = table.players.iter().filter(|person| person.mine || person.lent);
            match table.is_over() {
                true => self.model.record.is_none(),
                false => table.is_playing() && mine.any(|me| !table.rules().is_out(me.player)),
            }
        };
        if !self.is_in_hall() && self.model.table.as_ref().is_some_and(|table| !has_a_part(table)) {
            self.discard_ticket();
        }
        self.end(ending);
    }

    fn end(&mut self, ending: Ending) {
        self.hang_up();
        self.model.question = None;
        self.model.ending = Some(ending);
    }

    fn save_ticket(&mut self) {
        self.has_ticket = true;
        self.emit(Effect::SaveTicket(Box::new(Ticket {
            identity: self.identity.clone(),
            name: self.config.name.clone(),
            password: self.config.password,
            checkpoint: self.checkpoint.clone(),
            clocks: self.clock.log.clone(),
            standbys: self.standbys.addresses.clone(),
            score: self.model.table.as_ref().and_then(|it| it.score.clone()).unwrap_or_default(),
        })));
    }

    fn discard_ticket(&mut self) {
        if std::mem::take(&mut self.has_ticket) {
            self.emit(Effect::DiscardTicket);
        }
    }

    fn emit(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    fn send(&mut self, request: Request) {
        self.emit(Effect::Send(request));
    }

    fn note(&mut self, news: Message) {
        self.emit(Effect::Tell(Event::Note(news)));
    }
}
