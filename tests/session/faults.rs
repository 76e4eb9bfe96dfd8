//! Whole games through cuts, delays, repeats, crashes and torn writes.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    client::{Command, Ending, Link},
    game::{
        blokus::{Change, Move, Position, Variant},
        hexaflip::Tile,
    },
};
use yosumi_protocol::{
    AccountId, Action, Level, RequestId, Seat, Substitute, TimeControl, club::Purchase,
};

use crate::world::{Break, Setup, Visit, World, seconds};

struct Storm {
    world: World,
    host: usize,
    /// The players whose machines still exist.
    players: Vec<usize>,
    bought: Vec<(AccountId, Purchase)>,
}

impl Storm {
    fn new(seed: u64, tells_before_sync: bool) -> Self {
        let random = &mut StdRng::seed_from_u64(!seed);
        let variant = *Variant::ALL.choose(random).unwrap();
        let mut setup = Setup { tells_before_sync, ..Setup::of(variant) };
        setup.unattended = random.gen_bool(0.4);
        setup.computers = random.gen_range(0..=usize::from(variant.player_count()) - 2);
        let rematches = usize::from(random.gen_bool(0.15));
        if random.gen_bool(0.2) {
            let first = Position::new(setup.rules).placements(Seat(1));
            let handicap = [Change::Put(*first.choose(random).unwrap()), Change::Turn];
            setup.opening = handicap.map(|change| Move::SetUp(Seat(1), change)).into();
        }
        Self::over(setup, rematches, seed, random)
    }

    /// Mostly for a trophy, and long enough to earn the price of a tile.
    fn of_hexaflip(seed: u64) -> Self {
        let random = &mut StdRng::seed_from_u64(!seed);
        let mut setup = Setup { members: vec![0, 1, 2], ..Setup::for_a_trophy() };
        setup.unattended = random.gen_bool(0.5);
        setup.computers = random.gen_bool(0.1).into();
        setup.options.friendly = random.gen_bool(0.1);
        Self::over(setup, random.gen_range(0..4), seed, random)
    }

    fn over(mut setup: Setup, rematches: usize, seed: u64, random: &mut StdRng) -> Self {
        setup.password = random.gen_bool(0.05).then_some("sesame");
        let initial_ms = random.gen_range(5_000..120_000);
        setup.options.clock =
            random.gen_bool(0.3).then_some(TimeControl { initial_ms, increment_ms: 500 });
        let mut world = World::playing(setup, seed);
        world.rematches = rematches;
        (world.noise, world.whims) = (0.04, 0.02);
        let players: Vec<usize> = world.players().collect();
        players.iter().for_each(|&machine| world.machines[machine].plays = true);
        Self { world, host: 0, players, bought: Vec::new() }
    }

    fn wait(&mut self, most_seconds: u64) {
        let span = self.world.random.gen_range(0..most_seconds * 1000);
        self.world.run_for(Duration::from_millis(span));
    }

    /// Faults stop at the end of a game, when a client that is restarted would ask for a new one.
    /// They go on in a rematch, even if someone has yet to get the last record.
    fn has_ended(&self) -> bool {
        self.players.iter().any(|&machine| self.world.model(machine).record.is_some())
    }

    fn strike(&mut self) {
        let random = &mut self.world.random;
        let how = if random.r#gen() { Break::Reset } else { Break::Silent };
        let victim = *self.players.choose(random).unwrap();
        match random.gen_range(0..12) {
            0..=2 => self.world.break_link(victim, how),
            3 => self.for_a_while(|world, out| world.machines[victim].unplugged = out),
            4 | 5 if victim != self.host => {
                self.world.crash_client(victim, how);
                self.wait(10);
                self.rejoin(victim);
            }
            6 => {
                let host = self.host;
                self.for_a_while(|world, full| world.machines[host].disk.is_full = full);
            }
            7 => {
                let host = self.host;
                self.for_a_while(|world, asleep| world.set_asleep(host, asleep));
            }
            8 if self.world.setup.hexaflip => {
                self.for_a_while(|world, down| world.club().is_down = down)
            }
            9 if self.world.setup.hexaflip => self.shop(victim),
            8 if self.host == 0 => self.lose_host(how),
            _ => self.restart_host(how),
        }
    }

    /// The request arrives twice.
    fn shop(&mut self, machine: usize) {
        let tile = Tile::all().min_by_key(|tile| tile.price()).unwrap();
        let id = RequestId(self.world.random.r#gen());
        let purchase = Purchase { id, item: tile.item(), price: tile.price() };
        let club = self.world.club();
        let account = club.members[&machine].1.id;
        let mut buy = || club.database.buy(account, purchase, Default::default()).unwrap().is_ok();
        let (first, second) = (buy(), buy());
        assert_eq!(first, second);
        self.bought.extend(first.then_some((account, purchase)));
    }

    fn for_a_while(&mut self, set: impl Fn(&mut World, bool)) {
        set(&mut self.world, true);
        self.wait(12);
        set(&mut self.world, false);
    }

    /// A person whose first try fails tries again.
    fn rejoin(&mut self, machine: usize) {
        for _ in 0..20 {
            self.world.visit(machine, self.host, Visit::default());
            if !matches!(self.world.model(machine).ending, Some(Ending::Unreachable(_))) {
                break;
            }
        }
    }

    fn restart_host(&mut self, how: Break) {
        self.world.crash_host(self.host, how);
        self.wait(8);
        self.world.check_journal(self.host);
        self.world.resume_host(self.host);
        if self.players.contains(&self.host) {
            self.rejoin(self.host);
        }
    }

    fn lose_host(&mut self, how: Break) {
        self.world.crash_host(0, how);
        self.world.machines[0].witness.forget();
        self.players.retain(|&machine| machine != 0);
        let players = self.players.clone();
        self.world.run_until("everyone noticing", |world| {
            players
                .iter()
                .all(|&it| world.model(it).link != Link::Up || world.model(it).ending.is_some())
        });
        let able: Vec<usize> =
            players.into_iter().filter(|&it| self.world.model(it).can_take_over()).collect();
        let Some(&heir) = able.choose(&mut self.world.random) else { return };
        self.host = heir;
        self.world.take_over(heir);
        self.world.announce(heir);
        self.world.run_until("the new host's go-ahead", |world| {
            world.model(heir).link == Link::Up && world.table(heir).hold.is_none()
        });
        let lost = self.world.table(heir).players.iter().find(|it| it.name.as_str() == "P0");
        if let Some(lost) = lost.map(|person| person.player) {
            self.world.rematches = 0;
            let substitute = Action::Substitute(lost, Substitute::Computer(Level(1)));
            self.world.command(heir, Command::Act(substitute));
            self.world.run_until("the stand-in", |world| {
                !world.model(heir).pending || world.model(heir).ending.is_some()
            });
        }
    }

    fn run(mut self) {
        let most_strikes = if self.world.setup.hexaflip { 24 } else { 8 };
        for _ in 0..self.world.random.gen_range(1..most_strikes) {
            self.wait(6);
            if !self.has_ended() {
                self.strike();
            }
        }
        (self.world.noise, self.world.whims) = (0.0, 0.0);
        self.world.play_out(&self.players);
        for &machine in &self.players {
            let ending = self.world.model(machine).ending.as_ref();
            assert!(matches!(ending, Some(Ending::NoRematch(_))), "{machine}: {ending:?}");
        }
        self.world.run_for(seconds(1));
        if self.world.machines[self.host].host.is_some() {
            self.players.push(self.host);
        }
        self.world.check_records(&self.players);
        if self.world.setup.hexaflip {
            self.shop(self.players[0]);
            self.world.audit(self.host, &self.bought);
        }
    }
}

/// The panic's message, if the seed breaks a promise.
pub fn failure(run: impl FnOnce()) -> Option<String> {
    let panic = catch_unwind(AssertUnwindSafe(run)).err()?;
    let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
    Some(text.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default())
}

/// `YOSUMI_SEEDS=5000..5001` picks other seeds.
pub fn for_seeds(count: u64, run: impl Fn(u64)) {
    let seeds = std::env::var("YOSUMI_SEEDS").unwrap_or_else(|_| format!("0..{count}"));
    let (first, end) = seeds.split_once("..").expect("a range of seeds");
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    let failed: Vec<u64> = seeds.filter(|&seed| failure(|| run(seed)).is_some()).take(5).collect();
    assert_eq!(failed, [0; 0], "these seeds fail");
}

#[test]
fn no_accepted_move_is_lost_or_doubled_and_every_game_ends() {
    for_seeds(300, |seed| Storm::new(seed, false).run());
}

#[test]
fn every_tile_and_point_is_accounted_for() {
    for_seeds(60, |seed| Storm::of_hexaflip(seed).run());
}

#[test]
fn the_simulation_catches_a_broadcast_before_the_sync() {
    let mut failures = (0..300).filter_map(|seed| failure(|| Storm::new(seed, true).run()));
    assert!(failures.any(|cause| cause == "a move was told but not kept"));
}
