//! Clocks run for the player on turn, and never through an outage of the host.

use yosumi::unstable::{client::Link, game::blokus::Variant};
use yosumi_protocol::{Action, OutReason, Player, TimeControl};

use crate::world::{Break, Setup, Visit, World, seconds};

/// A minute each and five seconds a move. Machine 1 has had its turn for ten seconds.
fn game() -> World {
    let mut setup = Setup::of(Variant::Duo);
    setup.options.clock = Some(TimeControl { initial_ms: 60_000, increment_ms: 5_000 });
    let mut world = World::playing(setup, 1);
    world.make_moves(1);
    world.run_for(seconds(10));
    world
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
fn the_hosts_pulled_cable_costs_no_time() {
    let mut world = game();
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
