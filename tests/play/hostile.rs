//! Connections that are not players cost only themselves.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
};

use yosumi_protocol::Greeting;

use crate::{
    party::Party,
    support::{Machine, PATIENCE},
};

/// Sends the bytes, and returns what the host said before it hung up.
fn answer_to(address: &str, bytes: &[u8]) -> Vec<u8> {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let (_, mut answer) = (stream.write_all(bytes), Vec::new());
    if let Err(error) = stream.read_to_end(&mut answer) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
    answer
}

#[test]
fn garbage_a_browser_and_an_oversized_frame_are_dropped_in_mid_game() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(5);
    let noise: Vec<u8> =
        (0..100_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let greeted = |bytes: &[u8]| [&Greeting::OURS.to_bytes(), bytes].concat();
    answer_to(&party.address, &noise);
    answer_to(&party.address, b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    answer_to(&party.address, &greeted(&noise));
    answer_to(&party.address, &greeted(&[0xff; 8]));
    let (_, finished) = party.finish();
    assert!(finished.iter().all(|finished| finished.stderr.is_empty()), "{finished:#?}");
}

#[test]
fn a_client_of_another_version_is_told_which_versions_the_host_speaks() {
    let machine = Machine::new();
    let (_host, address) = machine.host(&[]);
    let newer = Greeting { oldest: 999, newest: 999, capabilities: 0 };
    assert_eq!(answer_to(&address, &newer.to_bytes()), Greeting::OURS.to_bytes());
}

#[test]
fn silent_connections_do_not_keep_a_player_out() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (_host, address) = host.host(&[]);
    let _silent: Vec<TcpStream> = (0..300).map(|_| TcpStream::connect(&address).unwrap()).collect();
    guest.join(&address, &[]).expect("joined as seat 02");
}
