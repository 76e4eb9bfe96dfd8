//! A newer release's files are refused as such, and left untouched.

use std::fs;

use yosumi::unstable::{
    documents::{Consent, Document, Draft, NotSaved},
    record::read,
};

use crate::{
    commands::machine_with,
    documents::data_of,
    library::{put, scan},
    samples::{opening, record},
    support::Machine,
};

/// Whatever comes before the version may have changed too.
const RECORDS: [(&str, &str); 3] = [
    ("a.blk", "Blk-Version: 3\n001 01 0101a0\n"),
    ("b.blk", "Seat 05: purple Emi\nnew syntax\nBlk-Version: 3\n"),
    ("c.blksgf", "(;GM[Blokus Five]YH[Seat 05: purple Emi\nBlk-Version: 3];5[a1])"),
];

#[test]
fn a_record_is_neither_read_nor_salvaged() {
    for (name, text) in RECORDS {
        let error = read(text.as_bytes()).unwrap_err();
        assert_eq!(error.fault.cause.key(), "record-newer-version", "{name}");
        assert!(error.salvage.is_none());
    }
    record("* Blk-Version: 3\n001 01 0101a0\n");
    record("(;GM[Blokus]C[A comment:\nBlk-Version: 3\n])");
}

#[test]
fn nothing_writes_over_a_record() {
    let machine = machine_with(&RECORDS);
    fs::write(machine.data().join("old.blk"), opening("duo-01", 2)).unwrap();
    let mut document = Document::of_record(&data_of(&machine), record(opening("duo-01", 2)));
    for (name, text) in RECORDS {
        let path = machine.data().join(name);
        for consent in [Consent::NotAsked, Consent::Given] {
            let outcome = document.save_as(&path, consent);
            assert!(
                matches!(outcome, Err(NotSaved::Failed(it)) if it.key() == "record-newer-kept")
            );
        }
        let calls: [&[&str]; 4] = [
            &["convert", "old.blk", name],
            &["convert", name, name],
            &["analyse", "old.blk", "--out", name],
            &["edit", name],
        ];
        for call in calls {
            let output = machine.run(call);
            let advises = output.stderr.to_lowercase().contains("upgrade");
            assert!(output.status == Some(1) && advises, "{call:?}: {output:?}");
        }
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_draft_is_named_and_kept() {
    let machine = Machine::new();
    let (path, newer) = (machine.data().join("drafts/1.json"), r#"{"version":2,"tree":[]}"#);
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, newer).unwrap();
    let (drafts, warnings) = Draft::abandoned(&data_of(&machine));
    assert!(drafts.is_empty() && warnings[0].key() == "editor-draft-newer");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn the_library_does_without_its_index_and_tells_newer_from_damaged() {
    let newer = r#"{"version":3,"games":[]}"#;
    let machine = machine_with(&[("library.json", newer)]);
    put(&machine, "1.blk", &opening("duo-01", 2));
    put(&machine, "2.blk", RECORDS[0].1);
    let library = scan(&machine);
    let results = library.listings().iter().map(|it| it.summary.result().key());
    assert!(results.eq(["library-unfinished", "library-newer"]));
    assert_eq!(library.warning.unwrap().key(), "library-index-newer");
    assert_eq!(fs::read_to_string(machine.data().join("library.json")).unwrap(), newer);
}
