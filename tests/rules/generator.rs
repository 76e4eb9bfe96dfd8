//! The generator and the validator share no logic, and must agree.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::game::blokus::{Blokus, Code, Hand, Orientation, Piece, Placement, Position};
use yosumi_protocol::Seat;

use crate::{every_rule_set, play_at_random};

/// Tries every code of the piece, on the board and just off it.
fn accepted(position: &Position, seat: Seat, piece: Piece) -> BTreeSet<Placement> {
    let range = 0..=position.rules().variant.board_side() + 1;
    let orientations = Orientation::all();
    let references = range.clone().flat_map(|x| range.clone().map(move |y| (x, y)));
    references
        .flat_map(|(x, y)| {
            orientations.clone().map(move |orientation| Code { x, y, piece, orientation })
        })
        .filter_map(|code| position.check_for(seat, code).ok())
        .collect()
}

#[test]
fn the_validator_accepts_exactly_what_the_generator_lists() {
    let mut random = StdRng::seed_from_u64(2);
    for rules in every_rule_set() {
        let mut game = Blokus::new(rules);
        while let Some(seat) = game.position().turn() {
            let position = game.position();
            let listed = position.placements(seat);
            assert!(listed.is_sorted_by(|a, b| a < b), "a placement is listed twice");
            for &placement in &listed {
                assert_eq!(position.check(placement.code()), Ok(placement));
            }
            let pieces = listed.iter().map(|placement| placement.piece());
            assert_eq!(position.placeable_pieces(seat), pieces.fold(Hand::default(), Hand::with));

            // Trying every code is slow, so past the first pieces only some turns do.
            if position.hand(seat) == Hand::FULL || random.gen_ratio(1, 4) {
                let piece = Piece::from_index(random.gen_range(0..21)).unwrap();
                let of_piece = listed.iter().copied().filter(|it| it.piece() == piece).collect();
                assert_eq!(accepted(position, seat, piece), of_piece, "{:?}", game.lines());
            }
            play_at_random(&mut game, &mut random);
        }
        for seat in rules.variant.seats() {
            let smallest = game.position().hand(seat).pieces().next();
            assert!(smallest.is_none_or(|piece| accepted(game.position(), seat, piece).is_empty()));
        }
    }
}
