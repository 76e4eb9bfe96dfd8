//! `.blksgf`, GPCC lists and pictures.

use std::fs;

use yosumi::unstable::{
    editor::{Editor, Field},
    record::{Format, NodeId, Target, export, write_blk},
};
use yosumi_protocol::Player;

use crate::{
    samples::{editor_of, main_line, oracle_paths, reading, record},
    support::move_lines,
};

/// The move nodes of a file that has one to a line.
pub fn sgf_moves(text: &str) -> Vec<&str> {
    let is_move = |line: &&str| line.starts_with(';') && line.get(2..3) == Some("[");
    text.lines().filter(is_move).map(|line| &line[..=line.find(']').unwrap()]).collect()
}

#[test]
fn every_oracle_game_converts_to_its_twin() {
    for path in oracle_paths() {
        let blk = fs::read_to_string(&path).unwrap();
        let sgf = fs::read_to_string(path.with_extension("blksgf")).unwrap();
        assert_eq!(move_lines(&write_blk(&record(&sgf))), move_lines(&blk), "{path:?}");
        let exported = export(&record(&blk), Target::Blksgf).unwrap();
        assert_eq!(sgf_moves(&exported.text), sgf_moves(&sgf), "{path:?}");
        // Only in these games does a bonus change the ranks.
        let is_reranked =
            ["classic-40.blk", "three-12.blk", "two-09.blk"].map(|it| path.ends_with(it));
        assert_eq!(exported.warnings.len(), usize::from(is_reranked.contains(&true)), "{path:?}");
        assert!(!exported.text.contains("YP["));
        let rewritten = write_blk(&record(&exported.text));
        assert!(rewritten.lines().filter(|it| !it.starts_with("Result: ")).eq(blk.lines()));
    }
}

#[test]
fn older_spellings() {
    let modern = record("(;GM[Blokus Duo];B[e9,e10];W[j5])");
    for older in [
        "(;GM[Blokus Duo];B[e10][e9];W[j5])",
        "(;GaMe[blokus duo]FF[4]\r\n;BLUE[E9, E10] ;GREEN [j5])",
        "(;GM[Blokus Duo]1[e9,e10](;2[j5]))\n",
    ] {
        assert_eq!(record(older), modern, "{older}");
    }
    let name = |bytes: &[u8]| record(bytes).players()[0].name.to_string();
    assert_eq!(name(b"(;GM[Blokus]P1[M\xfcller])"), "Müller");
    assert_eq!(name(b"(;GM[Blokus]CA[Shift_JIS]P1[\x95\x5c])"), "表");
}

#[test]
fn game_information_and_marks_are_kept_or_named() {
    let sgf = "(;GM[Blokus Two-Player]PB[Aki]PW[Bo]DT[2020-01-04]EV[Cup]RO[3]TM[300]C[a\\]b\\\nc]\n\
        ;1[a20]TE[1];C[later])";
    let found = record(sgf);
    let blk = export(&found, Target::Blk).unwrap();
    for line in [
        "Start: 2020-01-04",
        "Tournament: Cup",
        "Seat 03: red Aki",
        "Round: 3",
        "* a]bc",
        "* later",
    ] {
        assert!(blk.text.lines().any(|it| it == line), "{line}\n{}", blk.text);
    }
    assert!(blk.warnings[0].to_string().contains("left out: TE."));
    assert!(export(&record(&blk.text), Target::Blksgf).unwrap().text.contains("TM[300]"));
    assert_eq!(record(export(&found, Target::Blksgf).unwrap().text), found);
}

#[test]
fn values_are_read_as_ff4_defines_them() {
    for end in ["\n", "\r", "\r\n", "\n\r"] {
        let sgf = "(;C[won\\\nderful\n\\:\\) \\\\]EV[Winter\nOpen] GM [Blokus Duo];TE[1]B[e10])";
        let found = record(sgf.replace('\n', end));
        assert_eq!(&*found.tree().notes(NodeId::ROOT).comment, "wonderful\n:) \\", "{end:?}");
        assert_eq!(found.header.tournament.as_str(), "Winter Open");
    }
}

#[test]
fn unknown_properties_are_written_back_as_they_were() {
    let unknown = r"FG[1:a\:b]LONG[\]]SQ[a1:c3][e5]";
    let found = record(format!("(;GM[Blokus Duo]{unknown};B[e10]{unknown})"));
    assert_eq!(export(&found, Target::Blksgf).unwrap().text.matches(unknown).count(), 2);
}

#[test]
fn game_information_may_follow_the_root() {
    let found = record("(;GM[Blokus Duo];PB[Aki]C[a](;B[e10])(;DT[2020]))");
    assert_eq!(found.players()[0].name.as_str(), "Aki");
    assert_eq!(&*found.tree().notes(NodeId::ROOT).comment, "a\nDT[2020]");
}

#[test]
fn what_another_program_changes_wins() {
    let written = export(editor_of("duo-01", 2).record(), Target::Blksgf).unwrap().text;
    let changed = record(written.replace("PB[Aki]", "PB[Emi]").replace("DT[2026", "DT[2027"));
    let editor = Editor::new(changed);
    assert_eq!(editor.field(Field::Name(Player(0))), "Emi");
    assert_eq!(editor.field(Field::Start), "2027-12-25");
}

#[test]
fn free_corners_are_turned_to_fit_or_refused() {
    let game = |corners: [&str; 4]| {
        record((1..).zip(corners).map(|(n, at)| format!("{n} {n} {at}a0\n")).collect::<String>())
    };
    for corners in [
        ["2020", "0120", "0101", "2001"],
        ["0101", "0120", "2020", "2001"],
        ["2001", "2020", "0120", "0101"],
    ] {
        let exported = export(&game(corners), Target::Blksgf).unwrap();
        assert_eq!(sgf_moves(&exported.text), [";1[a20]", ";2[t20]", ";3[t1]", ";4[a1]"]);
        assert_eq!(exported.warnings[0].key(), "record-sgf-turned");
        assert_eq!(record(exported.text), game(corners));
    }
    let crossed = export(&game(["0101", "2020", "2001", "0120"]), Target::Blksgf);
    assert_eq!(crossed.unwrap_err().key(), "record-sgf-corners");
}

#[test]
fn a_variation_in_another_corner_is_left_out_with_a_warning() {
    let game = "1 1 0101a0\n2 2 2001a0\n3 3 2020a0\nVariation: 2\n2 2 2001b0\n";
    let studied = record(format!("{game}Variation: 2\n2 2 2020a0\n3 3 2001a0\n"));
    let exported = export(&studied, Target::Blksgf).unwrap();
    assert!(exported.warnings[0].to_string().contains("cut short (2 moves)"));
    assert_eq!(record(exported.text), record(game));
}

#[test]
fn gpcc_lists() {
    for path in oracle_paths().iter().filter(|path| path.to_string_lossy().contains("duo-")) {
        let lines = move_lines(&fs::read_to_string(path).unwrap());
        let code = |line: &String| match (line[7..9].parse::<u8>(), line[9..11].parse::<u8>()) {
            (Ok(x), Ok(y)) => format!("{x:x}{y:x}{}", &line[11..]),
            _ => "0000".to_owned(),
        };
        let list = lines.iter().map(code).collect::<Vec<_>>().join("\n");
        let numbered =
            (1..).zip(list.lines()).map(|(ply, code)| format!("{ply}. {code} ")).collect();
        for text in
            [numbered, list.replace("0000", "----").to_uppercase(), list.replace("0000", ""), list]
        {
            let found = reading(format!("Game 1\n{text}"));
            assert_eq!((found.format, main_line(&found.record)), (Format::Gpcc, lines.clone()));
        }
    }
    assert_eq!(main_line(&record("aau0, 55u0")), ["001 01 1010u0", "002 02 0505u0"]);
}

#[test]
fn a_picture_has_each_square_and_keeps_names_as_text() {
    let mut editor = editor_of("duo-01", 2);
    editor.set_field(Field::Name(Player(0)), "<script>&").unwrap();
    let picture =
        |node| export(editor.record(), Target::Svg { node, numbered: true }).unwrap().text;
    let squares = |node| picture(node).matches("translate(").count();
    assert_eq!(squares(editor.cursor()) - squares(NodeId::ROOT), 9);
    assert!(
        picture(NodeId::ROOT).contains("&lt;script&gt;&amp;")
            && !picture(NodeId::ROOT).contains("<script")
    );
}
