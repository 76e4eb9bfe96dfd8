//! From a TCP connection to a secured one: the greetings, then TLS.

use std::{io, net::SocketAddr, time::Duration};

use futures_util::future::select_ok;
use rustls::pki_types::ServerName;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream},
    net::{TcpStream, lookup_host},
    time::{sleep, timeout},
};
use tokio_rustls::{TlsAcceptor, TlsStream};
use tokio_util::either::Either;
use yosumi_protocol::{Greeting, Mismatch, PublicKey};

use super::{addresses::in_every_zone, tls, tunnel};
use crate::{
    client::{Address, Trouble},
    i18n::msg,
    keys::Channel,
};

const TIME_TO_RESOLVE: Duration = Duration::from_secs(10);
const TIME_TO_CONNECT: Duration = Duration::from_secs(4);
const TIME_TO_SECURE: Duration = Duration::from_secs(6);
/// A name's next address is tried this soon, so one that drops packets costs little (RFC 8305).
const HEAD_START: Duration = Duration::from_millis(150);

/// A socket, or a tunnel through a proxy.
pub type Carrier = Either<TcpStream, DuplexStream>;

pub struct Secured {
    pub stream: TlsStream<Carrier>,
    pub channel: Channel,
}

#[derive(Debug)]
pub enum HandshakeError {
    Mismatch(Mismatch),
    Io(io::Error),
}

impl From<io::Error> for HandshakeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rustls::Error> for HandshakeError {
    fn from(error: rustls::Error) -> Self {
        Self::Io(io::Error::new(io::ErrorKind::InvalidData, error))
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            ConnectionRefused => Self::ConnectionRefused,
            TimedOut => Self::TimedOut,
            InvalidData => Self::Garbled(msg!("garbled-transport", cause = error)),
            UnexpectedEof | ConnectionReset | ConnectionAborted | BrokenPipe => Self::Closed,
            kind => Self::Network(kind),
        }
    }
}

/// Each side speaks before it listens, so both learn of a mismatch.
async fn greet(socket: &mut Carrier) -> Result<(), HandshakeError> {
    if let Either::Left(socket) = socket {
        socket.set_nodelay(true)?;
    }
    socket.write_all(&Greeting::OURS.to_bytes()).await?;
    let mut theirs = [0; Greeting::BYTES];
    socket.read_exact(&mut theirs).await?;
    let version = Greeting::from_bytes(theirs).and_then(|theirs| Greeting::OURS.agree(theirs));
    version.map(drop).map_err(HandshakeError::Mismatch)
}

/// The host's side. The host core sets its time limit.
pub async fn accept(mut socket: Carrier, tls: TlsAcceptor) -> Result<Secured, HandshakeError> {
    greet(&mut socket).await?;
    let limit = |connection: &mut rustls::ServerConnection| {
        connection.set_buffer_limit(Some(tls::SEND_BUFFER_BYTES));
    };
    let stream = tls.accept_with(socket, limit).await?;
    Ok(Secured { channel: tls::channel(stream.get_ref().1)?, stream: stream.into() })
}

/// The client's side. Returns the key that the host has proved to hold.
pub async fn connect(address: &Address) -> Result<(Secured, PublicKey), Trouble> {
    let resolved = timeout(TIME_TO_RESOLVE, lookup_host((address.host(), address.port()))).await;
    let candidates: Vec<SocketAddr> =
        resolved.into_iter().flatten().flatten().flat_map(in_every_zone).collect();
    if candidates.is_empty() {
        return Err(Trouble::UnknownName);
    }
    let attempts = (0..).zip(candidates).map(|(turn, candidate)| {
        Box::pin(async move {
            if turn > 0 {
                sleep(HEAD_START * turn).await;
            }
            TcpStream::connect(candidate).await
        })
    });
    let connected = timeout(TIME_TO_CONNECT, select_ok(attempts)).await;
    let (socket, _) = connected.map_err(|_| Trouble::TimedOut)??;
    match timeout(TIME_TO_SECURE, secure(socket, address)).await.map_err(|_| Trouble::TimedOut)? {
        Ok(secured) => Ok(secured),
        Err(HandshakeError::Mismatch(mismatch)) => Err(Trouble::Mismatch(mismatch)),
        Err(HandshakeError::Io(error)) => Err(error.into()),
    }
}

async fn secure(
    socket: TcpStream,
    address: &Address,
) -> Result<(Secured, PublicKey), HandshakeError> {
    // With an address for a name, none is sent in the clear.
    let name = ServerName::from(socket.peer_addr()?.ip());
    let mut socket = match address.is_https() {
        true => Either::Right(tunnel::open(socket, address).await?),
        false => Either::Left(socket),
    };
    greet(&mut socket).await?;
    let stream = tls::connector()?.connect(name, socket).await?;
    let connection = stream.get_ref().1;
    let key = tls::host_key(connection).ok_or(rustls::Error::NoCertificatesPresented)?;
    Ok((Secured { channel: tls::channel(connection)?, stream: stream.into() }, key))
}
