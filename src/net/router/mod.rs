//! Opening the host's port at a home router, keeping it open, and giving it back.
//!
//! [`PortKeeper::start`] is the only way to the code that sends anything, and it does nothing for
//! a socket that is bound to loopback.

mod pcp;
mod route;
mod upnp;
mod verdict;

use std::{
    io,
    net::{SocketAddr, SocketAddrV4},
    thread::{self, JoinHandle},
    time::Duration,
};

use crab_nat::PortMapping;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use self::route::{Route, Uplink, survey};
pub use self::verdict::{Obstacle, Reach, Reply, verdict};

/// How long the port stays open after a crash.
const LEASE_SECONDS: u32 = 600;
/// Far sooner than the lease needs, since it is also how a new address or a restart is noticed.
const RENEW_AFTER: Duration = Duration::from_secs(60);
/// The host may be changing the router's settings.
const RETRY_AFTER: Duration = Duration::from_secs(15);
const LEAST_PAUSE: Duration = Duration::from_secs(1);

/// Keeps a port open. Dropping it waits until the router has the port back, or for a few seconds.
pub struct PortKeeper {
    stop: CancellationToken,
    thread: Option<JoinHandle<()>>,
}

impl PortKeeper {
    /// `report` gets the first verdict within seconds, and then each one that differs.
    /// `None` if the socket is bound to loopback.
    pub fn start(
        bound: SocketAddr,
        report: impl Fn(Reach) + Send + 'static,
    ) -> io::Result<Option<Self>> {
        if bound.ip().to_canonical().is_loopback() {
            return Ok(None);
        }
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(2)
            .thread_stack_size(upnp::PARSER_STACK_BYTES)
            .enable_all()
            .build()?;
        let stop = CancellationToken::new();
        let keeping = Keeping { bound, held: None, stop: stop.clone() };
        let thread = thread::Builder::new().name("router".into()).spawn(move || {
            runtime.block_on(keeping.run(report));
            runtime.shutdown_background();
        })?;
        Ok(Some(Self { stop, thread: Some(thread) }))
    }
}

impl Drop for PortKeeper {
    fn drop(&mut self) {
        self.stop.cancel();
        self.thread.take().map(JoinHandle::join);
    }
}

struct Grant {
    outside: SocketAddrV4,
    lifetime: Duration,
    lease: Lease,
}

enum Lease {
    Pcp(PortMapping),
    Upnp(Box<upnp::Gateway>),
}

impl Grant {
    async fn renew(&self, route: Route) -> Result<Self, Reply> {
        match &self.lease {
            Lease::Pcp(mapping) => pcp::renew(mapping.clone()).await,
            Lease::Upnp(gateway) => upnp::ask(*gateway.clone(), route, self.outside.port()).await,
        }
    }

    async fn give_back(self) {
        let is_confirmed = match self.lease {
            Lease::Pcp(mapping) => mapping.try_drop().await.is_ok(),
            Lease::Upnp(gateway) => upnp::give_back(*gateway, self.outside.port()).await,
        };
        tracing::info!(is_confirmed, "port given back");
    }
}

struct Keeping {
    bound: SocketAddr,
    /// It stays after a failed renewal, since the router may still have it.
    held: Option<(Route, Grant)>,
    stop: CancellationToken,
}

impl Keeping {
    async fn run(mut self, report: impl Fn(Reach)) {
        let mut reported = None;
        loop {
            let reach = self.look().await;
            if self.stop.is_cancelled() {
                break;
            }
            if reported.replace(reach) != Some(reach) {
                tracing::info!(obstacle = reach.ipv4.err().map(Obstacle::code), "router's verdict");
                report(reach);
            }
            let pause = match (reach.ipv4, &self.held) {
                (Ok(_), Some((_, it))) => (it.lifetime / 2).clamp(LEAST_PAUSE, RENEW_AFTER),
                _ => RETRY_AFTER,
            };
            if self.stop.run_until_cancelled(sleep(pause)).await.is_none() {
                break;
            }
        }
        self.give_back().await;
    }

    /// Afresh each time, because the machine may have moved to another network.
    async fn look(&mut self) -> Reach {
        let (uplink, ipv6) = survey(self.bound);
        let (inside, ipv4) = match uplink {
            Uplink::Direct(address) => (address.into(), Ok(address)),
            Uplink::Through(route) => (route.inside.into(), self.open(route).await),
            Uplink::None(obstacle) => (self.bound, Err(obstacle)),
        };
        Reach { inside, ipv4, ipv6 }
    }

    /// A request for a port is never abandoned, or a port could be left open with nobody knowing.
    async fn open(&mut self, route: Route) -> Result<SocketAddrV4, Obstacle> {
        // Links that were sent out name this port.
        let port = self.held.as_ref().map_or(route.inside.port(), |(_, it)| it.outside.port());
        let mut replies = Vec::new();
        match &self.held {
            Some((earlier, grant)) if *earlier == route => {
                let renewed = grant.renew(route).await;
                replies.push(self.take(route, renewed).await);
            }
            _ => self.give_back().await,
        }
        if let Ok(outside) = verdict(&replies) {
            return Ok(outside);
        }
        let search = tokio::spawn(upnp::search(route));
        replies.push(self.take(route, pcp::ask(route, port).await).await);
        if verdict(&replies).is_err()
            && let Some(Ok(Ok(gateway))) = self.stop.run_until_cancelled(search).await
        {
            replies.push(self.take(route, upnp::ask(gateway, route, port).await).await);
        }
        verdict(&replies)
    }

    /// Keeps a port that is of use, and gives back one that is not.
    async fn take(&mut self, route: Route, answer: Result<Grant, Reply>) -> Reply {
        let grant = match answer {
            Ok(grant) => grant,
            Err(reply) => return reply,
        };
        let reply = Reply::Granted(grant.outside);
        self.held = Some((route, grant));
        if verdict(&[reply]).is_err() {
            self.give_back().await;
        }
        reply
    }

    async fn give_back(&mut self) {
        if let Some((_, grant)) = self.held.take() {
            grant.give_back().await;
        }
    }
}
