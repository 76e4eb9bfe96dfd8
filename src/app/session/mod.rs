//! A visit to a table, as a front end sees it: a client, and the host too if it is this process.

mod computer;
mod ladder;
mod lookout;
mod seat;
mod shell;
mod tickets;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    thread::JoinHandle,
};

use tokio::sync::mpsc;
use yosumi_protocol::{DEFAULT_PORT, NewTable, Refusal, TableOptions};

pub use self::tickets::game_to_rejoin;
use self::{
    computer::Computer,
    ladder::LadderKeeper,
    shell::Shell,
    tickets::{is_owners, is_playing, suits, tickets_for_own_host},
};
use super::{
    Context, HostPlan, JoinPlan, Opening, Server, Sitter, Wake,
    club::{Club, SignIn, sign_ins},
    server::{Door, Start},
    system::{runtime, spawn},
};
use crate::{
    client::{Address, Command, Config, Event, Input, Model, Target, Ticket},
    game::{Game, Viewer},
    i18n::{Message, msg},
    keys::PasswordSecret,
    learn::CountedGame,
    name::same_name,
    store::{self, DataDir, all_tickets, known_key, unfinished_games},
    sync::lock,
};

const MAX_COMMANDS: usize = 64;
/// Each snapshot is whole, so a front end that falls this far behind loses only old news.
const MAX_SNAPSHOTS: usize = 1024;

/// The model, and what has happened since the last one.
#[derive(Debug, Clone)]
pub struct Snapshot {
    pub model: Arc<Model>,
    pub events: Vec<Event>,
}

/// What the front end's thread and the client's thread share.
struct Shared {
    snapshots: Mutex<VecDeque<Snapshot>>,
    latest: Mutex<Option<Arc<Model>>>,
    ticket: Mutex<Option<Ticket>>,
    door: Mutex<Option<Door>>,
    /// A script or a computer at the seat has none.
    ladder: Option<Mutex<LadderKeeper>>,
    wake: Wake,
}

impl Shared {
    fn publish(&self, model: Arc<Model>, mut events: Vec<Event>) {
        let trouble = self.ladder.as_ref().and_then(|it| lock(it).follow(&model).err());
        events.extend(trouble.map(Event::Warning));
        *lock(&self.latest) = Some(model.clone());
        let mut snapshots = lock(&self.snapshots);
        if snapshots.len() == MAX_SNAPSHOTS {
            snapshots.pop_front();
        }
        snapshots.push_back(Snapshot { model, events });
        drop(snapshots);
        (self.wake)();
    }
}

/// Dropping it leaves the table, and waits until the record so far is on disk.
pub struct Session {
    // Before the server, so that the player leaves before their own host stops.
    client: ClientThread,
    server: Option<Server>,
    shared: Arc<Shared>,
    context: Context,
}

struct ClientThread {
    /// The client leaves when this closes.
    inputs: Option<mpsc::Sender<Input>>,
    thread: Option<JoinHandle<()>>,
}

impl ClientThread {
    fn give(&self, input: Input) -> bool {
        self.inputs.as_ref().is_some_and(|inputs| inputs.try_send(input).is_ok())
    }
}

impl Drop for ClientThread {
    fn drop(&mut self) {
        self.inputs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

impl Session {
    /// Starts a host, and an ordinary client that sits at its table and runs it.
    pub fn host(
        context: &Context,
        plan: HostPlan,
        sitter: Sitter,
        wake: Wake,
    ) -> Result<Self, Message> {
        if let (Some(club), Opening::New(game)) = (&plan.at_club, &plan.opening) {
            return Self::open_at(context, club, game.rules(), &plan, &sitter, wake);
        }
        let mut config = config(context, Target::Local, &sitter);
        config.password = plan.password.as_deref().map(PasswordSecret::new);
        let computer = Computer::new(&sitter)?;
        let start = Start::for_plan(context, &plan)?;
        if let (Start::ByName(record), None) = (&start, &sitter.name) {
            config.name = store::own_name_in(&context.data, record).unwrap_or(config.name);
        }
        config.tickets = match &start {
            Start::TakeOver(ticket, _) => vec![(**ticket).clone()],
            Start::Resume(_) => tickets_for_own_host(context, sitter.name.as_ref()),
            _ => Vec::new(),
        };
        let server = Server::launch(context, &plan, start, Some(&config.name), wake.clone())?;
        Self::start(context, config, computer, Some(server), wake)
    }

    /// Takes the hosting player's seat again, at a server that [`Self::into_server`] left running.
    pub fn return_to(context: &Context, server: Server, wake: Wake) -> Result<Self, Message> {
        let sitter = Sitter::default();
        let tickets = tickets_for_own_host(context, None);
        let config = Config { tickets, ..config(context, Target::Local, &sitter) };
        Self::start(context, config, Computer::new(&sitter)?, Some(server), wake)
    }

    /// Opens a table at a club, and runs it from here.
    fn open_at(
        context: &Context,
        club: &Address,
        game: &dyn Game,
        plan: &HostPlan,
        sitter: &Sitter,
        wake: Wake,
    ) -> Result<Self, Message> {
        DataDir::ensure_writable(&context.data.records())?;
        let password = plan.password.as_deref().map(PasswordSecret::new);
        let table = NewTable {
            kind: game.kind(),
            view: game.view(Viewer::Journal),
            options: TableOptions { language: context.lang.into(), ..plan.options.clone() },
            computers: plan.computers(game.player_count()),
            password: password.map(|secret| secret.0),
            colour: sitter.colour,
        };
        let config = Config {
            known_key: known_key(&context.data, club)?,
            invitation: Club::at(context, club.clone()).invitation(),
            opens: Some(table),
            password,
            ..config(context, Target::Remote(club.clone()), sitter)
        };
        Self::start(context, config, Computer::new(sitter)?, None, wake)
    }

    pub fn join(context: &Context, plan: JoinPlan, wake: Wake) -> Result<Self, Message> {
        let JoinPlan { address, sitter, table, watch, password, invitation, can_pick } = plan;
        DataDir::ensure_writable(&context.data.records())?;
        Club::at(context, address.clone()).use_invitation(invitation);
        let mut tickets = if watch { Vec::new() } else { all_tickets(&context.data) };
        tickets.retain(|ticket| suits(ticket, sitter.name.as_ref(), &table));
        tickets.sort_by_key(|ticket| (is_owners(ticket), !is_playing(ticket)));
        let config = Config {
            known_key: known_key(&context.data, &address)?,
            table,
            watch,
            can_pick,
            invitation,
            password: password.as_deref().map(PasswordSecret::new),
            tickets,
            ..config(context, Target::Remote(address), &sitter)
        };
        Self::start(context, config, Computer::new(&sitter)?, None, wake)
    }

    fn start(
        context: &Context,
        config: Config,
        computer: Computer,
        server: Option<Server>,
        wake: Wake,
    ) -> Result<Self, Message> {
        let shared = Arc::new(Shared {
            snapshots: Mutex::default(),
            latest: Mutex::default(),
            ticket: Mutex::default(),
            door: Mutex::new(server.as_ref().map(Server::door)),
            ladder: config.is_person.then(|| LadderKeeper::new(context.data.clone()).into()),
            wake,
        });
        let stays_on_machine = match &config.host {
            Target::Remote(address) => address.is_loopback(),
            Target::Local => server.as_ref().is_none_or(|server| server.addresses().is_empty()),
        };
        let (inputs, commands) = mpsc::channel(MAX_COMMANDS);
        let shell = Shell::new(context, config, computer, !stays_on_machine, &shared)?;
        let runtime = runtime()?;
        let thread = spawn("client", move || {
            runtime.block_on(shell.run(commands));
            runtime.shutdown_background();
        })?;
        let client = ClientThread { inputs: Some(inputs), thread: Some(thread) };
        Ok(Self { client, server, shared, context: context.clone() })
    }

    pub fn send(&self, command: Command) {
        if self.client.give(Input::Command(command)) {
            return;
        }
        let latest = lock(&self.shared.latest).clone();
        if let Some(model) = latest.filter(|model| model.ending.is_none()) {
            self.shared.publish(model, vec![Event::Refused(Refusal::Busy)]);
        }
    }

    /// The next snapshot, in order.
    pub fn poll(&self) -> Option<Snapshot> {
        lock(&self.shared.snapshots).pop_front()
    }

    /// Gives the newest model at any time, without taking any snapshot.
    pub fn watcher(&self) -> impl Fn() -> Option<Arc<Model>> + use<> {
        let shared = self.shared.clone();
        move || lock(&shared.latest).clone()
    }

    /// The person has been shown a hint, which the ladder takes into account.
    pub fn note_hint(&self) {
        self.shared.ladder.iter().for_each(|ladder| lock(ladder).note_hint());
    }

    /// The game that has just ended, if the ladder has counted it.
    pub fn counted_game(&self) -> Option<CountedGame> {
        lock(self.shared.ladder.as_ref()?).counted()
    }

    pub fn server(&self) -> Option<&Server> {
        self.server.as_ref()
    }

    /// Makes this machine the host of a game whose host is lost.
    pub fn take_over(&mut self) -> Result<(), Message> {
        let is_possible = lock(&self.shared.latest).as_ref().is_some_and(|it| it.can_take_over());
        let ticket = lock(&self.shared.ticket).clone().filter(|_| is_possible);
        let ticket = ticket.ok_or_else(|| msg!("takeover-not-now"))?;
        // A host from before this player followed the game elsewhere has an old version of it.
        self.server = None;
        let plan =
            HostPlan { bot_pace: HostPlan::WATCHABLE_PACE, ..HostPlan::new(Opening::Resume) };
        let launch = |context: &Context| {
            let start = Start::TakeOver(Box::new(ticket.clone()), None);
            Server::launch(context, &plan, start, Some(&ticket.name), self.shared.wake.clone())
        };
        // Any port is better than none: discovery gives it, and so does the screen.
        let any_port = Context { port: Some(0), ..self.context.clone() };
        let server = launch(&self.context).or_else(|_| launch(&any_port))?;
        *lock(&self.shared.door) = Some(server.door());
        self.server = Some(server);
        self.client.give(Input::HostingNow);
        Ok(())
    }

    /// Leaves the table, and goes on hosting for the others.
    pub fn into_server(self) -> Option<Server> {
        drop(self.client);
        self.server
    }
}

fn config(context: &Context, host: Target, sitter: &Sitter) -> Config {
    let level = sitter.bot.or(sitter.engine.as_ref().map(|_| HostPlan::DEFAULT_LEVEL));
    let name = sitter.name.clone().unwrap_or_else(|| context.usual_name());
    // A computer plays for an account only if it is named.
    let is_theirs = |sign_in: &SignIn| {
        sitter.name.as_ref().map_or(level.is_none(), |name| same_name(name, &sign_in.name))
    };
    Config {
        devices: sign_ins(context).into_iter().filter(is_theirs).map(|it| it.device).collect(),
        colour: sitter.colour,
        standby_port: Some(context.port.unwrap_or(DEFAULT_PORT)),
        is_person: level.is_none() && !sitter.is_script,
        unfinished: if host == Target::Local {
            Vec::new()
        } else {
            unfinished_games(&context.data)
        },
        computer: level.map(|level| (level, sitter.seed.unwrap_or_else(rand::random))),
        ..Config::new(host, name, rand::random())
    }
}
