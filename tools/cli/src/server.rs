//! Serves a site. It all comes from memory: no request reaches the disk.

use axum::{
    Router,
    body::Bytes,
    http::{HeaderValue, StatusCode, header},
    middleware::map_response,
    response::Response,
    routing::get,
};

use crate::site::Site;

pub(crate) fn routes(site: Site) -> Router {
    let mut files = Router::new();
    for (path, content) in site {
        let answer = get(([(header::CONTENT_TYPE, media_type(&path))], Bytes::from(content)));
        if path == "index.html" {
            files = files.route("/", answer.clone());
        }
        files = files.route(&format!("/{path}"), answer);
    }
    files
        .fallback((StatusCode::NOT_FOUND, "This site has no such file.\n"))
        .layer(map_response(share))
        .route("/healthz", get("ok\n"))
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
