//! Finding hosts by mDNS. It is a convenience: where it fails, typing an address still works.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{Arc, Mutex},
    thread,
};

use hex::FromHex;
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use yosumi_protocol::{Name, PublicKey, TableId};

use super::addresses::awkwardness;
use crate::{client::Sighting, keys::fingerprint};

const SERVICE: &str = "_yosumi._tcp.local.";
/// A TXT value holds 255 bytes with its key.
const MAX_NAME_CHARS: usize = 60;
const MAX_TABLES: usize = 12;
const MAX_SIGHTINGS: usize = 64;

struct Daemon(ServiceDaemon);

impl Daemon {
    /// `None` when bound to loopback, so that nothing leaves the machine.
    fn start(bind: Option<IpAddr>) -> Option<Self> {
        if bind.is_some_and(|ip| ip.to_canonical().is_loopback()) {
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
            let _ = stopped.recv_timeout(std::time::Duration::from_millis(500));
        }
    }
}

pub struct Announcer {
    daemon: Daemon,
    name: String,
    key: PublicKey,
    port: u16,
    ipv4_only: bool,
    announced: Option<Vec<TableId>>,
}

impl Announcer {
    pub fn start(bind: Option<IpAddr>, port: u16, name: &Name, key: PublicKey) -> Option<Self> {
        let name = name.chars().take(MAX_NAME_CHARS).collect();
        let ipv4_only = bind.is_some_and(|ip| ip.is_ipv4());
        Some(Self { daemon: Daemon::start(bind)?, name, key, port, ipv4_only, announced: None })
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
            if self.ipv4_only {
                info.set_interfaces(vec![IfKind::IPv4]);
            }
            let _ = self.daemon.0.register(info.enable_addr_auto());
        }
        self.announced = Some(taken_over);
    }
}

/// Listens for announcements until it is dropped.
pub struct Finder {
    _daemon: Daemon,
    seen: Arc<Mutex<BTreeMap<String, Sighting>>>,
}

impl Finder {
    pub fn start(bind: Option<IpAddr>, on_change: impl Fn() + Send + 'static) -> Option<Self> {
        let daemon = Daemon::start(bind)?;
        let events = daemon.0.browse(SERVICE).ok()?;
        let seen: Arc<Mutex<BTreeMap<String, Sighting>>> = Arc::default();
        let finder = Self { _daemon: daemon, seen: seen.clone() };
        let listen = move || {
            for event in events {
                let Ok(mut seen) = seen.lock() else { return };
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        let has_room =
                            seen.len() < MAX_SIGHTINGS || seen.contains_key(&service.fullname);
                        seen.extend(
                            sighting(&service)
                                .filter(|_| has_room)
                                .map(|it| (service.fullname, it)),
                        );
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(seen.remove(&name)),
                    _ => continue,
                }
                drop(seen);
                on_change();
            }
        };
        thread::Builder::new().name("discovery".into()).spawn(listen).ok().map(|_| finder)
    }

    pub fn sightings(&self) -> Vec<Sighting> {
        self.seen.lock().map(|seen| seen.values().cloned().collect()).unwrap_or_default()
    }
}

fn sighting(service: &ResolvedService) -> Option<Sighting> {
    let text = |key| service.get_property_val_str(key).unwrap_or_default();
    let addresses = service.get_addresses().iter().filter(|ip| !ip.is_loopback());
    let best = addresses.min_by_key(|ip| (awkwardness(ip.to_ip_addr()), ip.to_ip_addr()))?;
    let tables = text("tables").split(',').filter_map(|id| u64::from_str_radix(id, 16).ok());
    Some(Sighting {
        name: Name::clean(text("name")),
        address: format!("[{best}]:{}", service.get_port()).parse().ok()?,
        key: PublicKey(FromHex::from_hex(text("key")).ok()?),
        taken_over: tables.map(TableId).collect(),
    })
}
