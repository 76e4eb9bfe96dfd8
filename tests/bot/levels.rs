//! `think`, as hosts call it.

use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use yosumi::unstable::{
    bot::{think, time_for_move},
    game::{
        Game, Task,
        blokus::{Blokus, Corners, Rules, Scoring, Variant},
    },
};
use yosumi_protocol::{GameKind, OutReason, Payload, Player};

use crate::{NEVER, new_game, oracle, position, task};

fn play_out(game: &mut Blokus, levels: [u8; 4], seed: u64) {
    while let Some(player) = game.to_act() {
        let action = think(&task(game, levels[player.index()], seed), &NEVER).unwrap();
        game.act(&action).unwrap();
    }
}

#[test]
fn it_plays_whole_games_under_every_rule() {
    for &variant in Variant::ALL {
        for (corners, scoring, levels) in [
            (Corners::Fixed, Scoring::Basic, [1, 4, 2, 3]),
            (Corners::Any, Scoring::Advanced, [4, 2, 3, 1]),
        ] {
            let mut game = Blokus::new(Rules { variant, corners, scoring });
            play_out(&mut game, levels, 1);
            assert!(game.lines().len() > 10 * usize::from(variant.seat_count()));
        }
    }
}

#[test]
fn it_plays_on_when_a_player_is_out() {
    for variant in [Variant::Classic, Variant::Three, Variant::TrigonThree] {
        let mut game = new_game(variant);
        game.retire(Player(1), OutReason::Resigned);
        play_out(&mut game, [4, 1, 1, 1], 2);
        assert_eq!(game.position().standings()[0].rank, 1);
    }
}

#[test]
fn a_higher_level_beats_a_much_lower_one() {
    let others = [Variant::Junior, Variant::Junior, Variant::TrigonTwo, Variant::Teams];
    for (seed, variant) in (0..).zip([Variant::Duo; 4].into_iter().chain(others)) {
        let (mut game, stronger) = (new_game(variant), seed as usize % 2);
        let levels = [0, 1, 0, 1].map(|side| if side == stronger { 4 } else { 1 });
        play_out(&mut game, levels, seed);
        let standings = game.position().standings();
        assert!(standings[stronger].rank < standings[1 - stronger].rank, "{variant:?}");
    }
}

#[test]
fn seeds_vary_the_play_and_one_seed_repeats_it() {
    let game = new_game(Variant::Duo);
    for level in 1..=4 {
        let choose = |seed| think(&task(&game, level, seed), &NEVER).unwrap().0;
        assert_eq!(choose(7), choose(7));
        assert!((0..8).map(choose).collect::<HashSet<_>>().len() > 1, "level {level}");
    }
}

#[test]
fn a_level_that_searches_does_not_settle_on_one_opening() {
    let opening = |seed| {
        let mut game = new_game(Variant::Duo);
        for _ in 0..4 {
            game.act(&think(&task(&game, 5, seed), &NEVER).unwrap()).unwrap();
        }
        *game.position()
    };
    assert!((0..20).map(opening).collect::<HashSet<_>>().len() >= 12);
}

#[test]
fn any_level_still_moves_when_cancelled_or_out_of_time() {
    for level in [0, 5, 9, 255] {
        let mut game = new_game(Variant::Duo);
        game.act(&think(&task(&game, level, 0), &AtomicBool::new(true)).unwrap()).unwrap();
        let hurried =
            Task { clock: Some((Duration::ZERO, Duration::MAX)), ..task(&game, level, 0) };
        game.act(&think(&hurried, &NEVER).unwrap()).unwrap();
    }
}

#[test]
fn there_is_no_move_in_a_game_that_is_over_or_unknown() {
    assert_eq!(think(&task(&oracle::game("duo-01", Scoring::Basic), 5, 0), &NEVER), None);
    let fine = task(&new_game(Variant::Duo), 5, 0);
    assert_eq!(think(&Task { kind: GameKind(99), ..fine.clone() }, &NEVER), None);
    assert_eq!(think(&Task { view: Payload(vec![9; 9]), ..fine }, &NEVER), None);
}

#[test]
fn a_clock_lasts_the_game_and_is_used() {
    for (id, increment) in [("classic-06", 0), ("two-09", 0), ("three-08", 0), ("duo-08", 5)] {
        let (start, increment) = (Duration::from_secs(60), Duration::from_secs(increment));
        let mut left = start;
        for lines in 0..oracle::move_lines(id).len() {
            let position = position(id, lines);
            if position.mover() == Some(Player(0)) && !position.must_pass() {
                let time = time_for_move(&position, left, increment);
                assert!(!time.is_zero() && time < left / 2, "{id}: {time:?} of {left:?}");
                left = left - time + increment;
            }
        }
        assert!(left < start / 2, "{id}: {left:?} unused");
    }
}
