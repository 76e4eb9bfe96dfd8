//! A host's address as people type it.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use unicode_normalization::UnicodeNormalization;
use yosumi_protocol::{DEFAULT_PORT, Scope};

use crate::i18n::{Message, msg};

const MAX_NAME_BYTES: usize = 253;
const HTTPS_PORT: u16 = 443;

/// An IPv4 or IPv6 address or a host name, and a port.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Address {
    host: String,
    port: u16,
    /// If that is an HTTPS proxy, the path under which it has the host. It may be empty.
    proxy_path: Option<String>,
}

impl Address {
    /// An IPv6 address comes without brackets, and may end in a `%zone`.
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn is_https(&self) -> bool {
        self.proxy_path.is_some()
    }

    /// Where a browser finds the host, with no `/` at the end.
    pub fn url(&self) -> String {
        if self.is_https() { self.to_string() } else { format!("http://{self}") }
    }

    /// Another service on the same host.
    pub fn with_port(&self, port: u16) -> Self {
        Self { port, proxy_path: None, ..self.clone() }
    }

    /// A name may stand for a machine nearby, unless it has a certificate.
    pub(super) fn scope(&self) -> Scope {
        match self.host.parse() {
            _ if self.is_loopback() => Scope::Machine,
            Ok(ip) => Scope::of(ip),
            Err(_) if self.is_https() => Scope::Internet,
            Err(_) => Scope::Nearby,
        }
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

/// The host and any port, the port if there is none, and the path at an HTTPS proxy.
fn without_scheme(text: &str) -> Result<(&str, u16, Option<String>), Message> {
    let Some((scheme, rest)) = text.split_once("://") else {
        return Ok((text, DEFAULT_PORT, None));
    };
    let (place, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let is_plain = path.chars().all(|c| c.is_ascii_alphanumeric() || "/-._~%".contains(c));
    match scheme.to_ascii_lowercase().as_str() {
        "http" if ["", "/play"].contains(&path) => Ok((place, 80, None)),
        "https" if is_plain => Ok((place, HTTPS_PORT, Some(path.to_owned()))),
        _ => Err(msg!("link-not-yosumi")),
    }
}

impl FromStr for Address {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        // The rest of a link is a secret, which no error may repeat.
        let typed = typed.split('#').next().unwrap_or_default();
        // A Japanese keyboard types full-width digits, and `。` for the full stop.
        let text: String = typed.nfkc().map(|c| if c == '。' { '.' } else { c }).collect();
        let (text, usual_port, proxy_path) = without_scheme(text.trim().trim_end_matches('/'))?;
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
        let port = port.map_or(Some(usual_port), |port| port.parse().ok().filter(|&n| n != 0));
        let port = port.ok_or_else(|| msg!("address-port", address = typed))?;
        // A zone is an adapter's name, in which case matters.
        let (name, zone) = host.split_at(host.find('%').unwrap_or(host.len()));
        Ok(Self { host: name.to_lowercase() + zone, port, proxy_path })
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        let host = match address {
            SocketAddr::V6(v6) if v6.scope_id() != 0 => format!("{}%{}", v6.ip(), v6.scope_id()),
            _ => address.ip().to_string(),
        };
        Self { host, port: address.port(), proxy_path: None }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port, proxy_path } = self;
        let host = if host.contains(':') { &format!("[{host}]") } else { host };
        match proxy_path {
            None => write!(f, "{host}:{port}"),
            Some(path) if *port == HTTPS_PORT => write!(f, "https://{host}{path}"),
            Some(path) => write!(f, "https://{host}:{port}{path}"),
        }
    }
}
