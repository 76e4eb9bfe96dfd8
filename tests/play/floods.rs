//! A flood on the open port, at a host that may open few files.

use std::{io::Write, net::TcpStream, process::Command};

use yosumi_protocol::Greeting;

use crate::{
    party::Party,
    support::{Machine, OracleGame, Process},
};

fn with_few_files(usual: &Command) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -n 256 && exec \"$@\"", "sh"]);
    command.arg(usual.get_program()).args(usual.get_args());
    for (name, value) in usual.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

/// 300 connections each say one of these, and then nothing. They come from the players' own address.
fn plays_on_through(openings: &[&[u8]]) {
    let machines = vec![Machine::new(), Machine::new()];
    let command = machines[0].command(&["host", "--internet", "--variant", "duo", "--name", "Aki"]);
    let mut host = Process::start(with_few_files(&command));
    let (address, link) = (host.expect("listening on "), host.expect("invite: "));
    let mut guest = machines[1].join(&link, &["--name", "Bo"]);
    guest.expect("joined as seat 02");
    let game = OracleGame::load("duo-01");
    let mut party = Party { game, players: vec![host, guest], machines, address, next_ply: 1 };
    party.play_until(5);

    let flood = || {
        let idle = |opening: &&[u8]| {
            let mut stream = TcpStream::connect(&party.address).unwrap();
            let _ = stream.write_all(opening);
            stream
        };
        openings.iter().cycle().take(300).map(idle).collect::<Vec<_>>()
    };
    let _before_the_return = flood();
    party.players[1].kill();
    party.players[1] = party.machines[1].join(&link, &[]);
    party.players[1].expect("joined as seat 02");
    let _before_the_record = flood();
    let (_, finished) = party.finish();
    // A record or a journal entry that had to wait for a free file would have been warned of.
    let warnings = finished[0].stderr.lines().filter(|line| line.contains("Too many open files"));
    assert_eq!(warnings.collect::<Vec<_>>(), [""; 0]);
    assert_eq!(finished[1].stderr, "");
}

#[test]
fn silent_and_half_greeted_connections_cost_the_players_nothing() {
    plays_on_through(&[b"", &Greeting::OURS.to_bytes()]);
}

#[test]
fn idle_http_connections_cost_the_players_nothing() {
    plays_on_through(&[b"GET / HTTP/1.1\r\n", b"GET /none HTTP/1.1\r\nHost: localhost\r\n\r\n"]);
}

#[test]
fn both_kinds_at_once_cost_the_players_nothing() {
    plays_on_through(&[b"", b"GET / HTTP/1.1\r\n"]);
}
