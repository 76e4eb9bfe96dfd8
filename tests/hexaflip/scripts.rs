//! Games through pipes, between real processes.

use crate::support::{Machine, Process};

fn moves(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with('0')).collect()
}

fn table(machines: &[Machine; 2]) -> (Process, Process, String) {
    let (aki, address) = machines[0].host(&["--game", "hexaflip", "--name", "Aki"]);
    (aki, machines[1].join(&address, &["--name", "Bo", "--lang", "ja"]), address)
}

#[test]
fn two_files_of_moves_play_a_whole_game_and_a_spectator_sees_no_hand() {
    let (machines, gallery) = ([Machine::new(), Machine::new()], Machine::new());
    let (mut aki, mut bo, address) = table(&machines);
    bo.expect("prompt: hand");
    let mut watcher = gallery.join(&address, &["--watch"]);
    watcher.expect("game: ");
    for (player, first_cell) in [(&mut aki, 1), (&mut bo, 2)] {
        player.send("best");
        for (place, cell) in (1..).zip((first_cell..=25).step_by(2)) {
            player.send(&format!("{place} {cell}"));
        }
        player.close_input();
    }
    let outputs = [aki, bo, watcher].map(Process::finish);
    let record = machines[0].record();
    assert_eq!((machines[1].record(), moves(&record).len()), (record.clone(), 25));
    for output in &outputs {
        assert_eq!((output.status, moves(&output.stdout)), (Some(0), moves(&record)), "{output:?}");
        assert!(!output.stdout.contains("refused:") && !output.stdout.contains("prompt: trophy"));
    }
    assert!(!outputs[2].stdout.contains("hand:") && !outputs[2].stdout.contains("collection:"));
    let path = machines[0].records().remove(0);
    let checked = machines[0].run(&["check", path.to_str().unwrap()]).stdout;
    assert!(checked.contains("hexaflip, finished at ply 25"), "{checked}");
}

#[test]
fn a_script_learns_its_tiles_and_each_mistake_has_its_word() {
    let machines = [Machine::new(), Machine::new()];
    let (mut aki, mut bo, _) = table(&machines);
    let refuse = |player: &mut Process, mistakes: &[(&str, &str)]| {
        for (line, code) in mistakes {
            player.send(line);
            assert_eq!(player.expect("refused: ").split(' ').next(), Some(*code), "{line}");
        }
    };
    let collection = bo.expect("collection: ");
    let (best, rest) = collection.split_once(' ').unwrap();
    refuse(
        &mut bo,
        &[
            ("1-13", "hand-size"),
            ("3-14", "not-owned"),
            ("1 1", "not-owned"),
            ("c 13", "not-begun"),
        ],
    );
    bo.send(rest);
    aki.send("１－１３");

    assert_eq!(aki.expect("hand: "), collection);
    refuse(
        &mut aki,
        &[
            ("a 26", "no-such-cell"),
            ("13", "no-tile"),
            ("14 1", "not-in-hand"),
            ("1 2 3", "syntax"),
        ],
    );
    aki.send(&format!("13 {best}"));
    assert_eq!(bo.expect("001 01 13 "), best);
    assert_eq!(bo.expect("hand: "), rest);
    refuse(&mut bo, &[("a 13", "cell-taken"), (&format!("1 {best}"), "not-in-hand")]);
    bo.send("Ａ７");
    assert_eq!(aki.expect("hand: "), format!("- {rest}"));
    refuse(&mut aki, &[("a 1", "not-in-hand")]);
    aki.send("takeback");
    assert!(aki.expect("refused: no-takeback ").contains("hidden tile"));

    aki.send_all(&["resign", "yes"]);
    bo.send("yes");
    bo.expect("prompt: rematch");
    bo.expect("joined as seat 01");
    bo.expect("prompt: hand");
    assert_eq!(bo.finish().status, Some(1));
}

#[test]
fn the_winner_is_shown_the_losers_hand_and_takes_a_tile_or_else_the_strongest() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let sign_in = |machine: &Machine, arguments: &[&str]| {
        let mut command = machine.command(&[arguments, &["--create-account"]].concat());
        command.env("YOSUMI_ACCOUNT_PASSWORD", "correct horse");
        Process::start(command)
    };
    let mut aki = sign_in(&host, &["host", "--game", "hexaflip", "--account", "Aki"]);
    let mut bo = sign_in(&guest, &["join", &aki.expect("listening on "), "--account", "Bo"]);
    // Aki moves first, and second in the rematch.
    aki.send_all(&["best", "a 1", "10,10,10,10,10,10", "2", "yes", "best"]);
    aki.close_input();
    for place in [1, 0] {
        bo.send("best");
        let brought = bo.expect("hand: ");
        bo.send_all(&["resign", "yes"]);
        let offered = aki.expect("trophies: ");
        assert!(offered.split(' ').all(|tile| brought.split(' ').any(|it| it == tile)));
        let trophy = format!("Trophy: {}\n", offered.split(' ').nth(place).unwrap());
        let record = std::fs::read_to_string(bo.expect("record: ")).unwrap();
        assert!(record.contains(&trophy), "{record}");
    }
    let winner = aki.finish();
    assert!(winner.status == Some(0) && winner.stdout.contains("refused: no-such-trophy"));
}

#[test]
fn the_computer_plays_from_a_host_and_from_a_client() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let flags = ["--game", "hexaflip", "--ui", "none", "--games", "1", "--bots", "1", "--bot", "3"];
    let (server, address) = host.host(&flags);
    let joined = guest.join(&address, &["--ui", "none", "--bot", "5"]).wait();
    assert_eq!((joined.status, server.wait().status), (Some(0), Some(0)), "{joined:?}");
    assert_eq!(moves(&guest.record()).len(), 25);
}

#[cfg(target_os = "linux")]
#[test]
fn a_newcomer_at_a_terminal_is_told_each_step() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--game", "hexaflip", "--name", "Aki"]);
    aki.send_all(&["best", "13 1,7,2,2,7,1", "resign"]);
    let mut bo = guest.at_terminal(&["join", &address, "--name", "Bo"]);
    bo.converse(&[
        ("Bo, type best", "2"),
        ("11 of 12 marked", "y"),
        ("exactly 12 tiles", "13"),
        ("Bo, type best", "y"),
        ("Your turn, Bo (yellow)", "a"),
        ("Ray (3,9,4,3,9,4): type a cell's number", "13"),
        ("Cell 13 is taken", "14"),
    ]);
    bo.expect_text("|7 *Y* 7|9 [Y] 9|");
    bo.expect_text("Bo played cell 14 and flipped 13.");
    bo.expect_text("You win!");
    bo.converse(&[("Play again?", "quit")]);
    assert_eq!(bo.wait().status, Some(0));
}
