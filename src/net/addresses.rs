//! This machine's addresses: those that a host reads out, and what they say about reaching others.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV6};

use if_addrs::{IfAddr, Interface};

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
    "wireguard",
    "openvpn",
    "zt",
    "zerotier",
    "hamachi",
    "vnic",
    "awdl",
    "llw",
    "anpi",
];
/// VirtualBox's own network. Windows names its adapter like a real one.
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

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
        } else if ip == VIRTUALBOX_HOST
            || VIRTUAL_PREFIXES.iter().any(|prefix| interface.starts_with(prefix))
        {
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
fn awkwardness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(v4) if v4.is_private() => 0,
        IpAddr::V4(v4) if !v4.is_link_local() => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(v6) if !v6.is_unicast_link_local() => 3,
        IpAddr::V6(_) => 4,
    }
}

/// One entry for each address of each adapter that is connected.
fn interfaces() -> Vec<Interface> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| it.is_oper_up() || it.is_loopback());
    interfaces
}

fn kind_of(interface: &Interface) -> AddressKind {
    match AddressKind::of(&interface.name, interface.ip()) {
        // A tunnel, whatever its owner has named it.
        AddressKind::Lan if interface.is_p2p() => AddressKind::Virtual,
        kind => kind,
    }
}

/// An IPv6 address that means nothing without the adapter that leads to it.
fn needs_zone(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V6(v6) if v6.is_unicast_link_local())
}

/// Where a socket bound to `bound` can be reached, the most useful first. It needs no route.
pub fn host_addresses(bound: SocketAddr) -> Vec<HostAddress> {
    let interfaces = interfaces();
    // Every adapter has a link-local address. It is worth reading out only if there is no other.
    let is_clutter = |it: &Interface| {
        let is_better = |other: &Interface| other.name == it.name && !needs_zone(other.ip());
        needs_zone(it.ip()) && (kind_of(it) != AddressKind::Lan || interfaces.iter().any(is_better))
    };
    let is_listed = |it: &&Interface| match bound.ip().to_canonical() {
        any if any.is_unspecified() => (any.is_ipv6() || it.ip().is_ipv4()) && !is_clutter(it),
        only => only == it.ip(),
    };
    let mut addresses: Vec<HostAddress> = (interfaces.iter().filter(is_listed))
        .map(|it| HostAddress {
            address: SocketAddr::new(it.ip(), bound.port()),
            kind: kind_of(it),
        })
        .collect();
    if addresses.is_empty() {
        let ip = Some(bound.ip().to_canonical()).filter(|ip| !ip.is_unspecified());
        let ip = ip.unwrap_or(Ipv4Addr::LOCALHOST.into());
        let address = SocketAddr::new(ip, bound.port());
        addresses.push(HostAddress { address, kind: AddressKind::of("", ip) });
    }
    addresses.sort_by_key(|it| (it.kind, awkwardness(it.address.ip())));
    addresses.dedup();
    addresses
}

/// Whether the address is on this adapter's own network, so that it needs no router.
fn is_neighbour(interface: &Interface, address: SocketAddr) -> bool {
    match (&interface.addr, address) {
        (IfAddr::V4(ours), SocketAddr::V4(theirs)) => {
            ours.ip & ours.netmask == theirs.ip() & ours.netmask
        }
        (IfAddr::V6(ours), SocketAddr::V6(theirs)) => {
            ours.ip & ours.netmask == theirs.ip() & ours.netmask
                && (theirs.scope_id() == 0 || Some(theirs.scope_id()) == interface.index)
        }
        _ => false,
    }
}

/// The best of the addresses that another host announces.
pub(super) fn easiest_to_reach(offered: impl Iterator<Item = SocketAddr>) -> Option<SocketAddr> {
    let interfaces = interfaces();
    offered.filter(|it| !it.ip().to_canonical().is_loopback()).min_by_key(|&address| {
        let through = interfaces.iter().filter(|it| is_neighbour(it, address)).map(kind_of).min();
        (through.is_none(), through, awkwardness(address.ip()), address)
    })
}

/// The ways to reach an address. A host cannot know the zone that its link-local address has on
/// another machine, so one that is typed without a zone is looked for on every adapter.
pub(super) fn in_every_zone(address: SocketAddr) -> Vec<SocketAddr> {
    let zoneless = match address {
        SocketAddr::V6(v6) if needs_zone(address.ip()) && v6.scope_id() == 0 => v6,
        _ => return vec![address],
    };
    let mut adapters = interfaces();
    adapters.retain(|it| needs_zone(it.ip()));
    // If the address is this machine's own, its adapter comes first.
    adapters.sort_by_key(|it| (it.ip() != address.ip(), kind_of(it)));
    let in_zone = |zone| SocketAddrV6::new(*zoneless.ip(), zoneless.port(), 0, zone).into();
    let zoned: Vec<SocketAddr> = adapters.iter().filter_map(|it| it.index).map(in_zone).collect();
    if zoned.is_empty() { vec![address] } else { zoned }
}
