//! Browsers have a thread of their own, so that none can slow a game.

use std::{net::TcpListener, thread::JoinHandle};

use tokio::sync::mpsc;

use super::{Server, Start, base_urls};
use crate::{
    app::{
        Context,
        gateway::Gateway,
        now,
        system::{runtime, spawn},
    },
    i18n::{Message, msg},
    keys::Identity,
    net::host_addresses,
    web::{
        Addresses, Handed, Limits, PathSecret, SITE_FOLDER, Service, Source, Tunnel,
        play::HostKind, serve,
    },
};

/// What the web's thread needs of a host that has just opened.
pub(super) struct Web {
    pub identity: Identity,
    pub kind: HostKind,
    pub title: String,
    pub event: Option<u64>,
    pub handed: mpsc::Receiver<Handed>,
    pub tunnels: mpsc::Sender<Tunnel>,
    pub site_port: Option<TcpListener>,
    pub limits: Limits,
}

impl Start {
    pub(super) fn event_id(&self) -> Option<u64> {
        let Self::Event(start) = self else { return None };
        Some(start.event.setup().id)
    }

    pub(super) fn host_kind(&self) -> HostKind {
        match self {
            Self::Event(_) => HostKind::Tournament,
            Self::Club(_) => HostKind::Club,
            _ => HostKind::Table,
        }
    }
}

impl Server {
    pub(super) fn serve_web(
        &mut self,
        context: &Context,
        web: Web,
    ) -> Result<JoinHandle<()>, Message> {
        let site = web.event.map(|event| self.site(context, &web, event));
        let Web { identity, kind, title, handed, tunnels, site_port, limits, .. } = web;
        let (sockets, arrivals) = mpsc::channel(1);
        let service = Service {
            handed,
            site_port,
            site,
            gateway: (!context.web.is_off).then_some(sockets),
            tunnels: context.web.trust.public_url.is_some().then_some(tunnels),
            trust: context.web.trust.clone(),
            limits,
        };
        let (runtime, reports, stop) = (runtime()?, self.reports.clone(), self.stop.clone());
        let gateway = Gateway {
            identity,
            kind,
            title,
            door: self.door(),
            links: self.links.clone(),
            seats_taken: Default::default(),
            reviews: Default::default(),
            stop: stop.clone(),
        };
        spawn("web", move || {
            let both = async { tokio::join!(serve(service, stop), gateway.run(arrivals)) };
            if let (Err(cause), ()) = runtime.block_on(both) {
                reports.warn(msg!("system-exhausted", cause = cause));
            }
        })
    }

    fn site(&mut self, context: &Context, web: &Web, event: u64) -> Source {
        let secret = self.invitation().map(|_| PathSecret::for_watching(&web.identity, event));
        let own_port = web.site_port.as_ref().and_then(|it| it.local_addr().ok());
        let bases = match own_port {
            Some(bound) => base_urls(context, &host_addresses(bound)),
            None => self.links.bases.clone(),
        };
        // The public URL leads to the host's own port.
        let public = context.web.trust.public_url.as_ref().map(ToString::to_string);
        let page = |base: String| match &secret {
            Some(secret) => format!("{base}{}/", secret.as_str()),
            None if own_port.is_some() && public.as_ref() != Some(&base) => base,
            None => format!("{base}{SITE_FOLDER}/"),
        };
        self.web_pages = bases.into_iter().map(page).collect();
        let addresses = Addresses {
            join: self.addresses.first().map(|it| it.address),
            web: self.web_pages.first().cloned(),
            // Whoever may watch must not learn how to play.
            play: self.links.bases.first().filter(|_| secret.is_none()).cloned(),
        };
        let snapshots = self.reports.snapshot.subscribe();
        Source { snapshots, data: context.data.clone(), addresses, secret, now }
    }
}
