//! HTTP: the checks that every request passes, and then the page for playing or the site.

use std::{io, net::TcpListener, sync::Arc};

use axum::{
    Router,
    extract::{
        ConnectInfo, State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::{
    Handed, Limits, Socket, Source, Trust, Tunnel,
    built_in::BuiltIn,
    connections::{Gate, Place, Places, Via},
    live::{Live, preferred},
    native,
    pages::POLICY,
    play,
    trust::text_of,
};
use crate::{
    i18n::{Message, msg},
    net::TUNNEL_PATH,
};

/// Where a site without a secret has its home, on a port whose root is the page for playing.
pub const SITE_FOLDER: &str = "watch";

/// What is served, and to which connections.
pub struct Service {
    /// From the host's own port.
    pub handed: mpsc::Receiver<Handed>,
    pub site_port: Option<TcpListener>,
    pub site: Option<Source>,
    /// Takes the sockets of the page for playing. Without it, there is no such page.
    pub gateway: Option<mpsc::Sender<Socket>>,
    /// Takes the native clients that come through the proxy.
    pub tunnels: Option<mpsc::Sender<Tunnel>>,
    pub trust: Trust,
    pub limits: Limits,
}

struct Shared {
    site: Option<Live>,
    gateway: Option<mpsc::Sender<Socket>>,
    tunnels: Option<mpsc::Sender<Tunnel>>,
    trust: Trust,
    places: Arc<Places>,
    files: BuiltIn,
}

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// Serves until `stop`. It renders on the runtime that it is given, which should be its own.
pub async fn serve(service: Service, stop: CancellationToken) -> io::Result<()> {
    let Service { handed, site_port, site, gateway, tunnels, trust, limits } = service;
    let site_port = site_port.map(tokio::net::TcpListener::from_std).transpose()?;
    let places = Arc::new(Places::new(limits));
    let gate = Gate { handed, site_port, places: places.clone(), trust: trust.clone() };
    let site = stop.run_until_cancelled(async { Live::open(site?, limits).await }).await.flatten();
    let shared =
        Arc::new(Shared { site, gateway, tunnels, trust, places, files: BuiltIn::default() });
    let follow = async {
        if let Some(site) = &shared.site {
            site.follow().await;
        }
        std::future::pending().await
    };
    let end = async {
        stop.cancelled().await;
        if let Some(site) = &shared.site {
            site.last_look().await;
        }
        Ok(())
    };
    let router = Router::new().fallback(answer).with_state(shared.clone());
    let serving = axum::serve(gate, router.into_make_service_with_connect_info::<Via>());
    tokio::select! {
        outcome = serving.into_future() => outcome,
        outcome = follow => outcome,
        outcome = end => outcome,
    }
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(Via(place)): ConnectInfo<Via>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> Response {
    let response = match method {
        Method::GET | Method::HEAD => shared.get(place, &uri, &headers, upgrade).await,
        _ => (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET, HEAD")]).into_response(),
    };
    let always = [
        ("content-security-policy", format!("{POLICY}; frame-ancestors 'none'")),
        ("cross-origin-resource-policy", "same-origin".to_owned()),
        ("x-content-type-options", "nosniff".to_owned()),
        ("referrer-policy", "no-referrer".to_owned()),
        ("cache-control", "no-cache".to_owned()),
        ("vary", "accept-language, accept-encoding".to_owned()),
    ];
    (always, response).into_response()
}

impl Shared {
    async fn get(
        &self,
        place: Arc<Place>,
        uri: &Uri,
        headers: &HeaderMap,
        upgrade: Upgrade,
    ) -> Response {
        let refuse = |status: StatusCode, why: Message| {
            let lang = preferred(text_of(headers, header::ACCEPT_LANGUAGE));
            (status, lang.text(&why)).into_response()
        };
        if !self.trust.is_own_name(headers) {
            return refuse(StatusCode::FORBIDDEN, msg!("web-foreign-name"));
        }
        let forwarded = self.trust.forwarded_for(place.peer, headers);
        if forwarded.is_some_and(|address| !self.places.lend(&place, address)) {
            return refuse(StatusCode::TOO_MANY_REQUESTS, msg!("web-too-many"));
        }
        let path = uri.path().to_ascii_lowercase();
        let name = path.strip_prefix('/').unwrap_or(&path);
        if let Some(gateway) = &self.gateway {
            let file = match (name, upgrade) {
                ("play/socket", _) if !self.trust.is_own_page(headers) => {
                    return refuse(StatusCode::FORBIDDEN, msg!("web-foreign-page"));
                }
                ("play/socket", Ok(upgrade)) => {
                    let host = text_of(headers, header::HOST).to_owned();
                    let ends = (forwarded.unwrap_or(place.peer), host);
                    return Socket::accept(upgrade, place, ends, gateway.clone());
                }
                // Every page sends an `Origin`, and no page has any business here.
                (TUNNEL_PATH, Ok(upgrade))
                    if let Some(host) = self.tunnels.clone()
                        && !headers.contains_key(header::ORIGIN) =>
                {
                    let address = forwarded.unwrap_or(place.peer);
                    return native::accept(upgrade, place, address, host);
                }
                ("play/", _) => return Redirect::temporary("../play").into_response(),
                ("", _) if place.is_at_site_port => None,
                ("play", _) => play::file(""),
                _ => play::file(name),
            };
            if let Some((media_type, text)) = file {
                return self.files.answer(media_type, text, headers);
            }
        }
        let query = uri.query().unwrap_or_default();
        match (&self.site, name.strip_prefix(SITE_FOLDER)) {
            (Some(_), Some("")) => Redirect::temporary(&format!("{SITE_FOLDER}/")).into_response(),
            (Some(site), Some(rest)) if rest.starts_with('/') => {
                site.answer(rest, query, headers).await
            }
            (Some(site), _) => site.answer(&path, query, headers).await,
            (None, _) => refuse(StatusCode::NOT_FOUND, msg!("web-no-such-page")),
        }
    }
}
