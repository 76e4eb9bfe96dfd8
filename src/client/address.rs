//! A host's address as people type it.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use unicode_normalization::UnicodeNormalization;
use yosumi_protocol::DEFAULT_PORT;

use crate::i18n::{Message, msg};

const MAX_NAME_BYTES: usize = 253;

/// An IPv4 or IPv6 address or a host name, and a port.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Address {
    host: String,
    port: u16,
}

impl Address {
    /// An IPv6 address comes without brackets, and may end in a `%zone`.
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Another service on the same host.
    pub fn with_port(&self, port: u16) -> Self {
        Self { port, ..self.clone() }
    }

    pub fn is_loopback(&self) -> bool {
        let ip = self.host.parse::<IpAddr>();
        self.host == "localhost" || ip.is_ok_and(|ip| ip.to_canonical().is_loopback())
    }
}

fn is_ipv6(text: &str) -> bool {
    let (ip, zone) = text.split_once('%').unwrap_or((text, "0"));
    ip.parse::<Ipv6Addr>().is_ok() && is_name(zone)
}

fn is_name(text: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&text.len())
        && text.chars().all(|c| c.is_alphanumeric() || "-._".contains(c))
}

impl FromStr for Address {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        // A Japanese keyboard types full-width digits, and `。` for the full stop.
        let text: String = typed.nfkc().map(|c| if c == '。' { '.' } else { c }).collect();
        let text = text.trim();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !is_ipv6(text) && !text.ends_with(']') => (host, Some(port)),
            _ => (text, None),
        };
        let host = host.strip_prefix('[').and_then(|h| h.strip_suffix(']')).unwrap_or(host);
        // The resolver would read a slip such as `192.168.1` as some other address.
        let numeric = host.chars().all(|c| c.is_ascii_digit() || c == '.');
        if !(is_ipv6(host) || is_name(host)) || (numeric && host.parse::<IpAddr>().is_err()) {
            return Err(msg!("address-malformed", address = typed));
        }
        let port = port.map_or(Some(DEFAULT_PORT), |port| port.parse().ok().filter(|&n| n != 0));
        let port = port.ok_or_else(|| msg!("address-port", address = typed))?;
        // A zone is an adapter's name, in which case matters.
        let (name, zone) = host.split_at(host.find('%').unwrap_or(host.len()));
        Ok(Self { host: name.to_lowercase() + zone, port })
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        let host = match address {
            SocketAddr::V6(v6) if v6.scope_id() != 0 => format!("{}%{}", v6.ip(), v6.scope_id()),
            _ => address.ip().to_string(),
        };
        Self { host, port: address.port() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.host.contains(':') {
            true => write!(f, "[{}]:{}", self.host, self.port),
            false => write!(f, "{}:{}", self.host, self.port),
        }
    }
}
