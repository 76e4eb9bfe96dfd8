//! Nothing is lost: saves, drafts and other programs' changes.

use std::fs;

use serde_json::json;
use yosumi::unstable::{
    documents::{Consent, Document, Draft, NotSaved, load},
    editor::{Entry, Go},
    i18n::{Lang, Message},
    store::DataDir,
};
use yosumi_protocol::WallTime;

use crate::{
    golden,
    samples::{opening, oracle_text, play_at},
    support::Machine,
};

pub fn data_of(machine: &Machine) -> DataDir {
    DataDir::new(Some(machine.data().into())).unwrap()
}

fn open(machine: &Machine, name: &str, text: &str) -> Document {
    let path = machine.data().join(name);
    fs::write(&path, text).unwrap();
    Document::open(&data_of(machine), &path).unwrap().0
}

#[track_caller]
fn concern(outcome: Result<Message, NotSaved>) -> &'static str {
    let Err(NotSaved::Concerns(concerns)) = outcome else { panic!("{outcome:?}") };
    concerns[0].key()
}

#[test]
fn a_shorter_game_replaces_a_longer_one_whole() {
    let machine = Machine::new();
    let mut document = open(&machine, "a.BLK", &oracle_text("duo-01"));
    document.editor.go(Go::Ply(3));
    document.editor.delete().unwrap();
    assert!(document.has_unsaved_work());
    document.save(Consent::NotAsked).unwrap();
    assert_eq!(fs::read_to_string(machine.data().join("a.BLK")).unwrap(), opening("duo-01", 2));
    assert!(!document.has_unsaved_work() && document.editor.undo() && document.has_unsaved_work());
}

#[test]
fn nothing_is_overwritten_or_dropped_without_consent() {
    let machine = Machine::new();
    let (path, other) = (machine.data().join("a.blksgf"), machine.data().join("b.blk"));
    let mut document = open(&machine, "a.blksgf", "(;GM[Blokus Duo];B[e10]TE[1])");
    let theirs = "(;GM[Blokus Duo];B[e10]TE[2])";
    fs::write(&path, theirs).unwrap();
    assert_eq!(concern(document.save(Consent::NotAsked)), "editor-changed-on-disk");
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    document.save(Consent::Given).unwrap();
    document.save(Consent::NotAsked).unwrap();

    assert_eq!(concern(document.save_as(&other, Consent::NotAsked)), "record-foreign-lost");
    fs::write(&other, "mine").unwrap();
    assert_eq!(concern(document.save_as(&other, Consent::NotAsked)), "editor-file-exists");
    assert_eq!(fs::read_to_string(&other).unwrap(), "mine");
}

#[test]
fn a_failed_save_keeps_the_work() {
    let machine = Machine::new();
    let mut document = open(&machine, "a.blk", &opening("duo-01", 2));
    play_at(&mut document.editor, 2, 0);
    for name in ["no/such/folder.blk", "a.txt"] {
        let outcome = document.save_as(&machine.data().join(name), Consent::Given);
        assert!(matches!(outcome, Err(NotSaved::Failed(_))) && document.has_unsaved_work());
    }
    document.save_as(&machine.data().join("a.svg"), Consent::NotAsked).unwrap();
    assert!(document.has_unsaved_work() && document.path().unwrap().ends_with("a.blk"));
}

#[test]
fn new_records_never_replace_each_other() {
    let machine = Machine::new();
    for _ in 0..2 {
        let mut document = Document::start(&data_of(&machine), Lang::English, WallTime::default());
        document.save(Consent::NotAsked).unwrap();
    }
    assert_eq!(machine.records().len(), 2);
}

#[test]
fn a_draft_comes_back_once_its_editor_is_gone() {
    let machine = Machine::new();
    let data = data_of(&machine);
    let mut document = open(&machine, "a.blk", &opening("duo-01", 4));
    play_at(&mut document.editor, 2, 0);
    document.keep_draft().unwrap();
    assert!(Draft::abandoned(&data).0.is_empty(), "it is in use");
    let before = document.editor.clone();
    drop(document);

    let mut recovered = Document::recover(&data, Draft::abandoned(&data).0.remove(0));
    assert_eq!(
        (recovered.editor.record(), recovered.editor.lines()),
        (before.record(), before.lines())
    );
    assert!(recovered.has_unsaved_work());
    recovered.save(Consent::NotAsked).unwrap();
    assert_eq!(load(&machine.data().join("a.blk")).unwrap().record, *before.record());
    assert_eq!(fs::read_dir(machine.data().join("drafts")).unwrap().count(), 0);
}

#[test]
fn a_draft_keeps_what_neither_format_would() {
    let machine = Machine::new();
    let mut document = open(&machine, "a.blk", "1 1 0101a0\n2 2 2020a0\n");
    document.editor.play(Entry::Skip).unwrap();
    document.keep_draft().unwrap();
    let expected = document.editor.record().clone();
    drop(document);
    assert_eq!(*Draft::abandoned(&data_of(&machine)).0[0].record(), expected);
}

#[test]
fn a_draft_is_written_and_read_as_ever() {
    let machine = Machine::new();
    let (data, study) = (data_of(&machine), fs::read_to_string(golden::path("study.blk")).unwrap());
    let mut document = open(&machine, "study.blk", &study);
    document.editor.set_comment("Unsaved.");
    document.keep_draft().unwrap();
    let (expected, own_path) = (document.editor.clone(), json!(document.path()).to_string());
    drop(document);
    let files = fs::read_dir(machine.data().join("drafts")).unwrap().map(|it| it.unwrap().path());
    let path = files.into_iter().find(|it| it.extension().unwrap() == "json").unwrap();
    let stored = fs::read_to_string(&path).unwrap();
    golden::check("draft.json", &stored.replace(&own_path, "\"/home/aki/study.blk\""));

    let sample = fs::read_to_string(golden::path("draft.json")).unwrap();
    fs::write(&path, sample.replace("\"/home/aki/study.blk\"", &own_path)).unwrap();
    let mut recovered = Document::recover(&data, Draft::abandoned(&data).0.remove(0));
    assert_eq!(recovered.editor.record(), expected.record());
    assert_eq!(recovered.editor.comment(), "Unsaved.");
    recovered.save(Consent::NotAsked).expect("its file is known to be unchanged");
}

#[test]
fn the_draft_of_a_huge_tree_has_the_last_edit_and_does_not_outlive_a_save() {
    let machine = Machine::new();
    let data = data_of(&machine);
    let turns = ";YP[1:skip];YP[2:skip]".repeat(5_001);
    let mut document = open(&machine, "a.blksgf", &format!("(;GM[Blokus Duo]{turns})"));
    for comment in ["first", "second", "last"] {
        document.editor.set_comment(comment);
        document.keep_draft().unwrap();
    }
    drop(document);
    let mut recovered = Document::recover(&data, Draft::abandoned(&data).0.remove(0));
    assert_eq!(recovered.editor.comment(), "last");
    recovered.editor.set_comment("saved");
    recovered.keep_draft().unwrap();
    recovered.save(Consent::NotAsked).unwrap();
    drop(recovered);
    assert_eq!(fs::read_dir(machine.data().join("drafts")).unwrap().count(), 0);
}
