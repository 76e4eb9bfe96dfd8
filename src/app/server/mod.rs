//! A running host, as its front end sees it.

mod club_only;
mod disk_tasks;
mod event;
mod internet;
mod invite;
mod links;
mod opening;
mod shell;
mod start;
mod web;

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::{Arc, Mutex, atomic::AtomicBool},
    thread::JoinHandle,
};

pub use club_only::stop_serving_club;
pub use invite::{Invite, Way};
pub use links::outdate_links;
pub(super) use links::{Links, base_urls};
pub(super) use start::Start;
use tokio::{
    io::DuplexStream,
    sync::{mpsc, watch},
};
use tokio_util::sync::CancellationToken;
use yosumi_protocol::{Name, PublicKey};

use self::{event::Mirroring, internet::Internet, shell::Shell, web::Web};
use super::{
    Context, HostAddress, HostPlan, Wake,
    organise::TIME_TO_CONFIRM,
    system::{runtime, socket_budget, spawn},
};
use crate::{
    host::{EventSnapshot, HandOver, Origin},
    i18n::{Message, msg},
    keys::{LinkKey, PasswordSecret, fingerprint},
    net::host_addresses,
    store::events::Mirror,
    sync::lock,
    tournament::Command,
    web::Limits,
};

/// A front end that stops polling loses the oldest events.
const MAX_EVENTS: usize = 16 * 1024;
const MAX_STRANGER_WARNINGS: usize = 100;
const MAX_ORDERS: usize = 16;
const MAX_HANDED: usize = 8;
const LOCAL_BUFFER_BYTES: usize = 64 * 1024;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ServerEvent {
    /// A game is over, and its record is on disk.
    Record(PathBuf),
    Warning(Message),
    /// An entry of the tournament's log, or who has come in by the link.
    Logged(Message),
    /// Every game is over, the players have their records, and no other game will start.
    Finished,
}

/// What whoever runs the host asks of it.
enum Instruction {
    Event(Command),
    HandOver(HandOver),
    ReplaceLink(LinkKey),
}

/// Where the outcome of an instruction goes.
type Order = std::sync::mpsc::SyncSender<Result<(), Message>>;

#[derive(Clone)]
struct Orders(mpsc::Sender<(Instruction, Order)>);

impl Orders {
    /// Returns once the host has obeyed.
    fn instruct(&self, instruction: Instruction) -> Result<(), Message> {
        let (order, outcome) = std::sync::mpsc::sync_channel(1);
        self.0.try_send((instruction, order)).map_err(|_| msg!("refused-busy"))?;
        outcome.recv_timeout(TIME_TO_CONFIRM).map_err(|_| msg!("organise-no-answer"))?
    }
}

/// What the host's threads have to say to the front end.
struct Reports {
    events: Mutex<VecDeque<ServerEvent>>,
    is_needed: Mutex<bool>,
    has_finished: AtomicBool,
    warned: Mutex<Vec<Message>>,
    snapshot: watch::Sender<Option<Arc<EventSnapshot>>>,
    wake: Wake,
}

impl Reports {
    fn push(&self, event: ServerEvent) {
        let mut events = lock(&self.events);
        if events.len() == MAX_EVENTS {
            events.pop_front();
        }
        events.push_back(event);
        drop(events);
        (self.wake)();
    }

    fn warn(&self, warning: Message) {
        tracing::warn!("{warning}");
        self.push(ServerEvent::Warning(warning));
    }

    /// For what strangers can cause, so that they cannot flood the host's screen.
    fn warn_once(&self, warning: Message) {
        let mut warned = lock(&self.warned);
        if warned.len() < MAX_STRANGER_WARNINGS && !warned.contains(&warning) {
            warned.push(warning.clone());
            self.warn(warning);
        }
    }

    fn show(&self, snapshot: Arc<EventSnapshot>) {
        self.snapshot.send_replace(Some(snapshot));
        (self.wake)();
    }

    fn set_needed(&self, is_needed: bool) {
        if std::mem::replace(&mut *lock(&self.is_needed), is_needed) != is_needed {
            (self.wake)();
        }
    }
}

/// The way in for a client in the host's own process. It needs no network.
#[derive(Debug, Clone)]
pub(super) struct Door {
    pub key: PublicKey,
    /// Whom the host takes the client for.
    pub origin: Origin,
    arrivals: mpsc::Sender<(DuplexStream, Origin)>,
}

impl Door {
    /// `None` if the host has stopped.
    pub async fn enter(&self) -> Option<DuplexStream> {
        let (ours, theirs) = tokio::io::duplex(LOCAL_BUFFER_BYTES);
        self.arrivals.send((theirs, self.origin)).await.ok().map(|()| ours)
    }
}

/// Dropping it stops the host. Its unfinished games can be resumed.
pub struct Server {
    addresses: Vec<HostAddress>,
    web_pages: Vec<String>,
    has_site_port: bool,
    links: Arc<Links>,
    internet: Internet,
    door: Door,
    /// That of the host, which guards its club too.
    password: Option<PasswordSecret>,
    orders: Orders,
    reports: Arc<Reports>,
    stop: CancellationToken,
    threads: Vec<JoinHandle<()>>,
    /// It is dropped after the threads have ended, and so copies all that they wrote.
    _mirroring: Option<Mirroring>,
}

impl Server {
    /// Starts a host that takes no seat, and opens tables as they are needed.
    pub fn start(context: &Context, plan: HostPlan, wake: Wake) -> Result<Self, Message> {
        let start = Start::for_plan(context, &plan)?;
        Self::launch(context, &plan, start, None, wake)
    }

    /// With a `player`, the host has the one table, which that player's client will run.
    pub(super) fn launch(
        context: &Context,
        plan: &HostPlan,
        start: Start,
        player: Option<&Name>,
        wake: Wake,
    ) -> Result<Self, Message> {
        if plan.networked {
            stop_serving_club();
        }
        let reports = Arc::new(Reports {
            events: Mutex::default(),
            is_needed: false.into(),
            has_finished: false.into(),
            warned: Mutex::default(),
            snapshot: watch::Sender::new(None),
            wake,
        });
        let mirror = match &start {
            Start::Event(start) => Mirror::of(&context.data, start.event.setup().id),
            _ => None,
        };
        let (kind, event, sockets) = (start.host_kind(), start.event_id(), socket_budget());
        let mut opened = opening::open(context, plan, start, player, &reports)?;
        let mirroring = mirror.map(|it| Mirroring::start(it, reports.clone())).transpose()?;
        let addresses = opened.bound.map(host_addresses).unwrap_or_default();
        let internet = Internet::new(context, opened.bound);
        let (site_port, title) = (opened.web.take(), opened.name.to_string());
        let answers_http = !context.web.is_off && !addresses.is_empty();
        let links = Links::new(context, if answers_http { &addresses } else { &[] }, &mut opened)?;
        let links = Arc::new(links);
        let usual = Limits::default();
        let limits = Limits { connections: usual.connections.min(sockets / 2), ..usual };
        let (browsers, handed) = mpsc::channel(MAX_HANDED);
        let (tunnels, tunnelled) = mpsc::channel(MAX_HANDED);
        let ((arrivals, door), (orders, commands)) = (mpsc::channel(1), mpsc::channel(MAX_ORDERS));
        let (identity, key) = (opened.identity.clone(), opened.identity.public());
        let (runtime, password) = (runtime()?, opened.host.password());
        let mut shell = runtime.block_on(async { Shell::new(context, plan, opened, &reports) })?;
        shell.share_port(answers_http.then_some(browsers), sockets - limits.connections);
        let stop = CancellationToken::new();
        let stopped = stop.clone();
        let thread = spawn("host", move || {
            runtime.block_on(shell.run(door, tunnelled, commands, stopped));
            runtime.shutdown_background();
        })?;
        let mut server = Self {
            addresses,
            web_pages: Vec::new(),
            has_site_port: site_port.is_some(),
            links,
            internet,
            door: Door { key, origin: Origin::Local, arrivals },
            password,
            orders: Orders(orders),
            reports,
            stop,
            threads: vec![thread],
            _mirroring: mirroring,
        };
        server.watch_link_key()?;
        if answers_http || site_port.is_some() {
            let web = Web { identity, kind, title, event, handed, tunnels, site_port, limits };
            let thread = server.serve_web(context, web)?;
            server.threads.push(thread);
        }
        if plan.by_invitation {
            server.open_to_internet()?;
        }
        Ok(server)
    }

    /// The most useful first. None if the host does not listen.
    pub fn addresses(&self) -> &[HostAddress] {
        &self.addresses
    }

    /// Where a tournament's web page is served, if it is.
    pub fn web_pages(&self) -> &[String] {
        &self.web_pages
    }

    /// Whether that page has a port of its own.
    pub fn has_site_port(&self) -> bool {
        self.has_site_port
    }

    /// The tournament as it stands. `None` if there is none, and for the host's first moment.
    pub fn snapshot(&self) -> Option<Arc<EventSnapshot>> {
        self.reports.snapshot.borrow().clone()
    }

    /// Returns once the change is on disk. The snapshot shows it a moment later.
    pub fn organise(&self, command: Command) -> Result<(), Message> {
        self.orders.instruct(Instruction::Event(command))
    }

    /// The host's key, as a client shows it when the key has changed.
    pub fn fingerprint(&self) -> String {
        fingerprint(self.door.key)
    }

    /// Whether others are still playing here, or lack their record.
    pub fn is_needed(&self) -> bool {
        *lock(&self.reports.is_needed)
    }

    pub fn poll(&self) -> Option<ServerEvent> {
        lock(&self.reports.events).pop_front()
    }

    pub(super) fn door(&self) -> Door {
        self.door.clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.cancel();
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}
