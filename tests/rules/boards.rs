//! Trigon, Junior and teams.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng};
use yosumi::unstable::game::{
    Game, Viewer,
    blokus::{
        Blokus, Code, CodeError, Illegal, Orientation, Placement, Rule, Rules, Scoring, Square,
        Tiling, Variant,
    },
    ranking::{StandIns, rank},
    restore,
};
use yosumi_protocol::{GameKind, OutReason, Player, Refusal, Seat};

use crate::{after, listed, play_at_random, rules};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn broken(game: &Blokus, seat: u8, text: &str) -> Rule {
    game.position().check_for(Seat(seat), code(text)).unwrap_err().rule
}

#[test]
fn each_variant_has_its_board_and_pieces() {
    for (variant, cells, pieces, squares) in [
        (Variant::Teams, 400, 21, 89),
        (Variant::Junior, 196, 24, 88),
        (Variant::Trigon, 486, 22, 110),
        (Variant::TrigonThree, 384, 22, 110),
    ] {
        let (board, hand) = (variant.geometry().squares(), variant.hand());
        assert_eq!((board.count(), hand.count(), hand.squares()), (cells, pieces, squares));
    }
    let starts = Variant::Trigon.start_squares().iter().copied();
    assert_eq!(listed(starts), "(18,4) (10,7) (26,7) (10,12) (26,12) (18,15)");
}

#[test]
fn there_are_155_outlines_of_triangles() {
    let (tiling, geometry) = (Tiling::Triangles, Variant::Trigon.geometry());
    let mut shapes = BTreeSet::new();
    for piece in tiling.pieces() {
        for orientation in tiling.orientations() {
            let near = geometry.code_near(piece, orientation, geometry.centre());
            let placed = near.placement().unwrap();
            assert_eq!(code(&near.to_string()), near);
            assert_eq!(Code::from_payload(&near.to_payload()), Some(near));
            assert_eq!(BTreeSet::from_iter(near.cells()), placed.cells().collect());
            let squares: Vec<Square> = placed.squares().collect();
            assert_eq!(Placement::from_squares(tiling, &squares), Some(placed));
            assert_eq!((placed.piece(), placed.code().placement()), (piece, Some(placed)));
            shapes.insert((piece.size(), placed.shape_number()));
        }
    }
    // The fixed polyiamonds of each size.
    let of_size = |size| shapes.iter().filter(|it| it.0 == size).count();
    assert_eq!([1, 2, 3, 4, 5, 6].map(of_size), [2, 3, 6, 14, 36, 94]);
}

#[test]
fn turning_a_piece_is_turning_its_cells() {
    for variant in [Variant::Duo, Variant::Trigon, Variant::TrigonThree] {
        let (geometry, tiling) = (variant.geometry(), variant.tiling());
        let piece = tiling.piece('t').unwrap();
        let lying =
            |it: Orientation| geometry.code_near(piece, it, (6.0, 5.0)).placement().unwrap();
        let shapes: Vec<_> = tiling.orientations().map(|it| (it, lying(it))).collect();
        for &(first, placement) in &shapes {
            assert_eq!(first.then(first.inverse()), Orientation::default());
            for next in tiling.orientations() {
                let turned = geometry.turn_placement(placement, next).unwrap();
                let (_, expected) = shapes.iter().find(|it| it.0 == first.then(next)).unwrap();
                assert_eq!(turned.shape_number(), expected.shape_number());
            }
        }
    }
}

#[test]
fn a_piece_is_nudged_onto_the_board() {
    for variant in [Variant::Junior, Variant::TrigonThree] {
        let (geometry, tiling) = (variant.geometry(), variant.tiling());
        let empty = Blokus::new(rules(variant));
        for point in [(-5.0, -5.0), (99.0, 7.0), (9.0, 99.0)] {
            let near = geometry.code_near(tiling.piece('k').unwrap(), tiling.clockwise(), point);
            assert!(empty.position().check_put(Seat(0), near).is_ok(), "{near}");
        }
        for square in geometry.squares().squares() {
            let centre = tiling.centre(square.cell());
            let towards = |(x, y): (f32, f32)| (0.9 * x + 0.1 * centre.0, 0.9 * y + 0.1 * centre.1);
            let mut corners = tiling.outline(square.cell()).map(towards);
            assert!(corners.all(|point| tiling.cell_at(point) == square.cell()), "{square}");
        }
    }
}

#[test]
fn a_mistyped_code_of_triangles_says_which_part_is_wrong() {
    let parse = |text: &str| text.parse::<Code>().unwrap_err();
    assert_eq!(parse("1804w00"), CodeError::Piece(Tiling::Triangles, 'w'));
    assert_eq!(parse("1804t12"), CodeError::Orientation(Tiling::Triangles, 12));
    assert_eq!(parse("1804t02").message().key(), "code-points-up");
    assert_eq!(parse("1805t00").message().key(), "code-points-down");
}

#[test]
fn trigon_begins_on_any_free_start_cell() {
    let mut game = Blokus::new(rules(Variant::Trigon));
    let mut counts = Vec::new();
    for (seat, first) in (0..).zip(["1815a02", "1804a00", "1012a00", "2607a02"]) {
        counts.push(game.position().count_placements(Seat(seat)));
        assert_eq!(broken(&game, seat, "1810a00"), Rule::MissesStart);
        game.place(code(first)).unwrap();
    }
    assert_eq!(counts, [2478, 2065, 1652, 1239]);
}

#[test]
fn a_tip_against_the_middle_of_a_side_is_contact() {
    let game = after(rules(Variant::Trigon), "1804c00");
    assert!(game.position().check_for(Seat(0), code("1905a00")).is_ok());
    assert_eq!(broken(&game, 0, "1805a02"), Rule::EdgeContact);
    assert_eq!(broken(&game, 0, "1806a00"), Rule::NoCornerContact);
    assert_eq!(broken(&game, 0, "0101a00"), Rule::OffBoard);
}

#[test]
fn junior_has_two_of_each_piece_and_no_bonus() {
    let advanced = Rules { scoring: Scoring::Advanced, ..rules(Variant::Junior) };
    let game = after(advanced, "0505a0 1010a0 0606a0 1111b0");
    assert_eq!(broken(&game, 0, "0707a0"), Rule::PieceUsed);
    assert!(game.position().check_for(Seat(1), code("0909a0")).is_ok());
    assert_eq!(game.position().score(Seat(0)).squares_left, 86);
    assert!(!game.rules().counts_bonuses());
}

#[test]
fn a_piece_of_another_game_is_refused_by_name() {
    for (variant, text) in [(Variant::Junior, "0505l0"), (Variant::Trigon, "1804a0")] {
        let mut game = Blokus::new(rules(variant));
        let Err(Refusal::Illegal(GameKind::BOARDS, why)) = game.act(&code(text).to_payload())
        else {
            panic!("{text} was not refused");
        };
        assert_eq!(Illegal::from_payload(&why).unwrap().rule, Rule::NoSuchPiece(variant));
    }
    let mut classic = Blokus::new(Rules::default());
    assert_eq!(classic.act(&code("0101a00").to_payload()), Err(Refusal::Unsupported));
}

#[test]
fn only_the_first_four_variants_are_of_the_first_kind() {
    for (index, &variant) in Variant::ALL.iter().enumerate() {
        let game = Blokus::new(rules(variant));
        let as_first_kind = restore(GameKind::BLOKUS, &game.view(Viewer::Public));
        assert_eq!(game.kind(), if index < 4 { GameKind::BLOKUS } else { GameKind::BOARDS });
        assert_eq!(as_first_kind.is_some(), index < 4);
    }
}

fn ranks(game: &Blokus) -> Vec<u8> {
    let on_board: Vec<u8> = game.outcome().unwrap().places.iter().map(|it| it.rank).collect();
    let of_people = rank(game, &StandIns::default()).into_iter().map(|it| it.unwrap().rank);
    assert_eq!(on_board, of_people.collect::<Vec<_>>());
    on_board
}

#[test]
fn partners_share_a_score_and_a_rank() {
    let (mut game, mut random) = (Blokus::new(rules(Variant::Teams)), StdRng::seed_from_u64(1));
    while !game.position().is_over() {
        play_at_random(&mut game, &mut random);
    }
    let own = |seat| game.position().score(Seat(seat)).total();
    let (first, second) = (own(0) + own(2), own(1) + own(3));
    let scores: Vec<i32> = game.position().standings().iter().map(|it| it.score).collect();
    assert_eq!(scores, [first, second, first, second]);
    assert_ne!(first, second);
    assert_eq!(ranks(&game), if first > second { [1, 3, 1, 3] } else { [3, 1, 3, 1] });
}

#[test]
fn a_team_plays_on_until_both_partners_are_out() {
    let mut game = after(rules(Variant::Teams), "0101a0 2001b0 2020a0 0119b0");
    for player in [1, 0] {
        game.retire(Player(player), OutReason::Resigned);
    }
    assert_eq!(game.to_act(), Some(Player(2)));
    game.retire(Player(3), OutReason::Time);
    assert_eq!(ranks(&game), [1, 3, 1, 3]);
}
