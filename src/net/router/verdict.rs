//! What a router's replies mean for the host: an address to send out, or the reason why not.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4};

use crate::i18n::{Message, msg};

/// What came of one request, by any of the protocols.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Silent,
    Garbled,
    Refused,
    /// The router says that it has no address to offer.
    NoAddress,
    /// The router's outside address, with no port granted.
    Address(Ipv4Addr),
    Granted(SocketAddrV4),
}

/// Why the internet cannot reach this machine over IPv4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    NoRoute,
    NoAnswer,
    Garbled,
    Refused,
    /// The provider's, behind carrier-grade NAT.
    SharedAddress(Ipv4Addr),
    /// The nearer router's outside address is private.
    TwoRouters(Ipv4Addr),
    /// One of the last two, or a line that is down. The router does not say which.
    NoPublicAddress,
}

/// Where the internet can reach the host, as far as this machine can tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reach {
    /// The host's address at home, which a router must forward to.
    pub inside: SocketAddr,
    pub ipv4: Result<SocketAddrV4, Obstacle>,
    /// Nothing tells whether a firewall lets it through.
    pub ipv6: Option<Ipv6Addr>,
}

impl Reach {
    /// The one that most friends can reach comes first.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        let ipv6 = self.ipv6.map(|ip| SocketAddr::new(IpAddr::V6(ip), self.inside.port()));
        self.ipv4.ok().map(SocketAddr::V4).into_iter().chain(ipv6).collect()
    }
}

/// What is wrong with this as a router's outside address.
pub fn obstacle_at(ip: Ipv4Addr) -> Option<Obstacle> {
    match ip.octets() {
        // RFC 6598, and DS-Lite's RFC 6333.
        [100, 64..=127, ..] | [192, 0, 0, _] => Some(Obstacle::SharedAddress(ip)),
        _ if ip.is_private() => Some(Obstacle::TwoRouters(ip)),
        [0, ..] | [169, 254, ..] => Some(Obstacle::NoPublicAddress),
        [127 | 224.., ..] => Some(Obstacle::Garbled),
        _ => None,
    }
}

/// Teredo and 6to4 addresses depend on relays that have mostly been shut down.
pub fn is_global(ip: Ipv6Addr) -> bool {
    match ip.segments() {
        [0x2001, 0, ..] | [0x2002, ..] => false,
        [first, ..] => (0x2000..0x4000).contains(&first),
    }
}

/// A port on an address that the internet cannot reach is worth nothing, and such an address
/// explains a refusal better than the refusal does.
pub fn verdict(replies: &[Reply]) -> Result<SocketAddrV4, Obstacle> {
    let judge = |reply: &Reply| match *reply {
        Reply::Granted(outside) if outside.port() == 0 => Err(Obstacle::Garbled),
        Reply::Granted(outside) => obstacle_at(*outside.ip()).map_or(Ok(outside), Err),
        Reply::Address(ip) => Err(obstacle_at(ip).unwrap_or(Obstacle::Refused)),
        Reply::NoAddress => Err(Obstacle::NoPublicAddress),
        Reply::Refused => Err(Obstacle::Refused),
        Reply::Garbled => Err(Obstacle::Garbled),
        Reply::Silent => Err(Obstacle::NoAnswer),
    };
    let vagueness = |outcome: &Result<SocketAddrV4, Obstacle>| match outcome {
        Ok(_) => 0,
        Err(Obstacle::SharedAddress(_) | Obstacle::TwoRouters(_)) => 1,
        Err(Obstacle::NoPublicAddress) => 2,
        Err(Obstacle::Refused) => 3,
        Err(Obstacle::Garbled) => 4,
        Err(Obstacle::NoAnswer | Obstacle::NoRoute) => 5,
    };
    replies.iter().map(judge).min_by_key(vagueness).unwrap_or(Err(Obstacle::NoAnswer))
}

impl Obstacle {
    /// Its fixed word for scripts.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoRoute => "no-route",
            Self::NoAnswer => "no-answer",
            Self::Garbled => "bad-answer",
            Self::Refused => "refused",
            Self::SharedAddress(_) => "shared-address",
            Self::TwoRouters(_) => "two-routers",
            Self::NoPublicAddress => "no-public-address",
        }
    }

    /// The cause, and what to do next.
    pub fn message(self, inside: SocketAddr) -> Message {
        let (port, address) = (inside.port().to_string(), inside.ip().to_string());
        let by_hand = msg!("router-by-hand", port = &port, address = address);
        match self {
            Self::NoRoute => msg!("router-no-route"),
            Self::NoAnswer => msg!("router-no-answer", by_hand = by_hand),
            Self::Garbled => msg!("router-garbled", by_hand = by_hand),
            Self::Refused => msg!("router-refused", by_hand = by_hand),
            Self::SharedAddress(ip) => msg!("router-shared-address", address = ip.to_string()),
            Self::TwoRouters(ip) => msg!("router-two-routers", address = ip.to_string()),
            Self::NoPublicAddress => msg!("router-no-public-address"),
        }
    }
}
