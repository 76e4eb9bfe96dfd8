//! Set-up positions in both formats, and in the editor.

use std::fs;

use yosumi::unstable::{
    editor::{Editor, Go},
    game::blokus::{Rules, Square, Variant},
    record::{NodeId, Record, Target, export, read, write_blk},
};
use yosumi_protocol::Seat;

use crate::{
    golden,
    samples::{main_line, place, reading, record},
    soundness::check_record,
};

fn set_up(
    editor: &mut Editor,
    take: &[(i32, i32)],
    put: &[(u8, &str)],
    turn: u8,
) -> Vec<&'static str> {
    let mut draft = editor.begin_set_up().unwrap();
    take.iter().for_each(|&(x, y)| _ = draft.take(Square::new(x - 1, y - 1).unwrap()).unwrap());
    put.iter().for_each(|(seat, code)| draft.put(Seat(*seat), code.parse().unwrap()).unwrap());
    assert!(draft.set_turn(Seat(turn)));
    let notices = editor.set_up(&draft).unwrap();
    check_record(editor.record());
    notices.iter().map(|notice| notice.key()).collect()
}

/// A problem with two answers, in which a piece is later moved.
pub fn problem() -> Editor {
    let mut editor = Editor::new(Record::new(Rules { variant: Variant::Duo, ..Rules::default() }));
    set_up(&mut editor, &[], &[(0, "0505u0"), (0, "0101a0"), (1, "1010b0")], 1);
    editor.set_comment("Yellow to play.");
    let start = editor.cursor();
    editor.play(place("0909a0")).unwrap();
    set_up(&mut editor, &[(1, 1)], &[(0, "0705a0")], 1);
    editor.play(place("0807c0")).unwrap();
    editor.go(Go::Node(start));
    editor.play(place("1109a0")).unwrap();
    editor
}

#[test]
fn a_problem_is_written_and_read_as_ever() {
    let editor = problem();
    for (name, target) in [("set-up-v2.blk", Target::Blk), ("set-up-v2.blksgf", Target::Blksgf)] {
        let text = export(editor.record(), target).unwrap().text;
        assert!(text.contains("Blk-Version: 2"));
        golden::check(name, &text);
        assert_eq!(record(fs::read(golden::path(name)).unwrap()), *editor.record());
    }
}

#[test]
fn pentobis_properties_are_read() {
    let lines = |nodes: &str| {
        let read = reading(format!("(;GM[Blokus Duo]{nodes})"));
        assert!(read.warnings.is_empty(), "{nodes}");
        check_record(&read.record);
        main_line(&read.record).iter().map(|line| &line[4..]).collect::<Vec<_>>().join(", ")
    };
    let both = "01 +0505a0, 01 +0113b0, 02 +1010a0, 02 turn";
    assert_eq!(lines("AB[e10][a1,a2]AW[j5]PL[W]"), both);
    assert_eq!(
        lines("PL[W];AB[e10][a1,a2];AW[j5];W[k6,k7]"),
        "01 +0505a0, 01 +0113b0, 02 turn, 02 +1010a0, 02 turn, 02 1108b0"
    );
    assert_eq!(lines("AB[e10][a1,a2];AW[j5](;W[k6,k7])(;W[i6,i7])"), format!("{both}, 02 1108b0"));
    assert_eq!(lines(";B[e10];AB[a1]AE[e10]"), "01 0505a0, 01 -0505a0, 01 +0114a0, 02 turn");
    assert_eq!(lines("AW[j5]AE[j5]"), "02 +1010a0, 02 -1010a0, 01 turn");
    let trigon = record("(;GM[Blokus Trigon Three-Player]A3[p14]PL[3])");
    assert_eq!(main_line(&trigon), ["001 03 +1804a00", "002 03 turn"]);
}

#[test]
fn a_typed_set_up_needs_no_turn_and_no_version() {
    let typed = record("Variant: duo\n1 2 ＋1010A0\n* Hm.\n2 2 0908b0\n");
    assert_eq!(main_line(&typed), ["001 02 +1010a0", "002 02 turn", "003 02 0908b0"]);
    assert!(write_blk(&typed).contains("002 02 turn\n* Hm.\n"));
}

#[test]
fn an_impossible_set_up_is_refused_by_name() {
    for (text, words) in [
        (
            "(;GM[Blokus Duo]AB[e10,e11]AW[e10])",
            "0505a0 on the board for seat 02. Pieces may not overlap",
        ),
        ("(;GM[Blokus Duo]AB[e10][a1])", "0114a0 on the board for seat 01. That piece has already"),
        (
            "(;GM[Blokus Junior]AB[e10][a1][c1])",
            "0314a0 on the board for seat 01. That piece has already",
        ),
        (
            "(;GM[Blokus Junior]AB[b1,a2,b2,c2,b3])",
            "0213u0 on the board for seat 01. Junior has only",
        ),
        ("(;GM[Blokus Duo]AB[a1,c1])", "The squares a1,c1 are not a piece"),
        ("(;GM[Blokus Trigon]A1[a1])", "\"a1\" is not a square of this board"),
        ("(;GM[Blokus Duo]A3[a1])", "02"),
        ("(;GM[Blokus Duo];B[e10,e11];AE[e10])", "takes 0505a0 off the board, but no piece"),
        ("Variant: duo\n1 1 0505a0\n2 2 -0505a0", "that piece is seat 01's"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.fault.cause.to_string().contains(words), "{text}: {}", error.fault.cause);
        error.salvage.inspect(|part| check_record(part));
    }
}

#[test]
fn a_set_up_is_one_step_to_go_through_to_delete_and_to_undo() {
    let mut editor = problem();
    let plies = |editor: &mut Editor, step| {
        let mut plies = Vec::new();
        while editor.go(step) {
            plies.push(editor.tree().ply(editor.cursor()));
        }
        plies
    };
    assert_eq!(plies(&mut editor, Go::Back), [4, 0]);
    assert_eq!(plies(&mut editor, Go::Forward), [4, 5, 8, 9]);
    assert_eq!(plies(&mut editor, Go::By(-1)), [8, 5, 4, 0]);
    editor.go(Go::Ply(6));
    assert!(editor.check_correctable().is_err());
    editor.delete().unwrap();
    assert_eq!(main_line(editor.record()).last().unwrap(), "005 02 0909a0");
    assert!(editor.undo() && editor.record() == problem().record());
}

#[test]
fn a_changed_set_up_keeps_the_moves_that_are_still_legal() {
    let mut editor = problem();
    editor.go(Go::Ply(4));
    assert_eq!(set_up(&mut editor, &[], &[(0, "1108b0")], 1), ["editor-moves-lost"]);
    assert_eq!(editor.comment(), "Yellow to play.");
    assert_eq!(main_line(editor.record())[4..6], ["005 02 turn", "006 02 0909a0"]);
    assert_eq!(editor.tree().variation_count(), 0);
}

#[test]
fn a_game_is_played_from_a_set_up() {
    let record = problem().record().clone();
    let within = record.tree().continuation(NodeId::ROOT).unwrap();
    let game = record.game_at(within);
    assert_eq!((game.position().turn(), game.position().pieces().count()), (Some(Seat(1)), 3));
    assert_eq!(main_line(&Record::of_game(&record.game())), main_line(&record));
}
