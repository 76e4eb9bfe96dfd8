//! A switch in a namespace of its own, and bad cables to it. There is no router.

use tempfile::TempDir;

use crate::{
    station::{Namespace, Station},
    support::Process,
};

/// Milliseconds of delay and jitter, and the percentage lost. They apply in each direction on each
/// cable, and a packet crosses two.
const BAD_WIFI: &str = "-d 20+10 -l 5";
const ANOTHER_CITY: &str = "-d 50+5 -l 1";

/// The IPv4 address of the machine with this number.
pub fn ip(number: u8) -> String {
    format!("192.168.77.{number}")
}

pub struct Lan {
    switch: Namespace,
    cables: Vec<Process>,
    sockets: TempDir,
    faults: &'static str,
}

impl Lan {
    pub fn new() -> Self {
        let switch = Namespace::new();
        switch.run(
            "echo 1 > /proc/sys/net/ipv6/conf/default/disable_ipv6
            ip link add lan up type bridge mcast_snooping 0",
        );
        Self { switch, cables: Vec::new(), sockets: TempDir::new().unwrap(), faults: BAD_WIFI }
    }

    /// With a round trip of 200 ms.
    pub fn between_cities() -> Self {
        Self { faults: ANOTHER_CITY, ..Self::new() }
    }

    /// A new machine at [`ip`]`(number)`.
    pub fn station(&mut self, number: u8) -> Station {
        let station = self.station_without_ipv4(number);
        station.namespace.run(&format!("ip address add {}/24 dev eth0", ip(number)));
        station
    }

    /// A new machine whose only address is `fe80::NUMBER`.
    pub fn station_without_ipv4(&mut self, number: u8) -> Station {
        let station = Station::new(Namespace::new());
        self.connect(&station.namespace, number);
        station
    }

    /// Gives a namespace an `eth0`. Its packets pass `port`, `near`, wirefilter and `far`, because
    /// not every kernel has netem.
    pub fn connect(&mut self, namespace: &Namespace, number: u8) {
        let (n, pid, faults) = (number, namespace.pid(), self.faults);
        self.switch.run(&format!(
            "ip link add cable{n} up type bridge mcast_snooping 0
            ip link add port{n} type veth peer name eth0 netns {pid}
            ip tuntap add near{n} mode tap
            ip tuntap add far{n} mode tap
            ip link set port{n} master cable{n} up
            ip link set near{n} master cable{n} up
            ip link set far{n} master lan up"
        ));
        let hub = self.sockets.path().join(n.to_string()).display().to_string();
        self.cables.extend([
            self.switch.start(&format!("exec vde_switch --hub --tap near{n} --sock {hub}")),
            self.switch.start(&format!(
                "timeout 20 sh -c 'until ss -xl | grep -q {hub}/ctl; do sleep 0.1; done'
                exec wirefilter -v {hub}:tap://far{n} {faults}"
            )),
        ]);
        namespace.run(&format!(
            "ip link set eth0 addrgenmode none
            ip address add fe80::{n}/64 dev eth0 nodad
            ip link set eth0 up"
        ));
        self.switch.run(&format!(
            "until [ $(ip -o link | grep -cE '(port|near|far){n}[@:].*state UP') = 3 ]
            do sleep 0.1; done"
        ));
    }

    /// The machine sees its link go down.
    pub fn pull_cable(&self, number: u8) {
        self.switch.run(&format!("ip link set port{number} down"));
    }

    /// Nothing gets through, and the machine cannot tell.
    pub fn cut_off(&self, number: u8) {
        self.switch.run(&format!("ip link set far{number} nomaster"));
    }

    /// Undoes both.
    pub fn mend(&self, number: u8) {
        self.switch
            .run(&format!("ip link set port{number} up; ip link set far{number} master lan"));
    }

    /// How many packets the machine has put on its cable.
    pub fn packets_from(&self, number: u8) -> u64 {
        let script = format!("awk '$1 == \"port{number}:\" {{ print $3 }}' /proc/net/dev");
        self.switch.run(&script).trim().parse().unwrap()
    }
}

/// As when a lease runs out.
pub fn renumber(station: &Station, number: u8) {
    let script = format!("ip -4 address flush dev eth0; ip address add {}/24 dev eth0", ip(number));
    station.namespace.run(&script);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn the_cables_lose_and_delay_packets() {
    let mut lan = Lan::new();
    let (one, _two) = (lan.station(1), lan.station(2));
    let report = one.namespace.run(&format!("ping -q -c 200 -i 0.03 {}", ip(2)));
    let number_after = |words: &str| -> f32 {
        let rest = report.split_once(words).expect(&report).1;
        rest.split([' ', '/']).next().unwrap().parse().unwrap()
    };
    assert!((20.0..195.0).contains(&number_after("transmitted, ")), "{report}");
    assert!(number_after("mdev = ") >= 40.0, "{report}");
}
