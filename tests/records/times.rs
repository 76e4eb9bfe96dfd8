//! The clock, each move's time, the computer's level and hints, in every format.

use std::fs;

use serde_json::{Value, json};
use yosumi::unstable::{
    editor::{Editor, Entry, Go},
    game::{
        Game,
        blokus::{Blokus, Rules, Variant},
    },
    record::{
        NodeId, Record, Target, export,
        merge::{Merge, loses_anything, merge},
        of_table, with_times, write_blk,
    },
};
use yosumi_protocol::{
    Level, MoveTime, MoveTimes, Name, Occupant, OutReason, Player, StandIn, TableState, TimeControl,
};

use crate::{
    commands::machine_with,
    golden,
    samples::{editor_of, nth_code, reading, record},
    support::move_lines,
    table::{play, state},
};

/// Aki against the computer, with one move taken back. Aki resigns if it is to be over.
fn table(variant: Variant, is_over: bool) -> (TableState, MoveTimes) {
    let mut game = Blokus::new(Rules { variant, ..Rules::default() });
    play(&mut game, &[9, 19, 29]);
    assert!(game.withdraw(3));
    play(&mut game, &[39, 49]);
    if is_over {
        game.retire(Player(0), OutReason::Resigned);
    }
    let mut table = state(&game);
    table.options.clock = Some(TimeControl { initial_ms: 90_000, increment_ms: 2500 });
    table.options.hints = true;
    table.players[1].name = Name::clean("Fox");
    table.players[1].occupant = Occupant::Computer(Level(5));
    let times = [(12_300, 80_200), (0, 92_500), (4000, 78_700), (61_000, 21_700), (100, 94_900)];
    let moves = times.map(|(used, left)| MoveTime { used_ms: Some(used), left_ms: Some(left) });
    let times = MoveTimes { game: table.game, moves: moves.into() };
    (table, times)
}

fn timed(variant: Variant, is_over: bool) -> String {
    let (table, times) = table(variant, is_over);
    with_times(&table, &times).unwrap().text
}

fn time_at(record: &Record, ply: usize) -> MoveTime {
    record.tree().notes(record.tree().onwards(NodeId::ROOT).nth(ply).unwrap()).time
}

#[test]
fn they_are_written_and_read_as_ever() {
    let found = reading(timed(Variant::Duo, true));
    assert!(found.warnings.is_empty());
    for (name, target) in [("timed.blk", Target::Blk), ("timed.blksgf", Target::Blksgf)] {
        golden::check(name, &export(&found.record, target).unwrap().text);
        assert_eq!(record(fs::read(golden::path(name)).unwrap()), found.record);
    }
    let (header, tree) = (&found.record.header, found.record.tree());
    assert_eq!(header.clock(), Some(TimeControl { initial_ms: 90_000, increment_ms: 2500 }));
    assert_eq!((header.hints(), header.computer(Player(0))), (Some(true), None));
    assert_eq!(header.computer(Player(1)).unwrap().level, Level(5));
    assert_eq!(time_at(&found.record, 3).used_ms, Some(61_000));
    assert!(tree.descend(NodeId::ROOT).all(|node| tree.notes(node).comment.is_empty()));
}

#[test]
fn the_move_lines_are_unchanged_and_every_variant_keeps_them_in_sgf() {
    for &variant in Variant::ALL {
        let text = timed(variant, false);
        let untimed = of_table(&table(variant, false).0).unwrap().text;
        assert_eq!(move_lines(&text), move_lines(&untimed));
        assert_eq!(write_blk(&record(export(&record(&text), Target::Draft).unwrap().text)), text);
    }
}

#[test]
fn another_programs_clock_is_read_if_a_table_could_have_it() {
    let game = |clock| record(format!("(;GM[Blokus Duo]{clock};BL[287.25]B[e10]WL[9];W[j5]WL[x])"));
    let fischer = game("TM[300]OT[3 Fischer]");
    assert!(write_blk(&fischer).contains("Clock: 5+3\n001 01 0505a0\n* [%left 287.25]\n"));
    let back = export(&fischer, Target::Blksgf).unwrap().text;
    assert!(back.contains("BL[287.25]WL[9]") && back.contains("WL[x]"), "{back}");
    let byo_yomi = game("TM[300]OT[5x30 byo-yomi]");
    assert_eq!(byo_yomi.header.clock(), None);
    assert!(export(&byo_yomi, Target::Blksgf).unwrap().text.contains("OT[5x30 byo-yomi]TM[300]"));
    // The first release carried `TM` under another key.
    let carried = record("Variant: duo\nSGF TM: 300\n");
    assert_eq!(record(export(&carried, Target::Blksgf).unwrap().text), carried);
    let changed =
        fs::read_to_string(golden::path("timed.blksgf")).unwrap().replace("TM[90]", "TM[60]");
    assert_eq!(record(changed).header.clock().unwrap().initial_ms, 60_000);
}

#[test]
fn a_comment_that_looks_like_a_time_stays_a_comment() {
    for comment in ["[%time 3]", "[%time 3] [%left 4]\n[%time 5]", "[%time 3] quick", "[%time -1]"]
    {
        let mut editor = editor_of("duo-01", 1);
        editor.set_comment(comment);
        let back = record(write_blk(editor.record()));
        assert_eq!(&*back.tree().notes(back.tree().main_end()).comment, comment);
        assert_eq!(time_at(&back, 1), MoveTime::default());
    }
}

#[test]
fn a_finished_record_is_the_hosts_bytes_and_no_second_file_is_made() {
    let (so_far, last) = (timed(Variant::Duo, false), timed(Variant::Duo, true));
    let is_new =
        |line: &&str| ["* [%", "Clock", "Hints", "Computer"].iter().any(|it| line.starts_with(it));
    let of_first_release =
        |text: &str| String::from_iter(text.split_inclusive('\n').filter(|line| !is_new(line)));
    assert_eq!(merge(so_far.as_bytes(), &last), Merge::New);
    assert_eq!(merge(so_far.as_bytes(), &of_first_release(&last)), Merge::New);
    assert_eq!(merge(of_first_release(&so_far).as_bytes(), &last), Merge::New);
    assert_eq!(merge(of_first_release(&last).as_bytes(), &last), Merge::Old);
    assert_eq!(merge(last.as_bytes(), &of_first_release(&last)), Merge::Old);
    // Until then a file loses no time, and nor does one that a person writes over.
    let untimed = of_table(&table(Variant::Duo, false).0).unwrap().text;
    assert_eq!(merge(so_far.as_bytes(), &untimed), Merge::Old);
    assert!(loses_anything(last.as_bytes(), of_first_release(&last).as_bytes()));
    assert!(!loses_anything(of_first_release(&last).as_bytes(), last.as_bytes()));
}

#[test]
fn check_and_show_tell_of_them() {
    let machine = machine_with(&[("a.blk", &timed(Variant::Duo, true))]);
    let report: Value =
        serde_json::from_str(&machine.run(&["check", "--json", "a.blk"]).stdout).unwrap();
    assert_eq!(report["clock"], json!({"initial": 90.0, "increment": 2.5}));
    assert_eq!((&report["hints"], &report["levels"]), (&json!(true), &json!([null, 5])));
    assert_eq!(report["times"], json!([12.3, 0.0, 61.0, 0.1]));
    assert_eq!(report["times_left"], json!([80.2, 92.5, 21.7, 94.9]));
    let shown = |ply| machine.run(&["show", "a.blk", "--ply", ply]).stdout;
    assert!(shown("0").contains("Clock: 1.5 min + 2.5 s\nHints allowed\nFox: computer, level 5"));
    assert!(shown("1").contains("Took 12.3 s, with 1:21 left"), "{}", shown("1"));
}

#[test]
fn check_ranks_people_as_the_result_does() {
    let mut game = Blokus::new(Rules { variant: Variant::Duo, ..Rules::default() });
    while !game.is_over() {
        play(&mut game, &[500]);
    }
    let winner = game.position().standings().iter().position(|it| it.rank == 1).unwrap();
    let mut table = state(&game);
    let (player, name) = (Player(winner as u8), Name::clean("Computer"));
    table.players[winner].substitute = Some((Occupant::Computer(Level(2)), name.clone()));
    table.stand_ins.push(StandIn { player, from_ply: 3, name });
    let text = of_table(&table).unwrap().text;
    assert!(record(&text).header.computer(player).is_some_and(|it| it.stands_in));
    let output = machine_with(&[("a.blk", &text)]).run(&["check", "--json", "a.blk"]);
    let report: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!([&report["ranks"][winner], &report["board_ranks"][winner]], [2, 1]);
}

#[test]
fn a_turn_for_no_colour_is_warned_of() {
    let found = reading("(;GM[Blokus Duo];B[e10]\n;PL[3])");
    assert_eq!(
        Vec::from_iter(found.warnings.iter().map(|it| (it.line, it.cause.key()))),
        [(2, "record-sgf-turn")]
    );
}

#[test]
fn a_correction_keeps_the_times() {
    let mut editor = Editor::new(record(timed(Variant::Duo, true)));
    let before = Vec::from_iter((1..=4).map(|ply| time_at(editor.record(), ply)));
    editor.go(Go::Ply(3));
    let other = nth_code(&editor.correction_position().unwrap(), 0).unwrap();
    editor.correct(Entry::Place(other)).unwrap();
    assert_eq!(Vec::from_iter((1..=4).map(|ply| time_at(editor.record(), ply))), before);
}
