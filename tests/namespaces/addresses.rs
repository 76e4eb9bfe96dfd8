//! Machines with unusual adapters and addresses.

use crate::{
    lan::{Lan, ip},
    party::Party,
    station::{Namespace, Station, listed},
};

fn addresses_read_out(station: &Station, flags: &[&str]) -> Vec<String> {
    let mut host = station.start(&[&["host", "--ui", "none"], flags].concat());
    host.expect("listening on ");
    host.interrupt();
    let stdout = host.wait().stdout;
    stdout.lines().filter_map(|line| line.strip_prefix("listening on ")).map(Into::into).collect()
}

/// A connected adapter that leads nowhere.
fn add_adapter(station: &Station, name: &str, address: &str) {
    station.namespace.run(&format!(
        "ip link add {name} type veth peer name veth-{name}
        ip address add {address} dev {name}
        ip link set {name} up
        ip link set veth-{name} up
        until ip link show {name} | grep -q 'state UP'; do sleep 0.1; done"
    ));
}

#[test]
#[ignore = "needs root and network namespaces"]
fn the_real_adapter_comes_before_a_virtual_one() {
    let mut lan = Lan::new();
    let aki = Station::new(Namespace::new());
    add_adapter(&aki, "docker0", "172.17.0.1/16");
    add_adapter(&aki, "wlan0", "192.168.1.5/24");
    aki.namespace.run("ip link set veth-wlan0 down");
    lan.connect(&aki.namespace, 1);
    aki.namespace.run(&format!("ip address add {}/24 dev eth0", ip(1)));
    assert_eq!(
        addresses_read_out(&aki, &[]),
        ["192.168.77.1:24420", "172.17.0.1:24420", "127.0.0.1:24420", "[::1]:24420"]
    );

    let bo = lan.station(2);
    add_adapter(&bo, "docker0", "172.17.0.1/16");
    let _host = aki.start(&["host", "--name", "Aki", "--bind", "0.0.0.0"]);
    assert_eq!(listed(&mut bo.join_menu(), "Aki").1, "192.168.77.1:24420");
    assert_eq!(listed(&mut aki.join_menu(), "Aki").1, "192.168.77.1:24420");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_host_announces_only_the_address_that_it_is_bound_to() {
    let mut lan = Lan::new();
    let (aki, bo) = (lan.station(1), lan.station(2));
    aki.namespace.run(&format!("ip address add {}/24 dev eth0", ip(9)));
    assert_eq!(addresses_read_out(&aki, &["--bind", &ip(9)]), ["192.168.77.9:24420"]);
    let _host = aki.start(&["host", "--name", "Aki", "--bind", &ip(9)]);
    assert_eq!(listed(&mut bo.join_menu(), "Aki").1, "192.168.77.9:24420");
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_machine_with_no_network_hosts_for_itself() {
    let alone = Station::new(Namespace::new());
    assert_eq!(addresses_read_out(&alone, &[]), ["127.0.0.1:24420", "[::1]:24420"]);
    let mut party = Party::new("duo-01");
    party.seat(0, alone.start(&["host", "--variant", "duo", "--name", "Aki"]));
    party.seat(1, alone.start(&["join", "::1", "--name", "Bo"]));
    party.finish([&alone.machine]);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn link_local_ipv6_is_enough() {
    let mut lan = Lan::new();
    let stations = [1, 2, 3].map(|number| lan.station_without_ipv4(number));
    let [aki, bo, cy] = &stations;
    assert_eq!(addresses_read_out(aki, &[])[0], "[fe80::1]:24420");
    assert_eq!(addresses_read_out(aki, &["--bind", "fe80::1"]), ["[fe80::1]:24420"]);

    let mut party = Party::new("three-01");
    party.seat(0, aki.start(&["host", "--variant", "three", "--name", "Aki"]));
    let found = listed(&mut bo.join_menu(), "Aki").1;
    party.seat(1, bo.start(&["join", &found, "--name", "Bo"]));
    // As the host reads it out, with no zone.
    party.seat(2, cy.start(&["join", "[fe80::1]:24420", "--name", "Cy"]));
    party.finish(stations.iter().map(|station| &station.machine));
}
