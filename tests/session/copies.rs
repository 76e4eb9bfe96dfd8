//! A player who was away gets the end of their game, and their seat.

use yosumi::unstable::{
    client::{Ending, Ticket},
    game::blokus::Variant,
    keys::{Identity, record_key},
    record::is_finished,
    store::{TicketFile, find_final, unfinished_games},
};
use yosumi_protocol::{Action, Name, Player, TableChoice};

use crate::{
    recovery::{classic, computer_for},
    world::{Break, Setup, Visit, World, seconds},
};

/// Machine 1 dropped, the game ended without it, and the host has stopped.
fn missed_end(setup: Setup) -> World {
    let mut world = World::playing(setup, 1);
    world.make_moves(2);
    world.crash_client(1, Break::Reset);
    world.settle();
    assert_eq!(world.act(0, Action::Resign(Player(0))), Ok(()));
    world.play_out(&[0]);
    world.stop_host(0);
    world
}

#[test]
fn a_later_game_at_that_host_brings_the_record_once_and_a_seat_in_the_new_game() {
    let mut world = missed_end(Setup { password: Some("sesame"), ..Setup::of(Variant::Duo) });
    world.setup.password = None;
    world.open_host(0);
    world.visit(1, 0, Visit::default());
    assert_eq!(world.news(1), ["news-record-completed"]);
    assert!(!world.table(1).is_playing() && !world.table(1).is_spectator());
    world.check_records(&[0, 1]);
    assert_eq!(unfinished_games(&world.machines[1].data), []);
}

#[test]
fn the_way_back_to_a_game_that_has_ended_shows_its_end() {
    let mut world = missed_end(Setup::of(Variant::Duo));
    let table = TableChoice::Id(world.table(0).id);
    world.open_host(0);
    world.visit(1, 0, Visit { table, ..Visit::default() });
    assert!(world.table(1).is_over() && !world.table(1).is_spectator());
    assert!(matches!(world.model(1).ending, Some(Ending::NoRematch(_))));
    assert_eq!(world.model(1).record, Some(world.machines[1].record_path()));
    world.check_records(&[0, 1]);
}

#[test]
fn a_player_is_told_while_their_copy_is_unfinished() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    world.make_moves(2);
    assert_eq!(world.model(1).unfinished_copy(), None);
    world.crash_host(0, Break::Reset);
    world.run_for(seconds(2));
    assert!(world.model(1).unfinished_copy().is_some());
    assert!(world.news(1).contains(&"news-link-lost-playing"));

    let known_key = Some(world.machines[0].identity.public());
    world.visit(1, 0, Visit { known_key, ..Visit::default() });
    assert!(matches!(world.model(1).ending, Some(Ending::Unreachable(_))));
    assert_eq!(world.news(1), ["news-copy-unfinished"]);
    world.open_host(0);
    world.visit(1, 0, Visit::default());
    assert_eq!(world.news(1), ["news-copy-unfinished"]);
}

#[test]
fn a_rematch_and_a_restart_together_cost_no_record() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    world.crash_client(1, Break::Reset);
    world.settle();
    for action in [computer_for(1), Action::Resign(Player(0)), Action::AnswerRematch(true)] {
        assert_eq!(world.act(0, action), Ok(()));
    }
    world.crash_host(0, Break::Reset);
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    world.visit(1, 0, Visit::default());
    world.play_out(&[0, 1]);
    assert_eq!(world.machines[1].records.len(), 2);
    world.check_records(&[0, 1]);
}

#[test]
fn a_spectator_who_dropped_gets_the_end_too() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    let watch = Visit { watch: true, ..Visit::default() };
    world.visit(2, 0, watch.clone());
    world.make_moves(2);
    world.crash_client(2, Break::Reset);
    world.play_out(&[0, 1]);
    world.stop_host(0);
    world.open_host(0);
    world.visit(2, 0, watch);
    world.check_records(&[0, 1, 2]);
}

#[test]
fn only_the_games_id_at_this_host_finds_it_and_the_hosts_comments_stay_private() {
    let mut world = missed_end(Setup::of(Variant::Duo));
    world.comment(0, 1, "Bo always falls for this.");
    let (host, game) = (&world.machines[0], world.table(0).game_id);
    let elsewhere = record_key(game, world.machines[2].identity.public());
    assert_eq!(find_final(&host.data, &[elsewhere]), None);
    let found = find_final(&host.data, &[elsewhere, record_key(game, host.identity.public())]);
    assert!(
        found.is_some_and(|it| is_finished(it.text.as_bytes()) && !it.text.contains("falls for"))
    );
}

#[test]
fn a_seat_is_found_among_any_number_of_tickets() {
    let mut world = classic(3);
    world.crash_client(2, Break::Reset);
    let own = world.machines[2].ticket.take().unwrap().identity.public();
    // The world offers tickets in the order of their keys.
    let identities = (0..=u16::MAX)
        .map(|it| Identity::from_secret(std::array::from_fn(|at| it.to_be_bytes()[at % 2])));
    for identity in identities.filter(|it| it.public() < own).take(70) {
        let mut file = TicketFile::create(&world.machines[2].data, identity.public()).unwrap();
        let name = Name::clean("P2");
        file.save(&Ticket {
            score: Default::default(),
            identity,
            name,
            password: None,
            standbys: Vec::new(),
            checkpoint: None,
            clocks: Default::default(),
        })
        .unwrap();
    }
    world.visit(2, 0, Visit::default());
    assert!(world.table(2).players[2].mine);
}
