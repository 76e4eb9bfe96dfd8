//! Connections that are not players cost only themselves.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use yosumi::unstable::{net, time::DEAD_AFTER};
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

/// Sends the bytes inside TLS, and waits until the host hangs up.
fn dropped_after_handshake(address: &str, bytes: &[u8]) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut stream = net::connect(&address.parse().unwrap()).await.unwrap().0.stream;
        let _ = stream.write_all(bytes).await.and(stream.flush().await);
        let mut answer = Vec::new();
        // Well within the time after which a connection is dropped for mere silence.
        let ended = tokio::time::timeout(DEAD_AFTER / 2, stream.read_to_end(&mut answer)).await;
        assert!(ended.is_ok(), "the host kept the connection");
    });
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
    dropped_after_handshake(&party.address, &[0x7f; 4]);
    // A `Join` whose body is cut short.
    dropped_after_handshake(&party.address, &[0, 0, 0, 3, 0, 4, 0]);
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
