//! The match runner's arithmetic.

use yosumi::unstable::game::blokus::Variant;

use crate::{
    position,
    score::{interval, pairwise, seatings},
};

#[test]
fn each_side_has_each_seat_equally_often() {
    for (&variant, count) in Variant::ALL.iter().zip([6, 2, 6, 2, 2, 2, 6, 2, 6]) {
        let seatings = seatings(variant);
        assert_eq!(seatings.len(), count);
        for player in variant.players() {
            assert_eq!(seatings.iter().map(|it| it[player.index()]).sum::<usize>(), count / 2);
        }
    }
}

#[test]
fn a_game_is_scored_by_pairs_and_a_tie_is_half() {
    // The ranks are 4, 1, 1, 3.
    let end = position("classic-03", usize::MAX);
    assert_eq!(pairwise(&end, &[1, 0, 0, 1]), 1.0);
    assert_eq!(pairwise(&end, &[0, 0, 1, 1]), 0.375);
}

#[test]
fn the_interval_is_wilsons_for_wins_and_losses() {
    let of = |wins, games| {
        let scores: Vec<f64> = (0..games).map(|game| f64::from(game < wins)).collect();
        interval(&scores).map(|share| (share * 1000.0).round())
    };
    assert_eq!(of(60, 100), [600.0, 502.0, 691.0]);
    assert_eq!(of(10, 10), [1000.0, 722.0, 1000.0]);
}
