//! `check`, `show`, `moves` and `convert`.

use std::fs;

use serde_json::{Value, json};

use crate::{
    golden,
    samples::{opening, oracle_paths, oracle_text},
    support::{Finished, Machine, OracleGame, move_lines},
};

/// A machine with these files in its working folder.
pub fn machine_with(files: &[(&str, &str)]) -> Machine {
    let machine = Machine::new();
    files.iter().for_each(|(name, text)| fs::write(machine.data().join(name), text).unwrap());
    machine
}

fn objects(output: &Finished) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn expected() -> Vec<Value> {
    let text = fs::read_to_string(OracleGame::load("duo-01").path.with_file_name("expected.jsonl"));
    text.unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn check_reproduces_the_oracle() {
    let machine = Machine::new();
    let mut arguments = vec!["check".to_owned(), "--json".to_owned()];
    for path in oracle_paths() {
        let name = path.file_name().unwrap().to_str().unwrap();
        let text = format!("Scoring: advanced\n{}", fs::read_to_string(&path).unwrap());
        fs::write(machine.data().join(name), text).unwrap();
        arguments.push(name.to_owned());
    }
    let output = machine.run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!((output.status, output.stderr.as_str()), (Some(0), ""));
    let reports = objects(&output);
    for game in expected() {
        let name = format!("{}.blk", game["id"].as_str().unwrap());
        let report = reports.iter().find(|report| report["file"] == name).unwrap();
        assert_eq!(report["squares_left"], game["squares_left"]);
        assert_eq!((&report["scores"], &report["variant"]), (&game["advanced"], &game["variant"]));
        assert_eq!(report["plies"], game["legal"].as_array().unwrap().len());
        let ranks = &report["ranks"];
        assert!(game["variant"] != "two" || (ranks[0] == ranks[2] && ranks[1] == ranks[3]));
        assert!(game["variant"] != "three" || (ranks[3].is_null() && !ranks[2].is_null()));
    }
}

#[test]
fn check_names_the_file_and_line_and_goes_on() {
    let bad = format!("{}006 02 0807t6\n", opening("classic-01", 5));
    let machine = machine_with(&[("bad.blk", &bad), ("a.blk", &oracle_text("classic-01"))]);
    let output = machine.run(&["check", "--json", "bad.blk", "gone.blk", "a.blk"]);
    assert_eq!(output.status, Some(1));
    assert!(output.stderr.starts_with("bad.blk:16: 0807t6 is illegal for seat 02."), "{output:?}");
    assert!(output.stderr.contains("\ngone.blk: "), "{output:?}");
    let report = json!({"file": "a.blk", "variant": "classic", "finished": true, "plies": 67,
        "variations": 0, "players": ["Aki", "Bo", "Cy", "Dee"], "squares_left": [27, 34, 10, 27],
        "scores": [-27, -34, -10, -27], "ranks": [2, 4, 1, 2], "board_ranks": [2, 4, 1, 2],
        "clock": null, "hints": null, "levels": [null, null, null, null], "times": null,
        "times_left": null, "warnings": []});
    assert_eq!(objects(&output), [report]);
    let japanese = machine.run(&["check", "--lang", "ja", "bad.blk", "a.blk"]);
    assert!(
        japanese.stderr.starts_with("bad.blk:16: 手番 02") && japanese.stdout.contains("1. Cy -10")
    );
    assert_eq!(machine.run(&["check"]).status, Some(2));
}

#[test]
fn whoever_is_out_ranks_last_and_warnings_are_listed() {
    let path = golden::path("study.blk");
    let output = Machine::new().run(&["check", "--json", path.to_str().unwrap()]);
    let report = &objects(&output)[0];
    assert_eq!((&report["ranks"], &report["finished"]), (&json!([2, 1]), &json!(true)));
    assert_eq!((&report["plies"], &report["variations"]), (&json!(6), &json!(3)));
    assert_eq!(report["warnings"], json!([output.stderr.trim_end()]));
}

#[test]
fn moves_lists_the_legal_placements() {
    let (machine, game) = (Machine::new(), OracleGame::load("classic-01"));
    let (path, legal) = (game.path.with_extension("blksgf"), &expected()[0]["legal"]);
    let list =
        |ply: usize| machine.run(&["moves", path.to_str().unwrap(), "--ply", &ply.to_string()]);
    for ply in [0, 12, 56, 57] {
        let codes = list(ply).stdout;
        assert_eq!(codes.lines().count(), legal[ply]);
        assert_eq!(codes.contains(&game.lines[ply][7..]), legal[ply] != 0);
    }
    assert_eq!((list(67).status, list(67).stdout.as_str()), (Some(0), ""));
    assert!(list(68).status == Some(1) && list(68).stderr.contains("from 0 to 67"));
}

#[test]
fn show_draws_plain_text_whatever_the_file_holds() {
    let machine =
        machine_with(&[("a.blk", "Variant: duo\n001 01 0505b0\n* \x1b[2Jhi\n002 02 1010a0\n")]);
    let shown = machine.run(&["show", "a.blk", "--ply", "1"]).stdout;
    let row = |y: usize| shown.lines().nth(y).unwrap()[2..].replace(' ', "");
    assert_eq!([row(6), row(10)], ["....B.........", ".............."]);
    assert!(
        shown.contains("* ?[2Jhi") && shown.contains("Next: 002 02") && shown.is_ascii(),
        "{shown}"
    );
}

#[test]
fn convert_goes_by_extension_and_leaves_the_output_alone_on_failure() {
    let text = oracle_text("duo-01");
    let machine = machine_with(&[
        ("a.blk", &text),
        ("set.blksgf", "(;GM[Blokus]A1[a20]A2[a20])"),
        ("codes", "55u0"),
    ]);
    let file = |name| fs::read_to_string(machine.data().join(name)).unwrap();
    for pair in [["a.blk", "b.blksgf"], ["b.blksgf", "c.BLK"], ["codes", "d.svg"]] {
        assert_eq!(machine.run(&["convert", pair[0], pair[1]]).status, Some(0));
    }
    assert!(
        move_lines(&file("c.BLK")) == move_lines(&text) && file("d.svg").contains("001 01 0505u0")
    );
    let refused = machine.run(&["convert", "set.blksgf", "a.blk"]);
    assert!(
        refused.status == Some(1)
            && refused.stderr.contains("may not overlap")
            && file("a.blk") == text
    );
    assert_eq!(machine.run(&["convert", "a.blk", "a.pdf"]).status, Some(2));
    assert_eq!(machine.run(&["convert", "a.blk", "e.blk", "--ply", "3"]).status, Some(2));
}
