//! The checks on every request, and the headers on every response.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::App;
use super::visit::{Problem, Visit};
use crate::session::fresh_id;

/// The one script file is the only thing that this server sends as JavaScript.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn guard(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let host = text(request.headers(), "host").unwrap_or_default().to_owned();
    let foreign_origin = text(request.headers(), "origin")
        .is_some_and(|origin| origin.strip_prefix("http://") != Some(&host));
    let site = text(request.headers(), "sec-fetch-site");
    let foreign_form =
        request.method() == Method::POST && matches!(site, Some("cross-site" | "same-site"));
    let known = owner(request.headers());
    let owner = known.clone().unwrap_or_else(fresh_id);

    let mut response = if !is_ours(&app, &host) || foreign_origin || foreign_form {
        Problem(
            StatusCode::FORBIDDEN,
            "This server answers only its own pages, at its own address.".into(),
        )
        .into_response()
    } else if !app.limits.requests.allows(&owner, peer.ip(), 1.0) {
        Problem::too_many("That was too many requests. Wait a moment.").into_response()
    } else {
        let is_page =
            !["/art/", "/assets/"].iter().any(|start| request.uri().path().starts_with(start));
        // It is renewed on the front page, as browsers keep a cookie for at most 400 days.
        let renew = is_page && known.is_none() || request.uri().path() == "/";
        let cookie = format!("parlour={owner}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax");
        request.extensions_mut().insert(Visit { app, owner, host, address: peer.ip() });
        let mut response = next.run(request).await;
        response.headers_mut().extend(
            cookie.parse().ok().filter(|_| renew).map(|cookie| (header::SET_COOKIE, cookie)),
        );
        response
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}

/// The browser's name for itself. Its form keeps it apart from the terminal's player.
fn owner(headers: &HeaderMap) -> Option<String> {
    let cookies = headers
        .get_all(header::COOKIE)
        .iter()
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let mut ours = cookies.filter_map(|cookie| cookie.trim_ascii().strip_prefix(b"parlour="));
    String::from_utf8(
        ours.find(|id| id.len() == 32 && id.iter().all(u8::is_ascii_hexdigit))?.into(),
    )
    .ok()
}

/// Any other name may be a website's, pointed at this machine to read its pages.
fn is_ours(app: &App, host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let on_lan = || name.parse().is_ok_and(|address| app.lan_addresses().contains(&address));
    port.parse::<u16>().is_ok()
        && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost") || on_lan())
}
