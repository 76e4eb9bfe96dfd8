//! The authority over any number of tables: events in, effects out.
//!
//! Every change to a table is validated, then made durable, then told.

mod admission;
mod connections;
mod event_results;
mod game_kinds;
mod gate;
mod guesses;
mod hall;
mod hand_over;
mod io;
mod links;
mod opening;
mod recovery;
mod shared;
mod standbys;
mod table;
mod vetting;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

pub use event_results::event_results;
pub use hall::{EventSnapshot, LiveTable};
pub use hand_over::HandOver;
pub use io::{
    Config, ConnectionId, Effect, GameToStore, Input, Now, Organiser, Origin, QueryId, Question,
    SavedTable, Template, WriteId,
};
use rand::{SeedableRng, rngs::StdRng};
pub use table::Recovery;
use yosumi_protocol::{Farewell, Frame, Label, Message, Notice, Request, TableId, Thinking, club};

use self::{
    connections::Connections,
    event_results::SentResults,
    game_kinds::KnownGames,
    gate::Gate,
    hall::Hall,
    hand_over::HandOvers,
    shared::Shared,
    standbys::Standby,
    table::{Departure, Table},
};
use crate::time::Moment;

/// A longer gap between inputs means that this machine slept or was stopped.
const STALL: Duration = Duration::from_secs(2);
/// A disk that hangs for longer is treated as one that fails, which also bounds the queue to it.
const DISK_PATIENCE: Duration = Duration::from_secs(10);

pub struct Host {
    shared: Shared,
    template: Option<Template>,
    visitors_open: bool,
    hall: Option<Hall>,
    tables: BTreeMap<TableId, Table>,
    tables_opened: u64,
    /// The connections whose `FindRecord` the disk has yet to answer.
    awaiting_record: BTreeSet<ConnectionId>,
    connections: Connections,
    standbys: BTreeMap<TableId, Vec<Standby>>,
    gate: Gate,
    hand_overs: HandOvers,
    event_results: SentResults,
    /// When the journal last made progress, or had nothing to do.
    journal_caught_up: Moment,
    stopped: bool,
}

impl Host {
    pub fn new(config: Config, now: Now) -> Self {
        Self {
            shared: Shared {
                now,
                identity: config.identity,
                secret_random: StdRng::from_seed(config.secret_seed),
                game_random: StdRng::seed_from_u64(config.game_seed),
                games_left: config.games,
                disk_trouble: None,
                last_write: WriteId::default(),
                unsynced: VecDeque::new(),
                is_event_paused: false,
                has_club: config.has_club,
                last_query: QueryId::default(),
                queries: BTreeMap::new(),
                effects: VecDeque::new(),
            },
            template: None,
            visitors_open: false,
            hall: None,
            tables: BTreeMap::new(),
            tables_opened: 0,
            awaiting_record: BTreeSet::new(),
            connections: Connections::default(),
            standbys: BTreeMap::new(),
            gate: Gate::default(),
            hand_overs: HandOvers::new(),
            event_results: SentResults::default(),
            journal_caught_up: now.moment,
            stopped: false,
        }
    }

    pub fn handle(&mut self, input: Input, now: Now) {
        if self.stopped {
            return;
        }
        let before = std::mem::replace(&mut self.shared.now, now).moment;
        if now.moment - before > STALL {
            tracing::info!(gap = ?(now.moment - before), "the host was asleep");
            self.tables.values_mut().for_each(|table| table.begin_outage(before));
            self.journal_caught_up = now.moment;
        }
        match input {
            Input::Accepted(id, origin) => {
                if let Some(surplus) = self.connections.accept(id, origin, now.moment) {
                    self.drop_connection(surplus, Departure::Dropped);
                }
            }
            Input::Secured(id, channel) => {
                if let Some(connection) = self.connections.get(id) {
                    connection.channel = Some(channel);
                }
            }
            Input::Received(id, frame) => {
                tracing::debug!(connection = id.0, kind = frame.kind, "frame");
                if self.connections.get(id).is_some() && self.receive(id, &frame).is_none() {
                    let cause = Request::from_frame(&frame).err().map(|it| it.to_string());
                    tracing::warn!(connection = id.0, kind = frame.kind, cause, "protocol broken");
                    self.drop_connection(id, Departure::Dropped);
                }
            }
            Input::Disconnected(id) => self.drop_connection(id, Departure::Dropped),
            Input::Synced(write) => self.synced(write),
            Input::WriteFailed(cause) => self.set_disk_trouble(Some(cause)),
            Input::RecordKept(table, game) => {
                self.with_table(table, |table, _| table.record_kept(game));
            }
            Input::RecordFound(id, found) => self.record_found(id, found),
            Input::Thought(question, action) => {
                self.with_table(question.table, |table, shared| {
                    table.thought(question.position, action, shared);
                });
            }
            Input::Found(query, finding) => self.found(query, finding),
            Input::Organise(number, command) => self.organise(Organiser::Local(number), command),
            Input::HandOver(number, offer) => self.offer_hand_over(Organiser::Local(number), offer),
            Input::Tick => self.tick(),
            Input::Stop => self.stop(),
        }
    }

    /// For a system that allows few open files.
    pub fn limit_connections(&mut self, most: usize) {
        self.connections.limit = Some(most);
    }

    pub fn poll(&mut self) -> Option<Effect> {
        let effect = self.shared.effects.pop_front()?;
        if let Effect::Close(id) = effect {
            self.connections.remove(id);
            self.hall.iter_mut().for_each(|hall| hall.depart(id));
        }
        Some(effect)
    }

    /// Whether others are playing here, or have yet to get their record.
    pub fn is_needed(&self) -> bool {
        self.hall.as_ref().is_some_and(Hall::is_needed)
            || self.tables.values().any(|table| table.is_needed(self.shared.now.moment))
    }

    /// Whether every game is over and no other will start.
    pub fn is_finished(&self) -> bool {
        (!self.opens_tables() || !self.shared.may_start_game())
            && self.hall.as_ref().is_none_or(Hall::is_finished)
            && self.tables.values().all(Table::is_done)
            && !self.is_needed()
    }

    /// The unfinished games that this host has from another, which their players may be seeking.
    pub fn tables_taken_over(&self) -> Vec<TableId> {
        let taken = self.tables.values().filter(|table| table.mandate().is_some());
        taken.filter(|table| !table.is_done()).map(Table::id).collect()
    }

    /// `None` if the peer broke the protocol.
    fn receive(&mut self, id: ConnectionId, frame: &Frame) -> Option<()> {
        let now = self.shared.now.moment;
        let connection = self.connections.get(id)?;
        connection.last_heard = now;
        if self.shared.has_club && club::is_request(frame.kind) {
            return self.pass_to_club(id, frame);
        }
        let (at, is_admitted) = (connection.table(), connection.is_admitted);
        if is_admitted && connection.origin != Origin::Local {
            at.and_then(|at| self.tables.get_mut(&at)).into_iter().for_each(|it| it.heard(now));
            self.hall.iter_mut().for_each(|hall| hall.heard(now));
        }
        match (Request::from_frame(frame).ok()?, is_admitted) {
            (None, _) => self.shared.send(id, Notice::Unsupported(frame.kind)),
            (Some(Request::Ping(())), _) => self.heartbeat(id, at, None),
            (Some(Request::Thinking(report)), _) => self.heartbeat(id, at, Some(report)),
            (Some(Request::Leave(())), _) => self.drop_connection(id, Departure::Left),
            (Some(Request::Act(act)), _) => self.receive_act(id, act)?,
            (Some(Request::Standby(port)), _) => _ = self.add_standby(id, port),
            (Some(Request::JoinNight(())), true) => {
                at.and_then(|at| self.with_table(at, |table, _| table.join_night(id)));
            }
            (Some(Request::Arrange(request)), true) => {
                self.with_table(at?, |table, shared| table.arrange(id, request, shared));
            }
            (Some(Request::List(())), _) => self.send_tables(id),
            (Some(Request::Find(searches)), _) => {
                self.shared.send(id, Notice::Found(self.find_seats(&searches)));
            }
            (Some(Request::FindRecord(keys)), _) => self.find_record(id, keys)?,
            (Some(Request::Games(kinds)), _) => {
                self.connections.get(id)?.games = KnownGames::of(&kinds)
            }
            (Some(Request::MoveTimes(times)), false) => {
                self.connections.get(id)?.times.replace_from(0, times);
            }
            (Some(Request::Join(join)), false) => {
                let outcome = self.receive_join(id, *join);
                self.conclude_join(id, outcome);
            }
            (Some(Request::PasswordStart(message)), false) => self.start_password(id, &message)?,
            (Some(Request::PasswordProof(proof)), false) => self.check_password(id, &proof)?,
            (Some(Request::Link(proof)), false) => self.check_link(id, &proof)?,
            (Some(Request::Redeem((code, key))), false) => self.redeem(code, key),
            (Some(Request::Organise(command)), false) => self.receive_command(id, command)?,
            _ => return None,
        }
        Some(())
    }

    fn heartbeat(&mut self, id: ConnectionId, at: Option<TableId>, report: Option<Thinking>) {
        self.shared.send(id, Notice::Pong(()));
        if let Some((at, key)) = at.and_then(|at| Some((at, self.tables.get(&at)?.key_of(id)?))) {
            self.with_table(at, |table, shared| table.hear_thinking(key, report, shared));
        }
    }

    /// Changes a table, and then lets it do whatever follows from the change.
    fn with_table<T>(
        &mut self,
        id: TableId,
        change: impl FnOnce(&mut Table, &mut Shared) -> T,
    ) -> Option<T> {
        let table = self.tables.get_mut(&id)?;
        let result = change(table, &mut self.shared);
        table.advance(&mut self.shared);
        Some(result)
    }

    fn drop_connection(&mut self, id: ConnectionId, how: Departure) {
        let Some(connection) = self.connections.remove(id) else { return };
        self.shared.emit(Effect::Close(id));
        if let Some(at) = connection.table() {
            tracing::info!(connection = id.0, origin = ?connection.origin, ?how, "left a table");
            self.with_table(at, |table, shared| table.depart(id, how, shared));
        }
    }

    fn synced(&mut self, upto: WriteId) {
        self.journal_caught_up = self.shared.now.moment;
        self.set_disk_trouble(None);
        self.hall_synced(upto);
        while let Some(&(write, id)) = self.shared.unsynced.front().filter(|it| it.0 <= upto) {
            self.shared.unsynced.pop_front();
            self.with_table(id, |table, shared| table.synced(write, shared));
        }
    }

    fn set_disk_trouble(&mut self, trouble: Option<Label>) {
        if self.shared.disk_trouble != trouble {
            self.shared.disk_trouble = trouble;
            self.tables.values_mut().for_each(|table| table.advance(&mut self.shared));
        }
    }

    fn tick(&mut self) {
        if self.shared.unsynced.is_empty() && !self.hall.as_ref().is_some_and(Hall::awaits_disk) {
            self.journal_caught_up = self.shared.now.moment;
        } else if self.shared.now.moment - self.journal_caught_up > DISK_PATIENCE
            && self.shared.disk_trouble.is_none()
        {
            self.set_disk_trouble(Some(Label::clean("timed out")));
        }
        // Tables with one remote player each cannot tell by themselves that the host is cut off.
        let remote_players = self.tables.values().map(Table::remote_players).sum();
        let last_heard = self.tables.values().map(Table::last_heard).max().unwrap_or_default();
        for table in self.tables.values_mut() {
            table.watch_silence(remote_players, last_heard, self.shared.now.moment);
        }
        for id in self.connections.overdue(self.shared.now.moment) {
            self.drop_connection(id, Departure::Silent);
        }
        self.tend_hall();
        let (on_demand, is_club, shared) =
            (self.opens_tables(), self.visitors_open, &mut self.shared);
        self.tables.retain(|&id, table| {
            // Nobody runs a club's tables but their players, who may never come back.
            if is_club && table.is_deserted(shared.now.moment) {
                table.close(shared);
            }
            table.advance(shared);
            let spent = table.is_spent(shared.now.moment) || on_demand && table.is_empty_lobby();
            if spent {
                shared.journal(id, None);
            }
            !spent
        });
        self.standbys.retain(|id, _| self.tables.contains_key(id));
        let idle = self.tables.values().all(Table::is_done) && self.shared.disk_trouble.is_none();
        if idle && self.plays_by_itself() && self.shared.may_start_game() {
            self.open_from_template(None);
        }
    }

    fn opens_tables(&self) -> bool {
        self.template.is_some() || self.visitors_open
    }

    fn plays_by_itself(&self) -> bool {
        let all_computers = |it: &Template| it.computers.len() >= it.game.player_count().into();
        self.template.as_ref().is_some_and(all_computers)
    }

    fn stop(&mut self) {
        self.stopped = true;
        // A finished table is about to leave the journal.
        self.log_results();
        for id in self.connections.ids() {
            self.shared.dismiss(id, Farewell::Stopping);
        }
        for (&id, table) in &mut self.tables {
            if !table.stop(&mut self.shared) {
                self.shared.journal(id, None);
            }
        }
    }
}
