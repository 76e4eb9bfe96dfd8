//! Browsers that are idle, slow or too many.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    time::{Duration, Instant},
};

use yosumi::unstable::web::Limits;

use crate::{
    scene::{Scene, blokus, names},
    served::Served,
    support::PATIENCE,
};

fn served(limits: Limits) -> Served {
    Served::within(&Scene::new(blokus(), &names(4)), limits)
}

fn connect(served: &Served) -> TcpStream {
    let stream = TcpStream::connect(served.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// Reads once. `None` if nothing came in time, and `Some(0)` if the server has closed.
fn hear(stream: &mut TcpStream) -> Option<usize> {
    match stream.read(&mut [0; 4096]) {
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => None,
        read => Some(read.unwrap_or(0)),
    }
}

fn is_answered(stream: &mut TcpStream) -> bool {
    let _ = stream.write_all(b"HEAD / HTTP/1.1\r\nHost: here\r\n\r\n");
    hear(stream).unwrap() > 0
}

#[test]
fn a_connection_past_a_limit_is_closed_and_its_place_comes_back() {
    let usual = Limits { patience: PATIENCE * 2, ..Limits::default() };
    for limits in
        [Limits { connections: 2, ..usual }, Limits { connections_per_address: 2, ..usual }]
    {
        let served = served(limits);
        let mut open = [connect(&served), connect(&served)];
        assert!(!is_answered(&mut connect(&served)));
        assert!(open.iter_mut().all(is_answered));
        drop(open);
        let deadline = Instant::now() + PATIENCE;
        while !is_answered(&mut connect(&served)) {
            assert!(Instant::now() < deadline);
        }
    }
}

#[test]
fn neither_silence_nor_a_trickle_keeps_a_connection() {
    let served = served(Limits { patience: Duration::from_millis(300), ..Limits::default() });
    assert_eq!(hear(&mut connect(&served)), Some(0));

    let mut slow = connect(&served);
    slow.set_read_timeout(Some(Duration::from_millis(50))).unwrap();
    let _ = slow.write_all(b"GET / HTTP/1.1\r\nSlow: ");
    let mut trickle = (0..1000).map(|_| (slow.write_all(b"z").is_ok(), hear(&mut slow)));
    assert!(trickle.any(|outcome| outcome != (true, None)));
}

#[test]
fn an_endless_request_is_cut_off() {
    let served = served(Limits { patience: PATIENCE * 2, ..Limits::default() });
    let mut stream = connect(&served);
    let _ = stream.write_all(format!("GET / HTTP/1.1\r\nLong: {}", "z".repeat(100_000)).as_bytes());
    assert_eq!(hear(&mut stream), Some(0));
    assert_eq!(served.get("").status, 200);
}
