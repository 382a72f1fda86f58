//! Serves a site. It all comes from memory: no request reaches the disk.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use anyhow::Result;
use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::task::spawn_blocking;

use crate::{site::Site, terminal};

/// `None` if the site could not be built.
type Files = Option<BTreeMap<String, Bytes>>;
type LazyFiles = Arc<LazyLock<Files, Box<dyn FnOnce() -> Files + Send>>>;

/// The site is built when a file is first asked for. Its cards replay the whole gallery, which
/// players who are coming back after a restart should not wait for.
pub(crate) fn routes(build: impl FnOnce() -> Result<Site> + Send + 'static) -> Router {
    let files: LazyFiles = Arc::new(LazyLock::new(Box::new(|| {
        let site = build().inspect_err(|error| terminal::report("error", &format!("{error:#}")));
        Some(site.ok()?.into_iter().map(|(path, content)| (path, content.into())).collect())
    })));
    Router::new()
        .fallback_service(get(file).with_state(files))
        .layer(map_response(share))
        .route("/healthz", get("ok\n"))
}

async fn file(State(files): State<LazyFiles>, address: Uri) -> Response {
    let path = match address.path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or(path),
    };
    let wanted = path.to_owned();
    match spawn_blocking(move || Some(files.as_ref().as_ref()?.get(&wanted).cloned())).await {
        Ok(Some(Some(content))) => {
            ([(header::CONTENT_TYPE, media_type(path))], content).into_response()
        }
        Ok(Some(None)) => (StatusCode::NOT_FOUND, "This site has no such file.\n").into_response(),
        _ => (StatusCode::INTERNAL_SERVER_ERROR, "The site could not be built.\n").into_response(),
    }
}

/// Lets a draft post on another port embed the files, and learn of a 404 as such.
pub(crate) async fn share(mut response: Response) -> Response {
    response.headers_mut().extend([
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*")),
        // The next run may have another replay under the same name.
        (header::CACHE_CONTROL, HeaderValue::from_static("no-cache")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    response
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
