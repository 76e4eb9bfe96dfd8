//! Connections that are few enough, and end by themselves, whatever a browser does.

use std::{
    collections::HashMap,
    io,
    net::IpAddr,
    pin::Pin,
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, ready},
    time::Duration,
};

use axum::{
    extract::connect_info::Connected,
    serve::{IncomingStream, Listener},
};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpStream},
    sync::mpsc,
    time::{Instant, Sleep, sleep},
};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use super::Trust;
use crate::sync::lock;

const MAX_REQUEST_BYTES: usize = 32 << 10;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    /// A whole room may share an address, and each of its phones loads a page over several.
    pub connections_per_address: usize,
    /// For a request to arrive and be answered, and again for the answer to be taken and the next
    /// request to begin.
    pub patience: Duration,
    /// How long a request waits for a change. It is less than `patience`.
    pub wait: Duration,
    /// How long a finished event is still served after the stop, if any browser followed it. A
    /// host may exit as its event ends, and the projector should be left with the winners.
    pub last_look: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 2048,
            connections_per_address: 512,
            patience: Duration::from_secs(20),
            wait: Duration::from_secs(5),
            last_look: Duration::from_secs(2),
        }
    }
}

/// A connection that began with an HTTP request on the host's own port.
pub type Handed = (std::net::TcpStream, IpAddr);

/// One connection's share of the limits.
pub(super) struct Place {
    pub peer: IpAddr,
    /// Whether it came to the port that has a tournament's site at its root.
    pub is_at_site_port: bool,
    /// Whom it counts against: its peer, or whoever a proxy last used it for.
    user: Mutex<IpAddr>,
    /// A player's connection never has to make room for another.
    pub is_seated: AtomicBool,
    evicted: CancellationToken,
}

pub(super) struct Places {
    limits: Limits,
    /// The oldest first.
    all: Mutex<Vec<Weak<Place>>>,
}

impl Places {
    pub fn new(limits: Limits) -> Self {
        Self { limits, all: Mutex::default() }
    }

    fn open(&self) -> Vec<Arc<Place>> {
        let mut all = lock(&self.all);
        all.retain(|it| it.upgrade().is_some_and(|place| !place.evicted.is_cancelled()));
        all.iter().filter_map(Weak::upgrade).collect()
    }

    /// When all places are taken, the address with the most gives up its oldest, so that a flood
    /// pushes out only itself.
    fn admit(&self, place: &Arc<Place>, is_proxy: bool) -> bool {
        let open = self.open();
        let own = open.iter().filter(|it| *lock(&it.user) == place.peer).count();
        let own = if is_proxy { 0 } else { own };
        if own >= self.limits.connections_per_address {
            return false;
        }
        if open.len() >= self.limits.connections {
            let mut crowds: HashMap<IpAddr, (usize, &Place)> = HashMap::new();
            for place in open.iter().filter(|it| !it.is_seated.load(Ordering::Relaxed)) {
                crowds.entry(*lock(&place.user)).or_insert((0, place)).0 += 1;
            }
            match crowds.into_values().max_by_key(|(count, _)| *count) {
                Some((count, oldest)) if count > own => oldest.evicted.cancel(),
                _ => return false,
            }
        }
        lock(&self.all).push(Arc::downgrade(place));
        true
    }

    /// Counts a proxy's connection against the address that it is used for. `false` past the limit.
    pub fn lend(&self, place: &Place, user: IpAddr) -> bool {
        *lock(&place.user) = user;
        let theirs = self.open().iter().filter(|it| *lock(&it.user) == user).count();
        theirs <= self.limits.connections_per_address
    }
}

/// It closes at once a connection that is past the limits.
pub(super) struct Gate {
    pub handed: mpsc::Receiver<Handed>,
    pub site_port: Option<TcpListener>,
    pub places: Arc<Places>,
    pub trust: Trust,
}

impl Gate {
    async fn next(&mut self) -> Option<(TcpStream, IpAddr, bool)> {
        let at_site_port = async { Some(Listener::accept(self.site_port.as_mut()?).await) };
        tokio::select! {
            Some((stream, peer)) = at_site_port => Some((stream, peer.ip(), true)),
            Some((stream, peer)) = self.handed.recv() => {
                Some((TcpStream::from_std(stream).ok()?, peer, false))
            }
            else => std::future::pending().await,
        }
    }
}

impl Listener for Gate {
    type Io = Connection;
    type Addr = ();

    async fn accept(&mut self) -> (Connection, ()) {
        loop {
            let Some((stream, peer, is_at_site_port)) = self.next().await else { continue };
            let peer = peer.to_canonical();
            let place = Arc::new(Place {
                peer,
                is_at_site_port,
                user: peer.into(),
                is_seated: false.into(),
                evicted: CancellationToken::new(),
            });
            if !self.places.admit(&place, self.trust.is_proxy(peer)) {
                continue;
            }
            // A connection that has made room closes before the next is taken.
            tokio::task::yield_now().await;
            let _ = stream.set_nodelay(true);
            let patience = self.places.limits.patience;
            let deadline = Box::pin(sleep(patience));
            let evicted = Box::pin(place.evicted.clone().cancelled_owned());
            return (Connection { stream, patience, deadline, evicted, heard: 0, place }, ());
        }
    }

    fn local_addr(&self) -> io::Result<()> {
        Ok(())
    }
}

/// The place of the connection that a request came on.
#[derive(Clone)]
pub(super) struct Via(pub Arc<Place>);

impl Connected<IncomingStream<'_, Gate>> for Via {
    fn connect_info(stream: IncomingStream<'_, Gate>) -> Self {
        Self(stream.io().place.clone())
    }
}

/// Its time starts again only when a request or an answer begins, so a trickle does not extend it.
/// A WebSocket lives by its heartbeats.
pub(super) struct Connection {
    stream: TcpStream,
    patience: Duration,
    deadline: Pin<Box<Sleep>>,
    evicted: Pin<Box<WaitForCancellationFutureOwned>>,
    /// The bytes read since the last answer.
    heard: usize,
    place: Arc<Place>,
}

impl Connection {
    fn check(&mut self, cx: &mut Context<'_>) -> io::Result<()> {
        if self.evicted.as_mut().poll(cx).is_ready() {
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        match self.deadline.as_mut().poll(cx) {
            Poll::Ready(()) => Err(io::ErrorKind::TimedOut.into()),
            Poll::Pending if self.heard > MAX_REQUEST_BYTES => {
                Err(io::ErrorKind::InvalidData.into())
            }
            Poll::Pending => Ok(()),
        }
    }

    fn restart(&mut self) {
        self.deadline.as_mut().reset(Instant::now() + self.patience);
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.check(cx)?;
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        let read = buffer.filled().len() - before;
        if self.heard == 0 && read > 0 {
            self.restart();
        }
        self.heard += read;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        if std::mem::take(&mut self.heard) > 0 {
            self.restart();
        }
        self.check(cx)?;
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
