//! A task for each connection, from accepting it to its end.

use std::{
    future::poll_fn,
    io::ErrorKind,
    net::{IpAddr, SocketAddr},
    task::Poll,
    time::Duration,
};

use tokio::{
    io::DuplexStream,
    net::{TcpListener, TcpStream},
    sync::mpsc,
    time::sleep,
};
use yosumi_protocol::{Greeting, Mismatch};

use super::Shell;
use crate::{
    host::{ConnectionId, Input, Origin},
    i18n::msg,
    keys::Channel,
    net::{self, Carrier, HandshakeError, Link, Pace},
    web::Handed,
};

/// When the system has no room for another socket, until some have timed out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

impl Shell {
    /// From now on HTTP on the host's port goes to `browsers`, and the rest has so many sockets.
    pub fn share_port(&mut self, browsers: Option<mpsc::Sender<Handed>>, most_sockets: usize) {
        (self.browsers, self.most_sockets) = (browsers, most_sockets);
        // Some are left for newcomers, for whom the host then drops a stranger.
        self.host.limit_connections(most_sockets - (most_sockets / 4).min(64));
    }

    fn open_link(&mut self, origin: Origin) -> (ConnectionId, Link, mpsc::Sender<Input>) {
        self.last_connection.0 += 1;
        let (id, (outbox, link)) = (self.last_connection, Link::new());
        self.outboxes.insert(id, outbox);
        self.handle(Input::Accepted(id, origin));
        (id, link, self.to_host.clone())
    }

    pub(super) fn accept(&mut self, socket: Carrier, ip: IpAddr) {
        let ip = ip.to_canonical();
        let (id, link, host) = self.open_link(Origin::Remote(ip));
        let (tls, reports) = (self.tls.clone(), self.reports.clone());
        let browsers = self.browsers.clone();
        self.sockets.spawn(async move {
            let address = || ip.to_string();
            let opening = async {
                match (browsers, socket) {
                    (Some(browsers), Carrier::Left(socket)) if speaks_http(&socket).await => {
                        let _ = browsers.send((socket.into_std().ok()?, ip)).await;
                        None
                    }
                    (_, socket) => Some(net::accept(socket, tls).await),
                }
            };
            match link.unless_closed(opening).await.flatten() {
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

    pub(super) fn let_in(&mut self, stream: DuplexStream, origin: Origin) {
        let (id, link, host) = self.open_link(origin);
        self.handle(Input::Secured(id, Channel::default()));
        self.tasks.spawn(async move {
            link.carry(stream, Pace::Free, &host, |frame| Input::Received(id, frame)).await;
            let _ = host.send(Input::Disconnected(id)).await;
        });
    }
}

/// Both kinds of client speak first: a native one its greeting, and a browser a method's name.
async fn speaks_http(socket: &TcpStream) -> bool {
    let mut first = [0];
    socket.peek(&mut first).await.is_ok()
        && first[0].is_ascii_uppercase()
        && first[0] != Greeting::OURS.to_bytes()[0]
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
