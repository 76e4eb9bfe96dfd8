//! A task for each connection, from accepting it to its end.

use std::{future::poll_fn, io::ErrorKind, net::SocketAddr, task::Poll, time::Duration};

use tokio::{
    io::DuplexStream,
    net::{TcpListener, TcpStream},
    sync::mpsc,
    time::sleep,
};
use yosumi_protocol::Mismatch;

use super::Shell;
use crate::{
    host::{ConnectionId, Input, Origin},
    i18n::msg,
    keys::Channel,
    net::{self, HandshakeError, Link, Pace},
};

/// When the system has no room for another socket, until some have timed out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

impl Shell {
    fn open_link(&mut self, origin: Origin) -> (ConnectionId, Link, mpsc::Sender<Input>) {
        self.last_connection.0 += 1;
        let (id, (outbox, link)) = (self.last_connection, Link::new());
        self.outboxes.insert(id, outbox);
        self.handle(Input::Accepted(id, origin));
        (id, link, self.to_host.clone())
    }

    pub(super) fn accept(&mut self, socket: TcpStream, peer: SocketAddr) {
        let ip = peer.ip().to_canonical();
        let (id, link, host) = self.open_link(Origin::Remote(ip));
        let (tls, reports) = (self.tls.clone(), self.reports.clone());
        self.connections.spawn(async move {
            let address = || ip.to_string();
            match link.unless_closed(net::accept(socket, tls)).await {
                Some(Ok(secured)) => {
                    let _ = host.send(Input::Secured(id, secured.channel)).await;
                    let stream = Box::new(secured.stream);
                    let wrap = |frame| Input::Received(id, frame);
                    let cause = link.carry(stream, Pace::Limited, &host, wrap).await;
                    match cause.kind() {
                        ErrorKind::InvalidData => {
                            tracing::warn!(connection = id.0, %ip, %cause, "broken stream")
                        }
                        _ => tracing::debug!(connection = id.0, %ip, %cause, "closed"),
                    }
                }
                Some(Err(HandshakeError::Mismatch(Mismatch::UpgradeHere))) => {
                    reports.warn_once(msg!("warning-newer-client", address = address()));
                }
                Some(Err(HandshakeError::Mismatch(Mismatch::UpgradeThere))) => {
                    reports.warn_once(msg!("warning-older-client", address = address()));
                }
                Some(Err(cause)) => tracing::debug!(%ip, ?cause, "no handshake"),
                None => {}
            }
            let _ = host.send(Input::Disconnected(id)).await;
        });
    }

    pub(super) fn let_in(&mut self, stream: DuplexStream) {
        let (id, link, host) = self.open_link(Origin::Local);
        self.handle(Input::Secured(id, Channel::default()));
        self.connections.spawn(async move {
            link.carry(stream, Pace::Free, &host, |frame| Input::Received(id, frame)).await;
            let _ = host.send(Input::Disconnected(id)).await;
        });
    }
}

pub(super) async fn next_socket(listeners: &[TcpListener]) -> (TcpStream, SocketAddr) {
    loop {
        let accepting = poll_fn(|context| {
            let mut polls = listeners.iter().map(|listener| listener.poll_accept(context));
            polls.find(Poll::is_ready).unwrap_or(Poll::Pending)
        });
        match accepting.await {
            Ok(accepted) => return accepted,
            Err(_) => sleep(ACCEPT_PAUSE).await,
        }
    }
}
