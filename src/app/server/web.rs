//! A tournament's web page has a thread of its own, so that no browser can slow a game.

use std::{net::TcpListener, thread::JoinHandle};

use super::Server;
use crate::{
    app::{
        Context, HostAddress, now,
        system::{runtime, spawn},
    },
    i18n::{Message, msg},
    web::{Addresses, Limits, Source, serve},
};

impl Server {
    pub(super) fn serve_web(
        &self,
        context: &Context,
        listener: TcpListener,
    ) -> Result<JoinHandle<()>, Message> {
        let best = |addresses: &[HostAddress]| addresses.first().map(|it| it.address);
        let source = Source {
            rooms: self.reports.room.subscribe(),
            data: context.data.clone(),
            addresses: Addresses { join: best(&self.addresses), web: best(&self.web_addresses) },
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
