//! Opening a running host to the internet.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use super::{Invite, Server, Way};
use crate::{
    app::Context,
    i18n::{Message, msg},
    net::{PortKeeper, Reach},
    sync::lock,
};

pub(super) struct Internet {
    /// `None` if the host does not listen.
    bound: Option<SocketAddr>,
    public_url: Option<String>,
    /// `None` until the host is opened to it.
    way: Arc<Mutex<Option<Way>>>,
    keeper: Mutex<Option<PortKeeper>>,
}

impl Internet {
    pub fn new(context: &Context, bound: Option<SocketAddr>) -> Self {
        let public_url = context.web.trust.public_url.as_ref().map(ToString::to_string);
        let (way, keeper) = Default::default();
        Self { bound, public_url, way, keeper }
    }
}

impl Server {
    /// The only way to the router. A host that let everyone in needs its link from now on.
    pub fn open_to_internet(&self) -> Result<(), Message> {
        let Internet { bound, public_url, way, keeper, .. } = &self.internet;
        let Some(bound) = bound.filter(|_| lock(way).is_none()) else { return Ok(()) };
        if self.invitation().is_none() {
            self.replace_link()?;
        }
        let (shared, reports) = (way.clone(), self.reports.clone());
        let report = move |reach: Reach| {
            if let Some(Way::Found(before)) = lock(&shared).replace(Way::Found(reach))
                && before.addresses().first().is_some_and(|it| !reach.addresses().contains(it))
            {
                reports.warn(msg!("invite-lost"));
            }
            (reports.wake)();
        };
        let first = match public_url {
            Some(url) => Way::PublicUrl(url.clone()),
            None => {
                let started = PortKeeper::start(bound, report);
                *lock(keeper) = started.map_err(|cause| msg!("system-exhausted", cause = cause))?;
                if lock(keeper).is_some() { Way::Unknown } else { Way::Loopback(bound) }
            }
        };
        lock(way).get_or_insert(first);
        Ok(())
    }

    /// `None` unless the host has been opened to the internet.
    pub fn invite(&self) -> Option<Invite> {
        Some(Invite::new(self.invitation()?, lock(&self.internet.way).as_ref()?))
    }
}
