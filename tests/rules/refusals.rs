//! A refusal names its rule and its squares, and changes nothing.

use yosumi::unstable::game::{
    Game,
    blokus::{Blokus, Code, Corners, Illegal, Rule, Rules, Scoring, Variant},
};
use yosumi_protocol::{Payload, Refusal};

use crate::{after, listed, oracle, rules};

#[track_caller]
fn check(game: &Blokus, code: &str, rule: Rule, squares: &str) {
    let mut tried = game.clone();
    let Err(Refusal::Illegal(_, payload)) = tried.act(&code.parse::<Code>().unwrap().to_payload())
    else {
        panic!("{code} was not refused as illegal");
    };
    let illegal = Illegal::from_payload(&payload).unwrap();
    assert_eq!((illegal.rule, listed(illegal.squares.clone()).as_str()), (rule, squares));
    assert_ne!(illegal.message().to_string(), illegal.message().key());
    assert_eq!(&tried, game);
}

#[test]
fn a_piece_lies_wholly_on_the_board() {
    let classic = Blokus::new(Rules::default());
    check(&classic, "0101u0", Rule::OffBoard, "(1,1) (2,1) (1,2)");
    check(&classic, "0000a0", Rule::OffBoard, "");
    check(&classic, "9999j0", Rule::OffBoard, "");
    let duo = Blokus::new(rules(Variant::Duo));
    check(&duo, "1405b6", Rule::OffBoard, "(14,5)");
    check(&duo, "0515a0", Rule::OffBoard, "");
}

#[test]
fn a_first_piece_covers_a_start_square() {
    check(&after(Rules::default(), ""), "2001a0", Rule::MissesStart, "(1,1)");
    check(&after(Rules::default(), "0101a0"), "0120a0", Rule::MissesStart, "(20,1)");
    check(&after(rules(Variant::Duo), ""), "1010a0", Rule::MissesStart, "(5,5)");
    let any = |variant| Rules { corners: Corners::Any, ..rules(variant) };
    let classic = after(any(Variant::Classic), "2020a0");
    check(&classic, "0505a0", Rule::MissesStart, "(1,1) (20,1) (1,20)");
    check(&after(any(Variant::Duo), "1010a0"), "0101a0", Rule::MissesStart, "(5,5)");
}

#[test]
fn a_later_piece_touches_its_colour_at_corners_only() {
    let game = after(Rules::default(), "0101b0 2001a0 2020a0 0120a0");
    check(&game, "0203b0", Rule::PieceUsed, "(2,3) (2,4)");
    check(&game, "0102c0", Rule::Overlap, "(1,1) (1,2)");
    check(&game, "0202c0", Rule::EdgeContact, "(2,1) (2,2)");
    check(&game, "0505a0", Rule::NoCornerContact, "(5,5)");
    check(&game, "1902a0", Rule::NoCornerContact, "(19,2)");
}

#[test]
fn other_colours_may_be_touched_but_not_covered() {
    let game = after(rules(Variant::Duo), "0705j2 1008j0");
    check(&game, "1006a0", Rule::Overlap, "(10,6)");
    let touching = after(rules(Variant::Duo), "0705j2 1008j0 1004b6 1105a0");
    assert_eq!(touching.lines().len(), 4);
}

#[test]
fn a_finished_game_takes_no_move() {
    check(&oracle::game("duo-01", Scoring::Basic), "0101a0", Rule::GameOver, "");
}

#[test]
fn an_action_that_is_no_placement_is_unsupported() {
    for bytes in [vec![], vec![1, 1, 21, 0], vec![1, 1, 0, 8], vec![1, 1, 0, 0, 0]] {
        assert_eq!(Blokus::new(Rules::default()).act(&Payload(bytes)), Err(Refusal::Unsupported));
    }
}
