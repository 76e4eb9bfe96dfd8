//! The Windows build under Wine against the Linux build, in a namespace with only loopback.

use std::{env, process::Command};

use tempfile::TempDir;

use crate::{
    party::{LOST, Party},
    station::{Namespace, Station},
    support::{Machine, Process},
};

/// A Linux machine and a Windows machine, which share a loopback adapter.
struct Pair {
    linux: Station,
    windows: Machine,
    prefix: TempDir,
}

impl Pair {
    fn new() -> Self {
        let (linux, prefix) = (Station::new(Namespace::new()), TempDir::new().unwrap());
        let pair = Self { linux, windows: Machine::new(), prefix };
        assert!(pair.wine("wineboot").arg("--init").output().unwrap().status.success());
        pair
    }

    fn wine(&self, program: &str) -> Command {
        let mut command = self.linux.namespace.command();
        command.arg(program).env("WINEPREFIX", self.prefix.path()).envs([
            ("WINEDEBUG", "-all"),
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="),
            ("LC_ALL", "C.UTF-8"),
        ]);
        command.env_remove("DISPLAY").env_remove("YOSUMI_BIND").env_remove("YOSUMI_PORT");
        command
    }

    fn start_on_windows(&self, arguments: &[&str]) -> Process {
        let program = env::var_os("YOSUMI_EXE").expect("scripts/test-windows.sh sets YOSUMI_EXE");
        let mut command = self.wine("wine");
        command.arg(program).args(arguments).args(["--data", "."]).current_dir(self.windows.data());
        Process::start(command)
    }

    fn machines(&self) -> [&Machine; 2] {
        [&self.linux.machine, &self.windows]
    }
}

impl Drop for Pair {
    /// Ends the processes of this prefix, and no others.
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            let _ = self.wine("wineserver").arg(flag).output();
        }
    }
}

#[test]
#[ignore = "needs root, Wine and a Windows build"]
fn windows_joins_rejoins_and_takes_over() {
    let pair = Pair::new();
    let mut party = Party::new("duo-01");
    let host = ["host", "--variant", "duo", "--name", "Aki", "--password", "sesame"];
    party.seat(0, pair.linux.start(&host));
    let join = ["join", "localhost", "--name", "ぼう", "--password", "sesame"];
    party.seat(1, pair.start_on_windows(&join));
    party.play(6);

    drop(party.take(1));
    party.play(1);
    party.seat(1, pair.start_on_windows(&["join", "::1"]));
    party.play(6);

    drop(party.take(0));
    party.player(1).expect_error(LOST);
    drop(party.take(1));
    let record = pair.windows.records().remove(0);
    let record = format!("records\\{}", record.file_name().unwrap().display());
    party.seat(1, pair.start_on_windows(&["host", "--from", &record]));
    party.seat(0, pair.linux.start(&["join", "127.0.0.1"]));
    party.finish(pair.machines());
    assert!(pair.windows.record().contains("ぼう"));
}

#[test]
#[ignore = "needs root, Wine and a Windows build"]
fn a_linux_host_plays_a_whole_game_with_windows() {
    let pair = Pair::new();
    let mut party = Party::new("two-01");
    party.seat(0, pair.linux.start(&["host", "--variant", "two"]));
    party.seat(1, pair.start_on_windows(&["join", "127.0.0.1"]));
    party.finish(pair.machines());
}

#[test]
#[ignore = "needs root, Wine and a Windows build"]
fn windows_hosts_is_killed_and_resumes() {
    let pair = Pair::new();
    let mut party = Party::new("duo-02");
    party.seat(0, pair.start_on_windows(&["host", "--variant", "duo", "--name", "Aki"]));
    party.seat(1, pair.linux.start(&["join", "127.0.0.1", "--name", "Bo"]));
    party.play(8);

    let second_host = pair.start_on_windows(&["host"]).finish();
    assert_eq!(second_host.status, Some(1), "the port is taken: {second_host:?}");
    let too_soon = pair.start_on_windows(&["host", "--resume", "--port", "0"]).finish();
    assert_eq!(too_soon.status, Some(1), "the journal is locked: {too_soon:?}");

    drop(party.take(0));
    party.player(1).expect_error(LOST);
    party.seat(0, pair.start_on_windows(&["host", "--resume"]));
    party.await_return(&[1]);
    party.finish(pair.machines());
}
