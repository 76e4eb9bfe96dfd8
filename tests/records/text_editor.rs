//! `yosumi edit` through pipes.

use std::fs;

use crate::{
    commands::machine_with,
    samples::opening,
    support::{Finished, Machine, OracleGame, Process, move_lines},
};

fn edit(machine: &Machine, arguments: &[&str], lines: &[&str]) -> Process {
    let mut editor = machine.start(&[&["edit"], arguments].concat());
    editor.send_all(lines);
    editor
}

fn script(machine: &Machine, arguments: &[&str], lines: &[&str]) -> Finished {
    edit(machine, arguments, lines).finish()
}

fn file(machine: &Machine, name: &str) -> String {
    fs::read_to_string(machine.data().join(name)).unwrap()
}

#[test]
fn a_whole_game_is_recorded_into_the_library() {
    let (machine, game) = (Machine::new(), OracleGame::load("classic-01"));
    let mut lines = vec!["set name 1 Aki  Ａ", "set colour 1 red", "set event Cup"];
    lines.extend(game.placements().iter().map(|&(_, _, code)| code));
    lines.extend(["set end now", "save", "quit"]);
    let output = script(&machine, &[], &lines);
    assert!(output.status == Some(0) && !output.stdout.contains("refused:"), "{output:?}");
    let record = machine.record();
    assert_eq!(move_lines(&record), game.lines);
    assert!(
        record.contains("Seat 01: red Aki  Ａ\nSeat 02: yellow\nSeat 03: blue\n")
            && record.contains("End: 2")
    );
}

#[test]
fn undo_branch_comment_save_and_reopen() {
    let machine = Machine::new();
    let lines = [
        "set variant duo",
        "0505a0",
        "１０１０Ａ０",
        "0606b0",
        "undo",
        "0101a0",
        "nonsense",
        "back",
        "u 10 10",
        "y",
        "comment A ] Comment",
        "* more",
        "auto 0",
        "tree",
        "save",
    ];
    let output = script(&machine, &["a.blksgf"], &lines).stdout;
    assert!(
        output.contains("\nrefused: piece-used ") && output.contains("\nrefused: syntax "),
        "{output}"
    );
    assert!(output.contains(" 000--001--002\n       +--[002]\n"), "{output}");

    script(&machine, &["a.blksgf"], &["down", "promote", "save b.blk"]);
    let expected =
        "001 01 0505a0\n002 02 1009u0\n* A ] Comment\n* more\n\nVariation: 002\n002 02 1010a0\n";
    assert!(file(&machine, "b.blk").ends_with(expected), "{}", file(&machine, "b.blk"));
}

#[test]
fn work_comes_back_after_a_crash() {
    let machine = machine_with(&[("a.blk", &opening("duo-01", 2))]);
    let mut editor = edit(&machine, &["a.blk"], &["0804f2"]);
    editor.expect("003 01 0804f2");
    editor.kill();
    assert_eq!(file(&machine, "a.blk"), opening("duo-01", 2));
    let output = script(&machine, &[], &["recover", "save"]);
    assert!(output.stdout.contains("There are unsaved changes to"), "{output:?}");
    assert_eq!(file(&machine, "a.blk"), opening("duo-01", 3));
}

#[test]
fn quitting_asks() {
    let machine = machine_with(&[("a.blk", &opening("duo-01", 2))]);
    let output = script(&machine, &["a.blk"], &["0804f2", "quit", "", "quit", "n"]).stdout;
    assert_eq!(output.matches("prompt: unsaved").count(), 2);
    assert!(!script(&machine, &["a.blk"], &[]).stdout.contains("unsaved"));
    script(&machine, &["a.blk"], &["0804f2", "quit", "y"]);
    assert_eq!(file(&machine, "a.blk"), opening("duo-01", 3));
}

#[test]
fn another_program_s_change_is_not_overwritten_silently() {
    let machine = machine_with(&[("a.blk", &opening("duo-01", 2))]);
    let mut editor = edit(&machine, &["a.blk"], &["0804f2"]);
    editor.expect("003 01 0804f2");
    fs::write(machine.data().join("a.blk"), "theirs").unwrap();
    editor.send_all(&["save", "n"]);
    editor.expect("refused: not-saved");
    assert_eq!(file(&machine, "a.blk"), "theirs");
}

#[test]
fn a_damaged_record_opens_as_a_copy() {
    let damaged = format!("{}003 01 0101a0\n004 02 0912m0\n", opening("duo-01", 2));
    let machine = machine_with(&[("a.blk", &damaged)]);
    let declined = script(&machine, &["a.blk"], &["n"]);
    assert!(declined.status == Some(1) && declined.stderr.contains("a.blk:12: "), "{declined:?}");
    script(&machine, &["a.blk"], &["y", "0804f2", "save"]);
    assert_eq!((file(&machine, "a.blk"), machine.record()), (damaged, opening("duo-01", 3)));
}

#[test]
fn the_menu_lists_searches_and_opens_records() {
    let machine = Machine::new();
    fs::create_dir(machine.data().join("records")).unwrap();
    for (name, text) in
        [("a", opening("classic-01", 9)), ("b", opening("duo-01", 2).replace("Bo", "Zoe"))]
    {
        fs::write(machine.data().join(format!("records/{name}.blk")), text).unwrap();
    }
    let mut menu = machine.start(&[]);
    menu.send_all(&["2", "find zoe", "1", "0804f2", "quit", "y"]);
    menu.expect("Records: 2 ");
    menu.expect("Records with \"zoe\": 1 ");
    menu.expect_text("unfinished (2)");
    menu.expect_text("unfinished (3)");
}

#[test]
fn play_from_here_hosts_the_position() {
    let machine = machine_with(&[("a.blk", &opening("duo-01", 6))]);
    let mut host = edit(&machine, &["a.blk"], &["go 2", "play", "1", ""]);
    let mut guest =
        machine.join(&host.expect("listening on "), &["--data", "guest", "--name", "Bo"]);
    guest.expect("002 02 1210o7");
    assert_eq!(host.expect("turn: "), "003 01");
}

#[test]
fn a_hint_can_be_played_and_an_analysis_is_one_edit() {
    let weak =
        "Variant: duo\n001 01 0505a0\n002 02 0910p3\n003 01 0403b0\n004 02 0807i0\n005 01 0607c0\n";
    let machine = machine_with(&[("a.blk", weak)]);
    let lines = ["analyse 200", "save b.blk", "undo", "save c.blk", "hint", "y", "save d.blk"];
    let output = script(&machine, &["a.blk"], &lines).stdout;
    assert!(
        output.contains("% |") && file(&machine, "b.blk").contains("\nVariation: "),
        "{output}"
    );
    assert!(file(&machine, "c.blk").ends_with(weak));
    assert_eq!(move_lines(&file(&machine, "d.blk")).len(), 6);
}

#[test]
fn saving_warns_of_a_missed_turn_that_would_read_as_a_stop() {
    let warns = |moves: &[&str]| {
        let lines = [&["set variant duo", "0505a0", "1010a0", "pass"], moves, &["save"]].concat();
        let output = script(&Machine::new(), &["game.blk"], &lines);
        (output.stdout + &output.stderr).contains("missed a turn and has not placed since")
    };
    assert!(warns(&["1111b0"]));
    assert!(!warns(&["1111b0", "0606b0"]));
}

#[test]
fn the_header_s_items_have_japanese_names_and_a_wrong_one_is_explained() {
    let machine = Machine::new();
    let lines =
        ["set　大会名　冬の大会", "set 名前 １ 山田", "set 色 1 赤", "set 審判 えみ", "save"];
    let output = script(&machine, &["a.blk", "--lang", "ja"], &lines).stdout;
    assert!(output.contains("refused: syntax set には"), "{output}");
    assert!(
        file(&machine, "a.blk")
            .contains("大会名：冬の大会\n場所：\n参加人数：4\n手番01：赤 山田\n")
    );
}

#[test]
fn a_forced_pass_is_refused_before_its_correction_is_typed() {
    let machine = machine_with(&[("a.blk", &opening("duo-01", 29))]);
    assert!(script(&machine, &["a.blk"], &["fix"]).stdout.contains("refused: edit That colour"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_person_who_goes_back_in_a_new_record_is_asked_and_can_correct() {
    let machine = Machine::new();
    let mut editor = machine.at_terminal(&["edit"]);
    editor.send_all(&["set variant duo", "0505a0", "1010a0", "back", "1010u0"]);
    editor.expect_text("is recorded as 1010a0");
    editor.send_all(&["y", "save"]);
    editor.expect_text("Saved");
    assert_eq!(move_lines(&machine.record()), ["001 01 0505a0", "002 02 1010u0"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_name_gives_way_to_the_squares_left() {
    let machine = Machine::new();
    let seats = "Seat 01: blue Alexandrina-Victoria\nSeat 02: yellow Bo\n";
    let file = machine.data().join("game.blk");
    fs::write(&file, format!("Variant: two\n{seats}\n")).unwrap();
    let mut editor = machine.at_terminal(&["edit", file.to_str().unwrap()]);
    let row = editor.expect_text("Alex");
    assert!(row.contains("~ (89 left)"), "{row}");
}
