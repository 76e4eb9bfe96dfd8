//! `yosumi analyse`, and the review in the text editor.

use std::fs;

use serde_json::Value;
use yosumi::unstable::{record::read, review::Review};

use crate::{oracle, support::Machine, test_file};

const GOLDEN: &str = "golden/records/review-v1.blk";

#[test]
fn the_command_draws_graphs_and_writes_a_record_that_keeps_the_review() {
    let (machine, game) = (Machine::new(), oracle::path("three-08.blk"));
    let flags = ["--simulations", "6", "--out", "notes.blk"];
    let finished = machine.run(&[&["analyse", game.to_str().unwrap()], &flags[..]].concat());
    assert_eq!((finished.status, finished.stderr.as_str()), (Some(0), ""));
    let count = |text| finished.stdout.matches(text).count();
    assert_eq!((count(" 50% |"), count("Accuracy ")), (3, 3));
    let notes = read(&fs::read(machine.data().join("notes.blk")).unwrap()).unwrap();
    let (review, marked) = (Review::kept(&notes.record), count(" was better."));
    assert!(marked > 0 && review.is_complete(&notes.record));
    assert_eq!((notes.record.tree().variation_count(), notes.warnings.len()), (marked, 0));
    let graphs = finished.stdout.lines().filter(|line| line.contains("0% |"));
    assert_eq!(graphs.flat_map(|line| line.matches(['x', 'X'])).count(), marked);
}

#[test]
fn json_has_every_move_of_a_kept_review() {
    let (path, record) = (test_file(GOLDEN), crate::record(GOLDEN));
    let finished =
        Machine::new().run(&["analyse", path.to_str().unwrap(), "--json", "--simulations", "1"]);
    let json: Value = serde_json::from_str(&finished.stdout).unwrap();
    let (moves, kept) = (json["moves"].as_array().unwrap(), Review::kept(&record));
    assert_eq!((&json["version"], moves.len()), (&1.into(), kept.verdicts.len()));
    for (json, verdict) in moves.iter().zip(&kept.verdicts) {
        let (judgement, grade) = (&verdict.judgement, verdict.judgement.grade());
        assert_eq!(
            (&json["ply"], &json["grade"]),
            (&verdict.line.ply.into(), &grade.word().into())
        );
        assert_eq!(json["played"]["move"], verdict.line.played.to_string());
        assert_eq!(json["best"][0]["move"], judgement.best().placement.to_string());
        let reasons = if grade.is_marked() { judgement.reasons().len() } else { 0 };
        assert_eq!(json["reasons"].as_array().unwrap().len(), reasons);
    }
    let count =
        |key| json["players"].as_array().unwrap().iter().map(move |it| it[key].as_u64().unwrap());
    let counted: u64 = ["inaccuracies", "mistakes", "blunders"].into_iter().flat_map(count).sum();
    assert_eq!(counted, kept.marked().count() as u64);
}

#[test]
fn a_hint_at_a_mistake_is_for_the_player_who_made_it() {
    let (machine, kept) = (Machine::new(), Review::kept(&crate::record(GOLDEN)));
    fs::copy(test_file(GOLDEN), machine.data().join("a.blk")).unwrap();
    let mut editor = machine.start(&["edit", "a.blk", "--ui", "text"]);
    editor.send_all(&["reach", "reach 3", "start", "mistake", "hint"]);
    editor.expect_text("yellow can");
    editor.expect("refused: ");
    let first = &kept.marked().next().unwrap().judgement;
    let (played, best) = (first.played.placement, first.best().placement);
    editor.expect_text(&format!("Instead of {played}"));
    editor.expect(&format!("y places {best}"));
}

#[test]
fn the_command_names_what_is_wrong() {
    let machine = Machine::new();
    fs::write(machine.data().join("empty.blk"), "Players: 4\n").unwrap();
    fs::write(machine.data().join("bad.blk"), "001 01 0505a0\n").unwrap();
    for (arguments, cause) in [
        (&["analyse", "absent.blk"][..], "absent.blk"),
        (&["analyse", "empty.blk"], "no placements"),
        (&["analyse", "bad.blk"], "bad.blk:1"),
        (&["analyse", "empty.blk", "--out", "notes.doc"], "notes.doc"),
        (&["analyse", "empty.blk", "--out", "notes.svg"], "cannot hold"),
    ] {
        let finished = machine.run(arguments);
        assert_eq!(finished.status, Some(1));
        assert!(finished.stderr.contains(cause), "{}", finished.stderr);
    }
}
