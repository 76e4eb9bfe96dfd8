//! Events whose players come and go at random, held against a count of what each really placed.

use std::{collections::BTreeMap, sync::Mutex};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    game::blokus::Variant,
    tournament::{self, Change, Command, EntrantId, Event, Fill, Pairing, Ruling},
};
use yosumi_protocol::{GameKind, Name, Stage, club::RankBy};

use crate::{
    faults::for_seeds,
    hall::{enter, event, room},
    world::{Break, Setup, Visit, World, seconds},
};

const SQUARES: u32 = 89;
/// Someone is always in the room, so that the host never takes itself for cut off.
const SPECTATOR: usize = 7;

/// What the seeds came upon, so that the test cannot pass for want of cases.
static SEEN: Mutex<BTreeMap<&str, usize>> = Mutex::new(BTreeMap::new());

fn saw(case: &'static str) {
    *SEEN.lock().unwrap().entry(case).or_default() += 1;
}

fn machine_of(event: &Event, id: EntrantId) -> usize {
    event.entrant(id).name[1..].parse().unwrap()
}

struct Afternoon {
    world: World,
    random: StdRng,
    entrants: usize,
    /// By machine: the squares that its person has placed in this round.
    placed: [u32; 8],
}

impl Afternoon {
    fn new(seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(!seed);
        let variant = *[Variant::Duo, Variant::Classic].choose(&mut random).unwrap();
        let entrants = random.gen_range(3..SPECTATOR);
        let setup = Setup { members: Vec::from_iter(1..=entrants), ..Setup::of(variant) };
        let starts = tournament::Setup::for_rules(seed, setup.rules).starts;
        let fill = *[Fill::Fewer, Fill::StandIns].choose(&mut random).unwrap();
        let mut world = room(setup, entrants, seed, |event| {
            (event.starts, event.fill, event.grace_seconds) = (starts, fill, 2);
        });
        enter(&mut world, SPECTATOR, Visit { watch: true, ..Visit::default() });
        Self { world, random, entrants, placed: [0; 8] }
    }

    fn is_here(&self, machine: usize) -> bool {
        self.world.machines[machine].client.is_some()
    }

    fn come_or_go(&mut self) {
        let machine = self.random.gen_range(1..=self.entrants);
        match self.is_here(machine) {
            true => self.world.crash_client(machine, Break::Reset),
            false => enter(&mut self.world, machine, Visit::default()),
        }
    }

    fn play_round(&mut self, round: u16) {
        self.placed = [0; 8];
        (0..self.random.gen_range(0..3)).for_each(|_| self.come_or_go());
        self.world.organise(Command::Start);
        for _ in 0..2000 {
            if event(&self.world).stage() == Stage::After(round) {
                return self.world.run_for(seconds(1));
            }
            match self.random.gen_range(0..30) {
                0 | 1 => self.come_or_go(),
                2 => self.slip_and_undo(),
                _ => (1..=self.entrants).for_each(|machine| self.move_if_due(machine)),
            }
            self.world.settle();
        }
        panic!("round {round} never ended");
    }

    fn move_if_due(&mut self, machine: usize) {
        let Some(client) = &self.world.machines[machine].client else { return };
        if client.core.model().my_turn().is_none() {
            return;
        }
        let me = self.world.table(machine).mine().next().unwrap().player.index();
        let score = |world: &World| world.game(machine).position().standings()[me].score;
        let (before, action) = (score(&self.world), self.world.legal_move(machine));
        if self.world.act(machine, action).is_ok() {
            self.placed[machine] += (score(&self.world) - before) as u32;
        }
    }

    fn slip_and_undo(&mut self) {
        let before = event(&self.world);
        let table = before.current_round().unwrap().tables.choose(&mut self.random).unwrap();
        let left = table.seats.iter().map(|_| self.random.gen_range(0..50)).collect();
        let name = before.entrant(table.entrants().next().unwrap()).name.clone();
        let slips = [
            Command::Result(Ruling { table: table.number, left, ..Ruling::default() }),
            Command::OnBoard { table: table.number, on_board: true },
            Command::Withdraw(name.clone()),
            Command::NoShow(name),
        ];
        let slip = slips.choose(&mut self.random).unwrap().clone();
        if self.world.try_organise(slip).is_err() || self.world.try_organise(Command::Undo).is_err()
        {
            return;
        }
        let (after, is_report) = (event(&self.world), |it: &Change| it.word() == "game");
        let reports = |it: &Event| it.in_force().filter(|it| is_report(&it.change)).count();
        // A game may end meanwhile, which no undo takes back.
        if reports(&after) == reports(&before) {
            assert_eq!(after.standings(), before.standings());
            saw("an undo");
        }
    }

    fn check_table(&mut self, event: &Event, round: u16, table: &Pairing) {
        let result = table.result.as_ref().unwrap();
        for (_, seat) in table.seats.iter().zip(&result.seats).filter(|(id, _)| id.is_none()) {
            assert!(!seat.has_place());
            saw("a seat that the computer filled");
        }
        let own = Vec::from_iter(table.entrants().map(|id| self.placed[machine_of(event, id)]));
        let standings = event.standings();
        for ((id, seat), &placed) in table.finishers().zip(&own) {
            let row = standings.iter().find(|row| row.entrant == id).unwrap();
            let twelfths = row.rounds[usize::from(round) - 1].twelfths();
            let count = |order| own.iter().filter(|other| (*other).cmp(&placed) == order).count();
            let [behind, level, ahead] = [0.cmp(&1), 0.cmp(&0), 1.cmp(&0)].map(count);
            if own.len() == 1 {
                assert_eq!(twelfths, 72, "a lone player has a bye");
            } else if result.game.is_none() {
                assert!(own.len() == 2 && (placed == 0 || !seat.no_show));
                assert_eq!(twelfths, if seat.no_show { 0 } else { 72 });
                saw("a walkover");
            } else if placed == 0 {
                assert!(seat.no_show && twelfths == 0, "{seat:?}");
                saw("a no-show");
            } else {
                let (rank, left) = (ahead as u8 + 1, SQUARES - placed);
                assert_eq!((seat.place.rank, seat.place.left), (rank, left), "{own:?}");
                assert_eq!(twelfths as usize, 36 * (2 * behind + level - 1) / (own.len() - 1));
                if own.iter().filter(|&&it| it > 0).count() > 1 {
                    self.check_rated(machine_of(event, id), table, rank);
                }
            }
        }
    }

    fn check_rated(&mut self, machine: usize, table: &Pairing, rank: u8) {
        let club = self.world.club();
        let account = Some(club.members[&machine].1.id);
        let history =
            club.database.scores(GameKind::BLOKUS, RankBy::Points, account).unwrap().history;
        let game = history.iter().find(|it| Some(it.game) == table.result.as_ref().unwrap().game);
        assert!(game.is_some_and(|it| it.rank == rank && it.rating.is_some()), "{history:?}");
        if !self.is_here(machine) {
            saw("a leaver who is rated");
        }
    }
}

#[test]
fn only_a_persons_own_squares_count_whoever_comes_and_goes() {
    for_seeds(30, |seed| {
        let mut afternoon = Afternoon::new(seed);
        for round in 1..=2 {
            afternoon.play_round(round);
            let event = event(&afternoon.world);
            for table in &event.round(round).unwrap().tables {
                afternoon.check_table(&event, round, table);
            }
        }
    });
    let seen = SEEN.lock().unwrap();
    assert!(seen.len() == 5 && seen.values().all(|&count| count > 2), "{seen:?}");
}

#[test]
fn leaving_hexaflip_for_good_is_a_loss_however_the_stand_in_does() {
    for_seeds(8, |seed| {
        let mut world = room(Setup { hexaflip: true, ..Setup::of(Variant::Duo) }, 2, seed, |_| ());
        (1..=2).for_each(|machine| world.machines[machine].plays = true);
        world.organise(Command::Start);
        world.run_until("some moves", |world| world.table(1).rules().next_ply() > 8);
        world.crash_client(1, Break::Reset);
        world.run_until("the result", |world| event(world).stage() == Stage::After(1));
        let points = event(&world).standings().into_iter().map(|row| (row.name, row.twelfths));
        assert_eq!(Vec::from_iter(points), [(Name::clean("P2"), 72), (Name::clean("P1"), 0)]);
    });
}
