//! A tournament's web page has a thread of its own, so that no browser can slow a game.

use std::{net::TcpListener, thread::JoinHandle};

use super::{Server, Start};
use crate::{
    app::{
        Context, now,
        system::{runtime, spawn},
    },
    i18n::{Message, msg},
    keys::Identity,
    net::host_addresses,
    tournament::Setup,
    web::{Addresses, Limits, PathSecret, Source, page_url, serve},
};

impl Start {
    pub(super) fn event_setup(&self) -> Option<Setup> {
        let Self::Event(start) = self else { return None };
        Some(start.event.setup().clone())
    }
}

impl Server {
    pub(super) fn serve_web(
        &mut self,
        context: &Context,
        listener: TcpListener,
        host: &Identity,
        event: &Setup,
    ) -> Result<JoinHandle<()>, Message> {
        let secret = PathSecret::for_watching(host, event);
        let addresses = listener.local_addr().into_iter().flat_map(host_addresses);
        self.web_pages = addresses.map(|it| page_url(it.address, secret.as_ref())).collect();
        let join = self.addresses.first().map(|it| it.address);
        let source = Source {
            snapshots: self.reports.snapshot.subscribe(),
            data: context.data.clone(),
            addresses: Addresses { join, web: self.web_pages.first().cloned() },
            secret,
            now,
        };
        let (runtime, reports, stop) = (runtime()?, self.reports.clone(), self.stop.clone());
        spawn("web", move || {
            if let Err(cause) = runtime.block_on(serve(listener, source, Limits::default(), stop)) {
                reports.warn(msg!("system-exhausted", cause = cause));
            }
        })
    }
}
