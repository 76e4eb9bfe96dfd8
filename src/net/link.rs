//! Carries frames both ways over one connection, in bounded memory.

use std::{io, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::mpsc,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::{
    codec::{FramedRead, FramedWrite},
    sync::{CancellationToken, DropGuard},
};
use yosumi_protocol::{Frame, FrameCodec};

const OUTBOX_FRAMES: usize = 128;
/// How long a closing connection has to deliver its last frames.
const LINGER: Duration = Duration::from_secs(1);
const READ_BUFFER_BYTES: usize = 1024;
const FRAME_INTERVAL: Duration = Duration::from_millis(10);
const BURST_FRAMES: u32 = 200;

/// How fast a peer's frames are read. A flood only fills the sender's own socket.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Limited,
    Free,
}

/// The sending end. Dropping it closes the connection, after what was sent.
#[derive(Debug)]
pub struct Outbox {
    frames: mpsc::Sender<Frame>,
    _closes: DropGuard,
}

impl Outbox {
    /// Never waits. Returns `false` if the peer is too far behind, or gone.
    pub fn send(&self, frame: Frame) -> bool {
        self.frames.try_send(frame).is_ok()
    }
}

/// The end that a connection's task holds.
#[derive(Debug)]
pub struct Link {
    frames: mpsc::Receiver<Frame>,
    closed: CancellationToken,
}

impl Link {
    pub fn new() -> (Outbox, Self) {
        let (sender, frames) = mpsc::channel(OUTBOX_FRAMES);
        let closed = CancellationToken::new();
        (Outbox { frames: sender, _closes: closed.clone().drop_guard() }, Self { frames, closed })
    }

    /// Runs a handshake, unless the outbox is dropped first.
    pub async fn unless_closed<T>(&self, handshake: impl Future<Output = T>) -> Option<T> {
        // Boxed, or its large state would stay part of the task for the connection's whole life.
        self.closed.run_until_cancelled(Box::pin(handshake)).await
    }

    /// Runs until either side closes, and returns the cause.
    pub async fn carry<T>(
        self,
        stream: impl AsyncRead + AsyncWrite,
        pace: Pace,
        inbox: &mpsc::Sender<T>,
        wrap: impl Fn(Frame) -> T,
    ) -> io::Error {
        let Self { mut frames, closed } = self;
        let (source, sink) = tokio::io::split(stream);
        let reading = async {
            let mut source = FramedRead::with_capacity(source, FrameCodec, READ_BUFFER_BYTES);
            let mut paid_until = Instant::now();
            loop {
                let frame = source.next().await.ok_or(io::ErrorKind::UnexpectedEof)??;
                // Reading goes on with nobody listening: closing a socket with unread bytes would
                // reset it, and lose the peer our last frames.
                let _ = inbox.send(wrap(frame)).await;
                let now = Instant::now();
                paid_until = paid_until.max(now) + FRAME_INTERVAL;
                if pace == Pace::Limited && paid_until > now + FRAME_INTERVAL * BURST_FRAMES {
                    sleep_until(paid_until - FRAME_INTERVAL * BURST_FRAMES).await;
                }
            }
        };
        let writing = async {
            let mut sink = FramedWrite::with_capacity(sink, FrameCodec, READ_BUFFER_BYTES);
            while let Some(frame) = frames.recv().await {
                sink.send(frame).await?;
            }
            sink.close().await
        };
        let closing = async {
            // After a failed write, what the peer sent first is still worth reading.
            tokio::select! {
                _ = writing => {}
                () = async { closed.cancelled().await; sleep(LINGER).await } => return,
            }
            sleep(LINGER).await;
        };
        tokio::select! {
            ended = reading => {
                let Err::<std::convert::Infallible, io::Error>(cause) = ended;
                cause
            }
            () = closing => io::ErrorKind::ConnectionAborted.into(),
        }
    }
}
