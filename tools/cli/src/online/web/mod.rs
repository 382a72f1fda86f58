//! The server's HTTP side: it takes connections, and lets none of them linger.

mod account_api;
mod door;
mod match_api;
mod pulse;
mod replays;
mod request;
mod socket;

use std::{io::Write, net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    http::{Request, StatusCode},
    middleware::from_fn_with_state,
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutStream;

pub(crate) use self::door::{Door, Origin};
use super::{Online, limits::PATIENCE, refusal::Refusal};

struct Server {
    online: Online,
    door: Door,
}

type Shared = Arc<Server>;

/// A connection's other end, and its place within the limits. A socket keeps this for itself.
#[derive(Clone)]
struct Peer {
    address: IpAddr,
    _places: Arc<dyn Send + Sync>,
}

/// Serves online play beside the `site`, for ever.
pub(crate) async fn serve(listener: TcpListener, site: Router, online: Online, door: Door) {
    let server = Arc::new(Server { online, door });
    let api = account_api::routes().merge(match_api::routes()).merge(socket::routes());
    let api = api.fallback(async || Refusal::missing("This server has no such route."));
    let api = api.method_not_allowed_fallback(async || {
        Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "This route does not take that method.")
    });
    let api = api.layer(from_fn_with_state(server.clone(), request::screen));
    let routes = site
        .merge(Router::new().nest("/api", api).merge(replays::routes()).with_state(server.clone()));

    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // It is out of files, most likely, and some will soon be closed.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        match server.door.connect(from.ip()) {
            Ok(places) => {
                let peer = Peer { address: from.ip(), _places: Arc::new(places) };
                tokio::spawn(converse(stream, routes.clone(), peer));
            }
            Err(refusal) => turn_away(stream, &refusal),
        }
    }
}

async fn converse(stream: TcpStream, routes: Router, peer: Peer) {
    // A step is a few dozen bytes, and must not wait for company.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(PATIENCE));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(64 << 10);
    let _ = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades().await;
}

/// Says why in one write that does not wait, and hangs up.
fn turn_away(stream: TcpStream, refusal: &Refusal) {
    let body = json!({ "error": refusal.to_string() }).to_string();
    let head = format!("content-type: application/json\r\ncontent-length: {}", body.len());
    let answer =
        format!("HTTP/1.1 {}\r\n{head}\r\nconnection: close\r\n\r\n{body}", refusal.status);
    let _ = stream.into_std().and_then(|mut stream| stream.write(answer.as_bytes()));
}
