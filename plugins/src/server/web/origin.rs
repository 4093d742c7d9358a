//! Which pages may open a WebSocket, and from where a client comes.

use std::net::IpAddr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};
use wordglass_core::Error;

/// An origin as a browser would send it.
pub fn origin(text: &str) -> Result<String, Error> {
    let parts = |uri: Uri| {
        let (scheme, host) = (uri.scheme_str()?, uri.host().filter(|host| !host.contains('*'))?);
        let usual = [("http", 80), ("https", 443)].into_iter().find(|it| it.0 == scheme)?.1;
        let port = uri.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
        Some(format!("{scheme}://{host}{}", port.unwrap_or_default()))
    };
    let origin = text.to_lowercase().parse().ok().and_then(parts);
    origin.ok_or_else(|| Error::new(format!("`{text}` is no origin such as https://example.org")))
}

/// Whether the page is ours: at an origin that the host has named, or at the very address that is
/// being asked. A domain name proves nothing there, since its owner can point it anywhere.
/// A client that is no browser sends no origin, and has no cookies or network to lend.
pub fn is_allowed(headers: &HeaderMap, named: &[String]) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let is_own = |host: &str| {
        let uri = origin.parse::<Uri>().unwrap_or_default();
        let name = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        origin.strip_prefix("http://") == Some(host)
            && (name == "localhost" || name.parse::<IpAddr>().is_ok())
    };
    named.iter().any(|named| named == origin)
        || headers.get(HOST).and_then(|host| host.to_str().ok()).is_some_and(is_own)
}

/// The address that a proxy has added last. Any before it are the client's own claims.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
