//! A tournament's host and its entrants, through faults and through the organiser's commands.

use std::time::Duration;

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    client::{self, Answer, Ending, Link},
    game::{Game, blokus::Variant},
    record::{self, is_finished},
    store::journal,
    tournament::{self, Command, Event, Ruling},
};
use yosumi_protocol::{Action, Hold, Name, Refusal, Stage, TimeControl};

use crate::{
    faults::for_seeds,
    world::{Break, Setup, Visit, World, seconds},
};

/// The host is machine 0, and the entrants are the next ones.
pub fn room(
    mut setup: Setup,
    entrants: usize,
    seed: u64,
    change: impl FnOnce(&mut tournament::Setup),
) -> World {
    let mut event = tournament::Setup::new(seed, setup.game().rules());
    (event.rounds, event.grace_seconds) = (2, 60);
    change(&mut event);
    setup.event = Some(event);
    let mut world = World::new(setup, seed);
    (1..=entrants).for_each(|machine| enter(&mut world, machine, Visit::default()));
    world
}

pub fn enter(world: &mut World, machine: usize, visit: Visit) {
    for _ in 0..20 {
        world.join(machine, 0, visit.clone());
        world.run_until("the hall", |world| {
            world.model(machine).hall.is_some() || world.model(machine).ending.is_some()
        });
        if !matches!(world.model(machine).ending, Some(Ending::Unreachable(_))) {
            break;
        }
    }
}

fn started(clock: Option<TimeControl>) -> World {
    let mut world = room(Setup::of(Variant::Duo), 2, 1, |event| event.options.clock = clock);
    world.organise(Command::Start);
    world.make_moves(2);
    world
}

pub fn event(world: &World) -> Event {
    world.event(0).unwrap()
}

fn no_shows(world: &World) -> Vec<String> {
    let event = event(world);
    let tables = event.rounds().iter().flat_map(|round| &round.tables);
    let seats =
        tables.flat_map(|it| it.seats.iter().zip(it.result.iter().flat_map(|it| &it.seats)));
    let absent = seats.filter(|(_, result)| result.no_show);
    absent.map(|(seat, _)| event.entrant(seat.unwrap()).name.to_string()).collect()
}

fn has_lost_entry(world: &World, machine: usize) -> bool {
    matches!(&world.model(machine).ending, Some(Ending::Failed(why)) if why.key() == "ending-entry-moved")
}

fn strike(world: &mut World, entrants: usize) {
    let how = if world.random.r#gen() { Break::Reset } else { Break::Silent };
    let victim = world.random.gen_range(1..=entrants);
    let pause = Duration::from_millis(world.random.gen_range(0..10_000));
    match world.random.gen_range(0..7) {
        0 => world.break_link(victim, how),
        1 => {
            world.crash_client(victim, how);
            world.run_for(pause);
            enter(world, victim, Visit::default());
        }
        2 => {
            world.machines[0].disk.is_full = true;
            world.run_for(pause);
            world.machines[0].disk.is_full = false;
        }
        3 => {
            world.set_asleep(0, true);
            world.run_for(pause * 10);
            world.set_asleep(0, false);
        }
        _ => {
            world.crash_host(0, how);
            world.run_for(pause * 10);
            world.check_journal(0);
            world.resume_host(0);
        }
    }
}

#[test]
fn an_event_ends_whole_through_any_faults() {
    for_seeds(40, |seed| {
        let random = &mut StdRng::seed_from_u64(!seed);
        let entrants = random.gen_range(3..=6);
        let setup = match random.gen_range(0..3) {
            0 => Setup { members: vec![1, 2, 3], ..Setup::for_a_trophy() },
            _ => Setup::of(Variant::Duo),
        };
        let mut world = room(setup, entrants, seed, |event| {
            (event.auto_players, event.final_tables, event.grace_seconds) =
                (Some(entrants as u32), 1, 120);
        });
        let everyone = Vec::from_iter(1..=entrants);
        everyone.iter().for_each(|&machine| world.machines[machine].plays = true);
        world.noise = 0.02;
        while !event(&world).current_round().is_some_and(|round| round.is_final) {
            strike(&mut world, entrants);
            world.run_for(Duration::from_millis(random.gen_range(0..12_000)));
        }
        world.noise = 0.0;
        world.play_out(&everyone);
        assert!(everyone.iter().all(|&it| world.model(it).ending == Some(Ending::EventOver)));
        assert_eq!(no_shows(&world), [""; 0]);

        let (event, kept) = (event(&world), &world.machines[0].records);
        let tables = Vec::from_iter(event.rounds().iter().flat_map(|round| &round.tables));
        assert_eq!((event.rounds().len(), kept.len()), (3, tables.len()));
        for table in tables {
            let result = table.result.as_ref().unwrap();
            let (name, ranks) =
                (result.record.as_ref().unwrap(), result.seats.iter().map(|it| it.place.rank));
            assert!(is_finished(kept[name].as_bytes()));
            if let Ok(reading) = record::read(kept[name].as_bytes()) {
                assert!(
                    ranks.eq(reading
                        .record
                        .game()
                        .outcome()
                        .unwrap()
                        .places
                        .iter()
                        .map(|it| it.rank))
                );
            }
            for entrant in table.entrants() {
                let machine: usize = event.entrant(entrant).name[1..].parse().unwrap();
                assert_eq!(world.machines[machine].records.get(name), Some(&kept[name]));
            }
        }
    });
}

#[test]
fn a_stand_in_plays_for_whoever_stays_away_and_gives_the_seat_back() {
    let mut world = started(None);
    let away = if world.table(1).is_my_turn() { 1 } else { 2 };
    world.crash_client(away, Break::Reset);
    world.run_for(seconds(59));
    assert_eq!(world.game(3 - away).lines().len(), 2);
    world.run_for(seconds(3));
    assert_eq!(world.game(3 - away).lines().len(), 3);
    enter(&mut world, away, Visit::default());
    world.run_for(seconds(1));
    assert_eq!(world.table(away).mine().count(), 1);
    (1..=2).for_each(|machine| world.machines[machine].plays = true);
    world.run_until("the result", |world| event(world).stage() == Stage::After(1));
    assert_eq!(no_shows(&world), [""; 0]);

    world.crash_client(1, Break::Reset);
    world.organise(Command::Start);
    world.run_until("the result", |world| event(world).stage() == Stage::After(2));
    assert_eq!(no_shows(&world), ["P1"]);
}

#[test]
fn a_reopened_game_waits_for_its_players_or_the_organiser() {
    let result = Ruling { table: 1, places: vec![1, 2], ..Ruling::default() };
    let on_board = Command::OnBoard { table: 1, on_board: true };
    for slip in [Command::Abandon, Command::Result(result), on_board] {
        let mut world = started(Some(TimeControl { initial_ms: 100_000, increment_ms: 0 }));
        let (away, back) = if world.table(1).is_my_turn() { (1, 2) } else { (2, 1) };
        world.organise(slip);
        (1..=2).for_each(|machine| world.crash_client(machine, Break::Reset));
        world.organise(Command::Undo);
        enter(&mut world, back, Visit::default());
        world.run_for(seconds(300));
        world.crash_host(0, Break::Reset);
        world.resume_host(0);
        world.run_for(seconds(300));
        assert_eq!(world.game(back).lines().len(), 2);
        assert_eq!(event(&world).stage(), Stage::Playing { round: 1, tables_left: 1 });
        world.organise(Command::NoShow(Name::clean(&format!("P{away}"))));
        world.run_until("the stand-in's move", |world| world.game(back).lines().len() == 3);
    }
}

#[test]
fn a_stand_in_steps_down_when_what_called_it_is_taken_back() {
    for (withdraws, is_undone) in [(false, true), (false, false), (true, true), (true, false)] {
        let mut world = started(None);
        let (away, here) = if world.table(1).is_my_turn() { (1, 2) } else { (2, 1) };
        let name = Name::clean(&format!("P{away}"));
        world.crash_client(away, Break::Reset);
        let slip = if withdraws { Command::Withdraw } else { Command::NoShow };
        world.organise(slip(name.clone()));
        world.run_until("the stand-in's move", |world| world.game(here).lines().len() == 3);
        world.organise(if is_undone { Command::Undo } else { Command::Reinstate(name) });
        world.make_moves(1);
        world.run_for(seconds(50));
        assert_eq!(world.game(here).lines().len(), 4, "the whole wait begins again");
        world.run_for(seconds(15));
        assert_eq!(world.game(here).lines().len(), 5);
    }
}

#[test]
fn a_no_show_is_told_what_it_cost() {
    let mut world = room(Setup::of(Variant::Three), 3, 1, |_| ());
    world.organise(Command::Start);
    (2..=3).for_each(|machine| world.machines[machine].plays = true);
    world.organise(Command::NoShow(Name::clean("P1")));
    world.run_until("the result", |world| event(world).stage() == Stage::After(1));
    world.settle();
    assert_eq!([1, 2].map(|it| world.news(it).contains(&"news-no-show")), [true, false]);
}

#[test]
fn only_the_organiser_pauses_and_the_clocks_stand_still() {
    let mut world = started(Some(TimeControl { initial_ms: 30_000, increment_ms: 0 }));
    assert_eq!(world.act(1, Action::Pause), Err(Refusal::InTournament));
    world.organise(Command::Pause);
    world.crash_host(0, Break::Reset);
    world.resume_host(0);
    world.run_for(seconds(300));
    assert_eq!(world.table(1).hold, Some(Hold::Room));
    world.organise(Command::AddTime(Name::clean("P1"), 60));
    world.organise(Command::Resume);
    let (table, now) = (world.table(1), world.now);
    let left = table.time_left(table.mine().next().unwrap().player, now).unwrap();
    assert!(table.hold.is_none() && (seconds(85)..=seconds(90)).contains(&left), "{left:?}");
}

#[test]
fn an_entry_moves_to_another_laptop_only_when_the_organiser_says() {
    let mut world = started(None);
    let as_first = Visit { name: Some("p1"), ..Visit::default() };
    enter(&mut world, 3, as_first.clone());
    assert_eq!(world.model(3).ending, Some(Ending::NotAdmitted(Refusal::NameEntered)));
    world.organise(Command::Swap(Name::clean("P1")));
    assert!(has_lost_entry(&world, 1));
    for _ in 0..2 {
        enter(&mut world, 1, Visit::default());
        assert!(has_lost_entry(&world, 1));
    }
    enter(&mut world, 3, as_first);
    world.run_for(seconds(1));
    assert_eq!((world.game(3).lines().len(), world.table(3).mine().count()), (2, 1));
}

#[test]
fn a_result_that_the_organiser_enters_closes_the_table_and_its_players_stay() {
    let mut world = started(None);
    enter(&mut world, 3, Visit { watch: true, ..Visit::default() });
    world.crash_client(2, Break::Reset);
    world.organise(Command::Result(Ruling { table: 1, places: vec![1, 2], ..Ruling::default() }));
    enter(&mut world, 2, Visit::default());
    world.run_for(seconds(1));
    assert!((1..=3).all(|it| world.model(it).table.is_none() && world.model(it).link == Link::Up));
    world.organise(Command::Start);
    assert!((1..=3).all(|it| world.table(it).options.fixture.unwrap().round == 2));
    assert!(world.table(3).is_spectator());
}

#[test]
fn a_laptop_that_was_swapped_out_while_offline_is_told_so() {
    let mut world = started(None);
    world.machines[1].unplugged = true;
    world.organise(Command::Swap(Name::clean("P1")));
    world.run_for(seconds(10));
    world.machines[1].unplugged = false;
    world.run_for(seconds(10));
    assert!(has_lost_entry(&world, 1));
}

#[test]
fn whoever_goes_home_with_no_move_left_keeps_their_result() {
    let is_blocked = |world: &World, machine: usize| {
        world.game(machine).position().is_finished(world.table(machine).my_seats()[0])
    };
    // In some games both are blocked at once.
    let with_one_blocked = |seed| {
        let mut world = room(Setup::of(Variant::Duo), 2, seed, |_| ());
        world.organise(Command::Start);
        world.make_moves(2);
        while !is_blocked(&world, 1) && !is_blocked(&world, 2) {
            world.make_moves(1);
        }
        world.table(1).is_playing().then_some(world)
    };
    let mut world = (1..20).find_map(with_one_blocked).unwrap();
    let gone = if is_blocked(&world, 1) { 1 } else { 2 };
    world.crash_client(gone, Break::Reset);
    world.run_for(seconds(100));
    world.machines[3 - gone].plays = true;
    world.run_until("the result", |world| event(world).stage() == Stage::After(1));
    assert_eq!(no_shows(&world), [""; 0]);
}

#[test]
fn the_tables_of_earlier_rounds_leave_the_journal() {
    let mut world = started(None);
    (1..=2).for_each(|machine| world.machines[machine].plays = true);
    world.run_until("the result", |world| event(world).stage() == Stage::After(1));
    (1..=2).for_each(|machine| world.machines[machine].plays = false);
    world.organise(Command::Start);
    assert_eq!(journal::format::read(&world.machines[0].disk.journal).tables.len(), 1);
}

#[test]
fn a_spectator_who_picks_a_table_is_not_entered() {
    let mut world = room(Setup::of(Variant::Duo), 4, 1, |_| ());
    world.organise(Command::Start);
    world.visit(5, 0, Visit { watch: true, can_pick: true, ..Visit::default() });
    let picked = world.table(3).id;
    world.command(5, client::Command::Answer(Answer::Play(picked)));
    world.run_for(seconds(1));
    assert_eq!((world.table(5).id, event(&world).entrants().len()), (picked, 4));
}
