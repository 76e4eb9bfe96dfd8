//! This machine's way out to the internet, read from the system's own tables.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4};

use netdev::Interface;

use super::verdict::{Obstacle, is_global, obstacle_at};

/// A router, and the address that it is to forward to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Route {
    pub router: Ipv4Addr,
    pub inside: SocketAddrV4,
    /// Whether packets to the router come from that address unless told otherwise.
    pub is_usual_source: bool,
}

pub(super) enum Uplink {
    /// The machine has a public address of its own.
    Direct(SocketAddrV4),
    Through(Route),
    None(Obstacle),
}

/// The ways in to a socket that is bound like this, over IPv4 and IPv6.
pub(super) fn survey(bound: SocketAddr) -> (Uplink, Option<Ipv6Addr>) {
    let (interfaces, only) = (netdev::get_interfaces(), bound.ip().to_canonical());
    let chosen = interfaces.iter().find(|it| match only.is_unspecified() {
        true => it.default,
        false => it.ip_addrs().contains(&only),
    });
    let is_served =
        |ip: IpAddr| ip == only || only.is_unspecified() && only.is_ipv6() >= ip.is_ipv6();
    match chosen {
        Some(it) => (uplink(it, bound.port(), is_served), global_ipv6(it, is_served)),
        None => (Uplink::None(Obstacle::NoRoute), None),
    }
}

fn uplink(interface: &Interface, port: u16, is_served: impl Fn(IpAddr) -> bool) -> Uplink {
    let own = || interface.ipv4.iter().filter(|it| is_served(it.addr().into()));
    if let Some(public) = own().find(|it| obstacle_at(it.addr()).is_none()) {
        return Uplink::Direct(SocketAddrV4::new(public.addr(), port));
    }
    let mut routers = interface.gateway.iter().flat_map(|it| &it.ipv4);
    let route = routers.find_map(|router| {
        let inside = own().find(|it| it.contains(router) && it.addr().is_private())?;
        Some(Route {
            router: *router,
            inside: SocketAddrV4::new(inside.addr(), port),
            is_usual_source: interface.ipv4.iter().find(|it| it.contains(router)) == Some(inside),
        })
    });
    // On a mobile network, the shared address is the machine's own.
    let mut obstacles = own().filter_map(|it| obstacle_at(it.addr()));
    let shared = obstacles.find(|it| matches!(it, Obstacle::SharedAddress(_)));
    route.map_or(Uplink::None(shared.unwrap_or(Obstacle::NoRoute)), Uplink::Through)
}

/// A lasting address is better than a temporary one, which may go before the game is over.
fn global_ipv6(interface: &Interface, is_served: impl Fn(IpAddr) -> bool) -> Option<Ipv6Addr> {
    let all = interface.ipv6.iter().map(|it| it.addr()).zip(&interface.ipv6_addr_flags);
    let usable = all.filter(|&(ip, flags)| {
        is_global(ip) && is_served(ip.into()) && !(flags.deprecated || flags.duplicated)
    });
    usable.min_by_key(|&(ip, flags)| (flags.temporary, ip)).map(|(ip, _)| ip)
}
