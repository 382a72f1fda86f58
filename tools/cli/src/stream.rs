//! A replay that is served while it is written, and the page that watches it.

use std::convert::Infallible;

use anyhow::Result;
use axum::{
    Router,
    body::{Body, Bytes},
    extract::State,
    http::{HeaderMap, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::stream::unfold;
use tokio::{sync::watch, task::yield_now};

use crate::{bundle, page, server, site::Site};

#[cfg(test)]
mod tests;

const FILE: &str = "live.replay";
const MAX_WATCHERS: usize = 64;
/// The most that a watcher is sent before the game has its turn again.
const BLOCK: usize = 16 << 10;
/// Stands for the last byte of something that has no end yet, as RFC 8673 suggests.
const OPEN_END: u64 = (1 << 53) - 1;

/// The bytes of one replay file so far. They are held once, and a watcher is only a place in them.
#[derive(Clone)]
pub(crate) struct Stream(watch::Sender<Log>);

#[derive(Default)]
struct Log {
    /// Full blocks, which watchers share.
    blocks: Vec<Bytes>,
    tail: Vec<u8>,
    is_closed: bool,
}

impl Stream {
    pub(crate) fn new() -> Self {
        Self(watch::Sender::default())
    }

    /// Appends to the file. It never waits for a watcher.
    pub(crate) fn push(&self, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.0.send_modify(|log| log.append(bytes));
        }
    }

    /// Ends the file. Each watcher leaves once it has been sent all of it.
    pub(crate) fn close(&self) {
        self.0.send_modify(|log| log.is_closed = true);
    }

    pub(crate) fn has_watchers(&self) -> bool {
        !self.0.is_closed()
    }
}

impl Log {
    fn len(&self) -> usize {
        self.blocks.len() * BLOCK + self.tail.len()
    }

    fn append(&mut self, mut bytes: &[u8]) {
        while let Some((filling, rest)) = bytes.split_at_checked(BLOCK - self.tail.len()) {
            self.blocks.push([&self.tail, filling].concat().into());
            self.tail.clear();
            bytes = rest;
        }
        self.tail.extend_from_slice(bytes);
    }

    /// From `at` to the end of its block, or of the file.
    fn piece(&self, at: usize) -> Bytes {
        match self.blocks.get(at / BLOCK) {
            Some(block) => block.slice(at % BLOCK..),
            None => Bytes::copy_from_slice(&self.tail[at % BLOCK..]),
        }
    }
}

/// The watch page at `/`, the player's scripts, and the replay at `/live.replay`.
pub(crate) fn routes(stream: &Stream, title: &str) -> Result<Router> {
    let mut site = Site::from([("index.html".into(), page::watching(FILE, title)?.into())]);
    for name in bundle::names()?.into_iter().filter(|name| name.starts_with("tickreel")) {
        let script = bundle::bytes(&name)?;
        site.insert(name, script);
    }
    let replay = get(answer).layer(map_response(server::share)).with_state(stream.clone());
    Ok(server::routes(|| Ok(site)).route(&format!("/{FILE}"), replay))
}

pub(crate) async fn answer(State(stream): State<Stream>, request: HeaderMap) -> Response {
    let watcher = stream.0.subscribe();
    if stream.0.receiver_count() > MAX_WATCHERS {
        let refusal = format!("This match has its limit of {MAX_WATCHERS} watchers.\n");
        return (StatusCode::SERVICE_UNAVAILABLE, refusal).into_response();
    }
    let Some(from) = resumed_at(&request) else { return follow(watcher, 0).into_response() };
    let (len, is_closed) = {
        let log = watcher.borrow();
        (log.len(), log.is_closed)
    };
    if from > len || (from == len && is_closed) {
        let range = [(header::CONTENT_RANGE, format!("bytes */{len}"))];
        return (StatusCode::RANGE_NOT_SATISFIABLE, range).into_response();
    }
    let end = if is_closed { format!("{}/{len}", len - 1) } else { format!("{OPEN_END}/*") };
    let range = [(header::CONTENT_RANGE, format!("bytes {from}-{end}"))];
    (StatusCode::PARTIAL_CONTENT, range, follow(watcher, from)).into_response()
}

/// The N of `Range: bytes=N-`. HTTP lets any other range be answered with the whole.
fn resumed_at(request: &HeaderMap) -> Option<usize> {
    let range = request.get(header::RANGE)?.to_str().ok()?;
    range.strip_prefix("bytes=")?.strip_suffix('-')?.parse().ok()
}

/// The next piece is taken only when the connection has room for it.
fn follow(watcher: watch::Receiver<Log>, from: usize) -> impl IntoResponse {
    let pieces = unfold((watcher, from), |(mut watcher, at)| async move {
        yield_now().await;
        let piece = watcher.wait_for(|log| log.len() > at || log.is_closed).await.ok()?.piece(at);
        let next = at + piece.len();
        (next > at).then_some((Ok::<_, Infallible>(piece), (watcher, next)))
    });
    // The second keeps nginx from holding the bytes back.
    let headers = [("content-type", "application/octet-stream"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(pieces))
}
