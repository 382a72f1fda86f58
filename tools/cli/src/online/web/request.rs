//! What handlers take from a request, each with a refusal that says what was wrong.

use axum::{
    Extension,
    body::to_bytes,
    extract::{FromRequest, FromRequestParts, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header, request::Parts},
    middleware::Next,
    response::Response,
};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{Peer, Shared};
use crate::online::{
    accounts::Session,
    limits::{BODY_BYTES, PATIENCE},
    refusal::Refusal,
};

/// Stands before the whole API, and leaves a [`Caller`](super::door::Caller) for the handlers.
pub(super) async fn screen(
    State(server): State<Shared>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let caller = server.door.caller(peer.address, Some(request.headers()));
    server.door.admit(caller, request.headers())?;
    request.extensions_mut().insert(caller);
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

/// JSON, whatever type it is said to have.
pub(super) struct Body<T, const LIMIT: usize = BODY_BYTES>(pub(super) T);

impl<S: Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let slow =
            |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "The request's body did not come.");
        let large = |_| {
            let why = format!("The request is over the limit of {} KiB.", LIMIT >> 10);
            Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, why)
        };
        let bytes = timeout(PATIENCE, to_bytes(request.into_body(), LIMIT)).await;
        let bytes = bytes.map_err(slow)?.map_err(large)?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let unread = |error| Refusal::bad(format!("The request cannot be read: {error}."));
        serde_json::from_slice(json).map(Self).map_err(unread)
    }
}

/// Empty if there is none.
pub(super) fn bearer(headers: &HeaderMap) -> &str {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let parts = value.and_then(|value| value.split_once(' '));
    parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |it| it.1.trim())
}

impl FromRequestParts<Shared> for Session {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Refusal> {
        server.online.accounts.session(bearer(&parts.headers)).await
    }
}
