//! Who is found, and who is not.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use yosumi::unstable::{
    app::{Context, HostSearch},
    store::DataDir,
};

use crate::{
    lan::{Lan, ip, renumber},
    station::{Namespace, listed},
    support::{Machine, PATIENCE},
};

#[test]
#[ignore = "needs root and network namespaces"]
fn the_list_follows_hosts_that_come_move_and_die() {
    let Some(here) = Namespace::around_this_test() else { return };
    let mut lan = Lan::new();
    lan.connect(&here, 1);
    here.run(&format!("ip address add {}/24 dev eth0", ip(1)));
    let (aki, bo, machine) = (lan.station(2), lan.station(3), Machine::new());
    let context = Context {
        data: DataDir::new(Some(machine.data().into())).unwrap(),
        lang: Default::default(),
        settings: Default::default(),
        bind: None,
        port: None,
        db: None,
        club: None,
        web: Default::default(),
    };
    let (wake, woken) = mpsc::channel();
    let search = HostSearch::start(&context, Arc::new(move || wake.send(()).unwrap_or_default()));
    let await_list = |expected: &[&str]| {
        loop {
            let hosts = search.hosts().into_iter();
            let mut list = Vec::from_iter(hosts.map(|it| format!("{} {}", it.name, it.address)));
            list.sort();
            if list == expected {
                return;
            }
            assert!(woken.recv_timeout(PATIENCE).is_ok(), "{list:?} is not {expected:?}");
        }
    };

    let mut first = aki.start(&["host", "--name", "あき"]);
    let second = bo.start(&["host", "--name", "Bo", "--bind", "0.0.0.0", "--port", "4000"]);
    await_list(&["Bo 192.168.77.3:4000", "あき 192.168.77.2:24420"]);
    renumber(&bo, 33);
    await_list(&["Bo 192.168.77.33:4000", "あき 192.168.77.2:24420"]);
    first.kill();
    await_list(&["Bo 192.168.77.33:4000"]);
    second.interrupt();
    await_list(&[]);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_host_whose_announcements_were_lost_is_found() {
    let mut lan = Lan::new();
    let (aki, bo) = (lan.station(1), lan.station(2));
    lan.cut_off(2);
    let (_host, mut menu) = (aki.start(&["host", "--name", "Aki"]), bo.join_menu());
    // Left to itself, mDNS asks after 63 seconds and then not until 127.
    thread::sleep(Duration::from_secs(66));
    lan.mend(2);
    let mended = Instant::now();
    let number = listed(&mut menu, "Aki").0;
    assert!(mended.elapsed() < PATIENCE / 2, "it was found only by the slow search");
    menu.send(&number);
    menu.expect("joined as seat 02");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn bound_to_loopback_nothing_is_sent() {
    let mut lan = Lan::new();
    let station = lan.station(1);
    // IPv6 has chatter of its own.
    station.namespace.run("echo 1 > /proc/sys/net/ipv6/conf/eth0/disable_ipv6");
    let packets_during_game = |flags: &[&str]| {
        let before = lan.packets_from(1);
        let start = |arguments: &[&str]| station.start(&[arguments, flags].concat());
        let mut menu = start(&[]);
        menu.send_all(&["new game", "join"]);
        let mut host = start(&["host", "--ui", "none", "--variant", "duo", "--games", "1"]);
        host.expect("listening on ");
        let join = || start(&["join", "127.0.0.1", "--ui", "none", "--bot", "1"]);
        for process in [join(), join(), host] {
            assert_eq!(process.wait().status, Some(0));
        }
        lan.packets_from(1) - before
    };
    assert_eq!(packets_during_game(&["--bind", "127.0.0.1"]), 0);
    assert_ne!(packets_during_game(&[]), 0);
}
