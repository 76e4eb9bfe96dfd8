//! An event on the organiser's desk, with no host.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    game::blokus::{Rules, Variant},
    tournament::{Command, EntrantId, Entry, Event, Round, Ruling, Setup, Standing},
};
use yosumi_protocol::{Name, WallTime};

pub const NOON: WallTime = WallTime { unix_seconds: 1_800_000_000, utc_offset_seconds: 9 * 3600 };

pub fn name(text: &str) -> Name {
    Name::clean(text)
}

pub fn setup(variant: Variant, rounds: u16) -> Setup {
    Setup { rounds, ..Setup::for_rules(7, Rules { variant, ..Rules::default() }) }
}

pub struct Harness {
    pub event: Event,
    random: StdRng,
}

impl Harness {
    /// The players are `P0`, `P1` and so on.
    pub fn new(setup: Setup, players: usize) -> Self {
        Self::of(setup, (0..players).map(|number| name(&format!("P{number}"))).collect())
    }

    pub fn of(setup: Setup, names: Vec<Name>) -> Self {
        let mut harness =
            Self { random: StdRng::seed_from_u64(setup.seed), event: Event::new(setup) };
        harness.obey(Command::Add(names));
        harness
    }

    #[track_caller]
    pub fn obey(&mut self, command: Command) {
        let entries = self.event.decide(command, NOON).unwrap();
        self.apply(&entries);
    }

    #[track_caller]
    pub fn apply(&mut self, entries: &[Entry]) {
        for entry in entries {
            assert!(self.event.fits(entry), "{entry:?}");
            self.event.apply(entry);
        }
    }

    #[track_caller]
    pub fn assert_refuses(&self, command: Command, words: &str) {
        let why = self.event.decide(command, NOON).unwrap_err().to_string();
        assert!(why.contains(words), "{why}");
    }

    pub fn round(&self) -> &Round {
        self.event.current_round().unwrap()
    }

    pub fn name_of(&self, id: EntrantId) -> Name {
        self.event.entrant(id).name.clone()
    }

    /// The players of a table of the current round, in turn order.
    pub fn table(&self, number: u16) -> Vec<Name> {
        self.round().table(number).unwrap().entrants().map(|id| self.name_of(id)).collect()
    }

    pub fn standing(&self, name: &str) -> Standing {
        self.event.standings().into_iter().find(|row| row.name.as_str() == name).unwrap()
    }

    #[track_caller]
    pub fn result(&mut self, table: u16, left: &[u32]) {
        self.obey(Command::Result(Ruling { table, left: left.to_vec(), ..Ruling::default() }));
    }

    /// Gives random results to the tables that have none.
    pub fn end_round(&mut self) {
        for table in self.round().unfinished().cloned().collect::<Vec<_>>() {
            let left: Vec<u32> = table.seats.iter().map(|_| self.random.gen_range(1..40)).collect();
            self.result(table.number, &left);
        }
    }

    pub fn play_round(&mut self) {
        self.obey(Command::Start);
        self.end_round();
    }

    pub fn played(mut self) -> Self {
        while self.event.next_round().is_some() {
            self.play_round();
        }
        self
    }

    /// How often each pair has met, of those that have.
    pub fn meetings(&self) -> BTreeMap<(EntrantId, EntrantId), usize> {
        let mut meetings = BTreeMap::new();
        for table in self.event.rounds().iter().flat_map(|round| &round.tables) {
            for (a, b) in table.entrants().flat_map(|a| table.entrants().map(move |b| (a, b))) {
                if a < b {
                    *meetings.entry((a, b)).or_default() += 1;
                }
            }
        }
        meetings
    }

    pub fn repeats(&self) -> usize {
        self.meetings().values().map(|count| count - 1).sum()
    }

    /// The gap between the entrant who is picked most and the one who is picked least.
    pub fn spread(&self, pick: impl Fn(&Round) -> Vec<EntrantId>) -> usize {
        let mut counts = vec![0; self.event.entrants().len()];
        self.event.rounds().iter().flat_map(pick).for_each(|id| counts[id.index()] += 1);
        counts.iter().max().unwrap() - counts.iter().min().unwrap()
    }
}
