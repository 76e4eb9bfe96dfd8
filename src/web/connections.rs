//! Connections that are few enough, and end by themselves, whatever a browser does.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, SocketAddr},
    pin::Pin,
    sync::{Arc, Weak},
    task::{Context, Poll, ready},
    time::Duration,
};

use axum::serve::Listener;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpStream},
    time::{Instant, Sleep, sleep},
};

const MAX_REQUEST_BYTES: usize = 32 << 10;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub connections: usize,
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
            connections_per_address: 64,
            patience: Duration::from_secs(20),
            wait: Duration::from_secs(5),
            last_look: Duration::from_secs(2),
        }
    }
}

/// It closes at once a connection that is past the limits.
pub(super) struct Gate {
    listener: TcpListener,
    limits: Limits,
    /// Each open connection holds a clone of this, and one of its address's.
    all: Arc<()>,
    by_address: HashMap<IpAddr, Weak<()>>,
}

impl Gate {
    pub fn new(listener: TcpListener, limits: Limits) -> Self {
        Self { listener, limits, all: Arc::default(), by_address: HashMap::new() }
    }

    fn admit(&mut self, address: IpAddr) -> Option<[Arc<()>; 2]> {
        self.by_address.retain(|_, open| open.strong_count() > 0);
        let own = self.by_address.get(&address).and_then(Weak::upgrade).unwrap_or_default();
        self.by_address.insert(address, Arc::downgrade(&own));
        let has_room = Arc::strong_count(&self.all) <= self.limits.connections
            && Arc::strong_count(&own) <= self.limits.connections_per_address;
        has_room.then(|| [self.all.clone(), own])
    }
}

impl Listener for Gate {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        loop {
            let (stream, address) = Listener::accept(&mut self.listener).await;
            let Some(places) = self.admit(address.ip()) else { continue };
            let _ = stream.set_nodelay(true);
            let patience = self.limits.patience;
            let deadline = Box::pin(sleep(patience));
            return (Connection { stream, patience, deadline, heard: 0, _places: places }, address);
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

/// Its time starts again only when a request or an answer begins, so a trickle does not extend it.
pub(super) struct Connection {
    stream: TcpStream,
    patience: Duration,
    deadline: Pin<Box<Sleep>>,
    /// The bytes read since the last answer.
    heard: usize,
    _places: [Arc<()>; 2],
}

impl Connection {
    fn check(&mut self, cx: &mut Context<'_>) -> io::Result<()> {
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
