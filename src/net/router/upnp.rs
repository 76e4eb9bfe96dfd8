//! Asking by UPnP.
//!
//! The library follows links only to the address that answered, and reads at most 1 MiB of each
//! reply. It does not bound how deeply that nests, which [`parsing`] makes up for.

use std::{
    net::{IpAddr, SocketAddrV4},
    time::Duration,
};

use igd_next::{
    AddPortError, GetExternalIpError,
    PortMappingProtocol::TCP,
    RequestError, SearchOptions,
    aio::tokio::{Tokio, search_gateway},
};
use rand::Rng;
use tokio::{runtime::Handle, task::spawn_blocking, time::timeout};

use super::{
    Grant, LEASE_SECONDS, Lease,
    route::Route,
    verdict::{Reply, obstacle_at},
};

pub(super) type Gateway = igd_next::aio::Gateway<Tokio>;

/// The XML parser recurses once for each `<a>`. Only the part that is used takes memory.
pub(super) const PARSER_STACK_BYTES: usize = 512 << 20;
/// A router may wait 3 s before it answers a search.
const TIME_TO_SEARCH: Duration = Duration::from_secs(4);
const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
/// What the router's settings page lists the port under.
const DESCRIPTION: &str = "yosumi";

/// Runs a request on a thread where no reply can overflow the stack or hold up the verdict.
async fn parsing<T: Send + 'static>(
    patience: Duration,
    request: impl Future<Output = Result<T, Reply>> + Send + 'static,
) -> Result<T, Reply> {
    let request = timeout(patience, request);
    let thread = spawn_blocking(move || Handle::current().block_on(request));
    match timeout(patience, thread).await {
        Ok(Ok(Ok(outcome))) => outcome,
        Ok(Err(_panic)) => Err(Reply::Garbled),
        Ok(Ok(Err(_))) | Err(_) => Err(Reply::Silent),
    }
}

/// Any device may answer a search, but only the router that this machine uses can forward to it.
pub(super) async fn search(route: Route) -> Result<Gateway, Reply> {
    let mut options = SearchOptions::default();
    options.bind_addr = (*route.inside.ip(), 0).into();
    let search = async move {
        let found = search_gateway(options).await.ok();
        found.filter(|it| it.addr.ip() == route.router).ok_or(Reply::Silent)
    };
    parsing(TIME_TO_SEARCH, search).await
}

/// Asking again for the same port renews it.
pub(super) async fn ask(gateway: Gateway, route: Route, outside_port: u16) -> Result<Grant, Reply> {
    parsing(TIME_TO_ANSWER, async move {
        let ip = match gateway.get_external_ip().await {
            Ok(IpAddr::V4(ip)) if obstacle_at(ip).is_none() => ip,
            Ok(IpAddr::V4(ip)) => return Err(Reply::Address(ip)),
            Ok(IpAddr::V6(_)) => return Err(Reply::Garbled),
            // The field is there, but empty.
            Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(text)))
                if text.contains("NewExternalIPAddress") =>
            {
                return Err(Reply::NoAddress);
            }
            Err(GetExternalIpError::RequestError(error)) => return Err(reply_to(error)),
            Err(GetExternalIpError::ActionNotAuthorized) => return Err(Reply::Refused),
        };
        let port = add_port(&gateway, route.inside, outside_port).await?;
        Ok(Grant {
            outside: SocketAddrV4::new(ip, port),
            lifetime: Duration::from_secs(LEASE_SECONDS.into()),
            lease: Lease::Upnp(gateway.into()),
        })
    })
    .await
}

async fn add_port(gateway: &Gateway, inside: SocketAddrV4, mut port: u16) -> Result<u16, Reply> {
    let mut seconds = LEASE_SECONDS;
    for _ in 0..4 {
        match gateway.add_port(TCP, port, inside.into(), seconds, DESCRIPTION).await {
            Ok(()) => return Ok(port),
            Err(AddPortError::PortInUse) => port = rand::thread_rng().gen_range(32_768..=u16::MAX),
            Err(AddPortError::OnlyPermanentLeasesSupported) => seconds = 0,
            Err(AddPortError::RequestError(error)) => return Err(reply_to(error)),
            Err(_) => break,
        }
    }
    Err(Reply::Refused)
}

pub(super) async fn give_back(gateway: Gateway, port: u16) -> bool {
    let request = async move { gateway.remove_port(TCP, port).await.map_err(|_| Reply::Refused) };
    parsing(TIME_TO_ANSWER, request).await.is_ok()
}

fn reply_to(error: RequestError) -> Reply {
    match error {
        RequestError::ErrorCode(..) | RequestError::UnsupportedAction(_) => Reply::Refused,
        RequestError::InvalidResponse(_) | RequestError::Utf8Error(_) => Reply::Garbled,
        _ => Reply::Silent,
    }
}
