//! Keeping a connection up: heartbeats, redialling, and the places where the game may be.

use std::{collections::VecDeque, time::Duration};

use rand::Rng;
use yosumi_protocol::{PublicKey, Request};

use super::{Address, Client, Effect, Ending, Link, Sighting, Table, Target, Trouble};
use crate::{
    i18n::msg,
    keys::{Channel, Checkpoint},
    time::{DEAD_AFTER, HEARTBEAT, Moment},
};

const MAX_PLACES: usize = 8;
/// Before it has a table, a client gives up after this many broken connections.
const FIRST_ATTEMPTS: u32 = 4;
/// With the record safe, only a rematch is worth waiting for, and not for long.
const WAIT_FOR_REMATCH: Duration = Duration::from_secs(15);

pub(super) struct Line {
    state: State,
    /// Where the game may be. The first is the one in use, and they are tried in turn.
    places: VecDeque<Target>,
    failures: u32,
    ever_connected: bool,
    lost_at: Moment,
    /// The latest host to announce that it has taken this game over.
    pub claimant: Option<Address>,
}

enum State {
    Down { redial_at: Option<Moment> },
    Dialling,
    Up { key: PublicKey, last_heard: Moment, last_ping: Moment },
}

impl Line {
    pub fn new(host: Target) -> Self {
        Self {
            state: State::Down { redial_at: None },
            places: [host].into(),
            failures: 0,
            ever_connected: false,
            lost_at: Moment::default(),
            claimant: None,
        }
    }

    pub fn place(&self) -> &Target {
        &self.places[0]
    }

    pub fn host_key(&self) -> Option<PublicKey> {
        match self.state {
            State::Up { key, .. } => Some(key),
            _ => None,
        }
    }

    pub fn is_down(&self) -> bool {
        matches!(self.state, State::Down { .. })
    }

    /// Returns whether there is a connection to have heard from.
    pub fn heard(&mut self, now: Moment) -> bool {
        let State::Up { last_heard, .. } = &mut self.state else { return false };
        *last_heard = now;
        true
    }

    fn prefer(&mut self, place: Target) {
        self.places.retain(|known| *known != place);
        self.places.truncate(MAX_PLACES - 1);
        self.places.push_front(place);
    }
}

impl Client {
    pub(super) fn dial(&mut self) {
        self.line.state = State::Dialling;
        self.joining = None;
        self.emit(Effect::Dial(self.line.place().clone()));
    }

    pub(super) fn hang_up(&mut self) {
        self.line.state = State::Down { redial_at: None };
        self.joining = None;
        self.emit(Effect::HangUp);
    }

    pub(super) fn redial_after(&mut self, pause: Duration) {
        self.hang_up();
        self.line.state = State::Down { redial_at: Some(self.now + pause) };
    }

    pub(super) fn connected(&mut self, key: PublicKey, channel: Channel) {
        if matches!(self.line.state, State::Dialling) {
            self.line.state = State::Up { key, last_heard: self.now, last_ping: self.now };
            self.line.ever_connected = true;
            self.begin_joining(key, channel);
        }
    }

    /// The host has let this connection in.
    pub(super) fn link_is_up(&mut self, key: PublicKey) {
        let place = self.line.place().clone();
        if let Target::Remote(address) = &place {
            self.emit(Effect::RememberHost(address.clone(), key));
        }
        if matches!(self.model.link, Link::Lost(_)) {
            self.note(msg!("news-reconnected"));
        }
        // The game has moved. Its old host, should it return, has an old version of it.
        if place != self.model.host {
            self.line.places.truncate(1);
            self.line.claimant = None;
        }
        tracing::info!(host = ?place, "admitted");
        self.config.known_key = Some(key);
        self.line.failures = 0;
        (self.model.host, self.model.link) = (place, Link::Up);
    }

    pub(super) fn lose_link(&mut self, trouble: Trouble) {
        if self.line.is_down() {
            return;
        }
        self.line.failures = self.line.failures.saturating_add(1);
        match self.line.failures {
            1 => tracing::info!(host = ?self.line.place(), "link lost: {}", trouble.message()),
            failures => tracing::debug!(failures, "no link: {}", trouble.message()),
        }
        if self.model.table.is_none() && !self.is_in_hall() {
            let attempts = match trouble {
                // A connection that broke may have got as far as taking a seat.
                _ if self.line.ever_connected => FIRST_ATTEMPTS,
                // On bad Wi-Fi, one try can lose all of its few packets.
                Trouble::TimedOut => 2,
                _ => 1,
            };
            if self.line.failures >= attempts {
                self.remind_of_unfinished(self.config.known_key);
                return self.give_up(self.unreachable(trouble));
            }
        } else if self.model.link == Link::Up {
            self.line.lost_at = self.now;
            self.note(match self.model.table.as_ref().is_some_and(Table::is_playing) {
                true => msg!("news-link-lost-playing", why = trouble.message()),
                false => msg!("news-link-lost", why = trouble.message()),
            });
            self.model.link = Link::Lost(trouble);
        } else {
            self.line.places.rotate_left(1);
            // That nobody answers is no news, and would hide the first cause.
            let is_news = matches!(trouble, Trouble::GameNotThere | Trouble::Mismatch(_));
            let is_told = matches!(&self.model.link, Link::Lost(told) if *told == trouble);
            if is_news && !is_told || self.model.link == Link::Connecting {
                self.note(trouble.message());
                self.model.link = Link::Lost(trouble);
            }
        }
        // Spread out, so that a room full of clients does not return all at once.
        let longest = 200 * self.line.failures.min(6);
        let pause = self.random.gen_range(longest / 2..=longest);
        self.redial_after(Duration::from_millis(pause.into()));
    }

    /// Whoever was sent a link has no address or network to check.
    fn unreachable(&self, trouble: Trouble) -> Ending {
        match trouble {
            Trouble::ConnectionRefused | Trouble::TimedOut if self.config.invitation.is_some() => {
                Ending::Failed(msg!("link-unanswered"))
            }
            _ => Ending::Unreachable(trouble),
        }
    }

    pub(super) fn move_to(&mut self, place: Target) {
        self.line.prefer(place);
        self.line.lost_at = self.now;
        self.model.question = None;
        if self.model.link == Link::Up {
            self.model.link = Link::Connecting;
        }
        self.dial();
    }

    pub(super) fn sighted(&mut self, sighting: Sighting) {
        let state = self.checkpoint.as_ref().map(Checkpoint::state);
        if state.is_none() && !self.is_in_hall() {
            let place = self.moved_to(sighting).map(Target::Remote);
            let untried = place.filter(|it| !self.line.places.contains(it));
            return untried.into_iter().for_each(|place| self.move_to(place));
        }
        let is_our_host = Some(sighting.key) == self.config.known_key;
        let has_our_game = state.is_some_and(|state| sighting.taken_over.contains(&state.id));
        let is_new_host = state.iter().flat_map(|it| &it.hosts).all(|it| it.host != sighting.key);
        let place = Target::Remote(sighting.address.clone());
        if !is_our_host && !has_our_game || self.line.places.contains(&place) {
            return;
        }
        if matches!(self.model.link, Link::Lost(_)) && self.model.question.is_none() {
            return self.move_to(place);
        }
        self.line.places.truncate(MAX_PLACES - 1);
        self.line.places.push_back(place);
        if !is_our_host && is_new_host {
            self.line.claimant = Some(sighting.address);
        }
    }

    pub(super) fn tick(&mut self) {
        let now = self.now;
        let is_lost = matches!(self.model.link, Link::Lost(_)) && !self.is_in_hall();
        if is_lost && self.model.record.is_some() && now - self.line.lost_at > WAIT_FOR_REMATCH {
            return self.leave(Ending::NoRematch(None));
        }
        let is_remote = *self.line.place() != Target::Local;
        let interval = if self.is_out_of_time() { HEARTBEAT / 6 } else { HEARTBEAT };
        match &mut self.line.state {
            State::Down { redial_at: Some(due) } if now >= *due => self.dial(),
            State::Up { last_heard, .. } if is_remote && now - *last_heard > DEAD_AFTER => {
                self.lose_link(Trouble::Silent);
            }
            State::Up { last_ping, .. } if is_remote && now - *last_ping >= interval => {
                *last_ping = now;
                self.send(self.thinking().unwrap_or(Request::Ping(())));
            }
            _ => {}
        }
    }
}
