//! `club backup` and `club restore`, and the plain file after a host has ended.

use std::{fs, path::Path};

use yosumi::unstable::{app::club::*, store::keep_result};
use yosumi_protocol::{Account, GameKind};

use crate::{
    fixtures::*,
    store::Site,
    support::{Machine, Process},
};

const ONE_GAME: [&str; 2] = ["1 Aki 100/1/1", "2 Bo 0/0/1"];

/// An open club whose only game is still in SQLite's log.
fn running_club() -> (Machine, Process, [Account; 2]) {
    let machine = Machine::new();
    let context = &context(&machine);
    let accounts = enrol(&mut database(context), ["Aki", "Bo"]);
    let mut host = machine.start(&["club"]);
    let address = host.expect("listening on ");
    keep_result(&context.data, &result(1, GameKind::BLOKUS, &accounts)).unwrap();
    assert!(Machine::new().run(&["scores", "--club", &address]).stdout.contains("Aki"));
    assert!(listed_in(&machine.data().join("club.sqlite3")).is_empty());
    (machine, host, accounts)
}

/// In that file alone, without any log beside it.
fn listed_in(file: &Path) -> Vec<String> {
    let elsewhere = Machine::new();
    let copy = elsewhere.data().join("copy");
    fs::copy(file, &copy).unwrap();
    list(&mut Site(format!("sqlite:{}", copy.display())).open(), GameKind::BLOKUS)
}

fn club(machine: &Machine, task: &str, file: &Path) -> (Option<i32>, String) {
    let run = machine.run(&["club", task, file.to_str().unwrap()]);
    (run.status, run.stderr)
}

#[cfg(unix)]
#[test]
fn the_plain_file_has_every_result_once_a_host_has_ended_in_order() {
    for (signal, has_company) in [("HUP", false), ("TERM", false), ("INT", false), ("HUP", true)] {
        let (machine, host, _) = running_club();
        let mut company = has_company.then(|| database(&context(&machine)));
        company.iter_mut().for_each(|it| drop(it.info().unwrap()));
        let kill = format!("kill -{signal} {}", host.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        host.wait();
        let log = fs::metadata(machine.data().join("club.sqlite3-wal")).ok().map(|it| it.len());
        assert_eq!(log, has_company.then_some(0), "{signal}");
        assert_eq!(listed_in(&machine.data().join("club.sqlite3")), ONE_GAME, "{signal}");
    }
}

#[test]
fn a_backup_is_whole_while_a_host_runs_and_after_it_is_killed() {
    let ((machine, mut host, accounts), stick) = (running_club(), Machine::new());
    let file = &stick.data().join("club backup.db");
    assert_eq!(club(&machine, "backup", file), (Some(0), String::new()));
    assert_eq!(listed_in(file), ONE_GAME);

    keep_result(&context(&machine).data, &result(2, GameKind::BLOKUS, &accounts)).unwrap();
    host.kill();
    assert_eq!(club(&machine, "backup", file), (Some(0), String::new()));
    assert_eq!(listed_in(file), ["1 Aki 200/2/2", "2 Bo 0/0/2"]);
    assert_eq!(fs::read_dir(stick.data()).unwrap().count(), 1);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(file).unwrap()) & 0o77, 0);
}

#[test]
fn a_copy_taken_after_a_crash_is_restored_with_its_log_under_another_running_club() {
    let ((crashed, mut host, _), laptop) = (running_club(), Machine::new());
    host.kill();
    let files = ["club.sqlite3", "club.sqlite3-wal"].map(|it| crashed.data().join(it));
    let before = files.each_ref().map(|it| fs::read(it).unwrap());
    let mut host = laptop.start(&["club"]);
    let address = host.expect("listening on ");
    assert_eq!(club(&laptop, "restore", &files[0]), (Some(0), String::new()));
    assert!(files.each_ref().map(|it| fs::read(it).unwrap()) == before);

    let visitor = Club::at(&context(&Machine::new()), address.parse().unwrap());
    assert_eq!(visitor.scores(GameKind::BLOKUS, <_>::default()).unwrap().listed, 2);
    assert_eq!(visitor.info().unwrap(), database(&context(&crashed)).info().unwrap());
}

#[test]
fn a_backup_keeps_whatever_it_would_replace() {
    let ((machine, _host, _), stranger, stick) = (running_club(), Machine::new(), Machine::new());
    let at = |name: &str| stick.data().join(name);
    fs::write(at("club.db"), "my notes").unwrap();
    assert!(club(&machine, "backup", &at("club.db")).1.contains("club.old-1.db"));
    assert_eq!(fs::read_to_string(at("club.old-1.db")).unwrap(), "my notes");

    assert!(club(&stranger, "backup", &at("club.db")).1.contains("no club"));
    enrol(&mut database(&context(&stranger)), ["Cy"]);
    assert!(club(&stranger, "backup", &at("club.db")).1.contains("club.old-2.db"));
    assert_eq!(listed_in(&at("club.old-2.db")), ONE_GAME);

    let mut permissions = fs::metadata(at("club.db")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(at("club.db"), permissions).unwrap();
    for (file, cause) in [
        (at("club.db"), "read-only"),
        (at(""), "not a file"),
        (at("none/club.db"), "folder exists"),
        (machine.data().join("club.sqlite3"), "own database"),
    ] {
        let (status, why) = club(&machine, "backup", &file);
        assert!(status == Some(1) && why.contains(cause), "{why}");
    }
}

#[test]
fn a_bad_backup_changes_nothing() {
    let ((machine, _host, _), stick) = (running_club(), Machine::new());
    let file = &stick.data().join("club.db");
    club(&machine, "backup", file);
    let good = fs::read(file).unwrap();
    tamper(&format!("sqlite:{}", file.display()), "UPDATE club SET version = 3");
    let newer = fs::read(file).unwrap();
    for (bytes, cause) in [
        (&good[..good.len() / 2], "damaged"),
        (&[b'x'; 999], "damaged"),
        (&[], "holds no club"),
        (&newer, "newer"),
    ] {
        fs::write(file, bytes).unwrap();
        let (status, why) = club(&machine, "restore", file);
        assert!(status == Some(1) && why.contains(cause) && why.contains("club.db"), "{why}");
    }
    assert_eq!(club(&machine, "restore", &stick.data().join("typo")).0, Some(1));
    assert_eq!(list(&mut database(&context(&machine)), GameKind::BLOKUS), ONE_GAME);
}

#[test]
fn a_damaged_database_is_set_aside_for_the_backup() {
    let ((machine, mut host, _), stick) = (running_club(), Machine::new());
    let (file, own) = (&stick.data().join("club.db"), machine.data().join("club.sqlite3"));
    club(&machine, "backup", file);
    host.kill();
    let good = fs::read(file).unwrap();
    for (number, damaged) in (1..).zip([&[b'x'; 999], &good[..good.len() / 2]]) {
        fs::write(&own, damaged).unwrap();
        let (status, news) = club(&machine, "restore", file);
        let kept = format!("club.damaged-{number}.sqlite3");
        assert!(status == Some(0) && news.contains(&kept), "{news}");
        assert!(fs::read(machine.data().join(kept)).unwrap() == damaged);
        assert_eq!(listed_in(&own), ONE_GAME);
    }
}
