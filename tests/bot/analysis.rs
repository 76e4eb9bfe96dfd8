//! Whole-game analysis, and `yosumi analyse`.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering},
};

use yosumi::unstable::{
    bot::{Analysis, Budget},
    game::blokus::Scoring,
    i18n::Lang,
    record::{Record, read, write_blk},
};

use crate::{NEVER, oracle, support::Machine};

#[test]
fn the_loser_of_a_rout_has_a_costly_move_with_a_better_line() {
    let record = Record::of_game(&oracle::game("duo-08", Scoring::Basic));
    let mut reports = Vec::new();
    let analysis =
        Analysis::of(&record, Budget::simulations(40), &NEVER, |done, of| reports.push((done, of)));
    assert_eq!(reports, (0..=24).map(|done| (done, 24)).collect::<Vec<_>>());
    assert_eq!(analysis.0.last().unwrap().prospects.map(f32::round), [1.0, 0.0, 0.0, 0.0]);
    let costly: Vec<_> = analysis.0.iter().filter(|verdict| verdict.better.is_some()).collect();
    assert!(costly.iter().any(|verdict| verdict.mover.0 == 1));

    let annotated = analysis.annotate(record.clone(), Lang::English);
    assert_eq!(annotated.game().lines(), record.game().lines());
    assert_eq!(annotated.tree().variation_count(), costly.len());
    let text = write_blk(&annotated);
    assert_eq!(text.matches("* Prospects").count(), costly.len());
    assert_eq!(write_blk(&read(text.as_bytes()).unwrap().record), text);
    assert_eq!(write_blk(&analysis.annotate(annotated, Lang::English)), text);
}

#[test]
fn cancelling_keeps_the_verdicts_so_far() {
    let record = Record::of_game(&oracle::game("classic-01", Scoring::Basic));
    let cancel = AtomicBool::new(false);
    let stop_at_three = |done, _| cancel.store(done == 3, Ordering::Relaxed);
    assert_eq!(Analysis::of(&record, Budget::simulations(4), &cancel, stop_at_three).0.len(), 3);
}

#[test]
fn the_command_draws_graphs_and_writes_a_valid_record() {
    let (machine, game) = (Machine::new(), oracle::path("three-08.blk"));
    let flags = ["--simulations", "6", "--out", "notes.blk"];
    let finished = machine.run(&[&["analyse", game.to_str().unwrap()], &flags[..]].concat());
    assert_eq!((finished.status, finished.stderr.as_str()), (Some(0), ""));
    assert_eq!(finished.stdout.matches(" 50% |").count(), 3);
    let costly = finished.stdout.matches("%, against").count();
    assert!(costly > 0);
    assert_eq!(finished.stdout.matches('X').count(), costly + 1, "one more is in the legend");
    let notes = read(&fs::read(machine.data().join("notes.blk")).unwrap()).unwrap();
    assert_eq!((notes.record.tree().variation_count(), notes.warnings.len()), (costly, 0));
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
