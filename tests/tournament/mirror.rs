//! An event that moves to another machine from its mirror.

use std::{fs, path::Path, thread, time::Duration};

use tempfile::TempDir;
use yosumi::unstable::{
    game::blokus::Variant::Duo,
    store::{
        DataDir,
        events::{EventLog, Mirror, key_home, read_event},
        host_identity, journal,
    },
    tournament::Command,
};

use crate::{
    harness::{NOON, name, setup},
    support::{Machine, PATIENCE},
    venue::{Venue, list},
};

fn data(folder: &Path) -> DataDir {
    DataDir::new(Some(folder.into())).unwrap()
}

fn enter(data: &DataDir, player: &str) {
    let (mut log, event) = EventLog::open(data, 7).unwrap();
    log.append(&event.decide(Command::Add(vec![name(player)]), NOON).unwrap()).unwrap();
}

#[test]
fn a_mirror_is_private_and_neither_side_is_ever_overwritten_by_an_older_one() {
    let folders = [(); 3].map(|()| TempDir::new().unwrap());
    let (first, second) = (data(folders[0].path()), data(folders[1].path()));
    let stick = Mirror::folder(&first, &folders[2].path().join("stick")).unwrap();
    assert!(Mirror::folder(&first, first.root()).unwrap_err().to_string().contains("itself"));
    let [key, other] =
        [(&first, 1), (&second, 2)].map(|(it, n)| host_identity(it, [n; 32]).unwrap());
    drop(EventLog::create(&first, &setup(Duo, 1)).unwrap());
    enter(&first, "Aki");
    let update = |data: &DataDir| {
        Mirror::choose(data, 7, &stick).and_then(|()| Mirror::of(data, 7).unwrap().update())
    };
    update(&first).unwrap();
    #[cfg(unix)]
    for path in [stick.root(), &stick.of_event(7).root().join("host.key")] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).unwrap()) & 0o77, 0);
    }

    let fetch = |data: &DataDir| Mirror::fetch(data, &stick, |_| true).map(|it| it.len());
    assert_eq!([fetch(&first), fetch(&second), fetch(&second)], [Ok(0), Ok(1), Ok(0)]);
    let key_in = |data: &DataDir| host_identity(data, [3; 32]).unwrap().public();
    assert_eq!([key_in(&key_home(&second, 7)), key_in(&second)], [key.public(), other.public()]);
    enter(&second, "Bo");
    update(&second).unwrap();
    enter(&first, "Cy");
    assert!(update(&first).is_err() && fetch(&first).unwrap_err().to_string().contains("lacks"));
    let has = |data: &DataDir, player| read_event(data, 7).unwrap().entrant_named(player).is_some();
    assert!(has(&stick, "Bo") && has(&first, "Cy"));

    fs::remove_dir_all(stick.root()).unwrap();
    assert!(update(&second).is_err() && !stick.root().exists(), "the stick was pulled out");
}

#[test]
fn a_stick_that_is_not_plugged_in_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let stick = folder.path().join("stick");
    let refusal = Mirror::folder(&data(folder.path()), &stick.join("event")).err().unwrap();
    assert_eq!((refusal.key(), stick.exists()), ("mirror-no-place", false));
}

#[test]
fn an_event_moves_to_a_second_data_folder_in_mid_round() {
    let stick = TempDir::new().unwrap();
    let flags = format!("--ui none --variant duo --rounds 2 --mirror '{}'", stick.path().display());
    let mut old = Venue::open(&flags);
    old.host.expect_error("keep it private");
    let mut guests = vec![old.join("Aki", &[])];
    guests.extend(["Bo", "Cy", "Dee"].map(|name| old.computer(name)));
    (0..4).for_each(|_| drop(old.host.expect_text(" joined")));
    old.order("seat");
    let (_, table) = old.table_of("Aki");
    if table["players"][0] == "Aki" {
        old.order(&format!("exchange Aki {}", table["players"][1]));
    }
    old.order("start");
    // Aki's table waits for her first move, and the other plays to its end.
    guests[0].process.expect("turn: ");
    old.host.expect("# Round 1, table ");
    let id = u64::from_str_radix(old.status()["id"].as_str().unwrap(), 16).unwrap();
    let is_mirrored = || {
        let games = fs::read(data(stick.path()).of_event(id).root().join("journal/copy.journal"));
        let event = read_event(&data(stick.path()), id);
        games.is_ok_and(|it| !journal::format::read(&it).tables.is_empty())
            && event.is_ok_and(|it| it.rounds().iter().any(|it| it.unfinished().count() == 1))
    };
    // Nothing announces a copy.
    let mut waits =
        (0..PATIENCE.as_millis() / 20).map(|_| thread::sleep(Duration::from_millis(20)));
    assert!(waits.any(|()| is_mirrored()));
    old.host.kill();

    let laptop = Machine::new();
    host_identity(&data(laptop.data()), [1; 32]).unwrap();
    let mut new = Venue::open_on(laptop, &format!("--resume {flags}"));
    new.host.expect_error("from the mirror");
    assert_eq!(new.machine.records().len(), 1, "the finished game's record came along");
    for (guest, name) in guests.iter_mut().zip(["Aki", "Bo", "Cy", "Dee"]) {
        guest.process.kill();
        guest.process =
            guest.machine.join(&new.address, &["--name", name, "--bot", "1", "--ui", "none"]);
    }
    assert!(!new.host.expect("# Round 1, table ").contains("no-show"));
    assert_eq!(guests[0].machine.records().len(), 1, "Aki's game went on, and did not start again");
    new.order("start");
    (0..2).for_each(|_| drop(new.host.expect("# Round 2, table ")));
    let status = new.status();
    let points = list(&status["standings"]).iter().map(|row| row["points"].as_f64().unwrap());
    assert_eq!((points.sum::<f64>(), list(&status["entrants"]).len()), (24.0, 4));
    assert_eq!(new.machine.records().len(), 4);
}
