//! Why the server will not do something, in a sentence that a page can show as it is.

use std::{fmt, time::Duration};

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use rusqlite::ErrorCode;
use serde_json::json;

use crate::terminal;

#[derive(Debug)]
pub(crate) struct Refusal {
    pub(super) status: StatusCode,
    why: String,
    wait: Option<Duration>,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, why: impl Into<String>) -> Self {
        Self { status, why: why.into(), wait: None }
    }

    pub(super) fn bad(why: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, why)
    }

    pub(super) fn missing(why: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, why)
    }

    pub(super) fn full(why: impl Into<String>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, why)
    }

    pub(super) fn too_soon(why: String, wait: Duration) -> Self {
        Self { wait: Some(wait), ..Self::new(StatusCode::TOO_MANY_REQUESTS, why) }
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        terminal::warn_once(error.to_string(), &format!("the database failed: {error}"));
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::new(
                StatusCode::INSUFFICIENT_STORAGE,
                "The server's disk is full or failing, so nothing was changed.",
            ),
            _ => Self::new(StatusCode::INTERNAL_SERVER_ERROR, "The server's database has failed."),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.why)
    }
}

impl std::error::Error for Refusal {}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let wait = self.wait.map(|wait| [(header::RETRY_AFTER, wait.as_secs() + 1)]);
        (self.status, wait, Json(json!({ "error": self.why }))).into_response()
    }
}

/// An error's words, with a capital and a full stop.
pub(super) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// A handler is dropped if its caller hangs up, and this work must not be left half done.
pub(super) async fn whole<T: Send + 'static>(
    work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::spawn(work).await.unwrap_or_else(|_| Err(Refusal::full("The server is stopping.")))
}
