//! The editor's model.

use std::time::Duration;

use yosumi::unstable::{
    editor::{Autoplay, Editor, Entry, Go, Layout, Refused},
    game::blokus::{Corners, Rule, Rules, Square, Variant},
    i18n::Lang,
    present::edit::{Edit, heading},
    record::{NodeId, Record, write_blk},
    time::Moment,
};
use yosumi_protocol::{OutReason, Player, Seat};

use crate::{
    golden::study,
    samples::{editor_of, main_line, nth_code, oracle_text, place, play_at, record},
    support::OracleGame,
};

/// A Duo record of these move lines.
fn duo(moves: &str) -> Editor {
    Editor::new(record(format!("Variant: duo\n{}", moves.replace(", ", "\n"))))
}

/// The moves as a file has them, with `, ` for a line break.
fn moves(editor: &Editor) -> String {
    let text = write_blk(editor.record());
    let lines =
        text.lines().skip_while(|it| !it.starts_with("001") && !it.starts_with("Variation"));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(", ")
}

const FOUR: &str = "001 01 0505a0, 002 02 1010a0, 003 01 0606b0, 004 02 1111b0";

#[test]
fn recording_a_game_enters_its_passes() {
    let game = OracleGame::load("classic-01");
    let mut editor = Editor::new(Record::new(Rules::default()));
    for (_, _, code) in game.placements() {
        assert_eq!(editor.play(place(code)), Ok(Vec::new()));
    }
    assert_eq!(main_line(editor.record()), game.lines);
    assert!(editor.ending().is_some() && editor.game_from_here().is_none());
    editor.go(Go::Ply(30));
    assert_eq!(editor.game_from_here().unwrap().lines(), editor.lines());
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut editor = duo(FOUR);
    let Err(Refused::Illegal(illegal)) = editor.play(place("0101c0")) else { panic!("accepted") };
    assert_eq!(illegal.rule, Rule::OffBoard);
    assert!(editor.correct(place("0101a0")).is_err() && !editor.can_undo());
    assert_eq!(moves(&editor), FOUR);
}

#[test]
fn variations_nest_and_can_be_promoted_reordered_and_deleted() {
    let mut editor = duo(FOUR);
    editor.go(Go::Ply(2));
    editor.play(place("0606b0")).unwrap();
    assert!(!editor.can_undo(), "the move that is there is only followed");
    for code in ["0403b0", "0603b0"] {
        editor.go(Go::Ply(2));
        editor.play(place(code)).unwrap();
    }
    for code in ["0908b0", "1108b0"] {
        editor.go(Go::Ply(3));
        editor.play(place(code)).unwrap();
    }
    let (start, old) = FOUR.split_at(FOUR.find("003").unwrap());
    let (one, v3, v4) = ("003 01 0403b0", "Variation: 003", "Variation: 004");
    let two = format!("003 01 0603b0, 004 02 0908b0, {v4}, 004 02 1108b0");
    assert_eq!(moves(&editor), format!("{FOUR}, {v3}, {one}, {v3}, {two}"));

    editor.promote().unwrap();
    let two = format!("003 01 0603b0, 004 02 1108b0, {v4}, 004 02 0908b0");
    assert_eq!(moves(&editor), format!("{start}{two}, {v3}, {old}, {v3}, {one}"));
    assert!(editor.promote().is_err());

    assert!(editor.go(Go::Back) && editor.go(Go::NextVariation));
    editor.move_down().unwrap();
    assert_eq!(moves(&editor), format!("{start}{two}, {v3}, {one}, {v3}, {old}"));
    editor.move_up().unwrap();
    editor.move_up().unwrap();
    assert_eq!(moves(&editor), format!("{FOUR}, {v3}, {two}, {v3}, {one}"));

    assert!(editor.go(Go::NextVariation) && editor.go(Go::Forward));
    let deleted = editor.cursor();
    editor.delete_variation().unwrap();
    assert_eq!(moves(&editor), format!("{FOUR}, {v3}, {one}"));
    assert!(!editor.go(Go::Node(deleted)) && editor.go(Go::Forward));
    editor.delete().unwrap();
    assert_eq!(moves(&editor), format!("{start}{v3}, {one}"));
}

#[test]
fn a_correction_keeps_the_later_moves_that_are_still_legal() {
    let mut editor =
        duo(&format!("{FOUR}, 005 01 0709c0, * Lost, 006 02 0908c0, * Kept, 007 01 0404d1"));
    editor.go(Go::Ply(3));
    let notices = editor.correct(place("0603b0")).unwrap();
    assert!(notices[0].to_string().contains("removed: 005 01 0709c0."), "{}", notices[0]);
    assert_eq!(
        moves(&editor),
        "001 01 0505a0, 002 02 1010a0, 003 01 0603b0, 004 02 1111b0, * Lost, 005 01 pass, \
         006 02 0908c0, * Kept, 007 01 0404d1"
    );
    editor.go(Go::Ply(5));
    assert_eq!(editor.correct(place("0706c0")), Ok(Vec::new()));
    assert_eq!(
        main_line(editor.record())[4..],
        ["005 01 0706c0", "006 02 0908c0", "007 01 0404d1"]
    );
}

#[test]
fn a_correction_keeps_variations_and_exits() {
    let mut editor = duo(&format!("{FOUR}, Variation: 004, 004 02 0908b0"));
    editor.put_out(Player(1), OutReason::Resigned).unwrap();
    editor.go(Go::Ply(3));
    assert_eq!(editor.correct(place("0603b0")), Ok(Vec::new()));
    assert_eq!((editor.tree().variation_count(), editor.record().outs()[0].ply), (1, 5));
    assert!(editor.go(Go::Forward) && editor.go(Go::NextVariation));
    assert_eq!(editor.promote().unwrap()[0].key(), "editor-outs-lost");
}

#[test]
fn a_seat_that_was_read_as_stopping_can_play_again() {
    let mut editor = duo("001 01 0505a0, 002 02 1010a0");
    editor.play(Entry::Skip).unwrap();
    editor.play(place("1111b0")).unwrap();
    let mut reopened = Editor::new(record(write_blk(editor.record())));
    assert_eq!(
        (reopened.stopped_seats(), reopened.position().turn()),
        (vec![Seat(0)], Some(Seat(1)))
    );
    reopened.resume(Seat(0)).unwrap();
    assert_eq!((reopened.record(), reopened.position()), (editor.record(), editor.position()));
}

#[test]
fn rules_change_only_if_the_moves_allow() {
    let mut editor = editor_of("classic-01", 70);
    let (rules, lines) = (editor.record().rules(), main_line(editor.record()));
    editor.set_rules(Rules { variant: Variant::Two, corners: Corners::Any, ..rules }).unwrap();
    assert_eq!(main_line(editor.record()), lines);
    assert_eq!(editor.record().header.seats[2].name.as_str(), "Aki");
    assert!(editor.set_rules(Rules { variant: Variant::Duo, ..rules }).is_err());
    let mut free = Editor::new(record("001 01 2020a0"));
    assert!(free.set_rules(rules).is_err() && !free.can_undo());
}

#[test]
fn undo_has_no_limit() {
    let mut editor = duo(FOUR);
    (0..5000).for_each(|count| editor.set_comment(&count.to_string()));
    assert_eq!(std::iter::from_fn(|| editor.undo().then_some(())).count(), 5000);
    assert_eq!(moves(&editor), FOUR);
    assert!(editor.redo() && editor.comment() == "0");
    play_at(&mut editor, 4, 0);
    assert!(!editor.can_redo());
}

#[test]
fn the_layout_puts_later_branches_nearer() {
    let editor = study();
    let layout = Layout::new(editor.tree());
    let shape = layout.branches.iter().map(|it| (it.row, it.column, it.nodes.len(), it.parent_row));
    assert!(shape.eq([
        (0, 0, 7, None),
        (1, 3, 2, Some(0)),
        (1, 7, 1, Some(0)),
        (2, 4, 1, Some(1))
    ]));
    assert_eq!((layout.node_at(0, 0), layout.node_at(5, 1)), (Some(NodeId::ROOT), None));
}

#[test]
fn autoplay_steps_when_due_and_stops_at_the_end() {
    let (mut editor, second) = (duo(FOUR), Duration::from_secs(1));
    let mut autoplay = Autoplay::start(&mut editor, second * 2, Moment::default());
    assert_eq!(autoplay.tick(&mut editor, Moment(second)), Some(second));
    assert_eq!(editor.cursor(), NodeId::ROOT);
    let waits = [2, 4, 6, 8].map(|at| autoplay.tick(&mut editor, Moment(second * at)).is_some());
    assert_eq!((waits, editor.lines().len()), ([true, true, true, false], 4));
}

#[test]
fn a_correction_names_a_forced_pass_that_it_makes_a_stop() {
    let mut editor = Editor::new(record(oracle_text("duo-01")));
    let mut stops = 0;
    for ply in 15..25 {
        editor.go(Go::Ply(ply));
        let code = nth_code(&editor.correction_position().unwrap(), 0).unwrap();
        let notices = editor.correct(Entry::Place(code)).unwrap();
        editor.go(Go::End);
        let has_stop = !editor.stopped_seats().is_empty();
        assert_eq!(notices.iter().any(|it| it.key() == "editor-passes-now-stops"), has_stop);
        stops += usize::from(has_stop);
        editor.undo();
    }
    assert!(stops > 0);
}

/// A record of `FOUR` with these header lines, at its second move.
fn gone_back(header: &str) -> Editor {
    let mut editor = duo(&format!("{header}{FOUR}"));
    editor.go(Go::Ply(2));
    editor
}

const STARTED: &str = "Start: 2026-12-25 19:00, ";

#[test]
fn another_move_in_a_game_being_recorded_corrects_or_branches_as_answered() {
    let asked = Edit::Enter(place("0607c0")).question(&gone_back(STARTED), false).unwrap();
    assert!(Lang::English.text(&asked.text).starts_with("Move 3 (blue) is recorded as 0606b0."));
    let after = |answer: Edit| {
        let mut editor = gone_back(STARTED);
        answer.apply(&mut editor, &mut false).unwrap();
        moves(&editor)
    };
    assert_eq!(after(asked.correct), FOUR.replace("0606b0", "0607c0"));
    assert_eq!(after(asked.branch), format!("{FOUR}, Variation: 003, 003 01 0607c0"));
}

#[test]
fn nothing_is_asked_where_no_slip_can_be_meant() {
    let asks = |editor: &Editor, code| Edit::Enter(place(code)).question(editor, false).is_some();
    for header in ["", "Start: 2026-12-25, End: 2026-12-25, ", "Start: 2026-12-25, Game: 00ff, "] {
        assert!(!asks(&gone_back(header), "0607c0"), "{header}");
    }
    let mut editor = gone_back(STARTED);
    assert!(!asks(&editor, "0606b0"), "the recorded move");
    assert!(!asks(&editor, "0101c0"), "an illegal move");
    assert_eq!(Edit::Enter(place("0607c0")).question(&editor, true), None);
    editor.play(place("0607c0")).unwrap();
    editor.play(place("1111b0")).unwrap();
    editor.go(Go::Back);
    assert!(!asks(&editor, "1112c0"), "within a variation");
    editor.go(Go::Back);
    assert!(!asks(&editor, "0607c0"), "a variation that is there");
}

#[test]
fn a_piece_leads_to_its_move() {
    let (mut editor, square) = (duo(FOUR), |x: i32, y: i32| Square::new(x - 1, y - 1).unwrap());
    assert!(!editor.go(Go::Piece(square(1, 1))));
    assert!(editor.go(Go::Piece(square(10, 10))));
    assert_eq!(editor.lines().len(), 2);
    assert!(!editor.go(Go::Piece(square(6, 6))), "it is not on the board yet");
}

#[test]
fn the_heading_names_the_sides() {
    let named = |variant: &str, seats: &[&str]| {
        let seats =
            String::from_iter((1..).zip(seats).map(|(at, it)| format!("Seat 0{at}: {it}\n")));
        heading(&record(format!("Variant: {variant}\n{seats}"))).map(|it| Lang::English.text(&it))
    };
    let four = ["blue Aki", "yellow Bo", "red Cy", "green Di"];
    assert_eq!(named("duo", &four[..2]).unwrap(), "Aki vs Bo");
    assert_eq!(named("teams", &four).unwrap(), "Aki & Cy vs Bo & Di");
    assert_eq!(named("classic", &four).unwrap(), "Aki, Bo, Cy, Di");
    assert_eq!(named("duo", &["blue", "yellow"]), None);
}
