//! Trigon, Junior, teams and set-up positions.

use yosumi::unstable::{
    bot::{Budget, Candidate, Network, hints},
    game::blokus::{Move, Position, Variant},
};

use crate::{NEVER, assert_same_view, record, replayed};

/// A slip in the packed rows, or in which way a triangle points, shows as a lopsided view.
#[test]
fn the_evaluation_of_trigon_is_the_same_however_the_board_is_turned() {
    for id in ["trigon-two-01", "trigon-three-01"] {
        let game = record(&format!("data/oracle/boards/{id}.blksgf")).game();
        let variant = game.rules().variant;
        let (network, geometry) = (Network::built_in(variant), variant.geometry());
        for orientation in variant.tiling().orientations() {
            let mut turned = Position::new(game.rules());
            for (played, line) in (1..).zip(game.lines()) {
                turned.play_unchecked(line.played.placement().map_or(line.played, |placement| {
                    Move::Place(geometry.turn_placement(placement, orientation).unwrap())
                }));
                if played % 10 == 0 {
                    let upright = game.position_after(played);
                    assert_same_view(network, &turned, &upright);
                }
            }
        }
    }
}

#[test]
fn the_forecast_at_the_end_is_the_result() {
    for id in ["junior-01", "trigon-01", "trigon-two-01", "trigon-three-01"] {
        let end = record(&format!("data/oracle/boards/{id}.blksgf")).final_position();
        let (forecast, is_over) = Network::built_in(end.rules().variant).evaluate(&end);
        assert!(is_over);
        let standings = end.standings();
        for ours in &standings {
            let signs = standings.iter().map(|theirs| f32::from(theirs.rank.cmp(&ours.rank) as i8));
            let share = 0.5 + signs.sum::<f32>() / (2 * standings.len() - 2) as f32;
            assert!((forecast.prospects[ours.player.index()] - share).abs() < 0.01, "{id}");
        }
    }
}

#[test]
fn partners_choose_as_one_player_with_both_colours_would() {
    let [two, teams, classic] = [Variant::Two, Variant::Teams, Variant::Classic].map(|variant| {
        [21, 30, 39].map(|lines| {
            hints(&replayed("two-01", lines, variant), 3, Budget::simulations(60), &NEVER)
        })
    });
    let moves = |hints: &[Vec<_>; 3]| -> Vec<_> {
        hints.iter().flatten().map(|it: &Candidate| it.placement).collect()
    };
    assert_eq!(moves(&teams), moves(&two));
    assert_ne!(moves(&teams), moves(&classic));
    for hint in teams.iter().flatten() {
        assert_eq!(hint.forecast.prospects[..2], hint.forecast.prospects[2..]);
    }
}
