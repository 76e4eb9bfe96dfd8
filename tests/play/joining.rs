//! Getting to a table, and each way of failing to.

use std::{
    io::{Read, Write},
    net::TcpListener,
    thread,
};

use yosumi_protocol::Greeting;

use crate::{
    party::{Party, assert_fails, assert_has, port_of},
    support::{Finished, Machine, Process},
};

#[test]
fn ipv6_addresses_and_names_work() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (_host, address) = host.host(&[]);
    guest.join(&format!("localhost:{}", port_of(&address)), &[]).expect("joined as seat 02");
    if TcpListener::bind("[::1]:0").is_ok() {
        let host = Machine::new();
        let (_host, address) = host.host(&["--bind", "::1"]);
        assert!(address.starts_with("[::1]:"), "{address}");
        guest.join(&address, &[]).expect("joined as seat 02");
    }
}

/// Joins a mock that answers each connection with these bytes, and then says nothing.
fn join_mock(answer: Vec<u8>) -> Finished {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let _ = stream.write_all(&answer).and_then(|()| stream.read_to_end(&mut Vec::new()));
        }
    });
    Machine::new().run(&["join", &address])
}

#[test]
fn a_closed_port_is_called_refused() {
    // The port stays taken by the socket, which is not listening.
    let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    socket.bind(&"127.0.0.1:0".parse::<std::net::SocketAddr>().unwrap().into()).unwrap();
    let address = socket.local_addr().unwrap().as_socket().unwrap().to_string();
    assert_fails(&Machine::new().run(&["join", &address]), 1, "refused");
}

#[test]
fn a_silent_host_is_called_timed_out() {
    assert_fails(&join_mock(Vec::new()), 1, "timed out");
}

#[test]
fn a_name_that_cannot_exist_is_called_unknown() {
    // The resolver rejects a label this long without asking any server.
    let name = format!("{}.invalid", "x".repeat(70));
    assert_fails(&Machine::new().run(&["join", &name]), 1, "No machine of that name");
}

#[test]
fn another_program_and_other_versions_each_have_their_message() {
    let speaking =
        |version| Greeting { oldest: version, newest: version, capabilities: 0 }.to_bytes();
    assert_fails(&join_mock(b"SSH-2.0-Something_1.0\r\n".into()), 1, "it is not yosumi");
    assert_fails(&join_mock(speaking(999).into()), 1, "Upgrade this machine");
    assert_fails(&join_mock(speaking(0).into()), 1, "The host must upgrade");
}

#[test]
fn a_full_table_turns_a_player_away() {
    let party = Party::start("duo-01", &[]);
    assert_fails(&Machine::new().run(&["join", &party.address]), 1, "The table is full");
    party.finish();
}

#[test]
fn a_second_player_with_the_same_name_gets_a_distinct_one() {
    let (record, _) = Party::named("duo-01", &[], &["Aki", "Aki"]).finish();
    assert_has(&record, "Seat 01: blue Aki\nSeat 02: yellow Aki 2\n");
}

#[test]
fn a_chosen_colour_is_kept_and_a_taken_one_is_explained() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo", "--name", "Aki", "--color", "赤"]);
    aki.expect("joined as seat 01");
    let mut bo = guest.join(&address, &["--name", "Bo", "--colour", "RED"]);
    assert_has(&bo.expect("# "), "red");
    aki.send("resign");
    aki.expect("record: ");
    assert_has(&host.record(), "Seat 01: red Aki\nSeat 02: blue Bo\n");
}

#[test]
fn a_player_who_leaves_the_lobby_frees_the_seat() {
    let [host, ghost, guest] = std::array::from_fn(|_| Machine::new());
    let (mut aki, address) = host.host(&[]);
    aki.expect("joined as seat 01");
    let mut leaver = ghost.join(&address, &["--name", "Ghost"]);
    leaver.expect("joined as seat 02");
    aki.expect("# Ghost");
    leaver.kill();
    aki.expect("# Ghost");
    guest.join(&address, &[]).expect("joined as seat 02");
}

#[test]
fn a_password_comes_from_the_flag_or_the_environment_and_never_from_the_moves() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--password", "open sesame"]);
    aki.expect("joined as seat 01");
    let mut without = guest.join(&address, &[]);
    without.send("open sesame");
    assert_fails(&without.finish(), 1, "--password");
    assert_fails(&guest.run(&["join", &address, "--password", "barley"]), 1, "password is wrong");
    let mut by_flag = guest.join(&address, &["--password", "open sesame"]);
    by_flag.expect("joined as seat 02");
    let mut command = guest.command(&["join", &address]);
    command.env("YOSUMI_PASSWORD", "open sesame");
    Process::start(command).expect("joined as seat 03");
}

/// A guest who has been to an address, and the other host that is there now.
pub fn host_with_changed_key(guest: &Machine, other: &Machine) -> (Process, String) {
    let first = Machine::new();
    let (host, address) = first.host(&[]);
    guest.join(&address, &[]).expect("joined as seat 02");
    drop(host);
    other.host(&["--port", port_of(&address)])
}

#[test]
fn a_changed_key_needs_consent_once() {
    let [guest, other] = [Machine::new(), Machine::new()];
    let (_host, address) = host_with_changed_key(&guest, &other);
    let refused = guest.run(&["join", &address]);
    assert_fails(&refused, 1, "key has changed");
    assert_fails(&refused, 1, "--trust-new-key");
    let mut trusting = guest.join(&address, &["--trust-new-key"]);
    trusting.expect("joined as seat 02");
    guest.join(&address, &[]).expect("joined as seat 03");
}

#[test]
fn the_menu_offers_the_addresses_joined_before() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (_host, address) = host.host(&[]);
    let mut first = guest.join(&address, &[]);
    first.expect("joined as seat 02");
    let mut menu = guest.start(&[]);
    menu.send_all(&["1", "2", "no such host!"]);
    assert_has(&menu.expect("  1  127.0.0.1:"), port_of(&address));
    menu.expect_text("is not an address");
    menu.send("１");
    menu.expect("joined as seat 03");
}
