//! No write of a record destroys a move, a comment or a game that the new content lacks.

use std::{fs, path::Path};

use yosumi::unstable::{
    documents::{Consent, Document, NotSaved},
    record::{RecordFile, is_finished},
    store::{DataDir, Kept, keep_adjourned, keep_record, set_version_aside, write_record},
};

const HEAD: &str = "Start: 2026-12-25 19:07:12 +09:00\nEnd:\nTournament:\nPlace:\nPlayers: 2\n\
    Seat 01: blue Aki\nSeat 02: yellow Bo\nVariant: duo\nGame: 00000000000000a1\n";
const ONE: &str = "001 01 0505a0\n";
const TWO: &str = "002 02 1010a0\n";
const THREE: &str = "003 01 0606b0\n";
const OTHER_THREE: &str = "003 01 0403b0\n";

pub fn data() -> (tempfile::TempDir, DataDir) {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    (folder, data)
}

fn game(lines: &[&str]) -> String {
    HEAD.to_owned() + &lines.concat()
}

fn file(text: &str) -> RecordFile {
    RecordFile {
        name: "game.blk".into(),
        text: text.into(),
        finished: is_finished(text.as_bytes()),
    }
}

/// A records folder with this in the game's file.
fn holding(text: &str) -> (tempfile::TempDir, DataDir) {
    let (folder, data) = data();
    fs::create_dir(data.records()).unwrap();
    fs::write(data.records().join("game.blk"), text).unwrap();
    (folder, data)
}

/// `game.blk`, `game.2.blk`, and any others.
fn texts(data: &DataDir) -> Vec<String> {
    let mut paths =
        Vec::from_iter(fs::read_dir(data.records()).unwrap().map(|it| it.unwrap().path()));
    paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn note(kept: Kept) -> Option<&'static str> {
    kept.note.map(|note| note.key())
}

fn protect(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn an_earlier_stage_shortens_nothing() {
    let (_folder, data) = holding(&game(&[ONE, TWO, THREE]));
    for keep in [keep_record, keep_adjourned] {
        assert!(!keep(&data, &file(&game(&[ONE]))).unwrap().is_written);
    }
    assert_eq!(texts(&data), [game(&[ONE, TWO, THREE])]);
}

#[test]
fn comments_variations_and_header_edits_stay_as_the_game_goes_on_and_ends() {
    let edited = |text: String| {
        text.replace("Place:", "Place: Room 2").replace("00a1\n", "00a1\nWeather: rain\n")
    };
    let variation = "\nVariation: 001\n001 01 0505b0\n* Bolder.\n";
    let (_folder, data) = holding(&edited(game(&["* 初戦\n", ONE, "* Modest.\n", variation])));
    assert_eq!(note(keep_record(&data, &file(&game(&[ONE, TWO]))).unwrap()), None);
    assert_eq!(texts(&data), [edited(game(&["* 初戦\n", ONE, "* Modest.\n", TWO, variation]))]);

    let last = game(&["Out 01: resigned 003\n", ONE, TWO]).replace("End:", "End: 2026-12-25");
    for is_written in [true, false] {
        assert_eq!(keep_record(&data, &file(&last)).unwrap().is_written, is_written);
    }
    let [kept] = texts(&data).try_into().unwrap();
    assert!(
        is_finished(kept.as_bytes()) && kept.contains("* Modest.") && kept.ends_with(variation)
    );
}

#[test]
fn a_comment_follows_its_move_into_the_line_that_was_taken_back() {
    let (_folder, data) = holding(&game(&[ONE, TWO, THREE, "* Oops.\n"]));
    let taken_back = game(&[ONE, TWO, "\nVariation: 003\n", THREE]);
    keep_record(&data, &file(&taken_back)).unwrap();
    assert_eq!(texts(&data), [taken_back + "* Oops.\n"]);
}

#[test]
fn a_file_as_another_editor_saves_it_merges_like_a_clean_one() {
    let saved = format!("\u{feff}{}", game(&[ONE, "* Modest."]).replace('\n', "\r\n"));
    let (_folder, data) = holding(&saved);
    keep_record(&data, &file(&game(&[ONE, TWO]))).unwrap();
    assert_eq!(texts(&data), [game(&[ONE, "* Modest.\n", TWO])]);
}

#[test]
fn a_hexaflip_record_keeps_its_comments_and_its_variations() {
    let whole = fs::read_to_string("tests/golden/hexaflip/whole.hexaflip").unwrap();
    let whole: String = whole.split_inclusive('\n').filter(|it| !it.starts_with('*')).collect();
    let first = whole.lines().find(|line| line.starts_with("001 ")).unwrap();
    let seats = whole.lines().filter(|it| it.starts_with("Seat") || it.starts_with("Start"));
    let head = seats.map(|line| format!("{line}\n")).collect::<String>() + "Variant: hexaflip\n";
    let (_folder, data) = holding(&format!("{head}{first}\n* Safe.\n"));
    keep_record(&data, &file(&whole)).unwrap();
    assert_eq!(texts(&data), [whole.replace(first, &format!("{first}\n* Safe."))]);

    let with_variation = format!("{head}{first}\n\nVariation: 001\n{first}\n");
    let (_folder, data) = holding(&with_variation);
    assert_eq!(note(keep_record(&data, &file(&whole)).unwrap()), Some("record-old-kept-beside"));
    assert_eq!(texts(&data), [whole, with_variation]);
}

#[test]
fn what_cannot_be_merged_is_kept_beside_the_game_that_goes_on() {
    let live = game(&[ONE, TWO, THREE]);
    for old in [game(&[ONE, TWO, OTHER_THREE]), game(&[ONE, "002 02 damaged\n* Mine.\n"])] {
        let (_folder, data) = holding(&old);
        assert_eq!(note(keep_record(&data, &file(&live)).unwrap()), Some("record-old-kept-beside"));
        assert_eq!(texts(&data), [live.clone(), old]);
    }
}

#[test]
fn a_host_that_stops_displaces_no_other_version_and_repeats_none() {
    let (live, stale) = (game(&[ONE, TWO, THREE]), game(&[ONE, TWO, OTHER_THREE]));
    let (_folder, data) = holding(&live);
    let notes = [(); 2].map(|()| note(keep_adjourned(&data, &file(&stale)).unwrap()));
    assert_eq!(notes, [Some("record-written-beside"), None]);
    assert_eq!(texts(&data), [&*live, &stale]);

    let (_folder, data) = holding(&format!("{stale}* Mine.\n"));
    set_version_aside(&data, &file(&stale), "game.r9.blk").unwrap();
    keep_record(&data, &file(&game(&[ONE, TWO]))).unwrap();
    keep_adjourned(&data, &file(&stale)).unwrap();
    assert_eq!(texts(&data), [game(&[ONE, TWO]), stale + "* Mine.\n"]);
}

#[test]
fn a_game_goes_on_beside_its_read_only_record() {
    let (_folder, data) = holding(&game(&[ONE]));
    protect(&data.records().join("game.blk"));
    let stages = [game(&[ONE, TWO]), game(&[ONE, TWO, THREE])];
    let notes = stages.each_ref().map(|text| note(keep_record(&data, &file(text)).unwrap()));
    assert_eq!(notes, [Some("record-written-beside"), None]);
    assert_eq!(texts(&data), [&*game(&[ONE]), &stages[1]]);
}

#[test]
fn a_named_file_is_replaced_only_by_all_that_it_holds() {
    // The rules of Pentobi's files.
    let game =
        |lines: &[&str]| game(lines).replace("duo\n", "duo\nCorners: fixed\nScoring: advanced\n");
    let new = game(&[ONE, TWO]);
    let lost = [
        game(&[ONE, TWO, THREE]),
        game(&[ONE, "* Mine.\n"]),
        game(&[ONE, "\nVariation: 001\n001 01 0505b0\n"]),
        game(&[ONE]).replace("00a1", "00b2"),
        "Variant: duo\nSeat 01: blue Cy\n001 01 0505a0\n".into(),
        "(;GM[Blokus Duo];B[e10]TE[1])".into(),
        "(;GM[Blokus Duo];B[e10]);W[j5]C[Mine.])".into(),
        "A shopping list".into(),
    ];
    let kept = [game(&[ONE]), new.clone(), "(;GM[Blokus Duo];B[e10])".into(), String::new()];
    for old in lost.iter().chain(&kept) {
        let (_folder, data) = holding(old);
        let note = write_record(&data.records().join("game.blk"), &new).unwrap();
        let beside = lost.contains(old).then_some(old);
        assert_eq!(note.is_some(), beside.is_some(), "{old}");
        assert_eq!(Vec::from_iter(&texts(&data)), Vec::from_iter([&new].into_iter().chain(beside)));
    }
}

#[test]
fn the_editor_keeps_the_moves_that_were_played_while_it_was_open() {
    let (_folder, data) = holding(&game(&[ONE]));
    let path = data.records().join("game.blk");
    let mut document = Document::open(&data, &path).unwrap().0;
    document.editor.set_comment("Mine.");
    keep_record(&data, &file(&game(&[ONE, TWO]))).unwrap();
    assert_eq!(document.save(Consent::Given).unwrap().key(), "record-saved-with-note");
    assert!(texts(&data)[0].contains("* Mine.") && texts(&data)[1] == game(&[ONE, TWO]));

    protect(&path);
    let outcome = document.save(Consent::Given);
    assert!(matches!(outcome, Err(NotSaved::Failed(why)) if why.key() == "record-read-only"));
}
