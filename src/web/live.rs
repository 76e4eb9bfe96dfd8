//! A tournament's site, live. A request with `?after=ETAG` waits until its file has changed.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, SystemTime},
};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep, timeout_at},
};

use super::{
    connections::Limits,
    pages::{View, locked},
    route::{Page, Route},
    secret::PathSecret,
    site::{Addresses, Site},
};
use crate::{host::EventSnapshot, i18n::Lang, store::DataDir, time::Moment};

/// However fast the room changes, no file is rendered more often.
const PACE: Duration = Duration::from_millis(200);
const MAX_RENDERED: usize = 512;

/// What the site shows.
pub struct Source {
    pub snapshots: watch::Receiver<Option<Arc<EventSnapshot>>>,
    pub data: DataDir,
    pub addresses: Addresses,
    /// What every path begins with, if anything.
    pub secret: Option<PathSecret>,
    /// The clock that the room's moments are on.
    pub now: fn() -> Moment,
}

#[derive(Clone)]
struct Rendered {
    bytes: Bytes,
    /// From the bytes alone, so it holds through a restart of the host.
    tag: String,
}

/// The site, with each file rendered once for all who ask.
struct Press {
    site: Site,
    rendered: HashMap<String, (Route, Rendered)>,
    is_followed: bool,
}

pub(super) struct Live {
    press: Mutex<Press>,
    snapshots: watch::Receiver<Option<Arc<EventSnapshot>>>,
    changes: watch::Sender<()>,
    secret: Option<PathSecret>,
    now: fn() -> Moment,
    limits: Limits,
}

impl Press {
    fn show(&mut self, snapshot: Arc<EventSnapshot>) {
        let has_same_log = snapshot.event.log().len() == self.site.snapshot.event.log().len();
        self.rendered.retain(|_, (route, _)| has_same_log && !route.follows_play());
        self.site.snapshot = snapshot;
    }

    fn file(&mut self, route: Route) -> Option<Rendered> {
        let name = route.to_string();
        if let Some((_, file)) = self.rendered.get(&name) {
            return Some(file.clone());
        }
        let bytes = Bytes::from(self.site.file(route)?);
        let file = Rendered { tag: hex::encode(&Sha256::digest(&bytes)[..12]), bytes };
        if self.rendered.len() == MAX_RENDERED {
            self.rendered.clear();
        }
        self.rendered.insert(name, (route, file.clone()));
        Some(file)
    }
}

impl Live {
    /// `None` if the host stops before it has shown its event.
    pub async fn open(source: Source, limits: Limits) -> Option<Self> {
        let Source { mut snapshots, data, addresses, secret, now } = source;
        let snapshot = snapshots.wait_for(Option::is_some).await.ok()?.clone()?;
        let site = Site::new(snapshot, &data, Some(addresses));
        let press = Mutex::new(Press { site, rendered: HashMap::new(), is_followed: false });
        Some(Self { press, snapshots, changes: Default::default(), secret, now, limits })
    }

    /// Keeps up with the event for as long as it has a host.
    pub async fn follow(&self) {
        let mut snapshots = self.snapshots.clone();
        while snapshots.changed().await.is_ok() {
            let Some(snapshot) = snapshots.borrow_and_update().clone() else { continue };
            self.press.lock().await.show(snapshot);
            self.changes.send_replace(());
            sleep(PACE).await;
        }
    }

    /// Gives those who follow a finished event the time to fetch its end.
    pub async fn last_look(&self) {
        let is_over = self.snapshots.borrow().as_ref().is_some_and(|it| it.event.is_over());
        if is_over && self.press.lock().await.is_followed {
            sleep(self.limits.last_look).await;
        }
    }

    /// `path` is in lower case.
    pub async fn answer(&self, path: &str, query: &str, headers: &HeaderMap) -> Response {
        let response = self.get(path, query, headers).await;
        let wall_time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let clocks = [
            ("yosumi-now", (self.now)().0.as_millis().to_string()),
            ("yosumi-time", wall_time.as_millis().to_string()),
        ];
        (clocks, response).into_response()
    }
}

/// Where a path leads.
enum Found {
    /// `None` if the site has no such name.
    File(Option<Route>),
    /// Relative, like every link, so that it holds behind a proxy.
    Moved(String),
    Locked,
}

impl Live {
    fn find(&self, path: &str, lang: Lang) -> Found {
        let mut name = path.strip_prefix('/').unwrap_or(path);
        if let Some(secret) = &self.secret {
            let asset = Route::parse(name, lang).filter(|route| Route::ASSETS.contains(route));
            name = match name.split_once('/') {
                Some((first, rest)) if secret.is(first) => rest,
                None if secret.is(name) => return Found::Moved(format!("{name}/")),
                // They are the same for every event, and the refusal needs its style.
                _ if asset.is_some() => return Found::File(asset),
                _ => return Found::Locked,
            };
        }
        // Under `projector/`, the page's links would lead into a folder that is not there.
        match name.strip_suffix('/').and_then(|name| Route::parse(name, lang)) {
            Some(route) => Found::Moved(format!("../{route}")),
            None => Found::File(Route::parse(name, lang)),
        }
    }

    async fn get(&self, path: &str, query: &str, headers: &HeaderMap) -> Response {
        let text = |name| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let lang = preferred(text(header::ACCEPT_LANGUAGE));
        let after = query.split('&').find_map(|pair| pair.strip_prefix("after="));
        let html = [(header::CONTENT_TYPE, Route::Page(Page::Home, lang).media_type())];
        let route = match self.find(path, lang) {
            Found::File(route) => route,
            Found::Moved(to) => {
                return (StatusCode::TEMPORARY_REDIRECT, [(header::LOCATION, to)]).into_response();
            }
            Found::Locked => {
                return (StatusCode::NOT_FOUND, html, locked(lang).into_string()).into_response();
            }
        };
        let file = match route {
            Some(route) => self.changed(route, after).await,
            None => None,
        };
        let Some((route, Rendered { bytes, tag })) = route.zip(file) else {
            let page = View::new(&self.press.lock().await.site, lang).not_found().into_string();
            return (StatusCode::NOT_FOUND, html, page).into_response();
        };
        let etag = [(header::ETAG, format!("\"{tag}\""))];
        if after == Some(&tag) {
            (StatusCode::NO_CONTENT, etag).into_response()
        } else if text(header::IF_NONE_MATCH).contains(&tag) {
            (StatusCode::NOT_MODIFIED, etag).into_response()
        } else {
            let media = [(header::CONTENT_TYPE, route.media_type())];
            let saved = [(header::CONTENT_DISPOSITION, format!("attachment; filename={route}"))];
            (etag, media, route.is_download().then_some(saved), bytes).into_response()
        }
    }

    /// The file once its tag is not `after`, or as it is when the wait is over.
    async fn changed(&self, route: Route, after: Option<&str>) -> Option<Rendered> {
        let (mut changes, deadline) = (self.changes.subscribe(), Instant::now() + self.limits.wait);
        self.press.lock().await.is_followed |= after.is_some();
        loop {
            let file = self.press.lock().await.file(route)?;
            if after != Some(&file.tag) || timeout_at(deadline, changes.changed()).await.is_err() {
                return Some(file);
            }
        }
    }
}

/// The best of the languages that an `Accept-Language` header names.
pub(super) fn preferred(header: &str) -> Lang {
    let weighed = header.rsplit(',').filter_map(|item| {
        let (code, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        Some((Lang::from_code(code)?, weight)).filter(|_| weight > 0.0)
    });
    weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(lang, _)| lang).unwrap_or_default()
}
