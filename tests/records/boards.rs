//! Records of Trigon, Junior and teams.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};
use yosumi::unstable::{
    editor::{Editor, Field},
    game::blokus::{Rules, Variant},
    record::{Record, Target, export, write_blk},
};
use yosumi_protocol::Player;

use crate::{
    formats::sgf_moves,
    golden,
    samples::{play_at, reading, record},
    support::Machine,
};

/// Each game's text and figures. `YOSUMI_BOARD_ORACLE` names another folder of the same form.
pub fn oracle_games() -> Vec<(String, Value)> {
    let own = || [env!("CARGO_MANIFEST_DIR"), "tests/data/oracle/boards"].iter().collect();
    let folder = std::env::var_os("YOSUMI_BOARD_ORACLE").map_or_else(own, PathBuf::from);
    let text = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let game = |line| {
        let figures: Value = serde_json::from_str(line).unwrap();
        (text(&format!("{}.blksgf", figures["id"].as_str().unwrap())), figures)
    };
    let games: Vec<_> = text("expected.jsonl").lines().map(game).collect();
    assert!(games.len() >= 8);
    games
}

#[test]
fn games_have_pentobis_counts_and_scores() {
    for (text, expected) in oracle_games() {
        let (read, id) = (reading(&text), &expected["id"]);
        let (end, mut legal) = (read.record.final_position(), Vec::new());
        assert!(read.warnings.is_empty() && end.is_over(), "{id}");
        assert_eq!(end.rules().variant.word(), expected["variant"], "{id}");
        read.record.for_each_move(|_, line, before| {
            assert_eq!(
                before.placements(line.seat).len() as u32,
                before.count_placements(line.seat)
            );
            legal.push(before.count_placements(line.seat));
        });
        assert_eq!(json!(legal), expected["legal"], "{id}");
        let scores = end.rules().variant.seats().map(|seat| end.score(seat));
        let (left, totals): (Vec<_>, Vec<_>) = scores.map(|s| (s.squares_left, s.total())).unzip();
        assert_eq!(json!(left), expected["squares_left"], "{id}");
        assert_eq!(json!(totals), expected["advanced"], "{id}");
    }
}

#[test]
fn games_convert_both_ways_in_version_1() {
    for (text, expected) in oracle_games() {
        let blk = write_blk(&record(&text));
        assert!(record(&blk) == record(&text) && !blk.contains("Blk-Version"), "{blk}");
        let back = export(&record(&blk), Target::Blksgf).unwrap();
        assert_eq!(
            (sgf_moves(&back.text), back.warnings),
            (sgf_moves(&text), vec![]),
            "{}",
            expected["id"]
        );
    }
}

#[test]
fn the_commands_count_triangles_and_list_placements() {
    let machine = Machine::new();
    fs::write(machine.data().join("a.blk"), "Variant: trigon-three\n1 1 1804c00\n").unwrap();
    let checked: Value =
        serde_json::from_str(&machine.run(&["check", "--json", "a.blk"]).stdout).unwrap();
    assert_eq!(checked["squares_left"], json!([107, 110, 110]));
    let listed = machine.run(&["moves", "a.blk", "--ply", "0"]).stdout;
    assert!(listed.lines().any(|line| line == "1804c00"));
    let empty = record("Variant: trigon-three").final_position();
    assert!(listed.lines().all(|line| empty.check(line.parse().unwrap()).is_ok()));
    assert_eq!(listed.lines().count(), empty.placements(Default::default()).len());
}

fn opening(variant: Variant) -> Editor {
    let mut editor = Editor::new(Record::new(Rules { variant, ..Rules::default() }));
    editor.set_field(Field::Name(Player(1)), "Bo").unwrap();
    (0..8).for_each(|ply| play_at(&mut editor, ply, 700));
    editor
}

#[test]
fn each_variant_is_written_and_read_as_ever() {
    for variant in [Variant::Teams, Variant::Junior, Variant::TrigonThree] {
        let editor = opening(variant);
        for (extension, target) in [("blk", Target::Blk), ("blksgf", Target::Blksgf)] {
            let name = format!("{}.{extension}", variant.word());
            golden::check(&name, &export(editor.record(), target).unwrap().text);
            assert_eq!(record(fs::read(golden::path(&name)).unwrap()), *editor.record());
        }
    }
}

#[test]
fn a_picture_of_trigon_has_every_triangle() {
    let editor = opening(Variant::Trigon);
    let picture = Target::Svg { node: editor.cursor(), numbered: true };
    let text = export(editor.record(), picture).unwrap().text;
    let grid = text.lines().find(|line| line.contains("#eceef1")).unwrap();
    assert_eq!(grid.matches('z').count(), 486);
    assert_eq!(
        text.matches(r##"stroke="#fff""##).count() as u32,
        editor.position().occupied().count()
    );
    assert_eq!(text.matches("font-weight").count(), 8);
}
