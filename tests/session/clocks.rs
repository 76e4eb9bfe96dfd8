//! Clocks run for the player on turn, and never through an outage of the host.

use yosumi::unstable::{
    client::{Command, Link},
    game::blokus::Variant,
};
use yosumi_protocol::{Action, OutReason, Player, TimeControl};

use crate::world::{Break, Setup, Visit, World, seconds};

fn with_clock(variant: Variant, initial: u32, increment: u32) -> Setup {
    let mut setup = Setup::of(variant);
    setup.options.clock =
        Some(TimeControl { initial_ms: initial * 1000, increment_ms: increment * 1000 });
    setup
}

/// A minute each and five seconds a move. Machine 1 has had its turn for ten seconds.
fn game_of(variant: Variant) -> World {
    let mut world = World::playing(with_clock(variant, 60, 5), 1);
    world.make_moves(1);
    world.run_for(seconds(10));
    world
}

fn game() -> World {
    game_of(Variant::Duo)
}

fn outs(world: &World) -> Vec<(Player, OutReason)> {
    world.game(0).outs().map(|out| (out.player, out.reason)).collect()
}

/// Without waiting for the host's word.
fn move_now(world: &mut World, machine: usize) {
    let action = world.legal_move(machine);
    world.command(machine, Command::Act(action));
}

fn take_back(world: &mut World, by: usize) {
    assert_eq!(world.act(by, Action::Takeback(Player(by as u8))), Ok(()));
    assert_eq!(world.act(1 - by, Action::AnswerTakeback(true)), Ok(()));
}

/// As that player's own screen shows it.
fn seconds_left(world: &World, player: u8) -> u64 {
    let left = world.table(player.into()).time_left(Player(player), world.now);
    left.unwrap().as_secs_f32().round() as u64
}

#[track_caller]
fn assert_outage_was_free(world: &mut World) {
    world.run_until("the return", |world| {
        world.model(1).link == Link::Up && world.table(1).running_clock.is_some()
    });
    assert!(!world.table(1).is_over());
    assert!((49..=60).contains(&seconds_left(world, 1)), "{}", seconds_left(world, 1));
}

#[test]
fn thinking_costs_time_and_a_move_earns_the_increment() {
    let mut world = game();
    assert_eq!([seconds_left(&world, 0), seconds_left(&world, 1)], [65, 50]);
    world.make_moves(1);
    assert_eq!(seconds_left(&world, 1), 55);
}

#[test]
fn a_fallen_flag_puts_the_player_out() {
    let mut world = game();
    world.run_for(seconds(49));
    assert!(world.table(0).is_playing());
    world.run_for(seconds(2));
    let outs: Vec<_> = world.game(0).outs().map(|out| (out.player, out.reason)).collect();
    assert_eq!(outs, [(Player(1), OutReason::Time)]);
}

#[test]
fn closing_ones_own_program_does_not_stop_ones_clock() {
    let mut world = game();
    world.crash_client(1, Break::Reset);
    world.run_for(seconds(52));
    assert!(world.table(0).is_over());
}

#[test]
fn a_pause_stops_the_clock() {
    let mut world = game();
    assert_eq!(world.act(0, Action::Pause), Ok(()));
    world.run_for(seconds(300));
    assert_eq!(world.act(0, Action::Resume), Ok(()));
    assert_eq!(seconds_left(&world, 1), 50);
}

#[test]
fn a_crashed_host_costs_no_time() {
    let mut world = game();
    world.crash_host(0, Break::Silent);
    world.run_for(seconds(300));
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    assert_outage_was_free(&mut world);
}

#[test]
fn the_hosts_closed_lid_costs_no_time() {
    let mut world = game();
    world.set_asleep(0, true);
    world.run_for(seconds(300));
    world.set_asleep(0, false);
    assert_outage_was_free(&mut world);
}

#[test]
fn a_host_that_is_cut_off_from_several_players_costs_no_time() {
    let mut world = game_of(Variant::Three);
    world.machines[0].unplugged = true;
    world.run_for(seconds(300));
    world.machines[0].unplugged = false;
    assert_outage_was_free(&mut world);
}

#[test]
fn a_flag_does_not_fall_while_the_host_may_be_cut_off() {
    let mut world = game();
    world.run_for(seconds(46));
    world.machines[0].unplugged = true;
    world.run_for(seconds(60));
    assert!(world.table(0).is_playing());
}

#[test]
fn a_move_that_was_made_in_time_stands_though_every_link_stalls() {
    // The longer stall breaks the connection, and the move is sent again.
    for (variant, stall) in
        [(Variant::Duo, 4), (Variant::Duo, 10), (Variant::Three, 4), (Variant::Three, 40)]
    {
        let mut world = World::playing(with_clock(variant, 3, 0), 1);
        world.make_moves(1);
        world.players().skip(1).for_each(|machine| world.stall_link(machine, seconds(stall)));
        move_now(&mut world, 1);
        world.run_until("the move", |world| {
            world.game(1).lines().len() > 1 || !outs(world).is_empty()
        });
        assert_eq!((outs(&world), seconds_left(&world, 1)), (vec![], 3), "{variant:?} {stall}");
    }
}

#[test]
fn a_move_is_drawn_at_once_on_a_long_link_and_only_while_it_may_be_arriving() {
    let mut world = game();
    let drawn = |world: &World| world.model(1).foreseen.clone();
    world.stall_link(1, seconds(2));
    move_now(&mut world, 1);
    let foreseen = drawn(&world);
    assert_eq!(world.game(1).lines().len(), 1, "it is not played until the host says so");
    world.run_until("the host's word", |world| !world.model(1).pending);
    assert_eq!((foreseen, drawn(&world)), (Some(world.table(1).game.clone()), None));

    world.make_moves(1);
    world.stall_link(1, seconds(20));
    move_now(&mut world, 1);
    assert!(drawn(&world).is_some());
    world.run_until("the loss", |world| world.model(1).link != Link::Up);
    assert_eq!((drawn(&world), world.model(1).pending), (None, true));
}

#[test]
fn a_position_that_is_slow_to_arrive_costs_nothing_until_it_does() {
    let mut world = World::playing(with_clock(Variant::Three, 3, 0), 1);
    world.stall_link(1, seconds(5));
    move_now(&mut world, 0);
    world.run_until("the position", |world| world.model(1).my_turn().is_some());
    world.run_for(seconds(1));
    world.make_moves(1);
    assert_eq!((outs(&world), seconds_left(&world, 1)), (vec![], 2));
}

#[test]
fn the_only_remote_player_pays_for_suspending_their_program() {
    let mut world = game();
    world.suspend_client(1, seconds(20));
    world.run_for(seconds(3));
    world.make_moves(1);
    assert_eq!(seconds_left(&world, 1), 60 - 10 - 20 - 3 + 5);
}

#[test]
fn a_player_who_is_back_from_an_outage_pays_for_their_next_absence() {
    let mut world = game();
    world.crash_host(0, Break::Reset);
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    assert_outage_was_free(&mut world);
    let before = seconds_left(&world, 1);
    world.suspend_client(1, seconds(20));
    world.make_moves(1);
    assert!((before - 16..=before - 14).contains(&seconds_left(&world, 1)));
}

#[test]
fn the_only_remote_players_flag_falls_when_they_are_heard_again() {
    let mut world = game();
    world.suspend_client(1, seconds(300));
    assert_eq!(outs(&world), []);
    world.run_for(seconds(3));
    assert_eq!(outs(&world), [(Player(1), OutReason::Time)]);
}

#[test]
fn a_player_who_falls_silent_while_others_are_heard_loses_on_time() {
    let mut world = game_of(Variant::Three);
    world.machines[1].unplugged = true;
    world.run_for(seconds(50 + 14));
    assert_eq!(outs(&world), []);
    world.run_for(seconds(3));
    assert_eq!(outs(&world), [(Player(1), OutReason::Time)]);
}

#[test]
fn a_lying_client_gains_the_budget_once_in_a_game() {
    let mut world =
        World::playing(Setup { clients_lie: true, ..with_clock(Variant::Duo, 60, 0) }, 1);
    for _ in 0..4 {
        world.make_moves(1);
        world.run_for(seconds(10));
        world.make_moves(1);
    }
    assert_eq!(seconds_left(&world, 1), 60 - 41 + 15);
    world.make_moves(1);
    world.run_for(seconds(37));
    assert_eq!(outs(&world), [(Player(1), OutReason::Time)]);
}

#[test]
fn a_takeback_restores_every_clock_to_that_position() {
    let mut world = World::playing(with_clock(Variant::Duo, 120, 20), 1);
    world.run_for(seconds(7));
    world.make_moves(2);
    for _ in 0..4 {
        world.run_for(seconds(3));
        world.make_moves(2);
        take_back(&mut world, 0);
        assert_eq!([seconds_left(&world, 0), seconds_left(&world, 1)], [133, 140]);
    }
}

#[test]
fn a_takeback_restores_the_clocks_after_a_restart_too() {
    let mut world = game();
    world.make_moves(2);
    world.crash_host(0, Break::Reset);
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    world.run_until("the return", |world| world.model(1).my_turn().is_some());
    take_back(&mut world, 1);
    assert_eq!([seconds_left(&world, 0), seconds_left(&world, 1)], [65, 60]);
}

#[test]
fn a_takeback_restores_the_clocks_after_a_take_over_too() {
    let mut world = game();
    world.make_moves(2);
    world.crash_host(0, Break::Reset);
    world.run_until("the loss", |world| world.model(1).can_take_over());
    world.take_over(1);
    world.visit(0, 1, Visit::default());
    world.run_until("the return", |world| world.model(1).my_turn().is_some());
    take_back(&mut world, 1);
    assert_eq!([seconds_left(&world, 0), seconds_left(&world, 1)], [65, 60]);
}

#[test]
fn killing_the_host_gives_no_thinking_back() {
    let mut world = World::playing(with_clock(Variant::Duo, 60, 0), 1);
    for expected in [40, 20] {
        world.run_for(seconds(20));
        world.crash_host(0, Break::Reset);
        world.run_for(seconds(100));
        world.resume_host(0);
        world.visit(0, 0, Visit::default());
        world.run_until("the return", |world| world.table(0).running_clock.is_some());
        assert!(
            (expected..=expected + 2).contains(&seconds_left(&world, 0)),
            "{}",
            seconds_left(&world, 0)
        );
    }
}

#[test]
fn clocks_stand_still_on_the_screen_while_the_host_is_not_heard() {
    for how in [Break::Reset, Break::Silent] {
        let mut world = game();
        world.crash_host(0, how);
        world.run_for(seconds(4));
        let shown = seconds_left(&world, 1);
        world.run_for(seconds(30));
        assert_eq!((world.table(1).running_clock, seconds_left(&world, 1)), (None, shown));
        assert!((50..=52).contains(&shown), "{shown}");
    }
}
