//! Wrong calls, help, and what stops a host before its game.

use std::{fs, net::TcpListener};

use crate::{
    party::{Party, assert_fails, assert_has, port_of},
    support::Machine,
};

#[test]
fn wrong_calls_exit_with_2_and_store_nothing() {
    let machine = Machine::new();
    for (call, cause) in [
        ("host --bots 4", "room for 3"),
        ("host --variant duo --bots 3 --ui none", "room for 2"),
        ("host --bot 0", "is not a level"),
        ("host --clock 0+5", "is not a clock"),
        ("host --clock -1+5", "is not a clock"),
        ("host --clock 5+nan", "is not a clock"),
        ("host --clock 1e30", "is not a clock"),
        ("host --colour pink", "is not a colour"),
        ("host --colour pink --lang ja", "という色はありません"),
        ("host --name \x07", "--name needs"),
        ("host --game hexaflip --from a.blk", "--resume"),
        ("host --games 2", "Add --ui none"),
        ("host --games 0 --ui none", "--games"),
        ("host --variant five", "classic"),
        ("host --game chess", "blokus"),
        ("host --port 70000", "--port"),
        ("host --resume --from a.blk", "cannot be used with"),
        ("host --from a.blk --variant duo", "cannot be used with"),
        ("join", "<ADDR>"),
        ("join 127.0.1", "is not an address"),
        ("join 127.0.0.1:0", "from 1 to 65535"),
        ("join 127.0.0.1 --ui none", "--watch"),
        ("join 127.0.0.1 --watch --bot 1", "cannot be used with"),
        ("join 127.0.0.1 --engine x --bot 1", "cannot be used with"),
        ("--ui none", "only with"),
        ("host --prot 1", "Did you mean --port? See \"yosumi host --help\"."),
        ("hots", "Did you mean host?"),
        ("host --name", "--name <NAME> needs a value"),
        ("host --name a --name b", "only once"),
        ("host --hints=no", "--hints takes no value"),
        ("host --prot 1 --lang ja", "--port のことですか"),
        ("join --lang ja", "<ADDR> も必要です"),
        ("host --variant five --lang ja", "trigon-two, trigon-three から"),
        ("gtp --level 10 --lang ja", "1〜9"),
        ("host --resume --from a.blk --lang ja", "同時には使えません"),
    ] {
        let finished = machine.run(&call.split(' ').collect::<Vec<_>>());
        assert_fails(&finished, 2, cause);
        assert_eq!(finished.stdout, "");
    }
    assert_eq!(fs::read_dir(machine.data()).unwrap().count(), 0);
}

#[test]
fn every_flag_and_command_is_explained_in_both_languages() {
    let machine = Machine::new();
    let overview = machine.run(&["--help", "--lang", "ja"]).stdout;
    let listed = overview.split("コマンド:\n").nth(1).unwrap().split("オプション").next().unwrap();
    let names = listed.lines().filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
    let names: Vec<&str> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(names.contains(&"join"), "{overview}");
    for command in names.chunks(1).chain([&[][..]]) {
        let help = |lang| machine.run(&[command, &["--help", "--lang", lang]].concat());
        let (english, japanese) = (help("en"), help("ja"));
        assert_eq!((english.status, japanese.status), (Some(0), Some(0)));
        assert_has(&english.stdout, "Usage: yosumi");
        let entries: Vec<&str> = japanese.stdout.split("\n      --").skip(1).collect();
        assert!(entries.len() >= 5 && !japanese.stdout.lines().next().unwrap().is_ascii());
        assert!(entries.iter().all(|entry| !entry.is_ascii()), "{}", japanese.stdout);
    }
}

#[test]
fn a_busy_port_is_reported_before_the_game() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    let finished = Machine::new().run(&["host", "--port", &port]);
    assert_fails(&finished, 1, &port);
    assert_eq!(finished.stdout, "");
}

#[test]
fn an_unwritable_data_folder_is_reported_before_the_game() {
    let machine = Machine::new();
    fs::write(machine.data().join("file"), "").unwrap();
    let (_host, address) = machine.host(&[]);
    for call in [&["host"][..], &["host", "--ui", "none"], &["join", &address]] {
        let finished = machine.run(&[call, &["--data", "file/data"]].concat());
        assert_fails(&finished, 1, "Cannot write to file");
        assert_eq!(finished.stdout, "");
    }
}

#[test]
fn hosting_again_on_the_same_port_works_at_once() {
    let party = Party::start("duo-03", &[]);
    let port = party.port();
    party.finish();
    let machine = Machine::new();
    assert_eq!(port_of(&machine.host(&["--port", &port]).1), port);
}

#[test]
fn there_must_be_something_to_resume_or_continue() {
    let machine = Machine::new();
    assert_fails(&machine.run(&["host", "--resume"]), 1, "unfinished");
    assert_fails(&machine.run(&["host", "--from", "absent.blk"]), 1, "absent.blk");
}
