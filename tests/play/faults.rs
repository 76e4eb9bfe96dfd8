//! A panic and a closed terminal end the program in order, and the log says why.

use std::fs;

use crate::{
    party::assert_has,
    support::{Machine, Process, move_lines},
};

fn log_of(machine: &Machine) -> String {
    fs::read_to_string(machine.data().join("logs/yosumi.log")).unwrap()
}

/// Only a debug build can be made to panic.
#[cfg(debug_assertions)]
mod panics {
    use super::*;
    use crate::party::assert_fails;

    const SELF_PLAY: [&str; 11] =
        ["host", "--ui", "none", "--variant", "duo", "--bots", "2", "--bot", "1", "--games", "1"];

    fn panicking(machine: &Machine, place: &str, arguments: &[&str]) -> Process {
        let mut command = machine.command(arguments);
        command.env("YOSUMI_PANIC", place);
        Process::start(command)
    }

    #[test]
    fn one_on_the_hosts_thread_ends_a_headless_host_with_a_report_that_names_the_log() {
        let (machine, guest) = (Machine::new(), Machine::new());
        let mut host = panicking(&machine, "host", &["host", "--ui", "none"]);
        let _guest = guest.join(&host.expect("listening on "), &[]);
        assert_fails(&host.wait(), 101, "yosumi.log");
        assert_has(&log_of(&machine), r#"thread="host""#);
        assert_has(&log_of(&machine), "a planted fault");
    }

    #[test]
    fn one_in_a_search_is_logged_and_the_computer_plays_on() {
        let machine = Machine::new();
        assert_eq!(panicking(&machine, "computer-once", &SELF_PLAY).wait().status, Some(0));
        assert!(!machine.record().contains("forfeit") && move_lines(&machine.record()).len() > 10);
        assert_has(&log_of(&machine), "a planted fault");
    }

    #[test]
    fn a_computer_that_always_panics_forfeits_nothing_and_its_game_resumes() {
        let machine = Machine::new();
        assert_fails(&panicking(&machine, "computer", &SELF_PLAY).wait(), 101, "--resume");
        assert_has(&machine.record(), "\nEnd:\n");
        let resumed = machine.run(&["host", "--resume", "--ui", "none", "--games", "1"]);
        assert_eq!(resumed.status, Some(0), "{resumed:#?}");
        assert!(!machine.record().contains("forfeit") && move_lines(&machine.record()).len() > 10);
    }
}

#[cfg(unix)]
#[test]
fn a_closed_terminal_ends_a_host_in_order() {
    let mut party = crate::party::Party::start("duo-01", &[]);
    party.play_until(8);
    let [host, mut guest] = party.players.try_into().ok().unwrap();
    host.signal("HUP");
    assert_eq!(host.wait().status, Some(1));
    guest.expect_error("stopped");
    assert_eq!(move_lines(&party.machines[0].record()), party.game.lines[..7]);
}

#[cfg(unix)]
#[test]
fn a_host_under_nohup_outlives_its_terminal() {
    let machine = Machine::new();
    let inner = machine.command(&["host", "--ui", "none", "--variant", "duo"]);
    let mut command = std::process::Command::new("nohup");
    command.arg(inner.get_program()).args(inner.get_args());
    command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut host = Process::start(command);
    let address = host.expect("listening on ");
    host.signal("HUP");
    Machine::new().join(&address, &[]).expect("joined as seat 01");
    assert!(!log_of(&machine).contains("signal"));
}

#[test]
fn the_log_tells_a_games_story_and_no_secret() {
    let machines = [Machine::new(), Machine::new()];
    let flags = ["--verbose", "--password", "open-sesame", "--bot", "1"];
    let (host, address) = machines[0].host(
        &[&flags[..], &["--game", "hexaflip", "--ui", "none", "--bots", "1", "--games", "1"]]
            .concat(),
    );
    let guest = machines[1].join(&address, &flags);
    let finished = [host, guest].map(Process::finish);
    let logs = machines.each_ref().map(log_of);
    assert_has(&logs[0], "game begins");
    assert_has(&logs[1], "admitted");
    assert_has(&finished[0].stderr, "game begins");
    for log in logs {
        let is_like_a_key =
            |word: &str| word.len() > 16 && word.bytes().all(|it| it.is_ascii_hexdigit());
        assert!(
            !log.contains("sesame")
                && !log.split(|c: char| !c.is_alphanumeric()).any(is_like_a_key)
        );
        // Bytes and tiles are both written as lists of numbers.
        assert!(
            !log.split(',').skip(1).any(|it| it.trim_start().starts_with(char::is_numeric)),
            "{log}"
        );
    }
}

#[test]
fn a_full_log_gives_way_to_a_new_one_and_a_quiet_command_writes_none() {
    let machine = Machine::new();
    assert_eq!(machine.run(&["completions", "bash"]).status, Some(0));
    let folder = machine.data().join("logs");
    assert!(!folder.exists());
    fs::create_dir(&folder).unwrap();
    for old in ["yosumi.log", "yosumi.log.1"] {
        fs::write(folder.join(old), "old line\n".repeat(60_000)).unwrap();
    }
    machine.run(&[
        "host",
        "--ui",
        "none",
        "--variant",
        "duo",
        "--bots",
        "2",
        "--bot",
        "1",
        "--games",
        "1",
    ]);
    assert!(log_of(&machine).len() < 2000);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
}
