//! The lesson, the levels and the ladder in text mode.

use crate::support::Machine;

#[test]
fn a_level_is_chosen_by_its_number_or_its_name_and_the_computer_goes_by_it() {
    for (typed, name) in [("2", "Mouse"), ("CHICK", "Chick"), ("ウサギ", "Rabbit"), ("ねこ", "Cat")]
    {
        let machine = Machine::new();
        let (mut host, _) = machine.host(&["--variant", "duo", "--bots", "1", "--bot", typed]);
        host.send_all(&["resign", "n"]);
        host.expect("record: ");
        assert!(machine.record().contains(name), "{typed}: {}", machine.record());
    }
    let refused = Machine::new().run(&["host", "--bot", "badger"]);
    assert!(refused.stderr.contains("1 Chick, 2 Mouse,"), "{}", refused.stderr);
}

#[test]
fn the_lesson_is_done_in_words_and_leads_to_a_game() {
    let machine = Machine::new();
    let mut child = machine.start(&[]);
    child.converse(&[
        ("How to play", "how"),
        (" 5 5. hint", "0101h0"),
        ("Nearly! Move it until it covers your start square", "h 5 5"),
        ("y places", "y"),
        ("Well done!", ""),
        ("Corners touch", "u"),
        ("Try another one", "d"),
        ("y places", "y"),
        ("new corners", ""),
        ("never touch", "h 7 6"),
        ("it cannot go there", "c 7 6"),
        ("y places", "y"),
    ]);
    for step in 4..=7 {
        child.converse(&[
            ("Press Enter", ""),
            (&format!("Step {step}"), "hint"),
            ("y places", "y"),
        ]);
    }
    child.converse(&[("you 15, yellow 17", "y"), ("turn: 001", "resign")]);
    child.expect("record: ");
    assert!(machine.record().contains("Chick"));
}

#[test]
fn the_menus_older_lines_keep_their_numbers_and_the_problems_come_last() {
    let machine = Machine::new();
    let mut person = machine.start(&[]);
    person.expect_text("1  New game");
    person.expect_text("13  Problems");
    person.expect_text("9  Quit");
    person.send("9");
    assert_eq!(person.wait().status, Some(0));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use crate::support::{Machine, Process};

    /// How many of its open files are TCP or UDP sockets.
    fn network_sockets(process: &Process) -> usize {
        let read = |name| fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default();
        let tables = ["tcp", "tcp6", "udp", "udp6"].map(read).concat();
        let inodes = tables.lines().filter_map(|line| line.split_whitespace().nth(9));
        let sockets = Vec::from_iter(inodes.map(|inode| format!("socket:[{inode}]")));
        let files = fs::read_dir(format!("/proc/{}/fd", process.id())).unwrap();
        let targets = files.filter_map(|file| fs::read_link(file.ok()?.path()).ok());
        targets.filter(|it| sockets.contains(&it.display().to_string())).count()
    }

    #[test]
    fn playing_the_computer_opens_no_port_even_when_continued() {
        let machine = Machine::new();
        for typed in [&["play", "0505a0"][..], &["continue"]] {
            let mut person = machine.start(&[]);
            person.send_all(typed);
            person.expect("turn: 003");
            assert_eq!(network_sockets(&person), 0);
            person.kill();
        }
        assert!(network_sockets(&Machine::new().host(&[]).0) > 0);
    }

    #[test]
    fn the_ladder_leads_from_one_game_to_the_next() {
        let machine = Machine::new();
        let ladder = include_str!("../golden/ladder-v1.toml").replace("trigon", "duo");
        fs::write(machine.data().join("ladder.toml"), ladder).unwrap();
        let mut person = machine.at_terminal(&[]);
        person.converse(&[
            ("Rabbit (level 3), Duo", "levels"),
            ("Won 2 of 7 (2 with help)", ""),
            ("Your turn", "0505a0"),
            ("letter, undo, or help", "undo"),
            ("letter, or help", "resign"),
            ("Resign", "y"),
            ("Next: Mouse (level 2)", "next"),
            ("Your turn", "leave"),
            ("Mouse (level 2), Duo", "quit"),
        ]);
        assert_eq!(person.wait().status, Some(0));
    }
}
