//! The network and its file.

use yosumi::unstable::{
    bot::{
        Network,
        neural::reading::{Reading, grid},
    },
    game::blokus::{Move, Placement, Position, Scoring, Square, Tiling, Variant},
};
use yosumi_neural::{Slopes, Tape, Weights};

use crate::{assert_same_view, oracle, position, record};

#[test]
fn weights_survive_a_round_trip_and_damaged_ones_are_refused() {
    let bytes = Network::built_in(Variant::Duo).weights().to_bytes();
    assert_eq!(bytes, include_bytes!("../../assets/bot/duo.weights"));
    let short = &bytes[..bytes.len() - 4];
    let not_a_number = [short, &f32::NAN.to_le_bytes()].concat();
    for damaged in [&[], &bytes[1..], short, &[&bytes[..], &[0]].concat(), &not_a_number] {
        assert!(Weights::from_bytes(damaged).is_none());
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
            assert_same_view(network, &mirrored, &game.position_after(played));
        }
    }
}

/// Training is right only if each tensor's slope is what a small step along it shows.
#[test]
fn slopes_match_the_change_in_the_answers() {
    let trigon = record("data/oracle/boards/trigon-01.blksgf").game().position_after(41);
    for position in [position("duo-03", 11), position("two-01", 37), trigon] {
        let variant = position.rules().variant;
        let (weights, mut reading) = (Network::built_in(variant).weights(), Reading::default());
        reading.read(weights, &position);
        let (input, state, mut slopes) = (&reading.input, &reading.state, Slopes::default());
        slopes.outputs[..input.colours].fill([1.0, -0.5]);
        slopes.logits =
            (0..input.moves.len()).map(|index| f32::from(index % 9 == 0) / 8.0).collect();
        slopes.owners = vec![[0.01, -0.02, 0.0, 0.01]; input.cells.len()];
        let mut slope = Weights::zero();
        let tape = Tape { grid: grid(variant.tiling()), input, state, slope: &mut slope };
        weights.add_slopes(tape, &mut slopes);

        let mut loss = |weights: &Weights| {
            reading.read(weights, &position);
            let owners = weights.owners(&reading.input, &reading.state);
            let pairs = [
                (reading.state.outputs.as_flattened(), slopes.outputs.as_flattened()),
                (&reading.state.logits, &slopes.logits),
                (owners.as_flattened(), slopes.owners.as_flattened()),
            ];
            let terms = pairs.into_iter().flat_map(|(answers, slopes)| answers.iter().zip(slopes));
            terms.map(|(&answer, &slope)| f64::from(answer * slope)).sum::<f64>()
        };
        for (index, along) in slope.tensors().into_iter().map(|it| it.numbers).enumerate() {
            let length = along.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let [higher, lower] = [0.002, -0.002].map(|step| {
                let mut moved = Box::new(weights.clone());
                let tensor = moved.tensors().swap_remove(index).numbers;
                tensor.iter_mut().zip(&*along).for_each(|(it, slope)| *it += step * slope / length);
                loss(&moved)
            });
            let ratio = (higher - lower) / 0.004 / f64::from(length);
            assert!((0.9..1.1).contains(&ratio), "{variant:?}, tensor {index}: {ratio}");
        }
    }
}
