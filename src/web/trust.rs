//! Whose requests are believed: no other site's page, and forwarded addresses only from the proxy.

use std::{fmt, net::IpAddr, str::FromStr};

use axum::http::{HeaderMap, HeaderName, header};
use url::{Host, Url};

use crate::i18n::{Message, msg};

/// Nobody can register a name under these, so none can be pointed at this host from outside.
const PRIVATE_SUFFIXES: [&str; 5] = [".local", ".localhost", ".lan", ".internal", ".home.arpa"];

/// Where people reach the host through a proxy, a tunnel or a name of its own. It ends in `/`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicUrl(Url);

impl FromStr for PublicUrl {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        let is_plain = |url: &Url| {
            ["http", "https"].contains(&url.scheme())
                && url.username().is_empty()
                && url.password().or(url.query()).or(url.fragment()).is_none()
        };
        let url = Url::parse(&format!("{}/", typed.trim().trim_end_matches('/')));
        url.ok().filter(is_plain).map(Self).ok_or_else(|| msg!("web-public-url-malformed"))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Trust {
    pub public_url: Option<PublicUrl>,
    /// Where that URL's requests come from. Without any, this machine's loopback.
    pub proxies: Vec<IpAddr>,
}

/// Empty if it is missing.
pub(super) fn text_of(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).map_or("", |value| value.to_str().unwrap_or("?"))
}

impl Trust {
    pub(super) fn is_proxy(&self, peer: IpAddr) -> bool {
        let is_named = self.proxies.iter().any(|proxy| proxy.to_canonical() == peer);
        self.public_url.is_some() && (is_named || self.proxies.is_empty() && peer.is_loopback())
    }

    /// Whom the proxy asks for. It adds the last address itself; a browser can write the others.
    pub(super) fn forwarded_for(&self, peer: IpAddr, headers: &HeaderMap) -> Option<IpAddr> {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        let address: IpAddr = list.rsplit(',').next()?.trim().parse().ok()?;
        self.is_proxy(peer).then(|| address.to_canonical())
    }

    /// Another site can point its own name at this host, and its pages could then read ours.
    pub(super) fn is_own_name(&self, headers: &HeaderMap) -> bool {
        let named = text_of(headers, header::HOST);
        let Ok(url) = Url::parse(&format!("http://{named}/")) else { return named.is_empty() };
        let Some(Host::Domain(name)) = url.host() else { return true };
        !name.contains('.')
            || PRIVATE_SUFFIXES.iter().any(|it| name.trim_end_matches('.').ends_with(it))
            || self.public_url.as_ref().is_some_and(|public| public.0.host_str() == Some(name))
    }

    /// A browser lets any page open a socket to anywhere, and says here which page it was.
    pub(super) fn is_own_page(&self, headers: &HeaderMap) -> bool {
        let origin = text_of(headers, header::ORIGIN);
        let is_asked =
            |(_, host): (_, &str)| host.eq_ignore_ascii_case(text_of(headers, header::HOST));
        let is_public = |public: &PublicUrl| public.0.origin().ascii_serialization() == origin;
        origin.is_empty()
            || origin.split_once("://").is_some_and(is_asked)
            || self.public_url.as_ref().is_some_and(is_public)
    }
}
