//! The networks and their file.

use yosumi::unstable::{
    bot::Network,
    game::blokus::{Move, Placement, Position, Scoring, Square, Tiling, Variant},
};

use crate::{oracle, position};

#[test]
fn weights_survive_a_round_trip_and_damaged_ones_are_refused() {
    let bytes = Network::built_in(Variant::Duo).to_bytes();
    assert_eq!(bytes, include_bytes!("../../assets/bot/duo.weights"));
    let short = &bytes[..bytes.len() - 4];
    let not_a_number = [short, &f32::NAN.to_le_bytes()].concat();
    for damaged in [&[], &bytes[1..], short, &[&bytes[..], &[0]].concat(), &not_a_number] {
        assert!(Network::from_bytes(damaged).is_none());
    }
}

#[test]
fn the_evaluation_sees_who_is_winning() {
    for (id, lines, winner) in [("duo-08", 8, 0), ("duo-12", 10, 1), ("two-11", 40, 1)] {
        let position = position(id, lines);
        let (forecast, is_over) = Network::built_in(position.rules().variant).evaluate(&position);
        assert!(!is_over && forecast.prospects[winner] > 0.8, "{id}: {forecast:?}");
    }
}

/// The features are built from shifts of packed rows, where a slip shows as a lopsided view.
#[test]
fn the_evaluation_is_the_same_for_a_mirrored_board() {
    let game = oracle::game("classic-05", Scoring::Basic);
    let (network, mut mirrored) =
        (Network::built_in(Variant::Classic), Position::new(game.rules()));
    for (played, line) in (1..).zip(game.lines()) {
        let turn = |it: Square| Square::new(it.y().into(), it.x().into()).unwrap();
        mirrored.play_unchecked(line.played.placement().map_or(line.played, |placement| {
            let squares: Vec<Square> = placement.squares().map(turn).collect();
            Move::Place(Placement::from_squares(Tiling::Squares, &squares).unwrap())
        }));
        // Until all have placed, the fixed corners are not mirrored.
        if played >= 4 {
            assert_eq!(network.evaluate(&mirrored), network.evaluate(&game.position_after(played)));
        }
    }
}
