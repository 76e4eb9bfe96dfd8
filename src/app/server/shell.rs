//! Feeds the host core from sockets, timers and threads, and carries out its effects.

use std::{
    collections::{HashMap, HashSet},
    future::poll_fn,
    io,
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::Poll,
    time::Duration,
};

use tokio::{
    io::DuplexStream,
    net::{TcpListener, TcpStream},
    sync::mpsc,
    task::{JoinSet, spawn_blocking},
    time::sleep,
};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use yosumi_protocol::{Frame, Message as _, Mismatch, Notice, TableId};

use super::{
    Order, Reports, ServerEvent,
    chores::{Journalling, Recording, Write},
    opening::{Opened, host_now},
};
use crate::{
    app::{
        Context, HostPlan,
        club::{Clerk, ClerkJob, ClerkReply},
        keeper::{Chore, Keeper},
        system::ticks,
    },
    bot,
    host::{ConnectionId, Effect, ErrandId, Host, Input, Origin, Question, WriteId},
    i18n::{Message, msg},
    keys::Channel,
    net::{self, Announcer, HandshakeError, Link, Outbox, Pace},
    tournament::Command,
};

const INBOX: usize = 1024;
/// When the system has no room for another socket, until some have timed out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

pub(super) struct Shell {
    host: Host,
    listeners: Vec<TcpListener>,
    tls: TlsAcceptor,
    announcer: Option<Announcer>,
    // Before the keepers, so that it is dropped first: they may be waiting for room in it.
    inbox: mpsc::Receiver<Input>,
    clerk_replies: mpsc::Receiver<ClerkReply>,
    to_host: mpsc::Sender<Input>,
    records: Keeper<<Recording as Chore>::Job>,
    /// They wait for the next tick, so that writing one does not hold up the news of its last move.
    due_records: Vec<<Recording as Chore>::Job>,
    journal: Keeper<<Journalling as Chore>::Job>,
    // After the records' keeper, whose last results it enters.
    clerk: Clerk,
    /// The connections that have been to the club's desk.
    at_desk: HashSet<ConnectionId>,
    /// The organiser's commands that await their outcome, by number.
    orders: HashMap<u64, Order>,
    last_order: u64,
    outboxes: HashMap<ConnectionId, Outbox>,
    connections: JoinSet<()>,
    last_connection: ConnectionId,
    thinking: HashMap<TableId, Arc<AtomicBool>>,
    pace: Duration,
    reports: Arc<Reports>,
    /// Guests wait in the backlog until the hosting player has had first pick of the seats.
    awaits_player: bool,
    is_needed: bool,
    has_finished: bool,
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
            clerk,
            clerk_replies,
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
        };
        let listeners: io::Result<_> = listeners.into_iter().map(TcpListener::from_std).collect();
        let mut shell = Self {
            host,
            listeners: listeners.map_err(|cause| exhausted(cause.to_string()))?,
            tls: net::acceptor(&identity).map_err(|cause| exhausted(cause.to_string()))?,
            announcer,
            inbox,
            clerk_replies,
            to_host,
            records: Keeper::start("records", recording)?,
            due_records: Vec::new(),
            journal: Keeper::start("journal", journalling)?,
            clerk,
            at_desk: HashSet::new(),
            orders: HashMap::new(),
            last_order: 0,
            outboxes: HashMap::new(),
            connections: JoinSet::new(),
            last_connection: ConnectionId(0),
            thinking: HashMap::new(),
            pace: plan.bot_pace,
            reports: reports.clone(),
            awaits_player: is_attended,
            is_needed: false,
            has_finished: false,
        };
        effects.into_iter().for_each(|effect| shell.perform(effect));
        Ok(shell)
    }

    pub async fn run(
        mut self,
        mut door: mpsc::Receiver<DuplexStream>,
        mut orders: mpsc::Receiver<(Command, Order)>,
        stop: CancellationToken,
    ) {
        let mut ticks = ticks();
        let mut stopped = std::pin::pin!(stop.cancelled());
        loop {
            tokio::select! {
                Some(input) = self.inbox.recv() => self.handle(input),
                (socket, peer) = next_socket(&self.listeners), if !self.awaits_player => self.accept(socket, peer),
                Some(stream) = door.recv() => self.let_in(stream),
                Some(reply) = self.clerk_replies.recv() => self.hear_clerk(reply),
                Some((command, order)) = orders.recv() => self.organise(command, order),
                _ = ticks.tick() => self.tick(),
                () = &mut stopped => break,
            }
        }
        (self.listeners, self.announcer) = (Vec::new(), None);
        self.handle(Input::Stop);
        self.write_records();
        self.inbox.close();
        self.clerk_replies.close();
        self.thinking.values().for_each(|cancel| cancel.store(true, Ordering::Relaxed));
        while self.connections.join_next().await.is_some() {}
    }

    fn handle(&mut self, input: Input) {
        if matches!(input, Input::RecordKept(..)) {
            self.clerk.give(ClerkJob::EnterResults);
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
                if self.at_desk.remove(&id) {
                    self.clerk.give(ClerkJob::Gone(id.0));
                }
            }
            Effect::Journal(write, table, saved) => {
                self.journal.give((write, Write::Table(table, saved)))
            }
            Effect::Log(write, entries) => self.journal.give((write, Write::Log(entries))),
            Effect::Announce(news) => self.reports.push(ServerEvent::Logged(news)),
            Effect::Show(room) => self.reports.show(room),
            Effect::Organised(number, outcome) => {
                self.orders.remove(&number).map(|order| order.try_send(outcome));
            }
            Effect::Desk(id, origin, channel, frame) => {
                let from = match origin {
                    Origin::Remote(ip) => Some(ip),
                    Origin::Local => None,
                };
                self.at_desk.insert(id);
                self.clerk.give(ClerkJob::Request { connection: id.0, from, channel, frame });
            }
            // Its players may look at their scores straight away.
            Effect::Keep(keepsake) if keepsake.result.is_some() => self.records.give(*keepsake),
            Effect::Keep(keepsake) => self.due_records.push(*keepsake),
            Effect::Ask(id, errand) => self.clerk.give(ClerkJob::Errand(id.0, errand)),
            Effect::Think(question, task) => self.think(question, task),
            Effect::StopThinking(table) => self.stop_thinking(table),
        }
    }

    /// A reader this far behind is dropped. It will reconnect, and get the latest state.
    fn send(&mut self, to: ConnectionId, frame: Frame) {
        if self.outboxes.get(&to).is_some_and(|outbox| !outbox.send(frame)) {
            self.outboxes.remove(&to);
        }
    }

    fn hear_clerk(&mut self, reply: ClerkReply) {
        match reply {
            ClerkReply::Finding(id, finding) => self.handle(Input::Found(ErrandId(id), finding)),
            ClerkReply::Frame(to, frame) => self.send(ConnectionId(to), frame),
            ClerkReply::Close(id) => self.handle(Input::Disconnected(ConnectionId(id))),
            ClerkReply::Warning(warning) => self.reports.warn(warning),
        }
    }

    fn organise(&mut self, command: Command, order: Order) {
        self.last_order += 1;
        self.orders.insert(self.last_order, order);
        self.handle(Input::Organise(self.last_order, command));
    }

    fn tick(&mut self) {
        while self.connections.try_join_next().is_some() {}
        self.thinking.retain(|_, cancel| Arc::strong_count(cancel) > 1);
        self.handle(Input::Tick);
        self.write_records();
        self.report_need();
        if !self.has_finished && self.host.is_finished() {
            self.has_finished = true;
            self.reports.push(ServerEvent::Finished);
        }
        if let Some(announcer) = &mut self.announcer {
            announcer.announce(self.host.tables_taken_over());
        }
    }

    fn write_records(&mut self) {
        self.due_records.drain(..).for_each(|record| self.records.give(record));
    }

    fn open_link(&mut self, origin: Origin) -> (ConnectionId, Link, mpsc::Sender<Input>) {
        self.last_connection.0 += 1;
        let (id, (outbox, link)) = (self.last_connection, Link::new());
        self.outboxes.insert(id, outbox);
        self.handle(Input::Accepted(id, origin));
        (id, link, self.to_host.clone())
    }

    fn accept(&mut self, socket: TcpStream, peer: SocketAddr) {
        let ip = peer.ip().to_canonical();
        let (id, link, host) = self.open_link(Origin::Remote(ip));
        let (tls, reports) = (self.tls.clone(), self.reports.clone());
        self.connections.spawn(async move {
            let address = || ip.to_string();
            match link.unless_closed(net::accept(socket, tls)).await {
                Some(Ok(secured)) => {
                    let _ = host.send(Input::Secured(id, secured.channel)).await;
                    let stream = Box::new(secured.stream);
                    link.carry(stream, Pace::Limited, &host, |it| Input::Received(id, it)).await;
                }
                Some(Err(HandshakeError::Mismatch(Mismatch::UpgradeHere))) => {
                    reports.warn_once(msg!("warning-newer-client", address = address()));
                }
                Some(Err(HandshakeError::Mismatch(Mismatch::UpgradeThere))) => {
                    reports.warn_once(msg!("warning-older-client", address = address()));
                }
                _ => {}
            }
            let _ = host.send(Input::Disconnected(id)).await;
        });
    }

    fn let_in(&mut self, stream: DuplexStream) {
        let (id, link, host) = self.open_link(Origin::Local);
        self.handle(Input::Secured(id, Channel::default()));
        self.connections.spawn(async move {
            link.carry(stream, Pace::Free, &host, |frame| Input::Received(id, frame)).await;
            let _ = host.send(Input::Disconnected(id)).await;
        });
    }

    fn think(&mut self, question: Question, task: bot::Task) {
        self.stop_thinking(question.table);
        let cancel = Arc::new(AtomicBool::new(false));
        self.thinking.insert(question.table, cancel.clone());
        // Waiting would be charged to the computer's clock.
        let pace = if task.clock.is_none() { self.pace } else { Duration::ZERO };
        let host = self.to_host.clone();
        tokio::spawn(async move {
            let flag = cancel.clone();
            let thought = spawn_blocking(move || bot::think(&task, &flag));
            if !pace.is_zero() {
                sleep(pace).await;
            }
            let action = thought.await.ok().flatten();
            if !cancel.load(Ordering::Relaxed) {
                let _ = host.send(Input::Thought(question, action)).await;
            }
        });
    }

    fn stop_thinking(&mut self, table: TableId) {
        if let Some(cancel) = self.thinking.remove(&table) {
            cancel.store(true, Ordering::Relaxed);
        }
    }
}

async fn next_socket(listeners: &[TcpListener]) -> (TcpStream, SocketAddr) {
    loop {
        let accepting = poll_fn(|context| {
            let mut polls = listeners.iter().map(|listener| listener.poll_accept(context));
            polls.find(Poll::is_ready).unwrap_or(Poll::Pending)
        });
        match accepting.await {
            Ok(accepted) => return accepted,
            Err(_) => sleep(ACCEPT_PAUSE).await,
        }
    }
}
