//! The addresses that a host reads out.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of container, virtual machine and VPN adapters begin, in lower case.
const VIRTUAL_PREFIXES: &[&str] = &[
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "cni",
    "podman",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "awdl",
    "llw",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AddressKind {
    Lan,
    /// Of a container, a virtual machine or a VPN, which friends in the room cannot reach.
    Virtual,
    Loopback,
}

impl AddressKind {
    pub fn of(interface: &str, ip: IpAddr) -> Self {
        let interface = interface.to_lowercase();
        if ip.is_loopback() {
            Self::Loopback
        } else if VIRTUAL_PREFIXES.iter().any(|prefix| interface.starts_with(prefix)) {
            Self::Virtual
        } else {
            Self::Lan
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HostAddress {
    pub address: SocketAddr,
    pub kind: AddressKind,
}

/// Lower is easier to read out and more likely to work.
pub(super) fn awkwardness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(v4) if v4.is_private() => 0,
        IpAddr::V4(v4) if !v4.is_link_local() => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(v6) if !v6.is_unicast_link_local() => 3,
        IpAddr::V6(_) => 4,
    }
}

/// Where a socket bound to `bound` can be reached, the most useful first. It needs no route.
pub fn host_addresses(bound: SocketAddr) -> Vec<HostAddress> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let is_served = |ip: IpAddr| match bound.ip() {
        any if any.is_unspecified() => any.is_ipv6() || ip.is_ipv4(),
        only => only == ip,
    };
    let is_down = |it: &if_addrs::Interface| it.oper_status == if_addrs::IfOperStatus::Down;
    let mut addresses: Vec<HostAddress> = (interfaces.iter())
        .filter(|interface| is_served(interface.ip()) && !is_down(interface))
        .map(|interface| HostAddress {
            address: SocketAddr::new(interface.ip(), bound.port()),
            kind: AddressKind::of(&interface.name, interface.ip()),
        })
        .collect();
    if addresses.is_empty() {
        let ip = Some(bound.ip()).filter(|ip| !ip.is_unspecified());
        let ip = ip.unwrap_or(Ipv4Addr::LOCALHOST.into());
        let address = SocketAddr::new(ip, bound.port());
        addresses.push(HostAddress { address, kind: AddressKind::of("", ip) });
    }
    addresses.sort_by_key(|it| (it.kind, awkwardness(it.address.ip())));
    addresses.dedup();
    addresses
}
