//! A person at a terminal, which util-linux's `script` provides.

use std::process::Command;

use crate::{
    joining::host_with_changed_key,
    party::assert_has,
    support::{Machine, Process, move_lines},
};

fn at_terminal(machine: &Machine, arguments: &[&str]) -> Process {
    let inner = machine.command(&[arguments, &["--ui", "text"]].concat());
    let words = std::iter::once(inner.get_program()).chain(inner.get_args());
    let line = shlex::try_join(words.map(|word| word.to_str().unwrap())).unwrap();
    let mut command = Command::new("script");
    command.args(["-qec", &format!("stty cols 80 rows 24; exec {line}"), "/dev/null"]);
    command.envs([("TERM", "xterm"), ("NO_COLOR", "1"), ("SHELL", "/bin/sh")]);
    for (name, value) in inner.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    Process::start(command)
}

fn listening_address(host: &mut Process) -> String {
    host.expect_text("listening on ").rsplit(' ').next().unwrap().trim().to_owned()
}

/// Types each line once its screen has appeared.
fn converse(person: &mut Process, steps: &[(&str, &str)]) {
    for (seen, typed) in steps {
        person.expect_text(seen);
        person.send(typed);
    }
}

#[test]
fn two_people_play_on_one_machine_from_the_menu() {
    let machine = Machine::new();
    let mut person = at_terminal(&machine, &[]);
    converse(
        &mut person,
        &[
            ("Type a number", "1"),
            ("Play on this machine", "3"),
            ("Classic", "3"),
            ("Two players", "6"),
            ("Computer players   0", ""),
            ("name of player 2", "Bo"),
            ("Your turn", "u"),
            ("No such placement", "t"),
            ("Fit 1 of 2", "2"),
            ("Fit 2 of 2", "y"),
            ("Your turn, Bo (yellow)", "resign"),
            ("Resign for Bo?", "y"),
            ("Play again?", "review"),
            ("0202t", "quit"),
            ("Play again?", "n"),
            ("Review the last game", "quit"),
        ],
    );
    assert_eq!(person.wait().status, Some(0));
    assert_eq!(move_lines(&machine.record()).len(), 1);
}

#[test]
fn anothers_move_leaves_the_half_typed_line_in_place() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo"]);
    aki.expect("joined as seat 01");
    let mut bo = at_terminal(&guest, &["join", &address]);
    bo.expect_text("Waiting for");
    bo.send_bytes(b"1010");
    aki.send("0505a0");
    converse(&mut bo, &[("Your turn", "a0")]);
    aki.expect("002 02 1010a0");
}

#[test]
fn the_password_is_asked_again_and_never_shown() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (_host, address) = host.host(&["--password", "sesame"]);
    let mut person = at_terminal(&guest, &["join", &address]);
    person.expect_text("Type the password");
    person.send("barley");
    converse(&mut person, &[("password is wrong", "sesame"), ("more players", "quit")]);
    let finished = person.wait();
    assert_has(&finished.stdout, "joined as seat 02");
    assert!(!finished.stdout.contains("sesame") && !finished.stdout.contains("barley"));
}

#[test]
fn a_changed_key_is_explained_and_asked_about() {
    let [guest, other] = [Machine::new(), Machine::new()];
    let (_host, address) = host_with_changed_key(&guest, &other);
    for (answer, then) in [("no", "Not joined"), ("yes", "joined as seat 02")] {
        let mut person = at_terminal(&guest, &["join", &address]);
        converse(&mut person, &[("Go on? (yes/no)", answer)]);
        person.expect_text(then);
    }
}

#[test]
fn stopping_a_host_that_others_need_asks_first_and_the_game_is_taken_over() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let mut aki = at_terminal(&host, &["host", "--variant", "duo", "--name", "Aki"]);
    let mut bo = at_terminal(&guest, &["join", &listening_address(&mut aki)]);
    converse(&mut aki, &[("Type start", "start"), ("Your turn", "quit"), ("Stop it anyway?", "n")]);
    converse(
        &mut aki,
        &[("Your turn", "0505a0"), ("Waiting for", "quit"), ("Stop it anyway?", "y")],
    );
    aki.wait();
    converse(&mut bo, &[("takeover", "takeover")]);
    let mut aki = host.join(&listening_address(&mut bo), &[]);
    aki.expect("joined as seat 01");
    converse(&mut bo, &[("Aki is back", ""), ("Your turn", "1010a0")]);
    aki.expect("turn: 003 01");
}

#[test]
fn the_lobby_is_arranged_by_commands() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let mut aki = at_terminal(&host, &["host", "--name", "Aki"]);
    let address = listening_address(&mut aki);
    converse(
        &mut aki,
        &[
            ("3 more players", "start"),
            ("refused: seats-empty", "add　ボ Bo"),
            ("2 more players", "bot 1"),
            ("1 more player", "add Cy"),
            ("Type start", "remove 4"),
        ],
    );
    aki.expect_text("1 more player");
    let mut dee = at_terminal(&guest, &["join", &address, "--watch", "--name", "Dee"]);
    converse(&mut dee, &[("Type sit", "sit"), ("Dee (you)", "name Di")]);
    converse(
        &mut aki,
        &[
            ("green   Di", "colour 2 green"),
            ("green   ボ Bo", "swap 1 2"),
            ("1  G  green   ボ Bo", "start"),
            ("Your turn, ボ Bo (green)", "close"),
            ("Close the table", "y"),
        ],
    );
    dee.expect_text("The host closed the table");
    let seats = "Seat 01: green ボ Bo\nSeat 02: blue Aki\nSeat 03: yellow Cy\nSeat 04: red Di\n";
    assert_has(&guest.record(), seats);
}

#[test]
fn a_waiting_player_follows_the_game_to_its_new_address() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo"]);
    aki.expect("joined as seat 01");
    let mut bo = at_terminal(&guest, &["join", &address]);
    bo.expect_text("Waiting for");
    aki.kill();
    let (mut aki, address) = host.host(&["--resume", "--port", "0"]);
    converse(&mut bo, &[("follow ADDRESS", &format!("follow {address}"))]);
    aki.send("0505a0");
    bo.expect_text("turn: 002 02");
}
