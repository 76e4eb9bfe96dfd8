//! A `yosumi club`, and people with accounts there.

use serde_json::Value;

use crate::support::{Finished, Machine, Process};

pub const PASSWORD: &str = "open sesame";

pub struct OpenClub {
    pub address: String,
    // The process ends before its folder goes.
    _process: Process,
    _machine: Machine,
}

impl OpenClub {
    pub fn start() -> Self {
        let machine = Machine::new();
        let mut process = machine.start(&["club"]);
        Self { address: process.expect("listening on "), _process: process, _machine: machine }
    }

    /// A machine that remembers a new account here.
    pub fn member(&self, name: &str) -> Machine {
        let machine = Machine::new();
        let flags = ["--account", name, "--create-account", "--remember"];
        let call = [&["scores", "--club", &self.address], &flags[..]].concat();
        succeeds(with_password(&machine, PASSWORD, &call).finish());
        machine
    }

    /// What a command prints with `--json`, for whoever is signed in on that machine.
    #[track_caller]
    pub fn json(&self, machine: &Machine, call: &[&str]) -> Value {
        let printed = succeeds(machine.run(&[call, &["--json", "--club", &self.address]].concat()));
        serde_json::from_str(&printed).unwrap()
    }

    /// Opens a table here, and waits for the seat.
    pub fn open(&self, machine: &Machine, flags: &[&str]) -> Process {
        let mut opener = machine.start(&[&["host", "--club", &self.address], flags].concat());
        opener.expect("joined as seat 01");
        opener
    }
}

pub fn with_password(machine: &Machine, password: &str, arguments: &[&str]) -> Process {
    let mut command = machine.command(arguments);
    command.env("YOSUMI_ACCOUNT_PASSWORD", password);
    Process::start(command)
}

/// Returns its stdout.
#[track_caller]
pub fn succeeds(finished: Finished) -> String {
    assert_eq!(finished.status, Some(0), "{finished:#?}");
    finished.stdout
}

/// Both pick their best hands, and play this many moves: each tile in turn, on each cell in turn.
/// Returns the moves as cell and values.
pub fn play_hexaflip(players: &mut [Process; 2], first: usize, moves: usize) -> Vec<String> {
    for player in players.iter_mut() {
        player.expect("prompt: hand");
        player.send("best");
    }
    let play = |index: usize| {
        let (mover, ply, seat) = (&mut players[(first + index) % 2], index + 1, index % 2 + 1);
        mover.expect(&format!("turn: {ply:03} "));
        mover.send(&format!("{} {ply}", char::from(b'a' + index as u8 / 2)));
        mover.expect(&format!("{ply:03} {seat:02} "))
    };
    (0..moves).map(play).collect()
}
