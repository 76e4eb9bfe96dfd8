//! What a host asks of its router, and what it says when the router cannot help.

use std::time::Instant;

use crate::{
    homes::{BOTH, Home, PCP, UPNP, public_ip, server},
    lan::Lan,
    station::{Namespace, Station},
    support::Process,
};

const HOST: [&str; 4] = ["host", "--internet", "--ui", "none"];
const SHORT_LEASES: &str = "min_lifetime=2\nmax_lifetime=4\n";

/// A home whose line leads nowhere, with one machine in it.
fn home_at(outside: &str) -> (Lan, Home, Station) {
    let mut internet = Lan::between_cities();
    let mut home = Home::on(&mut internet, 1);
    home.renumber(outside);
    let station = home.station();
    (internet, home, station)
}

/// Returns the advice.
#[track_caller]
fn assert_no_link(home: &Home, station: &Station, code: &str) -> String {
    let mut host = station.start(&HOST);
    host.expect("listening on ");
    let began = Instant::now();
    assert_eq!(host.expect("no invite: "), code);
    println!("{code} after {:?}", began.elapsed());
    assert_eq!(home.forwards(), [""; 0]);
    host.interrupt();
    let finished = host.wait();
    assert!(finished.stdout.lines().all(|line| !line.starts_with("invite: ")), "{finished:?}");
    finished.stderr
}

#[track_caller]
fn assert_link(host: &mut Process, address: &str) -> String {
    let link = host.expect("invite: ");
    assert!(link.starts_with(&format!("http://{address}/#i=")), "{link}");
    link
}

#[test]
#[ignore = "needs root and network namespaces"]
fn every_kind_of_host_opens_its_port_and_gives_it_back_at_each_orderly_end() {
    let (_internet, mut home, aki) = home_at(&public_ip(1));
    let cases = [
        (UPNP, &HOST[..], "INT"),
        (PCP, &["club", "--internet"], "TERM"),
        (BOTH, &["tournament", "run", "--internet", "--ui", "none"], "HUP"),
    ];
    for (protocols, command, signal) in cases {
        home.serve(protocols);
        let mut host = aki.start(command);
        assert_link(&mut host, "11.0.0.1:24420");
        assert_eq!(home.forwards(), ["192.168.1.2:24420"]);
        host.signal(signal);
        host.wait();
        assert_eq!(home.forwards(), [""; 0], "{command:?}");
    }
}

#[test]
#[ignore = "needs root and network namespaces"]
fn two_hosts_in_one_home_get_a_port_each() {
    for protocols in [UPNP, PCP] {
        let (_internet, mut home, aki) = home_at(&public_ip(1));
        let bo = home.station();
        home.serve(protocols);
        let mut first = aki.start(&HOST);
        assert_link(&mut first, "11.0.0.1:24420");
        let mut second = bo.start(&HOST);
        assert!(!second.expect("invite: http://11.0.0.1:").starts_with("24420/"));
        second.interrupt();
        second.wait();
        assert_eq!(home.forwards(), ["192.168.1.2:24420"]);
    }
}

#[test]
#[ignore = "needs root and network namespaces"]
fn nothing_is_asked_without_the_switch_or_on_loopback() {
    let (_internet, mut home, aki) = home_at(&public_ip(1));
    home.serve(BOTH);
    home.router.run(
        "nft add chain inet filter input '{ type filter hook input priority 0; }'
        nft add rule inet filter input udp dport '{ 1900, 5351 }' ip saddr 192.168.1.2 counter",
    );
    let is_asked = || !home.router.run("nft list chain inet filter input").contains("packets 0 ");
    let play = |flags: &[&str]| {
        let game = ["host", "--ui", "none", "--variant", "duo", "--games", "1"];
        let finished =
            aki.start(&[&game[..], &["--bots", "2", "--bot", "1"], flags].concat()).wait();
        assert!(finished.stdout.contains("record: "), "{finished:?}");
        finished.stdout
    };
    assert!(!play(&[]).contains("invite: "));
    let local = play(&["--internet", "--bind", "127.0.0.1"]);
    assert!(local.contains("invite: http://127.0.0.1:24420/#i="), "{local}");
    assert!(!is_asked());
    aki.start(&HOST).expect("invite: ");
    assert!(is_asked(), "the counter sees a request when there is one");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_lease_is_renewed_and_the_link_follows_the_router() {
    let (_internet, mut home, aki) = home_at(&public_ip(1));
    home.serve(&[PCP, SHORT_LEASES].concat());
    let mut host = aki.start(&HOST);
    let first = assert_link(&mut host, "11.0.0.1:24420");
    // By the fourth request the first lease has run out.
    (0..4).for_each(|_| drop(home.daemon().expect_error("PCP MAP: ")));
    assert_eq!(home.forwards(), ["192.168.1.2:24420"]);

    home.renumber(&public_ip(7));
    let second = assert_link(&mut host, "11.0.0.7:24420");
    assert_eq!(first.split_once('#').unwrap().1, second.split_once('#').unwrap().1);
    host.expect_error("no longer works");

    home.stop_serving();
    host.expect("no invite: no-answer");
    host.expect_error("no longer works");
    home.serve(UPNP);
    assert_eq!(assert_link(&mut host, "11.0.0.7:24420"), second);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_router_that_does_not_answer() {
    let (_internet, home, aki) = home_at(&public_ip(1));
    home.router.run(
        "nft add chain inet filter input '{ type filter hook input priority 0; policy drop; }'",
    );
    let advice = assert_no_link(&home, &aki, "no-answer");
    assert!(advice.contains("forward TCP port 24420 to 192.168.1.2"), "{advice}");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_router_that_refuses() {
    let (_internet, mut home, aki) = home_at(&public_ip(1));
    // By PCP it would try every port first, which takes minutes with its log on.
    home.serve(&[UPNP, "deny 0-65535 0.0.0.0/0 0-65535\n"].concat());
    assert!(assert_no_link(&home, &aki, "refused").contains("Allow this machine"));
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_providers_shared_address() {
    let (_internet, mut home, aki) = home_at("100.72.0.5");
    home.serve(BOTH);
    let advice = assert_no_link(&home, &aki, "shared-address");
    assert!(advice.contains("100.72.0.5") && advice.contains("Let a friend host"), "{advice}");
    // By UPnP, miniupnpd tells only that its address is not public.
    home.serve(UPNP);
    assert!(assert_no_link(&home, &aki, "no-public-address").contains("WAN address"));
}

#[test]
#[ignore = "needs root and network namespaces"]
fn two_routers() {
    let (_internet, mut outer, _) = home_at(&public_ip(1));
    let mut inner = outer.nested(8);
    let aki = inner.station();
    outer.serve(BOTH);
    inner.serve(BOTH);
    let advice = assert_no_link(&inner, &aki, "two-routers");
    assert!(advice.contains("192.168.1.3") && advice.contains("bridge mode"), "{advice}");
    assert_eq!(outer.forwards(), [""; 0]);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_machine_that_is_offline_and_one_with_a_public_address() {
    Station::new(Namespace::new()).start(&HOST).expect("no invite: no-route");
    let mut internet = Lan::between_cities();
    assert_link(&mut server(&mut internet, 9).start(&HOST), "11.0.0.9:24420");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_global_ipv6_address_gets_past_a_shared_one() {
    let (mut internet, mut home, aki) = home_at("100.72.0.5");
    home.serve(BOTH);
    let bo = internet.station_without_ipv4(2);
    home.router.run(
        "ip address add 2001:db8::1/64 dev eth0 nodad; ip address add 2001:db8:1::1/64 dev lan nodad",
    );
    aki.namespace.run(
        "ip address add 2001:db8:1::2/64 dev eth0 nodad; ip address add fd00::2/64 dev eth0 nodad
        ip route add default via 2001:db8:1::1",
    );
    bo.namespace
        .run("ip address add 2001:db8::2/64 dev eth0 nodad; ip route add default via 2001:db8::1");
    let mut host = aki.start(&HOST);
    let link = assert_link(&mut host, "[2001:db8:1::2]:24420");
    host.expect_error("only for friends who have IPv6");
    bo.start(&["join", &link]).expect("joined as seat 01");
}
