//! A native connection inside a WebSocket, which is all that an HTTPS proxy or tunnel lets through.
//!
//! The greeting and the host's own TLS run inside it as they do over TCP. So the proxy reads
//! nothing, and its certificate is not what vouches for the host.

use std::{error::Error, io};

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use rustls::pki_types::ServerName;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream},
    net::TcpStream,
};
use tokio_tungstenite::{
    client_async_with_config,
    tungstenite::{self, Bytes, Message, protocol::WebSocketConfig},
};
use yosumi_protocol::Mismatch;

use super::{HandshakeError, tls};
use crate::client::Address;

pub const TUNNEL_PATH: &str = "native";
pub const TUNNEL_MESSAGE_BYTES: usize = 4096;

/// The client's end.
pub(super) async fn open(
    socket: TcpStream,
    address: &Address,
) -> Result<DuplexStream, HandshakeError> {
    socket.set_nodelay(true)?;
    let name = ServerName::try_from(address.host().to_owned()).map_err(io::Error::other)?;
    let stream = tls::proxy_connector()?.connect(name, socket).await?;
    let url = format!("{address}/{TUNNEL_PATH}").replacen("https", "wss", 1);
    let most = Some(TUNNEL_MESSAGE_BYTES);
    let limits = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let socket = match client_async_with_config(url, stream, Some(limits)).await {
        Ok((socket, _)) => socket,
        // The proxy is up, and the host behind it is not.
        Err(tungstenite::Error::Http(answer)) if answer.status().is_server_error() => {
            return Err(io::Error::from(io::ErrorKind::ConnectionRefused).into());
        }
        Err(tungstenite::Error::Io(error)) => return Err(error.into()),
        Err(_) => return Err(HandshakeError::Mismatch(Mismatch::NotYosumi)),
    };
    let (ours, theirs) = tokio::io::duplex(TUNNEL_MESSAGE_BYTES);
    let payload = |message| if let Message::Binary(bytes) = message { Some(bytes) } else { None };
    tokio::spawn(relay(socket, theirs, payload));
    Ok(ours)
}

/// Copies both ways until either end closes. `payload` passes over pings and the like.
pub async fn relay<M: From<Vec<u8>>, E: Error>(
    socket: impl Stream<Item = Result<M, E>> + Sink<M>,
    pipe: DuplexStream,
    payload: fn(M) -> Option<Bytes>,
) {
    let ((mut to_socket, mut messages), (mut source, mut to_pipe)) =
        (socket.split(), tokio::io::split(pipe));
    let inward = async {
        while let Some(message) = messages.next().await.and_then(Result::ok) {
            to_pipe.write_all(&payload(message).unwrap_or_default()).await.ok()?;
        }
        Some(())
    };
    let outward = async {
        let mut buffer = vec![0; TUNNEL_MESSAGE_BYTES];
        while let Ok(length @ 1..) = source.read(&mut buffer).await {
            to_socket.send(buffer[..length].to_vec().into()).await.ok()?;
        }
        to_socket.close().await.ok()
    };
    tokio::select! {
        _ = inward => {}
        _ = outward => {}
    }
}
