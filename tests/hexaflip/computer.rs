//! The computer player.

use std::{sync::atomic::AtomicBool, time::Duration};

use rand::{SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    bot::think,
    game::{
        Game, Kit, Task, Viewer,
        hexaflip::{HexaFlip, Tile, starter_tiles},
    },
};
use yosumi_protocol::{GameKind, Level, Payload};

use crate::games::*;

fn task(view: Payload, level: u8, seed: u64) -> Task {
    Task { kind: GameKind::HEXAFLIP, view, level: Level(level), seed, clock: None }
}

fn answer(task: &Task) -> Option<Payload> {
    think(task, &AtomicBool::new(false))
}

/// The games that `level` wins. Each deal of two new accounts is played from both sides.
fn wins(level: u8, other: u8, deals: u64) -> usize {
    let is_won = |(seed, side): (u64, usize)| {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut kit =
            || Kit::Owned(starter_tiles(random).iter().map(|it| (it.item(), 1)).collect());
        let mut game = begun([kit(), kit()]);
        while let Some(player) = game.to_act() {
            let level = if player.index() == side { level } else { other };
            let view = game.view(Viewer::Players(&[player]));
            game.act(&answer(&task(view, level, seed)).unwrap()).unwrap();
        }
        game.winner().unwrap().index() == side
    };
    (0..deals).flat_map(|seed| [(seed, 0), (seed, 1)]).filter(|&it| is_won(it)).count()
}

/// So late that no level comes near its time limit, which would make it unrepeatable.
fn late_game() -> HexaFlip {
    let mut game = begun([one_of_each(1..=13), one_of_each(15..=27)]);
    play(&mut game, 20, 3);
    game
}

#[test]
fn the_opponents_hidden_hand_changes_nothing_even_if_it_is_handed_over() {
    let game = late_game();
    let shown = game.played_by(SECOND).map(|values| Tile::from_values(values).unwrap().item().0);
    let mut other = begun([one_of_each(1..=13), one_of_each(shown.chain([14, 63, 64]))]);
    game.lines().iter().for_each(|line| other.place(line.played).unwrap());
    assert_ne!(game.hand(SECOND), other.hand(SECOND));
    for (level, seed) in (1..=6).flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let own = answer(&task(game.view(Viewer::Players(&[FIRST])), level, seed));
        assert!(own.is_some());
        for whole in [&game, &other] {
            assert_eq!(answer(&task(whole.view(Viewer::Journal), level, seed)), own);
        }
    }
    assert_eq!(answer(&task(game.view(Viewer::Public), 5, 0)), None);
}

#[test]
fn a_search_that_is_cancelled_or_has_no_time_plays_by_instinct() {
    let view = begun(two_accounts()).view(Viewer::Players(&[FIRST]));
    for seed in 0..3 {
        let (instinct, deep) = (answer(&task(view.clone(), 4, seed)), task(view.clone(), 9, seed));
        assert_eq!(think(&deep, &AtomicBool::new(true)), instinct);
        let clock = Some((Duration::from_millis(300), Duration::ZERO));
        assert_eq!(answer(&Task { clock, ..deep }), instinct);
    }
}

#[test]
fn greed_beats_chance_and_instinct_beats_greed() {
    assert!(wins(3, 1, 15) >= 27);
    assert!(wins(4, 3, 15) >= 20);
}

/// The figures in `docs/hexaflip-reference.md`.
#[test]
#[ignore = "it takes minutes; run it with --release --nocapture"]
fn each_level_is_matched_against_the_one_below() {
    for (level, deals) in (2..=9).zip([200, 200, 200, 200, 100, 50, 25, 10]) {
        let wins = wins(level, level - 1, deals);
        println!("level {level} wins {wins} of {} against level {}", 2 * deals, level - 1);
        assert!(level > 6 || wins as u64 > deals);
    }
}
