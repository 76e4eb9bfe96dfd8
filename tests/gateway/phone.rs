//! What the page's script does with its socket, and no more.

#![allow(dead_code, reason = "the benchmark uses a part of it")]

use std::{
    net::{Shutdown, TcpStream},
    sync::{Arc, Condvar, Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest, protocol::Role};

const PATIENCE: Duration = Duration::from_secs(60);
/// In a list of placements each cell is one character, from this one on.
const FIRST_CELL: u32 = 0x100;

/// What a browser keeps through a reload.
#[derive(Debug, Clone, Default)]
pub struct Storage {
    pub token: Value,
    pub link: Value,
    pub resume: Value,
}

#[derive(Debug, Default)]
pub struct Screen {
    pub storage: Storage,
    pub parts: Value,
    /// The host's last word on the position and the clock.
    pub place: Value,
    /// Every message, as it came.
    pub heard: Vec<String>,
    pub is_closed: bool,
    /// When the position last changed.
    pub moved_at: Option<Instant>,
    /// It answers no ping.
    pub is_frozen: bool,
    /// It moves by itself.
    pub is_eager: bool,
    /// What it reports in place of the time that it has had the position.
    pub used_ms: Option<u64>,
    played: Value,
}

impl Screen {
    pub fn table(&self) -> &Value {
        &self.parts["view"]["table"]
    }

    pub fn may_move(&self) -> bool {
        self.table()["mayMove"] == true
    }

    pub fn moves(&self) -> usize {
        let moves = |game: &str| self.parts[game]["moves"].as_array().map(Vec::len);
        moves("blokus").or(moves("hexaflip")).unwrap_or(0)
    }

    pub fn names(&self) -> Vec<&str> {
        let seats = self.table()["seats"].as_array().into_iter().flatten();
        seats.filter_map(|seat| seat["name"].as_str()).filter(|name| !name.is_empty()).collect()
    }

    pub fn own_name(&self) -> Option<&str> {
        let mut seats = self.table()["seats"].as_array()?.iter();
        seats.find(|seat| seat["isMine"] == true)?["name"].as_str()
    }

    /// The largest piece that fits, or the first tile.
    pub fn any_move(&self) -> Option<Value> {
        let position = &self.parts["game"]["position"];
        if let Some(hand) = self.parts["hexaflip"]["hand"].as_array() {
            let slot = hand.iter().find(|slot| !slot.is_null())?;
            let (piece, cells) = (&slot["tile"]["id"], [&slot["places"][0][0]]);
            return Some(
                json!({ "do": "play", "position": position, "piece": piece, "cells": cells }),
            );
        }
        let size = |piece: usize| {
            self.parts["geometry"]["pieces"][piece]["cells"].as_array().unwrap().len()
        };
        let legal = self.parts["blokus"]["legal"].as_array()?.iter().enumerate();
        let (piece, places) = legal.filter(|it| it.1 != "").max_by_key(|it| size(it.0))?;
        let cells = places.as_str()?.chars().take(size(piece)).map(|it| it as u32 - FIRST_CELL);
        let cells = Vec::from_iter(cells);
        Some(json!({ "do": "play", "position": position, "piece": piece, "cells": cells }))
    }

    /// A message with the page's count of its time.
    pub fn stamped(&self, kind: &str, input: Value) -> Value {
        let held = self.moved_at.filter(|_| self.place["running"] == true);
        let used = self.used_ms.unwrap_or(held.map_or(0, |at| at.elapsed().as_millis() as u64));
        json!({ "type": kind, "position": self.place["position"], "usedMs": used, "input": input })
    }

    /// Returns the answer, if there is one.
    fn hear(&mut self, text: &str) -> Option<Value> {
        let message: Value = serde_json::from_str(text).unwrap();
        self.heard.push(text.to_owned());
        match message["type"].as_str().unwrap() {
            "ping" if !self.is_frozen => return Some(self.stamped("beat", Value::Null)),
            "token" => {
                self.storage.token = message["token"].clone();
                if message["forgetLink"] == true {
                    self.storage.link = Value::Null;
                }
            }
            "place" => (self.storage.resume, self.place) = (message["resume"].clone(), message),
            "page" => {
                for (name, part) in message["page"]["parts"].as_object().into_iter().flatten() {
                    if name == "game" && part["position"] != self.parts["game"]["position"] {
                        self.moved_at = Some(Instant::now());
                    }
                    self.parts[name] = part.clone();
                }
            }
            _ => {}
        }
        self.eager_move()
    }

    fn eager_move(&mut self) -> Option<Value> {
        let position = self.parts["game"]["position"].clone();
        (self.is_eager && self.may_move() && self.played != position).then_some(())?;
        self.played = position;
        Some(self.stamped("input", self.any_move()?))
    }
}

struct Shared {
    screen: Mutex<Screen>,
    changed: Condvar,
    writer: Mutex<WebSocket<TcpStream>>,
}

impl Shared {
    fn write(&self, message: &Value) {
        let _ = self.writer.lock().unwrap().send(Message::text(message.to_string()));
    }
}

/// Dropping it closes the tab.
pub struct Phone {
    url: String,
    shared: Arc<Shared>,
}

/// The page's socket, or the status with which it was refused.
pub fn socket(url: &str, headers: &[(&'static str, &str)]) -> Result<WebSocket<TcpStream>, u16> {
    let address = url.split('/').nth(2).unwrap();
    let mut request = format!("ws://{address}/play/socket").into_client_request().unwrap();
    request.headers_mut().insert("origin", format!("http://{address}").parse().unwrap());
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    tungstenite::client(request, stream).map(|it| it.0).map_err(|error| match error {
        tungstenite::HandshakeError::Failure(tungstenite::Error::Http(it)) => it.status().as_u16(),
        other => panic!("{other}"),
    })
}

impl Phone {
    /// A browser that has never been here.
    pub fn open(url: &str) -> Self {
        Self::open_with(url, Storage::default(), &[])
    }

    pub fn open_with(url: &str, mut storage: Storage, headers: &[(&'static str, &str)]) -> Self {
        let (url, fragment) = url.split_once('#').unwrap_or((url, ""));
        if !fragment.is_empty() {
            storage.link = fragment.into();
        }
        let mut reader = socket(url, headers).unwrap();
        let writer =
            WebSocket::from_raw_socket(reader.get_ref().try_clone().unwrap(), Role::Client, None);
        let Storage { token, link, resume } = &storage;
        let hello = json!({ "type": "hello", "lang": "en", "token": token, "link": link, "resume": resume });
        let screen = Mutex::new(Screen { storage, ..Screen::default() });
        let shared = Arc::new(Shared { screen, changed: Condvar::new(), writer: writer.into() });
        shared.write(&hello);
        let phone = Self { url: url.to_owned(), shared: shared.clone() };
        thread::spawn(move || {
            while let Ok(Message::Text(text)) = reader.read() {
                let answer = shared.screen.lock().unwrap().hear(&text);
                answer.inspect(|answer| shared.write(answer));
                shared.changed.notify_all();
            }
            shared.screen.lock().unwrap().is_closed = true;
            shared.changed.notify_all();
        });
        phone
    }

    /// Types a name, presses Enter, and is let in.
    #[track_caller]
    pub fn join(url: &str, name: &str) -> Self {
        let phone = Self::open(url);
        phone.ask_for(name, false);
        phone.await_view();
        phone
    }

    #[track_caller]
    pub fn ask_for(&self, name: &str, watch: bool) {
        self.until("the entrance", |it| it.parts["entrance"].is_object());
        self.send(json!({ "do": "join", "name": name, "table": null, "watch": watch }));
    }

    #[track_caller]
    pub fn await_view(&self) {
        self.until("a view", |it| it.parts["view"].is_object());
    }

    pub fn screen(&self) -> MutexGuard<'_, Screen> {
        self.shared.screen.lock().unwrap()
    }

    pub fn storage(&self) -> Storage {
        self.screen().storage.clone()
    }

    pub fn send(&self, input: Value) {
        let message = self.screen().stamped("input", input);
        self.write(&message);
    }

    pub fn write(&self, message: &Value) {
        self.shared.write(message);
    }

    #[track_caller]
    pub fn until(&self, what: &str, is_so: impl Fn(&Screen) -> bool) {
        let is_waiting = |screen: &mut Screen| !is_so(screen) && !screen.is_closed;
        let waited = self.shared.changed.wait_timeout_while(self.screen(), PATIENCE, is_waiting);
        let screen = waited.unwrap().0;
        let (is_so, parts) = (is_so(&screen), &screen.parts);
        let shown = (!is_so).then(|| format!("{} {}", parts["entrance"], parts["view"]));
        drop(screen);
        assert!(is_so, "waited for {what}: {}", shown.unwrap_or_default());
    }

    /// Why it is still at the entrance.
    #[track_caller]
    pub fn trouble(&self) -> String {
        self.until("trouble", |it| it.parts["entrance"]["trouble"].is_string());
        self.screen().parts["entrance"]["trouble"].as_str().unwrap().to_owned()
    }

    /// Waits for its turn, and then for the move to be shown.
    #[track_caller]
    pub fn play(&self) {
        self.until("its turn", Screen::may_move);
        let moves = self.screen().moves();
        let input = self.screen().any_move().unwrap();
        self.send(input);
        self.until("its move", |it| it.moves() > moves);
    }

    pub fn play_on(&self) {
        self.screen().is_eager = true;
        let first = self.screen().eager_move();
        first.inspect(|message| self.write(message));
    }

    #[track_caller]
    pub fn record(&self) -> String {
        self.until("the record", |it| it.parts["record"].is_object());
        self.screen().parts["record"]["text"].as_str().unwrap().to_owned()
    }

    pub fn reload(self) -> Self {
        let (url, storage) = (self.url.clone(), self.storage());
        drop(self);
        Self::open_with(&url, storage, &[])
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        let _ = self.shared.writer.lock().unwrap().get_ref().shutdown(Shutdown::Both);
    }
}
