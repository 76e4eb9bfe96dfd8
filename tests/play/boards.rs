//! Trigon, Junior, teams and set-ups in text mode.

use std::fs;

use crate::support::{Machine, move_lines};

/// What `yosumi edit` prints for these lines, and the moves that it has saved by then.
fn edited(lines: &[&str]) -> (String, Vec<String>) {
    let machine = Machine::new();
    let mut editor = machine.start(&["edit", "game.blk"]);
    editor.send_all(&[lines, &["save"]].concat());
    let output = editor.finish().stdout;
    (output, move_lines(&fs::read_to_string(machine.data().join("game.blk")).unwrap()))
}

#[test]
fn trigon_fits_80_columns_and_shows_which_way_each_triangle_points() {
    let (output, _) = edited(&["set variant trigon", "1804c00", "show"]);
    let rows: Vec<&str> = output.lines().skip_while(|row| !row.contains("1111111111")).collect();
    assert!(rows[1].starts_with("   12345678901234567890123456789012345  "), "{output}");
    assert!(rows[5].starts_with(" 4      .'.'.'.'.'.'BbB'."), "{output}");
    assert!(rows.iter().all(|row| row.len() < 80), "{output}");
}

#[test]
fn the_picker_lists_a_triangular_piece_by_orientation_and_place() {
    let (output, lines) =
        edited(&["set variant trigon-three", "v11 18 4", "y", "a12", "t6 18 15", "y"]);
    assert!(output.contains("v00") && output.contains("v11"), "{output}");
    assert_eq!(output.matches("refused: ").count(), 1, "{output}");
    assert!(lines[0].ends_with("v02") && lines[1].ends_with("t06"), "{lines:?}");
}

#[test]
fn junior_draws_both_twins_and_names_a_piece_that_it_lacks() {
    let twins = |lines: &[&str]| {
        let (output, _) = edited(&[&["set variant junior"], lines, &["show"]].concat());
        output.replace(' ', "").matches("jjjjj").count()
    };
    assert_eq!(twins(&[]), 2);
    assert_eq!(twins(&["0505j0", "1010a0"]), 1);
    let (output, _) = edited(&["set variant junior", "t"]);
    assert!(output.contains("refused: no-such-piece "), "{output}");
}

#[test]
fn partners_squares_are_added_up() {
    let (output, _) = edited(&["set variant teams", "0301j2", "2001a0", "2020a0", "show"]);
    assert!(output.contains("B  R  172 left   Y  G  177 left"), "{output}");
}

#[test]
fn a_position_is_set_up_by_commands_and_played_on() {
    let (output, lines) = edited(&[
        "0101a0",
        "put 3 0807t6",
        "put 2 0807u0",
        "put 5 1212u0",
        "put 2 1212u0",
        "take 1 1",
        "take 1 1",
        "turn 2",
        "put 2",
        "1313a0",
        "1413a0",
    ]);
    let refusals = output.lines().filter_map(|line| line.strip_prefix("refused: "));
    let codes: Vec<_> = refusals.filter_map(|it| it.split(' ').next()).collect();
    assert_eq!(codes, ["overlap", "edit", "edit", "syntax", "edge-contact"], "{output}");
    let set_up = ["002 01 -0101a0", "003 02 +1212u0", "004 03 +0807t6", "005 02 turn"];
    assert_eq!(lines[1..5], set_up);
    assert_eq!(lines[5], "006 02 1413a0");
}
