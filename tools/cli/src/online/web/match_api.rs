//! The routes that list rooms and open them, and those of hosted matches.

use axum::{
    Extension, Json, Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Shared,
    door::Caller,
    request::{Body, bearer},
};
use crate::{
    json::joined,
    online::{
        MatchRequest, Signup,
        archive::Shelf,
        limits::JOIN_BYTES,
        refusal::{Refusal, whole},
        room::Notice,
        rooms::Options,
    },
};

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/realms", get(async |State(it): State<Shared>| list(&it, &it.online.rooms.realms)))
        .route("/levels", get(async |State(it): State<Shared>| list(&it, &it.online.rooms.levels)))
        .route("/realms/{name}/history", get(history))
        .route("/rooms", post(open_room))
        .route("/matches", post(host))
        .route("/matches/{id}", get(status))
        .route("/join", post(join))
}

fn list(server: &Shared, names: &[&str]) -> Json<Vec<Value>> {
    let describe = |name: &&str| {
        let Notice { title, seats, playing, tick, trouble, news } =
            server.online.rooms.get(name)?.notice();
        let common = json!({
            "name": name, "title": title, "tick": tick, "seats": seats, "playing": playing, "trouble": trouble,
        });
        Some(joined([common].into_iter().chain(news.is_object().then_some(news))))
    };
    Json(names.iter().filter_map(describe).collect())
}

/// Newest first.
async fn history(
    State(server): State<Shared>,
    Path(name): Path<String>,
) -> Result<Json<Value>, Refusal> {
    if !server.online.rooms.realms.contains(&&*name) {
        return Err(Refusal::missing("There is no such realm."));
    }
    let archive = server.online.archive.clone();
    let kept =
        tokio::task::spawn_blocking(move || archive.kept(Shelf::Realms)).await.unwrap_or_default();
    let own = kept.iter().rev().filter(|(label, _)| label.room == name);
    let described = own.map(|(label, bytes)| {
        json!({ "replay": label.address(), "began": label.time / 1000, "bytes": bytes })
    });
    Ok(Json(described.collect()))
}

async fn open_room(
    State(server): State<Shared>,
    Extension(caller): Extension<Caller>,
    Body(options): Body<Options>,
) -> Result<impl IntoResponse, Refusal> {
    caller.count(&server.door.new_rooms)?;
    let id = whole(server.online.rooms.clone().create(options)).await?;
    Ok((StatusCode::CREATED, Json(json!({ "link": format!("online.html?room={id}"), "id": id }))))
}

async fn host(
    State(server): State<Shared>,
    headers: HeaderMap,
    Body(request): Body<MatchRequest>,
) -> Result<impl IntoResponse, Refusal> {
    if !server.online.folder.is_host_key(bearer(&headers)) {
        let why = "That is not this server's key, which is in host.key in its data folder.";
        return Err(Refusal::new(StatusCode::UNAUTHORIZED, why));
    }
    Ok((StatusCode::CREATED, Json(whole(server.online.hosting.clone().create(request)).await?)))
}

async fn status(
    State(server): State<Shared>,
    Path(id): Path<String>,
) -> Result<Json<Value>, Refusal> {
    server.online.hosting.status(id).await.map(Json)
}

/// A misspelt `prompt` would otherwise leave the seat to a bot, and say nothing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Joining {
    slot: u32,
    token: String,
    prompt: Option<String>,
    scripted: Option<String>,
    name: Option<String>,
}

async fn join(
    State(server): State<Shared>,
    Body(Joining { slot, token, prompt, scripted, name }): Body<Joining, JOIN_BYTES>,
) -> Result<Json<Value>, Refusal> {
    server.online.hosting.join(slot, &token, Signup { prompt, scripted, name }).await.map(Json)
}
