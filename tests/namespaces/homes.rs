//! Homes behind NAT routers that run miniupnpd, and an internet between them that leads nowhere else.

use std::fs;

use tempfile::TempDir;

use crate::{
    lan::Lan,
    station::{Namespace, Station},
    support::Process,
};

/// Lines for miniupnpd's configuration.
pub const UPNP: &str = "enable_upnp=yes\nenable_natpmp=no\n";
pub const PCP: &str = "enable_upnp=no\nenable_natpmp=yes\n";
pub const BOTH: &str = "enable_upnp=yes\nenable_natpmp=yes\n";

const FIREWALL: &str = "table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; policy drop
        ct state established,related accept
        iifname lan accept
        meta nfproto ipv6 accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100
        meta nfproto ipv4 oifname eth0 masquerade
    }
}";

/// miniupnpd forwards nothing on the addresses that are set aside for examples.
pub fn public_ip(number: u8) -> String {
    format!("11.0.0.{number}")
}

/// The router is `192.168.NUMBER.1` inside.
pub struct Home {
    pub router: Namespace,
    number: u8,
    machines: u8,
    daemon: Option<Process>,
    folder: TempDir,
}

impl Home {
    /// At [`public_ip`]`(number)`. Its router opens no ports until [`Self::serve`].
    pub fn on(internet: &mut Lan, number: u8) -> Self {
        let router = Namespace::new();
        internet.connect(&router, number);
        let home = Self::around(router, number);
        home.renumber(&public_ip(number));
        home
    }

    /// Its router is one of this home's machines.
    pub fn nested(&mut self, number: u8) -> Self {
        let router = Namespace::new();
        self.connect(&router);
        Self::around(router, number)
    }

    /// With no line to anywhere.
    pub fn around(router: Namespace, number: u8) -> Self {
        router.run(&format!(
            "echo 1 > /proc/sys/net/ipv4/ip_forward
            echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
            ip link add lan up type bridge mcast_snooping 0
            ip address add 192.168.{number}.1/24 dev lan
            echo '{FIREWALL}' | nft -f -"
        ));
        Self { router, number, machines: 0, daemon: None, folder: TempDir::new().unwrap() }
    }

    /// Gives the router another outside address.
    pub fn renumber(&self, ip: &str) {
        self.router.run(&format!("ip -4 address flush dev eth0; ip address add {ip}/24 dev eth0"));
    }

    /// Starts miniupnpd, or starts it anew.
    pub fn serve(&mut self, settings: &str) {
        self.stop_serving();
        let path = self.folder.path().join("miniupnpd.conf");
        let usual = "ext_ifname=eth0\nlistening_ip=lan\nsecure_mode=yes\nipv6_disable=yes
            uuid=00000000-0000-4000-8000-000000000001\n";
        fs::write(&path, [usual, settings].concat()).unwrap();
        let path = path.display();
        let script = format!("rm -f {path}.pid; exec miniupnpd -d -f {path} -P {path}.pid");
        let daemon = self.daemon.insert(self.router.start(&script));
        daemon.expect_error(match settings.contains("natpmp=yes") {
            true => "Listening for NAT-PMP",
            false => "HTTP listening",
        });
    }

    /// As after a restart with UPnP turned off, the ports are closed.
    pub fn stop_serving(&mut self) {
        self.daemon = None;
        self.router.run(
            "nft flush chain inet filter miniupnpd; nft flush chain inet filter prerouting_miniupnpd",
        );
    }

    /// miniupnpd's log.
    pub fn daemon(&mut self) -> &mut Process {
        self.daemon.as_mut().unwrap()
    }

    /// Where the router's firewall forwards to now.
    pub fn forwards(&self) -> Vec<String> {
        let rules = self.router.run("nft list chain inet filter prerouting_miniupnpd");
        rules.lines().filter_map(|rule| Some(rule.split_once("dnat ip to ")?.1.into())).collect()
    }

    /// The first is `192.168.NUMBER.2`.
    pub fn station(&mut self) -> Station {
        let station = Station::new(Namespace::new());
        self.connect(&station.namespace);
        station
    }

    pub fn connect(&mut self, machine: &Namespace) {
        self.machines += 1;
        let (number, last, pid) = (self.number, self.machines + 1, machine.pid());
        self.router.run(&format!(
            "ip link add port{last} type veth peer name eth0 netns {pid}
            ip link set port{last} master lan up"
        ));
        machine.run(&format!(
            "ip address add 192.168.{number}.{last}/24 dev eth0
            ip link set eth0 up
            ip route add default via 192.168.{number}.1
            until ping -c 1 -W 1 192.168.{number}.1; do sleep 0.1; done"
        ));
    }
}

/// A machine with [`public_ip`]`(number)` of its own.
pub fn server(internet: &mut Lan, number: u8) -> Station {
    let station = internet.station_without_ipv4(number);
    station.namespace.run(&format!(
        "ip address add {}/24 dev eth0; ip route add default via {}",
        public_ip(number),
        public_ip(254)
    ));
    station
}
