//! One WebSocket: it carries letters to a room and parcels back, and is dropped if it misbehaves.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use axum::{
    Extension, Router,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    http::StatusCode,
    response::Response,
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::json;
use tokio::{
    sync::{broadcast::error::RecvError, mpsc},
    time::{MissedTickBehavior, interval, timeout},
};

use super::{Peer, Shared, door::Caller, pulse::Pulse};
use crate::online::{
    accounts::Session,
    database::now,
    limits::{MESSAGE_BYTES, OUTBOX, PATIENCE, SOCKET_MESSAGES},
    room::{Arrival, Entry, Handle, Letter, Line, Link, Parcel, Wish},
    secret,
    throttle::Tally,
};

const PROTOCOL: u32 = 1;
const PING_EVERY: Duration = Duration::from_secs(1);
const SHORTEST_KEY: usize = 16;

static LINES: AtomicU64 = AtomicU64::new(0);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Word {
    Hello(Hello),
    Pong { nonce: u64 },
}

#[derive(Deserialize)]
struct Hello {
    protocol: u32,
    /// The client's own secret, by which it has its seat again.
    key: String,
    #[serde(default)]
    name: String,
    token: Option<String>,
    #[serde(default)]
    plays: bool,
    #[serde(default)]
    follows: bool,
}

/// Why a conversation is over.
enum End {
    /// The client may come straight back.
    Lost,
    Dismissed(String),
}

impl From<axum::Error> for End {
    fn from(error: axum::Error) -> Self {
        if let Some(tungstenite::Error::Capacity(_)) = error.into_inner().downcast_ref() {
            return Self::Dismissed(format!(
                "A message is over the limit of {MESSAGE_BYTES} bytes."
            ));
        }
        Self::Lost
    }
}

pub(super) fn routes() -> Router<Shared> {
    // With the second, a page can read whether its origin is why a socket was refused.
    Router::new()
        .route("/rooms/{id}/socket", get(upgrade))
        .route("/origin", post(StatusCode::NO_CONTENT))
}

async fn upgrade(
    State(server): State<Shared>,
    (Extension(peer), Extension(caller)): (Extension<Peer>, Extension<Caller>),
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The usual buffers would take 256 KiB for each socket.
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        // A page cannot read why an upgrade was refused, so from here on it is told in the socket.
        let Err(end) = converse(&mut socket, &server, caller, &id).await;
        if let End::Dismissed(why) = end {
            let _ = timeout(PATIENCE, dismiss(socket, &why)).await;
        }
        drop(peer);
    })
}

async fn dismiss(mut socket: WebSocket, why: &str) -> Result<(), axum::Error> {
    socket.send(Message::text(json!({ "type": "dismissed", "why": why }).to_string())).await?;
    socket
        .send(Message::Close(Some(CloseFrame { code: close_code::POLICY, reason: "".into() })))
        .await?;
    // To hang up with anything unread would reset the connection, and the reason might be lost.
    for _ in 0..1000 {
        if socket.recv().await.transpose()?.is_none() {
            break;
        }
    }
    Ok(())
}

async fn converse(
    socket: &mut WebSocket,
    server: &Shared,
    caller: Caller,
    id: &str,
) -> Result<std::convert::Infallible, End> {
    let refused = |why: &dyn ToString| End::Dismissed(why.to_string());
    let _ticket = server.door.followers.enter(caller).map_err(|why| refused(&why))?;
    let hello = greeting(socket).await?;
    let closed = "There is no such room. It may have closed, since nobody was in it.";
    let room = server.online.rooms.get(&id.to_ascii_lowercase()).ok_or_else(|| refused(&closed))?;

    let (accounts, line) = (&server.online.accounts, LINES.fetch_add(1, Ordering::Relaxed));
    let (mut revoked, mut mail) =
        (accounts.revoked.subscribe(), server.online.messages.delivered.subscribe());
    let session = match hello.token.as_deref().filter(|_| room.entry == Entry::Realm && hello.plays)
    {
        Some(token) => Some(accounts.session(token).await.map_err(|why| refused(&why))?),
        None => None,
    };
    let (outbox, mut parcels) = mpsc::channel(OUTBOX);
    room.send(Letter::Arrival(arrival(hello, session.as_ref(), Link { line, outbox }).into()));
    let room = Visit(room, line);

    let (mut pulse, mut heard, mut beat) = (Pulse::default(), Tally::new(), interval(PING_EVERY));
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let account = session.as_ref().map(|session| session.account);
    // One that has missed some news takes it that some was its own.
    let is_mine = |news: Result<u32, RecvError>| news.is_err() || news.ok() == account;
    loop {
        let answer = tokio::select! {
            parcel = parcels.recv() => match parcel.ok_or(End::Lost)? {
                Parcel::Text(text) => Message::Text(text),
                Parcel::Replay(bytes) => Message::Binary(bytes),
                Parcel::Dismissal(why) => return Err(End::Dismissed(why)),
            },
            message = socket.recv() => {
                if heard.add(1, SOCKET_MESSAGES, Instant::now()).is_err() {
                    return Err(refused(&format!("Too many messages: the limit is {SOCKET_MESSAGES}.")));
                }
                room.hear(message.ok_or(End::Lost)??, &mut pulse)?;
                continue;
            }
            _ = beat.tick() => {
                if let Some(session) = session.as_ref().filter(|session| session.expires <= now()) {
                    accounts.recheck(session).await.map_err(|why| refused(&why))?;
                }
                if pulse.has_stopped() {
                    return Err(End::Lost);
                }
                let Some(ping) = pulse.ping() else { continue };
                Message::text(ping)
            }
            news = revoked.recv(), if account.is_some() => {
                if let Some(session) = session.as_ref().filter(|_| is_mine(news)) {
                    accounts.recheck(session).await.map_err(|why| refused(&why))?;
                }
                continue;
            }
            news = mail.recv(), if account.is_some() => {
                if !is_mine(news) {
                    continue;
                }
                Message::text(r#"{"type":"mail"}"#)
            }
        };
        timeout(PATIENCE, socket.send(answer)).await.map_err(|_| End::Lost)??;
    }
}

async fn greeting(socket: &mut WebSocket) -> Result<Hello, End> {
    let first = timeout(PATIENCE, socket.recv()).await.ok().flatten().ok_or(End::Lost)??;
    let why = match serde_json::from_slice(&first.into_data()) {
        Ok(Word::Hello(Hello { protocol: PROTOCOL, key, .. })) if key.len() < SHORTEST_KEY => {
            format!("A key has at least {SHORTEST_KEY} characters.")
        }
        Ok(Word::Hello(hello @ Hello { protocol: PROTOCOL, .. })) => return Ok(hello),
        Ok(Word::Hello(_)) => format!("This server speaks protocol {PROTOCOL}. Reload the page."),
        Ok(Word::Pong { .. }) => "The first message must be a hello.".into(),
        Err(error) => format!("The first message must be a hello: {error}."),
    };
    Err(End::Dismissed(why))
}

fn arrival(hello: Hello, session: Option<&Session>, link: Link) -> Arrival {
    let Hello { key, name, plays, follows, .. } = hello;
    let (identity, name, account) = match session {
        Some(session) => (session.account.to_string(), session.name.clone(), session.account),
        None => (secret::digest(&key), name, 0),
    };
    Arrival { link, identity, name, account, plays, follows }
}

/// A socket's time in a room, which is told when it ends.
struct Visit(Handle, Line);

impl Visit {
    fn hear(&self, message: Message, pulse: &mut Pulse) -> Result<(), End> {
        match message {
            Message::Binary(bytes) => self.0.send(Letter::Commands(self.1, bytes)),
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(Word::Pong { nonce }) => pulse.pong(nonce),
                _ => {
                    let unread =
                        |error| End::Dismissed(format!("That message cannot be read: {error}."));
                    let wish: Wish = serde_json::from_str(&text).map_err(unread)?;
                    self.0.send(Letter::Wish(self.1, wish));
                }
            },
            Message::Close(_) => return Err(End::Lost),
            Message::Ping(_) | Message::Pong(_) => {}
        }
        Ok(())
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.0.send(Letter::Lost(self.1));
    }
}
