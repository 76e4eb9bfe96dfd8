//! Taking commands back, on the model alone.

use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::Value;
use yosumi::unstable::{
    event_export::status_json,
    game::blokus::Variant::{Classic, Duo},
    i18n::Lang,
    tournament::{Command, Format, Games, Ruling, Setup, TableResult},
};
use yosumi_protocol::{Fixture, Label, Refusal, Stage};

use crate::{
    harness::{Harness, NOON, name, setup},
    organising::{CLOCK, game_in_turn_order, join},
};

const FIRST: Fixture = Fixture { round: 1, table: 1 };

fn state(harness: &Harness) -> Value {
    status_json(&harness.event, Lang::English)
}

fn words(harness: &Harness) -> Vec<String> {
    (0..harness.event.log().len()).map(|index| harness.event.log_line(index).to_string()).collect()
}

#[test]
fn each_undo_gives_back_the_event_before_one_command() {
    for seed in 0..24 {
        let mut random = StdRng::seed_from_u64(seed);
        let (variant, format) =
            [(Duo, Format::RoundRobin), (Classic, Format::Swiss)][seed as usize % 2];
        let mut harness =
            Harness::new(Setup { seed, format, final_tables: 1, ..setup(variant, 2) }, 5);
        let mut before = Vec::new();
        for _ in 0..120 {
            let [a, b] = [(); 2].map(|()| name(&format!("P{}", random.gen_range(0..8))));
            let (table, seats) = (random.gen_range(1..4), random.gen_range(2..5));
            let left = Vec::from_iter((0..seats).map(|_| random.gen_range(0..30)));
            let command = match random.gen_range(0..24) {
                0 => Command::Add(vec![a]),
                1 => Command::Withdraw(a),
                2 => Command::Reinstate(a),
                3 => Command::NoShow(a),
                4 => Command::Seat,
                5 => Command::Exchange(a, b),
                6 => Command::OnBoard { table, on_board: true },
                7 => Command::Rename(a, b),
                8 => Command::Clock(CLOCK),
                9 if random.gen_bool(0.2) => Command::Abandon,
                9..=11 => Command::Start,
                12 | 13 if !before.is_empty() => {
                    harness.obey(Command::Undo);
                    assert_eq!(Some(state(&harness)), before.pop(), "seed {seed}");
                    continue;
                }
                _ => Command::Result(Ruling { table, left, ..Ruling::default() }),
            };
            if let Ok(entries) = harness.event.decide(command, NOON) {
                before.push(state(&harness));
                harness.apply(&entries);
            }
        }
        while let Some(earlier) = before.pop() {
            harness.obey(Command::Undo);
            assert_eq!(state(&harness), earlier, "seed {seed}");
        }
        harness.obey(Command::Undo);
        assert_eq!(harness.event.entrants(), []);
        harness.assert_refuses(Command::Undo, "no command to take back");
    }
}

#[test]
fn whoever_joined_after_a_command_stays_when_it_is_undone() {
    let mut harness = Harness::new(setup(Classic, 1), 3);
    harness.obey(Command::Seat);
    harness.obey(Command::Add(vec![name("Typo")]));
    harness.obey(Command::Withdraw(name("Typo")));
    join(&mut harness, "Late", 1, None).unwrap();
    harness.obey(Command::Undo);
    assert_eq!(harness.round().entrants().count(), 5);
    harness.obey(Command::Undo);
    let mut seated = harness.table(1);
    seated.sort();
    assert_eq!(seated, ["Late", "P0", "P1", "P2"].map(name));
    assert!(words(&harness).contains(&"(Taken back later) Typo withdrew.".to_owned()));
}

#[test]
fn a_command_that_people_have_built_on_is_not_undone() {
    let mut harness = Harness::new(setup(Duo, 2), 2);
    join(&mut harness, "P1", 1, None).unwrap();
    harness.assert_refuses(Command::Undo, "P1 checked in");
    harness.obey(Command::Start);
    let played = Games { played_to: 1, ..Games::default() };
    let why = harness.event.decide_with(Command::Undo, &played, NOON).unwrap_err();
    assert!(why.to_string().starts_with("Round 1 has moves"), "{why}");
    harness.apply(&harness.event.report(FIRST, game_in_turn_order(2), NOON));
    harness.assert_refuses(Command::Undo, "\"Round 1 started.\" cannot be taken back");
}

#[test]
fn a_walkover_goes_with_the_no_show_that_caused_it_or_with_a_reinstatement() {
    let mut harness = Harness::new(setup(Duo, 2), 2);
    harness.obey(Command::Start);
    let (before, absent) = (state(&harness), harness.table(1).remove(1));
    for remedy in [Command::Undo, Command::Reinstate(absent.clone())] {
        harness.obey(Command::NoShow(absent.clone()));
        harness.apply(&harness.event.report(FIRST, TableResult::walkover([false, true]), NOON));
        assert_eq!(harness.event.stage(), Stage::After(1));
        harness.obey(remedy);
        assert_eq!(state(&harness), before);
    }
}

#[test]
fn an_undone_swap_gives_the_entry_back_and_an_undone_finish_lets_everyone_back_in() {
    let mut harness = Harness::new(setup(Duo, 2), 2);
    join(&mut harness, "P0", 1, None).unwrap();
    join(&mut harness, "P1", 2, None).unwrap();
    harness.obey(Command::Swap(name("P0")));
    join(&mut harness, "P0", 3, None).unwrap();
    harness.obey(Command::Undo);
    assert_eq!(join(&mut harness, "P0", 3, None), Err(Refusal::NameEntered));
    harness.obey(Command::Abandon);
    harness.obey(Command::Undo);
    for (name, machine) in [("P0", 1), ("P1", 4)] {
        assert_eq!(join(&mut harness, name, machine, None).unwrap(), name);
        assert_eq!(join(&mut harness, name, 5, None), Err(Refusal::NameEntered));
    }
}

#[test]
fn the_public_log_has_no_old_name_no_reason_and_nothing_undone() {
    let mut harness = Harness::of(setup(Duo, 1), ["Deadname", "Bo", "Stayedhome"].map(name).into());
    harness.obey(Command::Rename(name("Deadname"), name("Aki")));
    harness.obey(Command::Withdraw(name("Stayedhome")));
    harness.obey(Command::Start);
    harness.result(1, &[77, 2]);
    harness.obey(Command::Undo);
    let reason = Label::clean("Cheated");
    harness.obey(Command::Result(Ruling {
        table: 1,
        left: vec![1, 2],
        reason,
        ..Ruling::default()
    }));
    let public =
        Vec::from_iter(harness.event.public_log().map(|(_, words)| words.to_string())).concat();
    assert!(public.contains("Aki was entered") && public.contains("(1 left)"), "{public}");
    for secret in ["Deadname", "Stayedhome", "Cheated", "77"] {
        assert!(!public.contains(secret) && words(&harness).concat().contains(secret), "{secret}");
    }
}
