//! A scene served on loopback, and a plain HTTP client.

use std::{
    net::{SocketAddr, TcpListener},
    sync::Arc,
    thread,
};

use serde_json::Value;
use tokio::sync::{mpsc, watch};
use tokio_util::sync::{CancellationToken, DropGuard};
use ureq::{Agent, http};
use yosumi::unstable::{
    app::now,
    host::EventSnapshot,
    web::{Addresses, Limits, Service, Source, serve},
};

use crate::{scene::Scene, support::PATIENCE};

pub struct Served {
    pub address: SocketAddr,
    snapshots: watch::Sender<Option<Arc<EventSnapshot>>>,
    stop: DropGuard,
}

impl Served {
    pub fn new(scene: &Scene) -> Self {
        Self::within(scene, Limits::default())
    }

    pub fn within(scene: &Scene, limits: Limits) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = listener.local_addr().unwrap();
        let (sender, snapshots) = watch::channel(Some(Arc::new(scene.snapshot())));
        // These are only shown, and are from a range that is kept for examples.
        let addresses = Addresses {
            join: "192.0.2.17:24420".parse().ok(),
            web: Some("http://192.0.2.17:8080/".into()),
            play: Some("http://192.0.2.17:24420/".into()),
        };
        let source = Source { snapshots, data: scene.data.clone(), addresses, secret: None, now };
        let stop = CancellationToken::new();
        let service = Service {
            handed: mpsc::channel(1).1,
            site_port: Some(listener),
            site: Some(source),
            gateway: None,
            tunnels: None,
            trust: Default::default(),
            limits,
        };
        let serving = serve(service, stop.clone());
        thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.unwrap().block_on(serving).unwrap();
        });
        Self { address, snapshots: sender, stop: stop.drop_guard() }
    }

    pub fn show(&self, scene: &Scene) {
        self.snapshots.send_replace(Some(Arc::new(scene.snapshot())));
    }

    pub fn stop(&self) {
        self.stop.token().cancel();
    }

    pub fn url(&self, name: &str) -> String {
        format!("http://{}/{name}", self.address)
    }

    pub fn get(&self, name: &str) -> Answer {
        request("GET", &self.url(name), &[])
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        let answer = self.get(name);
        assert_eq!(answer.status, 200, "{name}");
        answer.text
    }

    #[track_caller]
    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }
}

pub struct Answer {
    pub status: u16,
    pub text: String,
    headers: http::HeaderMap,
}

impl Answer {
    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn tag(&self) -> &str {
        self.header("etag").trim_matches('"')
    }
}

pub fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(PATIENCE)).build().into()
}

pub fn request(method: &str, url: &str, headers: &[(&str, &str)]) -> Answer {
    let request = http::Request::builder().method(method).uri(url);
    let request = headers.iter().fold(request, |request, &(name, it)| request.header(name, it));
    let (parts, mut body) = agent().run(request.body(()).unwrap()).unwrap().into_parts();
    let text = String::from_utf8(body.read_to_vec().unwrap()).unwrap();
    Answer { status: parts.status.as_u16(), text, headers: parts.headers }
}

/// Whatever follows each `start`, up to `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

/// The files that a page refers to.
pub fn links(page: &str) -> Vec<&str> {
    let all = [between(page, " href=\"", "\""), between(page, " src=\"", "\"")].concat();
    all.into_iter().filter(|link| !link.starts_with('#')).collect()
}

/// Without its tags.
pub fn plain(html: &str) -> String {
    html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect()
}

pub fn names_on(page: &str) -> Vec<&str> {
    between(page, "<bdi class=\"name\">", "<")
}
