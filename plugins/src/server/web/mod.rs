//! The web page, its WebSocket, and the inspector's.

mod origin;
mod socket;

use std::sync::{Arc, Once};

use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ORIGIN, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use include_dir::{Dir, include_dir};
use tokio::net::TcpListener;

pub use origin::origin;

use super::gate::{Address, Pass, turn_away};
use super::limits::{REQUEST_TIME, WEB_BYTES};
use super::{Hub, report};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/server/page");

/// The page can load nothing from elsewhere, run no inline script, and be framed by nobody.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

pub async fn listen(hub: Arc<Hub>, listener: TcpListener) {
    let routes = routes(&hub);
    loop {
        let (stream, pass) = hub.gate.accept(&listener).await;
        let Some(pass) = pass else {
            let head = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
                content-type: text/plain; charset=utf-8\r\n\r\n";
            turn_away(
                stream,
                (head.to_owned() + &hub.venue.texts().get("crowded", &[])).as_bytes(),
            );
            continue;
        };
        let service = tower_layer::Layer::layer(&Extension(Arc::new(pass)), routes.clone());
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_TIME)
            .max_buf_size(WEB_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
        // A client that asks and never reads would otherwise keep its pass for ever.
        tokio::spawn(tokio::time::timeout(6 * REQUEST_TIME, connection.with_upgrades()));
    }
}

fn routes(hub: &Arc<Hub>) -> Router {
    let mut routes = Router::new().route("/socket", get(play));
    if hub.inspector.is_some() {
        routes = routes.route("/inspect-socket", get(inspect));
    }
    for file in PAGE.files() {
        let name = file.path().display().to_string();
        let (path, kind) = match name.rsplit_once('.').unwrap_or_default() {
            ("index", _) => ("", "text/html; charset=utf-8"),
            (stem, "html") => (stem, "text/html; charset=utf-8"),
            (_, "css") => (&*name, "text/css; charset=utf-8"),
            _ => (&*name, "text/javascript; charset=utf-8"),
        };
        let headers = [
            (CONTENT_TYPE, kind),
            (CONTENT_SECURITY_POLICY, POLICY),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "no-referrer"),
            (CACHE_CONTROL, "no-cache"),
        ];
        if hub.inspector.is_some() || !name.starts_with("inspect") {
            routes = routes.route(&format!("/{path}"), get((headers, file.contents())));
        }
    }
    routes.with_state(hub.clone())
}

async fn play(
    State(hub): State<Arc<Hub>>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, (StatusCode, String)> {
    let upgrade = check(&hub, &headers, upgrade)?;
    // Only a proxy on this machine is believed.
    let forwarded = origin::forwarded_for(&headers).filter(|_| pass.address.remote().is_none());
    let crowded = || (StatusCode::SERVICE_UNAVAILABLE, hub.venue.texts().get("crowded", &[]));
    let behind = forwarded.map(|it| hub.gate.admit_behind(Address::of(it)).ok_or_else(crowded));
    let behind = behind.transpose()?;
    Ok(upgrade.on_upgrade(move |socket| async move {
        socket::connection(hub, socket, behind.as_ref().unwrap_or(&pass).address).await;
    }))
}

async fn inspect(
    State(hub): State<Arc<Hub>>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> impl IntoResponse {
    let upgrade = check(&hub, &headers, upgrade)?;
    Ok::<_, (StatusCode, String)>(upgrade.on_upgrade(move |socket| async move {
        super::inspector::connection(hub, socket).await;
        drop(pass);
    }))
}

fn check(
    hub: &Hub,
    headers: &HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<WebSocketUpgrade, (StatusCode, String)> {
    if !origin::is_allowed(headers, &hub.origins) {
        // A page cannot read why its WebSocket was refused. Once is enough, as it keeps trying.
        static TOLD: Once = Once::new();
        TOLD.call_once(|| {
            let origin = &headers[ORIGIN];
            report(format_args!("a page at {origin:?} was refused; --origin would allow it"));
        });
        let cause = "This page's origin may not connect. The host can allow it with --origin.";
        return Err((StatusCode::FORBIDDEN, cause.to_owned()));
    }
    Ok(upgrade.read_buffer_size(4096).max_message_size(WEB_BYTES).max_frame_size(WEB_BYTES))
}
