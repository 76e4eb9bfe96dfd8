//! The generator and the validator share no logic, and must agree.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use yosumi::unstable::game::blokus::{Blokus, Code, Hand, Piece, Placement, Position};
use yosumi_protocol::Seat;

use crate::{every_rule_set, play_at_random};

/// Tries every code of the piece, on the board and just off it.
fn accepted(position: &Position, seat: Seat, piece: Piece) -> BTreeSet<Placement> {
    let geometry = position.rules().variant.geometry();
    let orientations = geometry.tiling().orientations();
    let (columns, rows) = (0..=geometry.columns().end + 1, 0..=geometry.rows().end + 1);
    let references = columns.flat_map(|x| rows.clone().map(move |y| (x, y)));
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
            let mut by_table = Vec::new();
            position.for_each_placement_by_table(seat, |placement| by_table.push(placement));
            by_table.sort();
            assert_eq!(by_table, listed, "the tables and the fast path differ");
            let pieces = listed.iter().map(|placement| placement.piece());
            assert_eq!(position.placeable_pieces(seat), pieces.fold(Hand::default(), Hand::with));

            // Trying every code is slow, so past the first pieces only some turns do.
            if position.placed(seat).is_empty() || random.gen_ratio(1, 4) {
                let piece = rules.variant.tiling().pieces().choose(&mut random).unwrap();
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
