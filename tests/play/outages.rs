//! Killed players, killed hosts, and the ways back.

use std::fs;

use crate::{
    party::{NAMES, Party, assert_fails, assert_has, lines_after},
    support::{Machine, OracleGame, Process, move_lines},
};

#[cfg(unix)]
#[test]
fn ctrl_c_and_a_lost_host_leave_the_record_so_far() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(8);
    let [host, mut guest] = party.players.try_into().ok().unwrap();
    host.interrupt();
    assert_eq!(host.wait().status, Some(1));
    guest.expect_error("host");
    guest.interrupt();
    assert_eq!(guest.wait().status, Some(1));
    for machine in &party.machines {
        assert_eq!(move_lines(&machine.record()), party.game.lines[..7]);
        assert_has(&machine.record(), "\nEnd:\n");
    }
}

#[test]
fn a_killed_player_returns_by_their_key_and_a_stranger_cannot_by_their_name() {
    let mut party = Party::start("classic-03", &[]);
    party.play_until(11);
    party.players[2].kill();
    party.players[0].expect("# Cy");
    let stranger = Machine::new().run(&["join", &party.address, "--name", "Cy"]);
    assert_fails(&stranger, 1, "The table is full");
    party.players[2] = party.machines[2].join(&party.address, &[]);
    party.players[2].expect("joined as seat 03");
    let lines = party.game.lines.clone();
    let (record, finished) = party.finish();
    assert_has(&record, "Seat 03: red Cy\n");
    assert_eq!(move_lines(&finished[2].stdout), lines);
}

#[test]
fn two_live_processes_on_one_data_folder_are_two_players() {
    let (machine, game) = (Machine::new(), OracleGame::load("three-02"));
    let (host, address) = machine.host(&["--variant", "three"]);
    let mut players = vec![host];
    for seat in 1..=3 {
        if seat > 1 {
            players.push(machine.join(&address, &[]));
        }
        players[seat - 1].expect(&format!("joined as seat 0{seat}"));
        players[seat - 1].send_all(&game.moves_of(seat - 1));
        players[seat - 1].close_input();
    }
    for player in players {
        let finished = player.wait();
        assert_eq!(finished.status, Some(0), "{finished:#?}");
    }
    assert_eq!(move_lines(&machine.record()), game.lines);
}

#[test]
fn a_killed_host_resumes_and_the_others_return_unprompted() {
    let mut party = Party::start("classic-04", &[]);
    party.play_until(14);
    party.players[0].kill();
    party.players[1].expect_error("host");
    party.players[0] = party.machines[0].host(&["--resume", "--port", &party.port()]).0;
    for (index, player) in party.players.iter_mut().enumerate() {
        player.expect(&format!("joined as seat 0{}", index + 1));
    }
    let lines = party.game.lines.clone();
    let (_, finished) = party.finish();
    for finished in finished {
        assert_eq!(move_lines(&finished.stdout), lines);
        assert_eq!(lines_after(&finished.stdout, "game: ").len(), 1);
        assert!(lines_after(&finished.stdout, "turn: 014").len() <= 1);
    }
}

#[test]
fn a_move_typed_while_the_host_is_down_is_played_when_all_are_back() {
    let mut party = Party::start("three-01", &[]);
    party.play_until(6);
    let code = party.code(6);
    party.players[1].expect("turn: 006");
    party.players[0].kill();
    party.players[2].kill();
    party.players[1].expect_error("host");
    party.players[1].send(&code);
    party.players[0] = party.machines[0].host(&["--resume", "--port", &party.port()]).0;
    party.players[1].expect("joined as seat 02");
    party.players[2] = party.machines[2].join(&party.address, &[]);
    party.players[2].expect("turn: 007");
    party.next_ply = 7;
    assert!(!party.finish().1[1].stdout.contains("refused:"));
}

#[test]
fn an_outage_costs_no_time() {
    let mut party = Party::start("duo-01", &["--clock", "0.1+60"]);
    let code = party.code(1);
    party.players[0].send(&code);
    party.players[1].expect("turn: 002");
    party.players[0].kill();
    // The outage lasts until the same clock has run out at another table.
    let mut elsewhere = Party::start("duo-01", &["--clock", "0.1+60"]);
    elsewhere.players[1].expect("record:");
    party.players[0] = party.machines[0].host(&["--resume", "--port", &party.port()]).0;
    party.players[1].expect("joined as seat 02");
    party.next_ply = 2;
    party.finish();
}

#[test]
fn a_player_takes_over_and_everyone_gets_their_seat_by_key() {
    let mut party = Party::start("three-03", &[]);
    party.play_until(10);
    party.players.iter_mut().for_each(|player| player.kill());
    let record = party.machines[1].records().remove(0);
    let (host, address) = party.machines[1].host(&["--from", record.to_str().unwrap()]);
    party.players[1] = host;
    party.players[1].expect("joined as seat 02");
    for index in [2, 0] {
        party.players[index] = party.machines[index].join(&address, &[]);
        party.players[index].expect(&format!("joined as seat 0{}", index + 1));
    }
    let (record, _) = party.finish();
    assert_has(&record, "Seat 01: blue Aki\nSeat 02: yellow Bo\nSeat 03: red Cy\n");
}

#[test]
fn a_bare_record_is_continued_by_name() {
    let game = OracleGame::load("classic-05");
    let machines: Vec<Machine> = NAMES.iter().map(|_| Machine::new()).collect();
    let whole = fs::read_to_string(&game.path).unwrap();
    let (file, so_far) =
        (machines[2].data().join("so-far.blk"), whole.split("021 ").next().unwrap());
    fs::write(&file, so_far).unwrap();
    let (mut host, address) = machines[2].host(&["--from", "so-far.blk", "--name", "Cy"]);
    host.expect("joined as seat 03");
    let stranger = Machine::new().run(&["join", &address, "--name", "Eve"]);
    assert_fails(&stranger, 1, "Join under your name");
    let join = |index: usize| machines[index].join(&address, &["--name", NAMES[index]]);
    let (dee, bo, aki) = (join(3), join(1), join(0));
    let players = vec![aki, bo, host, dee];
    Party { game, players, machines, address, next_ply: 21 }.finish();
}

#[test]
fn one_resume_serves_two_killed_hosts_on_both_their_ports() {
    let machine = Machine::new();
    let tables = ["Aki", "Ann"].map(|name| {
        let (host, address) = machine.host(&["--variant", "duo", "--name", name]);
        let guests_machine = Machine::new();
        let mut guest = guests_machine.join(&address, &[]);
        guest.expect("game: ");
        (host, guest, guests_machine)
    });
    let mut guests = tables.map(|(mut host, guest, machine)| {
        host.kill();
        (guest, machine)
    });
    let mut resume = machine.command(&["host", "--resume", "--name", "Aki"]);
    resume.env_remove("YOSUMI_PORT");
    let mut host = Process::start(resume);
    guests.iter_mut().for_each(|(guest, _)| drop(guest.expect("joined as seat 02")));
    host.send("0505a0");
    guests[0].0.expect("001 01 0505a0");
}

#[test]
fn through_pipes_a_player_takes_over_and_the_old_host_follows() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo"]);
    aki.expect("joined as seat 01");
    let mut bo = guest.join(&address, &[]);
    bo.expect("game: ");
    aki.kill();
    // Neither is on turn when they say it, and the moves that come next wait for their turns.
    bo.send_all(&["takeover", "1010a0"]);
    let address = bo.expect("listening on ");
    let (mut aki, _) = host.host(&["--resume", "--port", "0"]);
    aki.send_all(&[&format!("follow {address}"), "0505a0"]);
    aki.expect("002 02 1010a0");
    aki.expect("turn: 003 01");
    assert_eq!(lines_after(&aki.finish().stdout, "refused: "), [""; 0]);
}
