//! The host's end of a native client's tunnel through the proxy.

use std::{
    net::IpAddr,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use axum::{
    extract::ws::{Message, WebSocketUpgrade},
    response::Response,
};
use tokio::{io::DuplexStream, sync::mpsc, time::timeout};

use super::connections::Place;
use crate::net::{TUNNEL_MESSAGE_BYTES, relay};

/// The bytes that a native client would send over TCP, and the client's own address.
pub type Tunnel = (DuplexStream, IpAddr);

/// By then the host has closed any connection that it has not let in.
const TIME_TO_BE_SEATED: Duration = Duration::from_secs(12);

pub(super) fn accept(
    upgrade: WebSocketUpgrade,
    place: Arc<Place>,
    address: IpAddr,
    host: mpsc::Sender<Tunnel>,
) -> Response {
    let most = TUNNEL_MESSAGE_BYTES;
    let upgrade = upgrade.max_message_size(most).max_frame_size(most).read_buffer_size(most);
    upgrade.on_upgrade(move |socket| async move {
        let (ours, theirs) = tokio::io::duplex(most);
        let _ = host.send((theirs, address)).await;
        let payload = |it| if let Message::Binary(bytes) = it { Some(bytes) } else { None };
        let mut relaying = std::pin::pin!(relay(socket, ours, payload));
        if timeout(TIME_TO_BE_SEATED, &mut relaying).await.is_err() {
            place.is_seated.store(true, Ordering::Relaxed);
            relaying.await;
        }
    })
}
