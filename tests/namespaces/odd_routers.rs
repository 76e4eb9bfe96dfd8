//! Routers that miniupnpd cannot stand for: an old one, and ones whose replies are wrong. This
//! process plays the router, inside a namespace.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, TcpListener, UdpSocket},
    sync::mpsc::{self, Receiver},
    thread,
};

use crate::{
    homes::Home,
    station::{Namespace, Station},
    support::{PATIENCE, Process},
};

const ROUTER: Ipv4Addr = Ipv4Addr::new(192, 168, 1, 1);
const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";

fn station_behind_this_test() -> Option<Station> {
    Some(Home::around(Namespace::around_this_test()?, 1).station())
}

fn host(station: &Station) -> Process {
    station.start(&["host", "--internet", "--ui", "none"])
}

/// Returns the requests as they come.
fn answer_datagrams(
    socket: UdpSocket,
    answer: impl Fn(&[u8]) -> Vec<u8> + Send + 'static,
) -> Receiver<Vec<u8>> {
    let (seen, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 2000];
        while let Ok((length, from)) = socket.recv_from(&mut buffer) {
            socket.send_to(&answer(&buffer[..length]), from).unwrap();
            let _ = seen.send(buffer[..length].to_vec());
        }
    });
    requests
}

/// A router that knows NAT-PMP but not PCP, and grants port 4000.
fn serve_nat_pmp(outside: [u8; 4]) -> Receiver<Vec<u8>> {
    answer_datagrams(UdpSocket::bind((ROUTER, 5351)).unwrap(), move |request| match request {
        [0, 0] => [&[0, 128, 0, 0, 0, 0, 0, 1][..], &outside].concat(),
        [0, 2, _, _, high, low, _, _, lifetime @ ..] => {
            let port = if lifetime == [0; 4] { 0_u16 } else { 4000 }.to_be_bytes();
            [&[0, 130, 0, 0, 0, 0, 0, 1, *high, *low][..], &port, lifetime].concat()
        }
        _ => vec![0, 129, 0, 1, 0, 0, 0, 1],
    })
}

/// Waits for a NAT-PMP request with a lifetime of zero.
fn await_removal(requests: &Receiver<Vec<u8>>) {
    while !matches!(requests.recv_timeout(PATIENCE).unwrap()[..], [0, 2, .., 0, 0, 0, 0]) {}
}

/// A UPnP router that answers every action with `answer` to the request.
fn serve_upnp(answer: impl Fn(&str) -> String + Send + 'static) {
    let search = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 1900)).unwrap();
    search.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &ROUTER).unwrap();
    let found = format!("HTTP/1.1 200 OK\r\nLOCATION: http://{ROUTER}:5000/root\r\n\r\n");
    answer_datagrams(search, move |_| found.clone().into_bytes());
    let listener = TcpListener::bind((ROUTER, 5000)).unwrap();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let (mut request, mut byte) = (String::new(), [0]);
            let is_whole = |it: &str| match it.starts_with("GET") {
                true => it.ends_with("\r\n\r\n"),
                false => it.ends_with("</s:Envelope>"),
            };
            while !is_whole(&request) && stream.read_exact(&mut byte).is_ok() {
                request.push(byte[0].into());
            }
            let body = match request.split(' ').nth(1) {
                Some("/root") => format!(
                    "<root><device><serviceList><service><serviceType>{SERVICE}</serviceType>\
                    <SCPDURL>/actions</SCPDURL><controlURL>/control</controlURL>\
                    </service></serviceList></device></root>"
                ),
                Some("/actions") => actions(),
                _ => format!("<Envelope><Body>{}</Body></Envelope>", answer(&request)),
            };
            let _ = write!(stream, "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{body}");
        }
    });
}

fn actions() -> String {
    let action = |name: &str| {
        format!(
            "<action><name>{name}</name><argumentList><argument><name>NewLeaseDuration</name>\
            <direction>in</direction></argument></argumentList></action>"
        )
    };
    let all = ["AddPortMapping", "DeletePortMapping"].map(action).concat();
    format!("<scpd><actionList>{all}</actionList></scpd>")
}

fn outside_address(text: &str) -> String {
    format!(
        "<GetExternalIPAddressResponse><NewExternalIPAddress>{text}</NewExternalIPAddress>\
        </GetExternalIPAddressResponse>"
    )
}

#[test]
#[ignore = "needs root and network namespaces"]
fn nat_pmp_alone_is_enough() {
    let Some(station) = station_behind_this_test() else { return };
    let requests = serve_nat_pmp([203, 0, 113, 9]);
    let mut host = host(&station);
    host.expect("invite: http://203.0.113.9:4000/#i=");
    host.interrupt();
    await_removal(&requests);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_port_on_a_shared_address_is_given_back_at_once() {
    let Some(station) = station_behind_this_test() else { return };
    let requests = serve_nat_pmp([100, 64, 0, 9]);
    let mut host = host(&station);
    host.expect("no invite: shared-address");
    await_removal(&requests);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_refusal_by_pcp_is_told_as_one() {
    let Some(station) = station_behind_this_test() else { return };
    let not_authorised = |request: &[u8]| [&[2, 129, 0, 2], &request[4..]].concat();
    answer_datagrams(UdpSocket::bind((ROUTER, 5351)).unwrap(), not_authorised);
    host(&station).expect("no invite: refused");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn noise_is_no_link() {
    let Some(station) = station_behind_this_test() else { return };
    answer_datagrams(UdpSocket::bind((ROUTER, 5351)).unwrap(), |_| vec![0xa5; 1400]);
    host(&station).expect("no invite: bad-answer");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_router_with_only_permanent_leases_gets_its_port_back_too() {
    let Some(station) = station_behind_this_test() else { return };
    let (removed, removals) = mpsc::channel();
    serve_upnp(move |request| match request {
        _ if request.contains("GetExternalIPAddress") => outside_address("203.0.113.9"),
        _ if request.contains("DeletePortMapping") => {
            removed.send(()).unwrap();
            "<DeletePortMappingResponse/>".into()
        }
        _ if request.contains("<NewLeaseDuration>0<") => "<AddPortMappingResponse/>".into(),
        _ => "<Fault><detail><UPnPError><errorCode>725</errorCode>\
            <errorDescription>Permanent</errorDescription></UPnPError></detail></Fault>"
            .into(),
    });
    let mut host = host(&station);
    host.expect("invite: http://203.0.113.9:24420/#i=");
    host.interrupt();
    removals.recv_timeout(PATIENCE).unwrap();
}

#[test]
#[ignore = "needs root and network namespaces"]
fn replies_that_are_too_deep_too_long_or_absurd_cost_the_host_nothing() {
    let Some(station) = station_behind_this_test() else { return };
    let (next, replies) = mpsc::channel();
    serve_upnp(move |_| replies.recv().unwrap());
    let bad = [
        "<a>".repeat(10_000),
        " ".repeat(2 << 20),
        outside_address("127.0.0.1"),
        outside_address("\u{9b}2J"),
    ];
    for reply in bad {
        next.send(reply).unwrap();
        let mut host = host(&station);
        host.expect("no invite: ");
        host.interrupt();
        let finished = host.wait();
        assert_eq!(finished.status, Some(0), "{finished:?}");
        assert!(!finished.stderr.contains(['\u{9b}', '<']), "{finished:?}");
    }
}
