//! A games night: one table, many games, and people who come and go.

use yosumi::unstable::{
    client::{Command, Ending, Event, Person},
    game::blokus::Variant,
    present::Intent,
};
use yosumi_protocol::{Action, Arrangement, GameKind, Occupant, Phase, Refusal};

use crate::{
    offers::{offers, view},
    world::{Break, Setup, Visit, World, seconds},
};

fn person() -> Visit {
    Visit { is_person: true, ..Visit::default() }
}

/// A game under way between people, but for the scripts on these machines.
fn night(setup: Setup, scripts: &[usize]) -> World {
    let mut world = World::new(setup, 1);
    for machine in world.players() {
        world.visit(machine, 0, Visit { is_person: !scripts.contains(&machine), ..person() });
    }
    world
}

/// Of those who resign, whoever has placed a piece is ahead.
fn resign(world: &mut World, machines: &[usize]) {
    for &machine in machines {
        let me = world.table(machine).mine().next().unwrap().player;
        assert_eq!(world.act(machine, Action::Resign(me)), Ok(()));
    }
    world.run_for(seconds(1));
    assert!(world.table(machines[0]).is_over());
}

/// Sends it, and returns the host's word. Whoever leaves by it gets none.
pub fn send(world: &mut World, machine: usize, intent: Intent) -> Result<(), Refusal> {
    let before = world.events(machine).len();
    match intent {
        Intent::Send(command) => world.command(machine, command),
        Intent::Act(actions) => {
            actions.into_iter().for_each(|it| world.command(machine, Command::Act(it)))
        }
        other => panic!("{other:?} sends nothing"),
    }
    world.run_for(seconds(1));
    let refusal =
        |event: &Event| if let Event::Refused(it) = event { Some(it.clone()) } else { None };
    world.events(machine)[before..].iter().find_map(refusal).map_or(Ok(()), Err)
}

fn labels(world: &World, machine: usize) -> Vec<&'static str> {
    offers(world, machine).iter().map(|it| it.label.key()).collect()
}

#[track_caller]
fn press(world: &mut World, machine: usize, key: &str) {
    let offer = offers(world, machine).into_iter().find(|it| it.label.key() == key);
    let offer = offer.unwrap_or_else(|| panic!("no {key} among {:?}", labels(world, machine)));
    assert_eq!(send(world, machine, offer.intent), Ok(()), "{key}");
}

/// Place, name, wins and players beaten.
fn score(world: &World, machine: usize) -> Vec<String> {
    let rows = view(world, machine).table.unwrap().score.map_or(Vec::new(), |it| it.rows);
    rows.iter().map(|row| row.cells.join(" ")).collect()
}

fn seats(world: &World, machine: usize) -> String {
    let name = |it: &Person| match it.occupant {
        Occupant::Vacant => "-".to_owned(),
        _ => it.name.to_string(),
    };
    Vec::from_iter(world.table(machine).players.iter().map(name)).join(" ")
}

#[test]
fn the_score_runs_over_rematches_and_other_games_and_nobody_joins_again() {
    let mut world = night(Setup::of(Variant::Three), &[]);
    assert!(score(&world, 1).is_empty());
    world.make_moves(1);
    resign(&mut world, &[2, 0]);
    assert_eq!(score(&world, 2), ["1 P1 1 2", "2 P0 0 1", "3 P2 0 0"]);
    let first_game = world.table(0).game_id;
    (0..3).for_each(|machine| press(&mut world, machine, "offer-rematch"));
    world.make_moves(2);
    resign(&mut world, &[0, 2]);
    assert!(!labels(&world, 1).contains(&"offer-to-lobby"), "a guest does not run the table");

    press(&mut world, 0, "offer-to-lobby");
    assert_eq!((&world.table(1).phase, &*seats(&world, 1)), (&Phase::Lobby, "P2 P0 P1"));
    press(&mut world, 0, "rules-variant-classic");
    assert!(world.news(2).contains(&"night-game-changed"));
    world.visit(3, 0, person());
    assert_eq!(score(&world, 3), ["1 P1 2 4", "2 P2 0 1", "2 P0 0 1"]);
    press(&mut world, 0, "offer-start");
    assert_eq!(world.game(3).rules().variant, Variant::Classic);
    assert_ne!(world.table(3).game_id, first_game);
    world.make_moves(1);
    resign(&mut world, &[1, 0, 2]);
    assert_eq!(score(&world, 0), ["1 P1 2 4", "2 P3 1 3", "3 P2 0 3", "4 P0 0 1"]);
    let records = [0, 1, 2, 3].map(|machine| world.machines[machine].records.len());
    assert_eq!(records, [3, 3, 3, 1]);
}

#[test]
fn one_refusal_ends_only_a_table_of_two() {
    let mut world = night(Setup::of(Variant::Three), &[]);
    resign(&mut world, &[2, 0]);
    press(&mut world, 1, "offer-leave-night");
    assert_eq!(world.model(1).ending, Some(Ending::Left));
    assert_eq!(world.machines[1].records.len(), 1);
    press(&mut world, 2, "offer-stay");
    press(&mut world, 0, "offer-to-lobby");
    assert_eq!((&world.table(2).phase, &*seats(&world, 2)), (&Phase::Lobby, "P2 P0 -"));
    world.visit(1, 0, person());
    assert_eq!((&*seats(&world, 1), &*score(&world, 1)[0]), ("P2 P0 P1", "1 P1 1 2"));

    let mut world = night(Setup::of(Variant::Duo), &[]);
    resign(&mut world, &[0]);
    press(&mut world, 1, "offer-no-rematch");
    assert!(matches!(world.model(0).ending, Some(Ending::NoRematch(Some(_)))));
}

#[test]
fn a_smaller_game_has_the_last_watch_until_there_are_seats_again() {
    let mut world = night(Setup::of(Variant::Classic), &[]);
    resign(&mut world, &[0, 1, 2]);
    press(&mut world, 0, "offer-to-lobby");
    let duo = offers(&world, 0).into_iter().find(|it| it.label.key() == "rules-variant-duo");
    assert!(duo.unwrap().confirm.is_some(), "two people are about to lose their seats");
    press(&mut world, 0, "rules-variant-duo");
    assert_eq!(seats(&world, 3), "P1 P0");
    assert!(world.table(3).is_spectator() && world.news(3).contains(&"night-unseated"));
    press(&mut world, 0, "offer-sit-out");
    assert_eq!(seats(&world, 3), "P1 P2");
    press(&mut world, 0, "offer-start");
    resign(&mut world, &[1]);

    // Two are waiting, so it is no table of two.
    press(&mut world, 1, "offer-no-rematch");
    press(&mut world, 0, "offer-to-lobby");
    assert_eq!(seats(&world, 0), "P2 P3");
    press(&mut world, 0, "rules-variant-three");
    press(&mut world, 0, "offer-sit");
    assert_eq!(seats(&world, 0), "P2 P3 P0");
}

#[test]
fn whoever_was_away_between_games_gets_a_seat_back_by_themselves() {
    let mut world = night(Setup::of(Variant::Three), &[]);
    resign(&mut world, &[0, 1]);
    world.machines[2].unplugged = true;
    world.run_until("their absence", |world| !world.table(0).players[2].present);
    press(&mut world, 0, "offer-to-lobby");
    assert_eq!(seats(&world, 0), "P1 P0 -");
    world.machines[2].unplugged = false;
    world.run_until("the seat", |world| seats(world, 0) == "P1 P0 P2");
    world.settle();
    assert_eq!((&world.model(2).ending, &world.table(2).phase), (&None, &Phase::Lobby));
}

#[test]
fn a_script_answers_its_prompt_and_ends_as_when_there_is_no_rematch() {
    let mut world = night(Setup::of(Variant::Three), &[2]);
    resign(&mut world, &[0, 1]);
    press(&mut world, 0, "offer-to-lobby");
    assert!(world.table(2).asks_rematch() && world.table(2).score.is_none());
    world.command(2, Command::Act(Action::AnswerRematch(true)));
    world.run_for(seconds(1));
    assert_eq!(world.model(2).ending, Some(Ending::NoRematch(None)));
    assert_eq!((&*seats(&world, 1), &*score(&world, 1)[0]), ("P1 P0 -", "1 P2 1 2"));
    assert!(world.machines[2].received.iter().all(|frame| frame.kind != 0x8030));
}

#[test]
fn a_table_that_a_script_hosts_has_no_night() {
    let mut world = night(Setup::of(Variant::Three), &[0]);
    resign(&mut world, &[0, 1]);
    assert!(score(&world, 1).is_empty());
    press(&mut world, 1, "offer-no-rematch");
    assert!(matches!(world.model(2).ending, Some(Ending::NoRematch(Some(_)))));
}

#[test]
fn only_whoever_runs_the_table_arranges_it_and_only_between_games() {
    let mut world = night(Setup::of(Variant::Three), &[]);
    let to_lobby = Intent::Send(Command::Arrange(Arrangement::ToLobby));
    assert_eq!(send(&mut world, 0, to_lobby.clone()), Err(Refusal::NothingToAnswer));
    resign(&mut world, &[0, 1]);
    assert_eq!(send(&mut world, 1, to_lobby), Err(Refusal::OwnerOnly));
    press(&mut world, 0, "offer-to-lobby");

    let mut duo = offers(&world, 0)
        .into_iter()
        .find(|it| it.label.key() == "rules-variant-duo")
        .unwrap()
        .intent;
    assert_eq!(send(&mut world, 1, duo.clone()), Err(Refusal::OwnerOnly));
    let sound = duo.clone();
    let Intent::Send(Command::Arrange(Arrangement::Change(next))) = &mut duo else { panic!() };
    next.view.0.truncate(1);
    assert!(send(&mut world, 0, duo).is_err());
    press(&mut world, 0, "offer-start");
    assert_eq!(send(&mut world, 0, sound), Err(Refusal::AlreadyStarted));
    assert_eq!(world.game(1).rules().variant, Variant::Three);
}

#[test]
fn nobody_is_led_into_a_game_for_their_tiles() {
    let mut world = night(Setup { members: vec![0, 1], ..Setup::of(Variant::Duo) }, &[]);
    resign(&mut world, &[0]);
    press(&mut world, 0, "offer-to-lobby");
    press(&mut world, 0, "club-game-hexaflip");
    let table = world.table(1);
    assert!(table.rules().kind() == GameKind::HEXAFLIP && table.options.friendly);
    assert_eq!(seats(&world, 1), "P1 P0");
    press(&mut world, 0, "stakes-trophy");
    assert!(world.table(1).is_spectator() && !world.table(1).options.friendly);
    press(&mut world, 1, "offer-sit");
    assert!(world.table(0).players.iter().all(|it| it.has_account));
}

#[test]
fn the_score_outlasts_a_restart_and_a_take_over_and_no_game_counts_twice() {
    let mut world = night(Setup::of(Variant::Duo), &[]);
    let restart = |world: &mut World| {
        world.crash_host(0, Break::Reset);
        world.resume_host(0);
        world.visit(0, 0, person());
        world.run_for(seconds(20));
        assert_eq!(score(world, 0), ["1 P1 1 1", "2 P0 0 0"]);
    };
    resign(&mut world, &[0]);
    restart(&mut world);
    (0..2).for_each(|machine| press(&mut world, machine, "offer-rematch"));
    world.make_moves(3);
    restart(&mut world);
    resign(&mut world, &[1]);
    (0..2).for_each(|machine| press(&mut world, machine, "offer-rematch"));
    world.make_moves(3);

    world.crash_host(0, Break::Reset);
    world.settle();
    world.take_over(1);
    world.announce(1);
    world.visit(0, 1, person());
    world.run_for(seconds(20));
    resign(&mut world, &[1]);
    assert_eq!(score(&world, 0), ["1 P0 2 2", "2 P1 1 1"]);
    press(&mut world, 1, "offer-to-lobby");
    assert_eq!(world.table(0).phase, Phase::Lobby);
}
