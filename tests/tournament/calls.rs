//! Wrong calls, help, and which event a command means.

use std::fs;

use crate::{support::Machine, venue::Venue};

#[track_caller]
fn assert_fails(machine: &Machine, call: &str, status: i32, words: &str) {
    let finished = machine.run(&format!("tournament {call}").split(' ').collect::<Vec<_>>());
    assert!(finished.status == Some(status) && finished.stderr.contains(words), "{finished:?}");
}

#[test]
fn a_mistake_is_explained_and_creates_no_event() {
    let machine = Machine::new();
    fs::write(machine.data().join("list.csv"), "Name\nAki\naki\n").unwrap();
    for (call, status, words) in [
        ("run --rounds 0", 2, "from 1 to 99"),
        ("run --players 1", 2, "from 2 to 2000"),
        ("run --format round-robin", 2, "a game for two"),
        ("run --game hexaflip --variant duo", 2, "are for Blokus"),
        ("run --roster list.csv", 1, "list.csv:3: "),
        ("run --roster none.csv", 1, "Cannot read the roster"),
        ("run --resume", 1, "There is no event"),
        ("result 1 --places 1,x", 2, "not a list of whole numbers"),
        ("clock soon", 2, "is not a clock"),
        ("status --lang ja", 1, "大会がありません"),
    ] {
        assert_fails(&machine, call, status, words);
    }
    assert!(!machine.data().join("events").exists());
}

#[test]
fn an_unfinished_event_is_never_replaced_by_accident() {
    let mut venue = Venue::open("--ui none --event First");
    venue.order("add Aki");
    assert_fails(&venue.machine, "run --bot 1 --ui none --event First", 1, "already running");
    venue.host.kill();
    venue.order("add Bo");
    assert_fails(&venue.machine, "run --ui none --event Frist", 1, "Add --resume");
    let first = venue.status()["id"].as_str().unwrap().to_owned();

    let venue = Venue::open_on(venue.machine, "--ui none --event Second --new");
    assert_eq!(venue.status()["event"], "Second");
    assert_eq!(venue.order("list").lines().count(), 2);
    let status = venue.order(&format!("status --id {}", &first[..10]));
    assert!(status.contains("First") && status.contains("Not joined yet: Aki, Bo"), "{status}");
    assert_fails(&venue.machine, "status --id zz", 1, "tournament list");
}

#[test]
fn every_subcommand_and_flag_is_explained_in_japanese() {
    let machine = Machine::new();
    let help = |words: &[&str]| {
        machine.run(&[&["tournament"], words, &["--help", "--lang", "ja"]].concat()).stdout
    };
    let overview = help(&[]);
    let listed = overview.split("コマンド:\n").nth(1).unwrap().split("オプション").next().unwrap();
    let names = listed.lines().filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
    let names: Vec<&str> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(names.contains(&"add-time"), "{overview}");
    for name in names {
        let text = help(&[name]);
        let entries = ["\n      --", "\n  <", "\n  ["].map(|start| text.split(start).skip(1));
        let mut entries = entries.into_iter().flatten().map(|it| it.lines().nth(1).unwrap_or(""));
        assert!(
            !text.lines().next().unwrap().is_ascii() && entries.all(|it| !it.is_ascii()),
            "{text}"
        );
    }
}
