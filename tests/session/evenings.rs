//! Whole games in which people quit, take over, follow, resume stale journals, host from a file,
//! write comments and miss the end. After every write the world checks that no record lost anything.

use std::fs;

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    client::{Answer, Command, Link, Question},
    game::blokus::Variant,
    record::is_finished,
};
use yosumi_protocol::{Action, Player};

use crate::{
    faults::{failure, for_seeds},
    recovery::computer_for,
    world::{Break, Planted, Setup, Visit, World, address_of, seconds},
};

/// Between its episodes, every player is at the table of `host`. Machine N has player N.
struct Evening {
    world: World,
    host: usize,
    /// What was written, and on which machine.
    comments: Vec<(usize, String)>,
}

impl Evening {
    fn new(seed: u64, planted: Option<Planted>) -> Self {
        let variants = [Variant::Two, Variant::Three, Variant::Classic];
        let variant = *variants.choose(&mut StdRng::seed_from_u64(!seed)).unwrap();
        let world = World::playing(Setup { planted, ..Setup::of(variant) }, seed);
        Self { world, host: 0, comments: Vec::new() }
    }

    fn chance(&mut self) -> bool {
        self.world.random.r#gen()
    }

    fn guests(&self) -> Vec<usize> {
        self.world.players().filter(|&machine| machine != self.host).collect()
    }

    fn a_guest(&mut self) -> usize {
        *self.guests().choose(&mut self.world.random).unwrap()
    }

    /// One to three moves, by whoever is not cut off.
    fn play(&mut self) {
        let on_turn = |world: &World| {
            world
                .players()
                .find(|&it| !world.machines[it].unplugged && world.model(it).my_turn().is_some())
        };
        for _ in 0..self.world.random.gen_range(1..=3) {
            self.world.run_until("a turn", |world| on_turn(world).is_some());
            let machine = on_turn(&self.world).unwrap();
            let action = self.world.legal_move(machine);
            assert_eq!(self.world.act(machine, action), Ok(()));
        }
    }

    /// Waits until these are at a table that plays on. Whoever is asked takes the host's version.
    fn gather(&mut self, machines: &[usize]) {
        let is_asked =
            |world: &World, it| world.model(it).question == Some(Question::SecondVersion);
        let is_in =
            |world: &World, it| world.model(it).link == Link::Up && world.table(it).hold.is_none();
        for &machine in machines {
            self.world
                .run_until("a seat", |world| is_asked(world, machine) || is_in(world, machine));
            if is_asked(&self.world, machine) {
                self.world.machines[machine].witness.forget();
                self.world.command(machine, Command::Answer(Answer::Yes));
                self.world.run_until("a seat", |world| is_in(world, machine));
            }
        }
        self.world.settle();
    }

    fn gather_everyone(&mut self) {
        self.gather(&Vec::from_iter(self.world.players()));
    }

    fn comment(&mut self) {
        let machine = self.world.random.gen_range(self.world.players());
        let (ply, text) =
            (self.world.random.gen_range(0..12), format!("Note {}.", self.comments.len()));
        self.world.comment(machine, ply, &text);
        self.comments.push((machine, text));
    }

    fn take_back(&mut self) {
        let machine = self.world.random.gen_range(self.world.players());
        if self.world.act(machine, Action::Takeback(Player(machine as u8))).is_ok() {
            for other in self.world.players().filter(|&other| other != machine) {
                assert_eq!(self.world.act(other, Action::AnswerTakeback(true)), Ok(()));
            }
        }
    }

    fn adjourn(&mut self) {
        self.world.command(self.host, Command::Leave);
        self.world.settle();
        self.world.stop_host(self.host);
        self.world.run_for(seconds(2));
        if self.chance() {
            self.comment();
        }
        self.world.resume_host(self.host);
        self.world.join(self.host, self.host, Visit::default());
        self.gather_everyone();
    }

    /// The host is cut off and may play on alone. Its player follows the game later.
    fn hand_over(&mut self) {
        let (old, heir, guests) = (self.host, self.a_guest(), self.guests());
        self.world.machines[old].unplugged = true;
        if self.world.model(old).my_turn().is_some() && self.chance() {
            let action = self.world.legal_move(old);
            assert_eq!(self.world.act(old, action), Ok(()));
        }
        self.world.run_for(seconds(8));
        self.host = heir;
        self.world.take_over(heir);
        self.world.announce(heir);
        self.gather(&guests);
        assert_eq!(self.world.act(heir, computer_for(old as u8)), Ok(()));
        self.play();
        self.world.machines[old].unplugged = false;
        self.world.command(old, Command::Follow(address_of(heir)));
        self.gather_everyone();
        assert_eq!(self.world.act(old, Action::GiveBack(Player(old as u8))), Ok(()));
        self.play();
        self.world.stop_host(old);
        if self.chance() {
            self.resume_stale_journal(old);
        }
    }

    fn resume_stale_journal(&mut self, machine: usize) {
        self.world.resume_host(machine);
        self.world.run_for(seconds(1));
        self.world.stop_host(machine);
    }

    /// Every program dies, and a guest hosts from their record, with an old or a damaged ticket.
    fn host_from_file(&mut self) {
        let (old, heir) = (self.host, self.a_guest());
        let path = self.world.machines[heir].ticket_path();
        let mut ticket = fs::read(&path).unwrap();
        self.play();
        let played = self.world.game(heir).lines().to_vec();
        self.guests().into_iter().for_each(|guest| self.world.crash_client(guest, Break::Reset));
        self.world.crash_host(old, Break::Silent);
        if self.chance() {
            ticket = fs::read(&path).unwrap();
            let byte = self.world.random.gen_range(0..ticket.len());
            ticket[byte] ^= 1;
        }
        fs::write(path, ticket).unwrap();
        self.world.machines[heir].witness.forget();
        self.host = heir;
        self.world.host_from(heir, &self.world.machines[heir].record_path());
        for machine in [heir].into_iter().chain(self.guests()) {
            self.world.visit(machine, heir, Visit::default());
            assert_eq!(self.world.model(machine).question, None);
        }
        self.gather_everyone();
        assert_eq!(self.world.game(heir).lines(), played, "the game lost moves of its file");
        if self.chance() {
            self.resume_stale_journal(old);
        }
    }

    /// A guest drops, and reaches the host again only in a later run.
    fn end_without(&mut self, absent: usize) {
        let is_killed = self.chance();
        match is_killed {
            true => self.world.crash_client(absent, Break::Reset),
            false => self.world.machines[absent].unplugged = true,
        }
        self.world.run_for(seconds(8));
        let remedies = [computer_for(absent as u8), Action::Remove(Player(absent as u8))];
        let remedy = remedies.choose(&mut self.world.random).unwrap().clone();
        assert_eq!(self.world.act(self.host, remedy), Ok(()));
        self.world.play_out(&Vec::from_iter(self.world.players().filter(|&it| it != absent)));
        self.world.settle();
        self.world.stop_host(self.host);
        self.world.setup.is_club = self.chance();
        self.world.open_host(self.host);
        self.world.machines[absent].unplugged = false;
        if is_killed {
            self.world.join(absent, self.host, Visit::default());
        }
        self.world.run_for(seconds(10));
        let record = self.world.machines[absent].record();
        assert!(is_finished(record.as_bytes()), "a player never got the end");
    }

    fn run(mut self) {
        for _ in 0..4 {
            self.play();
            match self.world.random.gen_range(0..6) {
                0 => self.comment(),
                1 => self.take_back(),
                2 => self.adjourn(),
                3 => self.host_from_file(),
                _ => self.hand_over(),
            }
        }
        let absent = self.a_guest();
        self.end_without(absent);
        self.check_final_records();
    }

    /// They have the same bytes, but for the comments that were written on each machine.
    fn check_final_records(&self) {
        let bare = |machine: usize| {
            let record = self.world.machines[machine].record();
            record.split_inclusive('\n').filter(|line| !line.starts_with('*')).collect::<String>()
        };
        for machine in self.world.players() {
            assert_eq!(bare(machine), bare(self.host), "machine {machine} differs");
            let all: String = self.world.machines[machine].records.values().cloned().collect();
            for (author, text) in &self.comments {
                assert_eq!(all.contains(text), *author == machine, "{text} on machine {machine}");
            }
        }
    }
}

#[test]
fn nothing_once_in_a_records_folder_is_lost_and_everyone_gets_the_end() {
    for_seeds(60, |seed| Evening::new(seed, None).run());
}

#[test]
fn the_simulation_catches_a_stale_overwrite_an_erased_comment_and_a_missed_end() {
    for (planted, cause) in [
        (Planted::StaleOverwrite, "a record lost a move"),
        (Planted::ErasedComment, "a record lost a comment"),
        (Planted::MissedEnd, "a player never got the end"),
    ] {
        let run = |seed| failure(|| Evening::new(seed, Some(planted)).run());
        assert!((0..60).filter_map(run).any(|it| it.starts_with(cause)), "{planted:?}");
    }
}
