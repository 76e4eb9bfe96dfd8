//! Machines on a network, in simulated time. Everything follows from one seed.

mod audit;
mod checks;
mod clients;
mod club;
mod folder;
mod hosts;
mod network;
mod people;

use std::{collections::BTreeMap, time::Duration};

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    client::{self, Address, Command, Event, Model, Shown, Table},
    club::GameResult,
    game::{
        blokus::{Blokus, Move, Rules, Variant},
        hexaflip::HexaFlip,
    },
    host,
    i18n::Message,
    keys::Identity,
    store::{DataDir, events},
    time::Moment,
    tournament,
};
use yosumi_protocol::{Action, Frame, Refusal, TableOptions};

use self::{
    checks::Witness, clients::ClientProcess, club::Club, hosts::HostProcess, network::Wire,
};
pub use self::{clients::Visit, folder::Planted, hosts::Disk, network::Break};

const TICK: Duration = Duration::from_millis(250);

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[derive(Debug, Clone, Default)]
pub struct Setup {
    pub rules: Rules,
    /// The lines that the game begins with.
    pub opening: Vec<Move>,
    /// In place of Blokus.
    pub hexaflip: bool,
    /// The machines that are signed in to the club. With none, there is no club.
    pub members: Vec<usize>,
    /// Whether the host opens no table, and lets visitors open theirs.
    pub is_club: bool,
    pub event: Option<tournament::Setup>,
    pub options: TableOptions,
    pub computers: usize,
    /// Whether the host, which is machine 0, takes no seat.
    pub unattended: bool,
    pub password: Option<&'static str>,
    /// A planted fault: the host is told that a write is synced before it is.
    pub tells_before_sync: bool,
    pub planted: Option<Planted>,
    /// Whether clients claim that they never think.
    pub clients_lie: bool,
    /// Whether clients, like those of the first release, never say which games they know.
    pub clients_are_old: bool,
}

impl Setup {
    pub fn of(variant: Variant) -> Self {
        let options = TableOptions { starts_when_full: true, ..TableOptions::default() };
        Self { rules: Rules { variant, ..Rules::default() }, options, ..Self::default() }
    }

    /// Two accounts at a host that takes no seat, and so a game for a trophy.
    pub fn for_a_trophy() -> Self {
        Self { hexaflip: true, unattended: true, members: vec![1, 2], ..Self::of(Variant::Duo) }
    }

    pub fn game(&self) -> Shown {
        let mut blokus = Blokus::new(self.rules);
        assert!(self.opening.iter().all(|&played| blokus.make(played)));
        if self.hexaflip { HexaFlip::new().into() } else { blokus.into() }
    }
}

pub struct Machine {
    pub identity: Identity,
    pub host: Option<HostProcess>,
    pub client: Option<ClientProcess>,
    pub disk: Disk,
    /// Real files: its tickets, its records, and the games that it has finished as a host.
    pub data: DataDir,
    /// The last that its client claimed or saved.
    pub ticket: Option<client::Ticket>,
    /// What is in its records folder.
    pub records: BTreeMap<String, String>,
    /// Those that its host has yet to enter at the club.
    pub results: Vec<GameResult>,
    pub event_log: Vec<u8>,
    /// All that hosts have sent to its clients.
    pub received: Vec<Frame>,
    /// Whether its cable is out.
    pub unplugged: bool,
    /// Whether its player makes moves and answers by themselves.
    pub plays: bool,
    pub witness: Witness,
}

/// Something that is on its way.
enum Due {
    ToHost { wire: usize, input: host::Input },
    ToClient { wire: usize, input: client::Input },
    Host { machine: usize, process: u64, input: host::Input },
    Sync { machine: usize, process: u64 },
}

pub struct World {
    pub setup: Setup,
    pub random: StdRng,
    pub now: Moment,
    pub machines: Vec<Machine>,
    /// The chance that a frame is held up, and that it is delivered twice.
    pub noise: f64,
    /// The chance that a player does something other than move.
    pub whims: f64,
    /// How many rematches the players agree to.
    pub rematches: usize,
    club: Option<Club>,
    /// The outcome of the organiser's last command.
    organised: Result<(), Message>,
    _folder: tempfile::TempDir,
    wires: Vec<Wire>,
    queue: BTreeMap<(Moment, u64), Due>,
    serial: u64,
    next_tick: Moment,
}

impl World {
    /// A host on machine 0, and no clients yet.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let folder = folder::scratch_folder();
        let machines = (0..8).map(|index| Machine {
            data: DataDir::new(Some(folder.path().join(format!("{index}")))).unwrap(),
            identity: Identity::from_secret(random.r#gen()),
            host: None,
            client: None,
            disk: Disk::default(),
            ticket: None,
            records: BTreeMap::new(),
            results: Vec::new(),
            event_log: setup.event.iter().flat_map(events::format::opening).collect(),
            received: Vec::new(),
            unplugged: false,
            plays: false,
            witness: Witness::default(),
        });
        let mut world = Self {
            machines: machines.collect(),
            club: (!setup.members.is_empty()).then(|| Club::with_members(&setup.members, seed)),
            organised: Ok(()),
            _folder: folder,
            setup,
            random,
            now: Moment::default(),
            noise: 0.0,
            whims: 0.0,
            rematches: 0,
            wires: Vec::new(),
            queue: BTreeMap::new(),
            serial: 0,
            next_tick: Moment::default(),
        };
        world.open_host(0);
        world
    }

    /// A game that has just started, with the players seated in the order of their machines.
    pub fn playing(setup: Setup, seed: u64) -> Self {
        let mut world = Self::new(setup, seed);
        for machine in world.players() {
            world.join(machine, 0, Visit { password: world.setup.password, ..Visit::default() });
            world.run_until("a seat", |world| world.model(machine).table.is_some());
        }
        world.settle();
        world
    }

    /// The machines of the table's first players.
    pub fn players(&self) -> std::ops::Range<usize> {
        let first = usize::from(self.setup.unattended);
        first..first + usize::from(self.setup.game().rules().player_count()) - self.setup.computers
    }

    pub fn model(&self, machine: usize) -> &Model {
        self.machines[machine].client.as_ref().expect("a client runs there").core.model()
    }

    pub fn table(&self, machine: usize) -> &Table {
        self.model(machine).table.as_ref().expect("the client has a table")
    }

    pub fn game(&self, machine: usize) -> &Blokus {
        let Shown::Blokus(game) = &self.table(machine).game else { panic!("not Blokus") };
        game
    }

    pub fn hexaflip(&self, machine: usize) -> &HexaFlip {
        let Shown::HexaFlip(game) = &self.table(machine).game else { panic!("not HexaFlip") };
        game
    }

    pub fn events(&self, machine: usize) -> &[Event] {
        &self.machines[machine].client.as_ref().unwrap().events
    }

    /// The keys of the notes and warnings that a client has given.
    pub fn news(&self, machine: usize) -> Vec<&'static str> {
        let keys = self.events(machine).iter().filter_map(|event| match event {
            Event::Note(news) | Event::Warning(news) => Some(news.key()),
            _ => None,
        });
        keys.collect()
    }

    /// Acts, and waits for the host's word and for everyone to hear of it.
    pub fn act(&mut self, machine: usize, action: Action) -> Result<(), Refusal> {
        let before = self.events(machine).len();
        let outcome = |world: &Self| {
            world.events(machine)[before..].iter().find_map(|event| match event {
                Event::Accepted => Some(Ok(())),
                Event::Refused(refusal) => Some(Err(refusal.clone())),
                _ => None,
            })
        };
        self.command(machine, Command::Act(action));
        self.run_until("an answer", |world| outcome(world).is_some());
        self.settle();
        outcome(self).unwrap()
    }

    /// Whoever is on turn makes a legal move, this many times.
    pub fn make_moves(&mut self, count: usize) {
        for _ in 0..count {
            let on_turn = |machine: &Machine| {
                machine.client.as_ref().is_some_and(|it| it.core.model().my_turn().is_some())
            };
            self.run_until("a turn", |world| world.machines.iter().any(on_turn));
            let machine = self.machines.iter().position(on_turn).unwrap();
            let action = self.legal_move(machine);
            assert_eq!(self.act(machine, action), Ok(()));
        }
    }

    /// Lets the players on these machines play on by themselves until their clients end.
    pub fn play_out(&mut self, machines: &[usize]) {
        machines.iter().for_each(|&machine| self.machines[machine].plays = true);
        self.run_until("the end", |world| {
            machines.iter().all(|&machine| world.model(machine).ending.is_some())
        });
    }

    /// Long enough for whatever is on its way to arrive, on a quiet network.
    pub fn settle(&mut self) {
        self.run_for(Duration::from_millis(200));
    }

    pub fn run_for(&mut self, span: Duration) {
        let end = self.now + span;
        while self.next_due() <= end {
            self.step();
        }
        self.now = end;
    }

    #[track_caller]
    pub fn run_until(&mut self, what: &str, is_reached: impl Fn(&Self) -> bool) {
        let limit = self.now + seconds(1200);
        while !is_reached(self) {
            assert!(self.now < limit, "never reached {what}:\n{}", self.describe());
            self.step();
        }
    }

    fn next_due(&self) -> Moment {
        self.queue.first_key_value().map_or(self.next_tick, |(at, _)| at.0.min(self.next_tick))
    }

    fn step(&mut self) {
        self.now = self.next_due();
        if self.now == self.next_tick {
            self.next_tick = self.now + TICK;
            for machine in 0..self.machines.len() {
                self.tell_host(machine, host::Input::Tick);
                self.tell_client(machine, client::Input::Tick);
                self.let_play(machine);
                self.enter_results(machine);
            }
            return;
        }
        match self.queue.pop_first().unwrap().1 {
            Due::ToHost { wire, input } => self.arrive_at_host(wire, input),
            Due::ToClient { wire, input } => self.arrive_at_client(wire, input),
            Due::Host { machine, process, input } if self.hosts_as(machine, process) => {
                self.tell_host(machine, input);
            }
            Due::Sync { machine, process } if self.hosts_as(machine, process) => self.sync(machine),
            Due::Host { .. } | Due::Sync { .. } => {}
        }
    }

    fn schedule(&mut self, at: Moment, due: Due) {
        self.serial += 1;
        self.queue.insert((at, self.serial), due);
    }

    fn soon(&mut self, most_ms: u64) -> Moment {
        self.now + Duration::from_micros(self.random.gen_range(100..=most_ms * 1000))
    }

    fn describe(&self) -> String {
        let clients = self.machines.iter().enumerate().filter_map(|(index, machine)| {
            let Model { link, question, ending, pending, table, hall, .. } =
                machine.client.as_ref()?.core.model();
            let table = table.as_ref().map(|it| {
                (&it.phase, &it.hold, it.on_turn().map(|on| on.player), it.rules().next_ply())
            });
            let stage = hall.as_ref().map(|hall| hall.stage);
            Some(format!(
                "{index}: {link:?} {question:?} {ending:?} pending {pending} {table:?} {stage:?}\n"
            ))
        });
        clients.collect()
    }
}

pub fn address_of(machine: usize) -> Address {
    format!("machine-{machine}").parse().unwrap()
}
