//! The WebSocket between the page and the gateway: JSON messages, bounded in size and rate.

use std::{
    net::IpAddr,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures_util::SinkExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};

use super::{connections::Place, play};
use crate::time::DEAD_AFTER;

const MAX_MESSAGE_BYTES: usize = 4096;
/// Faster messages wait, so a flood only fills the sender's own socket.
const MESSAGE_INTERVAL: Duration = Duration::from_millis(50);
const BURST_MESSAGES: u32 = 100;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FromPage {
    Hello(Hello),
    /// Answers `Ping`. A hidden tab's timers are slowed, but its answers are not.
    Beat(Report),
    Input {
        #[serde(flatten)]
        report: Report,
        input: play::Input,
    },
}

/// The first message. The page only keeps these texts, and reads none of them.
#[derive(Debug, Deserialize)]
pub struct Hello {
    pub lang: String,
    pub token: Option<String>,
    /// What followed the `#` of the page's address.
    pub link: Option<String>,
    pub resume: Option<String>,
}

/// The position that the page has, and for how long it has had it with its own clock running.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub position: Option<String>,
    pub used_ms: Option<f64>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToPage {
    Token {
        token: String,
        forget_link: bool,
    },
    Place {
        position: Option<String>,
        used_ms: u32,
        running: bool,
        resume: Option<String>,
    },
    Page {
        page: Value,
    },
    Ping,
    /// Another tab has the seat now, so this one must not reconnect by itself.
    Replaced {
        text: String,
    },
}

pub struct Socket {
    /// The browser's own, even behind the proxy.
    pub address: IpAddr,
    /// The host as the browser names it.
    pub host: String,
    stream: WebSocket,
    place: Arc<Place>,
    paid_until: Instant,
}

impl Socket {
    pub(super) fn accept(
        upgrade: WebSocketUpgrade,
        place: Arc<Place>,
        (address, host): (IpAddr, String),
        gateway: mpsc::Sender<Self>,
    ) -> Response {
        let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
        upgrade.read_buffer_size(MAX_MESSAGE_BYTES).on_upgrade(move |stream| async move {
            let socket = Self { address, host, stream, place, paid_until: Instant::now() };
            let _ = gateway.send(socket).await;
        })
    }

    /// `None` once it has closed, or sent what no page would. Nothing is lost if it is cancelled.
    pub async fn receive(&mut self) -> Option<FromPage> {
        loop {
            let burst = MESSAGE_INTERVAL * BURST_MESSAGES;
            if self.paid_until > Instant::now() + burst {
                sleep_until(self.paid_until - burst).await;
            }
            let message = self.stream.recv().await?.ok()?;
            self.paid_until = self.paid_until.max(Instant::now()) + MESSAGE_INTERVAL;
            match message {
                Message::Text(text) => return serde_json::from_str(&text).ok(),
                Message::Ping(_) | Message::Pong(_) => {}
                Message::Binary(_) | Message::Close(_) => return None,
            }
        }
    }

    /// In one write. `None` if the browser is gone, or has stopped reading.
    pub async fn send(&mut self, messages: Vec<ToPage>) -> Option<()> {
        let sending = async {
            for message in messages {
                self.stream
                    .feed(Message::text(serde_json::to_string(&message).ok()?))
                    .await
                    .ok()?;
            }
            self.stream.flush().await.ok()
        };
        timeout(DEAD_AFTER, sending).await.ok()?
    }

    /// A player's socket is never closed to make room for another.
    pub fn set_seated(&self, is_seated: bool) {
        self.place.is_seated.store(is_seated, Ordering::Relaxed);
    }
}
