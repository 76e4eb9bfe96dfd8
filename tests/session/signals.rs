//! When a player's attention is called for, and what they are not asked.

use yosumi::unstable::{
    game::blokus::Variant,
    present::{
        Signal::{self, LowTime, Move, Over, Turn},
        Signals,
    },
};
use yosumi_protocol::{Action, Player, TimeControl};

use crate::{
    offers::view,
    world::{Setup, Visit, World, seconds},
};

/// What each of two players hears.
fn listener() -> impl FnMut(&mut World) -> [Vec<Signal>; 2] {
    let mut signals = [Signals::default(), Signals::default()];
    move |world| {
        world.settle();
        [0, 1].map(|machine| signals[machine].news(world.model(machine), &view(world, machine)))
    }
}

#[test]
fn each_placement_turn_question_and_ending_is_signalled_once() {
    let (world, mut hear) = (&mut World::playing(Setup::of(Variant::Duo), 1), listener());
    assert_eq!(hear(world), [vec![Turn], vec![]]);
    assert_eq!(hear(world), [[], []]);
    world.make_moves(1);
    assert_eq!(hear(world), [vec![Move], vec![Move, Turn]]);
    assert_eq!(world.act(0, Action::Takeback(Player(0))), Ok(()));
    assert_eq!(hear(world), [vec![], vec![Turn]]);
    assert_eq!(world.act(1, Action::AnswerTakeback(true)), Ok(()));
    assert_eq!(hear(world), [vec![Turn], vec![]]);
    assert_eq!(world.act(1, Action::Pause), Ok(()));
    assert_eq!(hear(world), [[], []]);
    assert_eq!(world.act(1, Action::Resume), Ok(()));
    assert_eq!(hear(world), [vec![Turn], vec![]]);
    assert_eq!(world.act(1, Action::Resign(Player(1))), Ok(()));
    assert_eq!(hear(world), [[Over], [Over]]);
}

#[test]
fn low_time_is_signalled_to_its_own_player_once_and_shown_while_it_runs() {
    let mut setup = Setup::of(Variant::Duo);
    setup.options.clock = Some(TimeControl { initial_ms: 30_000, increment_ms: 0 });
    let (world, mut hear) = (&mut World::playing(setup, 1), listener());
    let is_shown =
        |world: &World| [0, 1].map(|it| view(world, it).table.unwrap().low_time().is_some());
    hear(world);
    world.run_for(seconds(5));
    assert_eq!((hear(world), is_shown(world)), ([vec![], vec![]], [false, false]));
    world.run_for(seconds(6));
    assert_eq!((hear(world), is_shown(world)), ([vec![LowTime], vec![]], [true, false]));
    world.run_for(seconds(2));
    assert_eq!(hear(world), [[], []]);
    world.make_moves(1);
    assert_eq!(is_shown(world), [false, false]);
}

#[test]
fn only_a_person_with_nothing_to_choose_or_to_lose_is_spared_picking_a_hand() {
    let friendly = Setup { hexaflip: true, ..Setup::of(Variant::Duo) };
    for (setup, is_person, picked) in [
        (friendly.clone(), true, [true, false]),
        (friendly, false, [false, false]),
        (Setup::for_a_trophy(), true, [false, false]),
    ] {
        let mut world = World::new(setup, 1);
        for machine in world.players() {
            world.visit(machine, 0, Visit { is_person, ..Visit::default() });
        }
        world.run_for(seconds(2));
        assert_eq!([0, 1].map(|it| world.hexaflip(1).has_picked(Player(it))), picked);
    }
}
