//! The lesson's model: each step teaches what it says.

use yosumi::unstable::{
    game::blokus::{Bitboard, Code, Position, Rule, Variant},
    learn::{Lesson, steps},
};
use yosumi_protocol::{Level, Seat};

const YELLOW: Seat = Seat(1);

/// Counted from 1.
fn at_step(number: usize) -> Lesson {
    let mut lesson = Lesson::default();
    (1..number).for_each(|_| lesson.advance());
    lesson
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// Whether the colour's pieces could have been played, from its start square on.
fn could_be_played(position: &Position, seat: Seat) -> bool {
    let start = Bitboard::from_iter([Variant::Duo.start_squares()[seat.index()]]);
    let own = position.covered_by(seat);
    let (mut reached, mut grown) = (Bitboard::default(), start & own);
    while grown != reached {
        let around = grown.edge_neighbours() | grown.diagonal_neighbours();
        (reached, grown) = (grown, grown | (around & own));
    }
    reached == own
}

#[test]
fn every_step_is_a_real_position_and_its_answers_lead_to_a_game_at_level_1() {
    let mut lesson = Lesson::default();
    for number in 1..=steps().len() {
        assert_eq!(lesson.progress(), (number, 7));
        assert!([Lesson::SEAT, YELLOW].iter().all(|&it| could_be_played(lesson.position(), it)));
        assert_eq!(lesson.position().hand(Lesson::SEAT).among(lesson.pieces()), lesson.pieces());
        assert_eq!((lesson.praise(), lesson.first_game()), (None, None));
        let answer = lesson.answers()[0].code();
        assert_eq!(lesson.place(answer), Ok(()));
        assert!(lesson.praise().is_some() && lesson.answers().is_empty());
        lesson.advance();
    }
    let (rules, level) = lesson.first_game().unwrap();
    assert_eq!((rules.variant, level), (Variant::Duo, Level(1)));
}

#[test]
fn a_wrong_try_is_told_what_to_change_and_changes_nothing() {
    for (step, tried, advice) in [
        (1, "0101h0", "start"),
        (1, "1414h0", "board"),
        (1, "0505a0", "another"),
        (2, "0202d0", "corner"),
        (2, "0705d0", "side"),
        (2, "0505d0", "overlap"),
        (3, "0706h0", "side-another"),
        (3, "1006c0", "star"),
        (5, "0210k0", "flip"),
        (5, "0303k3", "rotate"),
        (5, "0303k1", "slide"),
    ] {
        let mut lesson = at_step(step);
        let before = *lesson.position();
        let told = lesson.place(code(tried)).unwrap_err();
        assert_eq!(told.key(), format!("lesson-try-{advice}"), "{tried} in step {step}");
        assert_eq!((*lesson.position(), lesson.praise()), (before, None));
    }
}

#[test]
fn only_the_fifth_step_needs_a_piece_turned_and_it_needs_a_flip_too() {
    for step in 1..=steps().len() {
        let lesson = at_step(step);
        let mut as_in_tray = lesson.answers().into_iter().flat_map(|answer| {
            let piece = answer.piece();
            let codes = answer.squares().map(move |it| Code::new(it, piece, piece.flattest()));
            codes.filter(move |it| it.placement() == Some(answer))
        });
        assert_eq!(as_in_tray.next().is_some(), step != 5, "step {step}");
    }
    let [answer] = at_step(5).answers()[..] else { panic!("the stars outline one placement") };
    assert_ne!(answer.code().orientation.is_mirrored(), answer.piece().flattest().is_mirrored());
}

#[test]
fn the_stars_lie_where_the_words_say() {
    let sides = at_step(3);
    assert_eq!(sides.answers().len(), 1);
    assert_eq!(sides.position().check(code("0706h0")).unwrap_err().rule, Rule::EdgeContact);
    let others = at_step(4);
    assert!((others.stars() - others.position().covered_by(YELLOW).edge_neighbours()).is_empty());
    let blocking = at_step(6);
    assert!((blocking.stars() - blocking.position().open_corners(YELLOW)).is_empty());
}

#[test]
fn the_last_piece_ends_the_game_and_turns_it() {
    let mut lesson = at_step(7);
    assert_eq!(lesson.pieces(), lesson.position().hand(Lesson::SEAT));
    assert_eq!(lesson.score().unwrap().to_string(), "Squares left: you 19, yellow 17");
    lesson.place(code("0612h0")).unwrap();
    assert_eq!(lesson.score().unwrap().to_string(), "Squares left: you 15, yellow 17");
    assert!(lesson.position().is_over());
}

#[test]
fn each_picture_of_a_rule_is_judged_by_the_rules() {
    let verdicts = steps().into_iter().map(|it| it.pictures.into_iter().map(|it| it.is_allowed()));
    let verdicts = Vec::from_iter(verdicts.flatten());
    assert_eq!(verdicts, [true, false, true, false, true, false, true]);
}
