//! Feeds the host core from sockets, timers and threads, and carries out its effects.

mod sockets;
mod thinkers;

use std::{
    collections::{HashMap, HashSet},
    io,
    sync::{Arc, atomic::Ordering},
};

use tokio::{io::DuplexStream, net::TcpListener, sync::mpsc, task::JoinSet};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use yosumi_protocol::{Frame, Message as _, Notice};

use self::{sockets::next_socket, thinkers::Thinkers};
use super::{
    Instruction, Order, Reports, ServerEvent,
    disk_tasks::{Journalling, Recording, Write, find_record},
    opening::{Opened, host_now},
};
use crate::{
    app::{
        Context, HostPlan,
        club::{DatabaseJob, DatabaseReply, DatabaseWorker},
        crash::panic_if_planted,
        disk_worker::{DiskTask, DiskWorker},
        system::ticks,
    },
    host::{ConnectionId, Effect, Host, Input, Origin, QueryId, WriteId},
    i18n::{Message, msg},
    net::{self, Announcer, Carrier, Outbox},
    store::DataDir,
    web::{Handed, Tunnel},
};

const INBOX: usize = 1024;

pub(super) struct Shell {
    host: Host,
    data: DataDir,
    listeners: Vec<TcpListener>,
    tls: TlsAcceptor,
    announcer: Option<Announcer>,
    // Before the disk workers, so that it is dropped first: they may be waiting for room in it.
    inbox: mpsc::Receiver<Input>,
    database_replies: mpsc::Receiver<DatabaseReply>,
    to_host: mpsc::Sender<Input>,
    records: DiskWorker<<Recording as DiskTask>::Job>,
    /// They wait for the next tick, so that writing one does not hold up the news of its last move.
    due_records: Vec<<Recording as DiskTask>::Job>,
    journal: DiskWorker<<Journalling as DiskTask>::Job>,
    // After the records' disk worker, whose last results it enters.
    database_worker: DatabaseWorker,
    /// The connections that have been to the club's service.
    club_connections: HashSet<ConnectionId>,
    /// The organiser's commands that await their outcome, by number.
    orders: HashMap<u64, Order>,
    last_order: u64,
    outboxes: HashMap<ConnectionId, Outbox>,
    /// The tasks that hold a socket. No more are accepted while there are `most_sockets`.
    sockets: JoinSet<()>,
    most_sockets: usize,
    /// Where connections that speak HTTP go, if they are answered.
    browsers: Option<mpsc::Sender<Handed>>,
    tasks: JoinSet<()>,
    last_connection: ConnectionId,
    thinkers: Thinkers,
    reports: Arc<Reports>,
    /// Guests wait in the backlog until the hosting player has had first pick of the seats.
    awaits_player: bool,
    is_needed: bool,
}

impl Shell {
    pub fn new(
        context: &Context,
        plan: &HostPlan,
        opened: Opened,
        reports: &Arc<Reports>,
    ) -> Result<Self, Message> {
        let Opened {
            host,
            identity,
            listeners,
            announcer,
            journal,
            event_log,
            database_worker,
            database_replies,
            effects,
            is_attended,
            ..
        } = opened;
        let exhausted = |cause: String| msg!("system-exhausted", cause = cause);
        let (to_host, inbox) = mpsc::channel(INBOX);
        let journalling = Journalling {
            journal,
            event_log,
            held_back: Vec::new(),
            host: to_host.clone(),
            reports: reports.clone(),
            latest: WriteId::default(),
            is_failing: false,
        };
        let recording = Recording {
            data: context.data.clone(),
            host: to_host.clone(),
            reports: reports.clone(),
            failed: Vec::new(),
            key: identity.public(),
        };
        let listeners: io::Result<_> = listeners.into_iter().map(TcpListener::from_std).collect();
        let mut shell = Self {
            host,
            data: context.data.clone(),
            listeners: listeners.map_err(|cause| exhausted(cause.to_string()))?,
            tls: net::acceptor(&identity).map_err(|cause| exhausted(cause.to_string()))?,
            announcer,
            inbox,
            database_replies,
            thinkers: Thinkers::new(plan.bot_pace, to_host.clone()),
            to_host,
            records: DiskWorker::start("records", recording)?,
            due_records: Vec::new(),
            journal: DiskWorker::start("journal", journalling)?,
            database_worker,
            club_connections: HashSet::new(),
            orders: HashMap::new(),
            last_order: 0,
            outboxes: HashMap::new(),
            sockets: JoinSet::new(),
            most_sockets: usize::MAX,
            browsers: None,
            tasks: JoinSet::new(),
            last_connection: ConnectionId(0),
            reports: reports.clone(),
            awaits_player: is_attended,
            is_needed: false,
        };
        effects.into_iter().for_each(|effect| shell.perform(effect));
        Ok(shell)
    }

    pub async fn run(
        mut self,
        mut door: mpsc::Receiver<(DuplexStream, Origin)>,
        mut tunnels: mpsc::Receiver<Tunnel>,
        mut orders: mpsc::Receiver<(Instruction, Order)>,
        stop: CancellationToken,
    ) {
        tracing::info!(version = env!("CARGO_PKG_VERSION"), "host started");
        let mut ticks = ticks();
        let mut stopped = std::pin::pin!(stop.cancelled());
        loop {
            let has_room = self.sockets.len() < self.most_sockets;
            tokio::select! {
                Some(input) = self.inbox.recv() => self.handle(input),
                (socket, peer) = next_socket(&self.listeners), if has_room && !self.awaits_player => self.accept(Carrier::Left(socket), peer.ip()),
                Some((pipe, ip)) = tunnels.recv(), if has_room && !self.awaits_player => self.accept(Carrier::Right(pipe), ip),
                Some(_) = self.sockets.join_next() => {}
                Some((stream, origin)) = door.recv() => self.let_in(stream, origin),
                Some(reply) = self.database_replies.recv() => self.hear_database(reply),
                Some((instruction, order)) = orders.recv() => self.obey(instruction, order),
                _ = ticks.tick() => self.tick(),
                () = &mut stopped => break,
            }
        }
        tracing::info!("host stopping");
        (self.listeners, self.announcer) = (Vec::new(), None);
        self.handle(Input::Stop);
        self.write_records();
        self.inbox.close();
        self.database_replies.close();
        self.thinkers.stop_all();
        drop(door);
        while self.sockets.join_next().await.or(self.tasks.join_next().await).is_some() {}
    }

    fn handle(&mut self, input: Input) {
        if matches!(input, Input::RecordKept(..)) {
            self.database_worker.give(DatabaseJob::EnterResults);
        }
        if matches!(input, Input::Secured(..)) {
            panic_if_planted("host");
        }
        self.host.handle(input, host_now());
        // At once, and before anyone is told: a stale "no" would stop the host under a new player.
        if !self.is_needed {
            self.report_need();
        }
        while let Some(effect) = self.host.poll() {
            self.perform(effect);
        }
    }

    fn report_need(&mut self) {
        self.is_needed = self.host.is_needed();
        self.reports.set_needed(self.is_needed);
    }

    fn perform(&mut self, effect: Effect) {
        self.awaits_player &=
            !matches!(effect, Effect::Send(_, Notice::Update(_)) | Effect::Close(_));
        match effect {
            Effect::Send(to, notice) => self.send(to, notice.to_frame()),
            Effect::Close(id) => {
                self.outboxes.remove(&id);
                if self.club_connections.remove(&id) {
                    self.database_worker.give(DatabaseJob::Gone(id.0));
                }
            }
            Effect::Journal(write, table, saved) => {
                self.journal.give((write, Write::Table(table, saved)))
            }
            Effect::Log(write, entries) => self.journal.give((write, Write::Log(entries))),
            Effect::Announce(news) => self.reports.push(ServerEvent::Logged(news)),
            Effect::Show(snapshot) => self.reports.show(snapshot),
            Effect::Organised(number, outcome) => {
                self.orders.remove(&number).map(|order| order.try_send(outcome));
            }
            Effect::ClubRequest(id, origin, channel, frame, is_let_in) => {
                let from = match origin {
                    Origin::Remote(ip) => Some(ip),
                    Origin::Local => None,
                };
                self.club_connections.insert(id);
                let connection = id.0;
                self.database_worker.give(DatabaseJob::Request {
                    connection,
                    from,
                    channel,
                    frame,
                    is_let_in,
                });
            }
            // Its players may look at their scores straight away.
            Effect::Keep(stored) if stored.result.is_some() => self.records.give(*stored),
            Effect::Keep(stored) => self.due_records.push(*stored),
            Effect::FindRecord(id, keys) => {
                let (data, host) = (self.data.clone(), self.to_host.clone());
                self.tasks.spawn_blocking(move || find_record(&data, id, &keys, &host));
            }
            Effect::Ask(id, query) => {
                self.database_worker.give(DatabaseJob::ClubQuery(id.0, query))
            }
            Effect::Think(question, task) => self.thinkers.think(question, task),
            Effect::StopThinking(table) => self.thinkers.stop(table),
        }
    }

    /// A reader this far behind is dropped. It will reconnect, and get the latest state.
    fn send(&mut self, to: ConnectionId, frame: Frame) {
        if self.outboxes.get(&to).is_some_and(|outbox| !outbox.send(frame)) {
            self.outboxes.remove(&to);
        }
    }

    fn hear_database(&mut self, reply: DatabaseReply) {
        match reply {
            DatabaseReply::Finding(id, finding) => self.handle(Input::Found(QueryId(id), finding)),
            DatabaseReply::Frame(to, frame) => self.send(ConnectionId(to), frame),
            DatabaseReply::Close(id) => self.handle(Input::Disconnected(ConnectionId(id))),
            DatabaseReply::Warning(warning) => self.reports.warn(warning),
        }
    }

    fn obey(&mut self, instruction: Instruction, order: Order) {
        self.last_order += 1;
        self.orders.insert(self.last_order, order);
        match instruction {
            Instruction::Event(command) => self.handle(Input::Organise(self.last_order, command)),
            Instruction::HandOver(offer) => self.handle(Input::HandOver(self.last_order, offer)),
            Instruction::ReplaceLink(key) => {
                self.host.admit_by_link(key);
                self.host.close_gate();
                self.perform(Effect::Organised(self.last_order, Ok(())));
            }
        }
    }

    fn tick(&mut self) {
        while self.tasks.try_join_next().is_some() {}
        self.thinkers.forget_finished();
        self.handle(Input::Tick);
        self.write_records();
        let has_just_finished =
            self.host.is_finished() && !self.reports.has_finished.swap(true, Ordering::Relaxed);
        self.report_need();
        if has_just_finished {
            self.reports.push(ServerEvent::Finished);
        }
        if let Some(announcer) = &mut self.announcer {
            announcer.announce(self.host.tables_taken_over());
        }
    }

    fn write_records(&mut self) {
        self.due_records.drain(..).for_each(|record| self.records.give(record));
    }
}
