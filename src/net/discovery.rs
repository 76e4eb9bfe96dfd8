//! Finding hosts by mDNS. It is a convenience: where it fails, typing an address still works.

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr, SocketAddrV6},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use hex::FromHex;
use mdns_sd::{IfKind, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};
use yosumi_protocol::{Name, PublicKey, TableId};

use super::addresses::easiest_to_reach;
use crate::{client::Sighting, keys::fingerprint};

const SERVICE: &str = "_yosumi._tcp.local.";
/// A TXT value holds 255 bytes with its key.
const MAX_NAME_CHARS: usize = 60;
const MAX_TABLES: usize = 12;
const MAX_SIGHTINGS: usize = 64;
/// A host that died without a goodbye is forgotten after this many seconds.
const LIFETIME_SECONDS: u32 = 30;
/// A search asks after 0, 1 and 3 seconds and then ever more rarely, up to once an hour.
const SEARCH_ANEW_AFTER: Duration = Duration::from_secs(6);
/// A host's IPv4 and IPv6 answers come apart. Waiting for both lists it once, under the better.
const GATHERING: Duration = Duration::from_millis(150);
const IDLE_CHECK: Duration = Duration::from_secs(1);

struct Daemon(ServiceDaemon);

impl Daemon {
    /// `None` when bound to loopback, so that nothing leaves the machine.
    fn start(bind: Option<IpAddr>) -> Option<Self> {
        let bind = bind.map(|ip| ip.to_canonical());
        if bind.is_some_and(|ip| ip.is_loopback()) {
            return None;
        }
        let daemon = Self(ServiceDaemon::new().ok()?);
        daemon.0.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6]).ok()?;
        if let Some(ip) = bind.filter(|ip| !ip.is_unspecified()) {
            daemon.0.disable_interface(IfKind::All).ok()?;
            daemon.0.enable_interface(IfKind::Addr(ip)).ok()?;
        }
        Some(daemon)
    }
}

impl Drop for Daemon {
    /// Stopping withdraws what was announced.
    fn drop(&mut self) {
        if let Ok(stopped) = self.0.shutdown() {
            let _ = stopped.recv_timeout(Duration::from_millis(500));
        }
    }
}

pub struct Announcer {
    daemon: Daemon,
    name: String,
    key: PublicKey,
    port: u16,
    /// The addresses that the host listens on.
    served: IfKind,
    announced: Option<Vec<TableId>>,
}

impl Announcer {
    pub fn start(bind: Option<IpAddr>, port: u16, name: &Name, key: PublicKey) -> Option<Self> {
        let name = name.chars().take(MAX_NAME_CHARS).collect();
        let served = match bind.map(|ip| ip.to_canonical()) {
            Some(ip) if !ip.is_unspecified() => IfKind::Addr(ip),
            Some(IpAddr::V4(_)) => IfKind::IPv4,
            _ => IfKind::All,
        };
        Some(Self { daemon: Daemon::start(bind)?, name, key, port, served, announced: None })
    }

    /// Announces the host, and the tables that it has taken over, if that is news.
    pub fn announce(&mut self, taken_over: Vec<TableId>) {
        if self.announced.as_ref() == Some(&taken_over) {
            return;
        }
        let tables = taken_over.iter().take(MAX_TABLES).map(|table| format!("{:x}", table.0));
        let properties = [
            ("name", self.name.clone()),
            ("key", hex::encode(self.key.0)),
            ("tables", tables.collect::<Vec<_>>().join(",")),
        ];
        let instance = format!("yosumi-{}-{}", fingerprint(self.key), self.port);
        let host = format!("{instance}.local.");
        if let Ok(mut info) =
            ServiceInfo::new(SERVICE, &instance, &host, (), self.port, &properties[..])
        {
            // The name is made of a key, so nobody else has it.
            info.set_requires_probe(false);
            info.set_interfaces(vec![self.served.clone()]);
            let _ = info.set_host_ttl(LIFETIME_SECONDS);
            let _ = info.set_other_ttl(LIFETIME_SECONDS);
            let _ = self.daemon.0.register(info.enable_addr_auto());
        }
        self.announced = Some(taken_over);
    }
}

/// Listens for announcements until it is dropped.
pub struct Finder {
    _daemon: Daemon,
    search: Arc<Search>,
}

struct Search {
    /// By the name of the announcement.
    seen: Mutex<BTreeMap<String, Sighting>>,
    is_urgent: AtomicBool,
}

impl Finder {
    pub fn start(bind: Option<IpAddr>, on_change: impl Fn() + Send + 'static) -> Option<Self> {
        let daemon = Daemon::start(bind)?;
        let search = Arc::new(Search { seen: Mutex::default(), is_urgent: true.into() });
        let (handle, running) = (daemon.0.clone(), search.clone());
        let thread = thread::Builder::new().name("discovery".into());
        thread.spawn(move || running.run(&handle, on_change)).ok()?;
        Some(Self { _daemon: daemon, search })
    }

    /// Whether to keep asking, as it does at first. A host announces itself only twice, so a finder
    /// that only listens misses it if those packets are lost.
    pub fn set_urgent(&self, is_urgent: bool) {
        self.search.is_urgent.store(is_urgent, Ordering::Relaxed);
    }

    pub fn sightings(&self) -> Vec<Sighting> {
        self.search.seen.lock().map(|seen| seen.values().cloned().collect()).unwrap_or_default()
    }
}

impl Search {
    /// Returns when the daemon has stopped.
    fn run(&self, daemon: &ServiceDaemon, on_change: impl Fn()) -> Option<()> {
        let (mut events, mut began) = (daemon.browse(SERVICE).ok()?, Instant::now());
        loop {
            let mut news = Vec::from_iter(events.recv_timeout(IDLE_CHECK));
            thread::sleep(GATHERING);
            news.extend(events.try_iter());
            let is_due =
                self.is_urgent.load(Ordering::Relaxed) && began.elapsed() >= SEARCH_ANEW_AFTER;
            // The daemon drops a listener that a flood has overrun.
            if is_due || events.is_disconnected() {
                // The new search replaces the old, whose channel then ends.
                news.extend(std::mem::replace(&mut events, daemon.browse(SERVICE).ok()?));
                began = Instant::now();
            }
            if self.absorb(news)? {
                on_change();
            }
        }
    }

    /// Returns whether anything changed.
    fn absorb(&self, events: Vec<ServiceEvent>) -> Option<bool> {
        let mut seen = self.seen.lock().ok()?;
        let before = seen.clone();
        for event in events {
            match event {
                ServiceEvent::ServiceResolved(service)
                    if seen.len() < MAX_SIGHTINGS || seen.contains_key(&service.fullname) =>
                {
                    seen.extend(sighting(&service).map(|it| (service.fullname, it)));
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(seen.remove(&name)),
                _ => {}
            }
        }
        Some(*seen != before)
    }
}

fn sighting(service: &ResolvedService) -> Option<Sighting> {
    let text = |key| service.get_property_val_str(key).unwrap_or_default();
    let with_port = |ip: &ScopedIp| match ip {
        ScopedIp::V6(v6) if v6.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*v6.addr(), service.port, 0, v6.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let tables = text("tables").split(',').filter_map(|id| u64::from_str_radix(id, 16).ok());
    Some(Sighting {
        name: Name::clean(text("name")),
        address: easiest_to_reach(service.get_addresses().iter().map(with_port))?.into(),
        key: PublicKey(FromHex::from_hex(text("key")).ok()?),
        taken_over: tables.map(TableId).collect(),
    })
}
