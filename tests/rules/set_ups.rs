//! Pieces that are put on the board or taken off it.

use yosumi::unstable::game::{
    Game, Viewer,
    blokus::{Blokus, Change, Code, Move, Placement, Rule, SetUp, Square, Variant},
    restore,
};
use yosumi_protocol::{GameKind, OutReason, Player, Seat};

use crate::{after, rules};

fn placement(text: &str) -> Placement {
    text.parse::<Code>().unwrap().placement().unwrap()
}

fn change(game: &mut Blokus, seat: u8, change: Change) -> bool {
    game.make(Move::SetUp(Seat(seat), change))
}

#[test]
fn a_piece_that_is_set_up_breaks_no_rule_of_contact_and_is_played_from() {
    let mut game = after(rules(Variant::Duo), "0505a0 1010a0");
    assert!(change(&mut game, 0, Change::Put(placement("0605b0"))));
    assert_eq!(Blokus::from_view(&game.view(Viewer::Public)), None, "it has no turn yet");
    assert!(change(&mut game, 1, Change::Turn));
    game.place("0908b0".parse().unwrap()).unwrap();
    game.place("0804c2".parse().unwrap()).unwrap();
    assert_eq!(game.position().score(Seat(0)).squares_left, 83);

    let view = game.view(Viewer::Public);
    assert_eq!(game.kind(), GameKind::BOARDS);
    assert!(restore(GameKind::BLOKUS, &view).is_none());
    assert_eq!(Blokus::from_view(&view), Some(game));
}

#[test]
fn what_cannot_be_on_a_board_is_not_set_up() {
    let mut game = after(rules(Variant::Duo), "0505b0");
    let before = game.clone();
    for (seat, refused) in [
        (1, Change::Put(placement("0506a0"))),
        (0, Change::Put(placement("0101b0"))),
        (0, Change::Put(placement("1515a0"))),
        (2, Change::Turn),
        (0, Change::Take(placement("0505a0"))),
        (1, Change::Take(placement("0505b0"))),
    ] {
        assert!(!change(&mut game, seat, refused) && game == before, "{refused}");
    }
    game.retire(Player(0), OutReason::Resigned);
    assert!(!change(&mut game, 1, Change::Turn));
}

#[test]
fn a_set_up_brings_back_a_colour_that_had_passed_and_is_never_taken_back() {
    let mut game = after(rules(Variant::Duo), "0505a0");
    (0..2).for_each(|_| game.overlook(true));
    assert!(game.is_over());
    assert!(
        change(&mut game, 0, Change::Put(placement("0101b0")))
            && change(&mut game, 1, Change::Turn)
    );
    assert_eq!((game.to_act(), game.takeback_ply(Player(0))), (Some(Player(1)), None));
    game.place("1010a0".parse().unwrap()).unwrap();
    assert_eq!(game.takeback_ply(Player(1)), Some(6));
}

#[test]
fn a_draft_gives_only_the_lines_that_matter() {
    let mut game = after(rules(Variant::Junior), "0505a0 1010a0 0606a0");
    let mut draft = SetUp::new(game.position()).unwrap();
    assert_eq!(draft.changes_from(game.position()), []);
    let third = draft.put(Seat(0), "0101a0".parse().unwrap());
    assert_eq!(third.unwrap_err().rule, Rule::PieceUsed);
    for (x, y) in [(4, 4), (9, 9)] {
        draft.take(Square::new(x, y).unwrap()).unwrap();
    }
    for (seat, code) in [(0, "0101a0"), (1, "1010a0")] {
        draft.put(Seat(seat), code.parse().unwrap()).unwrap();
    }
    let changes = draft.changes_from(game.position());
    let lines: Vec<_> = changes.iter().map(|(seat, change)| format!("{seat} {change}")).collect();
    assert_eq!(lines, ["01 -0505a0", "01 +0101a0", "02 turn"]);
    assert!(changes.into_iter().all(|(seat, it)| change(&mut game, seat.0, it)));
    assert_eq!(game.position().occupied(), draft.position().occupied());
    assert_eq!(game.position().hand(Seat(0)), draft.position().hand(Seat(0)));
}
