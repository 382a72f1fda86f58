//! Serves matches as replay files, while they are played and afterwards. Any page may embed them.

use axum::{
    Extension, Router,
    body::Body,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::StreamExt;
use tokio::task::spawn_blocking;
use tokio_util::io::ReaderStream;

use super::{Peer, Shared};
use crate::{online::archive::Label, server, stream};

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/live/{file}", get(live))
        .route("/recordings/{shelf}/{file}", get(recording))
        .layer(map_response(server::share))
}

async fn live(
    State(server): State<Shared>,
    Extension(peer): Extension<Peer>,
    Path(file): Path<String>,
    headers: HeaderMap,
) -> Response {
    let Some(stream) =
        file.strip_suffix(".replay").and_then(|room| server.online.archive.stream(room))
    else {
        return (StatusCode::NOT_FOUND, "No match is being played there.\n").into_response();
    };
    match server.door.followers.enter(server.door.caller(peer.address, Some(&headers))) {
        Err(refusal) => refusal.into_response(),
        Ok(ticket) => stream::answer(State(stream), headers)
            .await
            .map(|body| Body::from_stream(body.into_data_stream().inspect(move |_| _ = &ticket))),
    }
}

async fn recording(
    State(server): State<Shared>,
    Path((shelf, file)): Path<(String, String)>,
) -> Response {
    let (archive, label) = (server.online.archive.clone(), Label::of_kept(&shelf, &file));
    match spawn_blocking(move || archive.open_file(&label?).ok()).await {
        Ok(Some(file)) => {
            let body = Body::from_stream(ReaderStream::new(tokio::fs::File::from_std(file)));
            ([(header::CONTENT_TYPE, "application/octet-stream")], body).into_response()
        }
        _ => (StatusCode::NOT_FOUND, "There is no such recording, or it is no longer kept.\n")
            .into_response(),
    }
}
