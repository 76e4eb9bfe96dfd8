//! A club's files as each version wrote them, which every later release must open.

use std::{fs, path::Path};

use yosumi::unstable::{
    app::club::*,
    store::{SignIns, pending_results},
};
use yosumi_protocol::{GameKind, club::How};

use crate::{fixtures::*, support::Machine};

const RESULT: &str = "results/0000000000000002.result";
/// Not the settings: a command that ran with them would dial their home club.
const FILES: [&str; 3] = ["club.sqlite3", "sign-ins.key", RESULT];

fn golden() -> Machine {
    let machine = Machine::new();
    fs::create_dir(machine.data().join("results")).unwrap();
    for file in FILES {
        fs::copy(Path::new("tests/golden/club-v1").join(file), machine.data().join(file)).unwrap();
    }
    machine
}

#[test]
fn the_golden_settings_name_the_home_club() {
    let machine = Machine::new();
    fs::copy("tests/golden/club-v1/settings.toml", machine.data().join("settings.toml")).unwrap();
    let title = home_club(&context(&machine)).title();
    assert_eq!(title.to_string(), "Bo's club (192.168.1.20:24420)");
}

#[test]
fn the_golden_club_opens_whole() {
    let machine = golden();
    let (context, club) = (&context(&machine), Club::own(&context(&machine)));
    let database = &mut database(context);
    assert_eq!(list(database, GameKind::BLOKUS), ["1 Bo 100/1/1", "2 あき 0/0/1"]);
    assert_eq!(club.signed_in().unwrap().unwrap().name, name("あき"));
    let collection = club.collection().unwrap();
    assert_eq!((collection.earned, &collection.changes[13].how), (100, &How::WonFrom(name("Bo"))));
    club.sign_in(&name("あき"), "ひらけごま", false).unwrap();
    let accounts = ["あき", "Bo"].map(|it| database.find(it).unwrap().unwrap().account);
    audit(database, &accounts);
}

#[test]
fn newer_files_are_refused_and_left_untouched() {
    let machine = golden();
    let (context, path) = (&context(&machine), |file| machine.data().join(file));
    tamper(&format!("sqlite:{}", path("club.sqlite3").display()), "UPDATE club SET version = 3");
    fs::write(path("sign-ins.key"), "yosumi sign-ins 2\nunknown\n").unwrap();
    let header = b"YOSUMI-R\x02\0\0\0";
    fs::write(path(RESULT), [&header[..], &crc32fast::hash(header).to_le_bytes()].concat())
        .unwrap();
    let before = FILES.map(|file| fs::read(path(file)).unwrap());

    let errors = [
        Club::own(context).info().unwrap_err().message(),
        SignIns::update(&context.data, |it| it.clubs.clear()).unwrap_err(),
        pending_results(&context.data).1.remove(0),
    ];
    assert_eq!(errors.map(|it| it.key()), ["store-newer-version"; 3]);
    assert!(FILES.map(|file| fs::read(path(file)).unwrap()) == before);
}

#[test]
fn a_newer_database_keeps_its_journal_mode() {
    let machine = golden();
    let path = machine.data().join("club.sqlite3");
    for statement in ["PRAGMA journal_mode = DELETE", "UPDATE club SET version = 3"] {
        tamper(&format!("sqlite:{}", path.display()), statement);
    }
    let before = fs::read(&path).unwrap();
    let run = machine.run(&["scores"]);
    assert!(run.stderr.contains("newer"), "{run:?}");
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn a_newer_database_keeps_the_log_of_a_process_that_was_killed() {
    let (running, killed) = (golden(), Machine::new());
    let mut holds_the_log = database(&context(&running));
    holds_the_log.info().unwrap();
    let url = format!("sqlite:{}", running.data().join("club.sqlite3").display());
    tamper(&url, "UPDATE club SET version = 3");
    let files = ["club.sqlite3", "club.sqlite3-wal"];
    let before = files.map(|file| fs::read(running.data().join(file)).unwrap());
    files
        .iter()
        .zip(&before)
        .for_each(|(it, bytes)| fs::write(killed.data().join(it), bytes).unwrap());
    assert!(killed.run(&["scores"]).stderr.contains("newer"));
    assert!(files.map(|file| fs::read(killed.data().join(file)).unwrap()) == before);
}

#[test]
fn the_golden_club_of_version_2_opens_and_takes_the_correction_that_waits() {
    let machine = Machine::new();
    fs::create_dir(machine.data().join("results")).unwrap();
    for file in ["club.sqlite3", "results/000000000000004d-9.event-result"] {
        fs::copy(Path::new("tests/golden/club-v2").join(file), machine.data().join(file)).unwrap();
    }
    let database = &mut database(&context(&machine));
    assert_eq!(list(database, GameKind::BLOKUS), ["1 Bo 200/2/2", "2 あき 0/0/2"]);
    let names = members(&context(&machine)).unwrap().into_iter().map(|it| it.name);
    assert_eq!(Vec::from_iter(names), ["Bo", "あき"].map(name));
    assert_eq!(list(database, GameKind::BLOKUS), ["1 あき 100/1/2", "1 Bo 100/1/2"]);
    let accounts = ["あき", "Bo"].map(|it| database.find(it).unwrap().unwrap().account);
    audit(database, &accounts);
}
