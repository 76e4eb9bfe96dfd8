//! Which players' addresses may be passed on to whom.

use std::net::IpAddr;

/// How far an address can be reached from. A standby's address is told only to a peer whose own
/// scope is no wider, and a client takes none from a host whose scope is wider.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Machine,
    /// A private network, a VPN's included.
    Nearby,
    Internet,
}

impl Scope {
    pub fn of(ip: IpAddr) -> Self {
        match ip.to_canonical() {
            ip if ip.is_loopback() || ip.is_unspecified() => Self::Machine,
            IpAddr::V4(v4) if v4.is_private() || v4.is_link_local() => Self::Nearby,
            IpAddr::V4(v4) if matches!(v4.octets(), [100, 64..=127, ..]) => Self::Nearby,
            IpAddr::V6(v6) if v6.is_unique_local() || v6.is_unicast_link_local() => Self::Nearby,
            _ => Self::Internet,
        }
    }
}
