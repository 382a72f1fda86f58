//! The routes of accounts and their messages.

use axum::{
    Extension, Json, Router,
    extract::State,
    http::StatusCode,
    response::IntoResponse,
    routing::{get, post, put},
};
use serde::Deserialize;
use serde_json::json;

use super::{Shared, door::Caller, request::Body};
use crate::online::{
    accounts::{Accounts, Session},
    refusal::Refusal,
};

type Done = Result<StatusCode, Refusal>;
const DONE: Done = Ok(StatusCode::NO_CONTENT);

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/accounts", post(sign_up))
        .route("/sessions", post(sign_in).delete(sign_out))
        .route("/account", get(describe).delete(delete))
        .route("/account/password", put(change_password))
        .route("/messages", get(list).post(send))
        .route("/messages/read", post(mark_read))
}

#[derive(Deserialize)]
struct Credentials {
    name: String,
    password: String,
}

async fn sign_up(
    State(server): State<Shared>,
    Extension(caller): Extension<Caller>,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Result<impl IntoResponse, Refusal> {
    Accounts::vet(name.trim(), &password)?;
    caller.count(&server.door.sign_ups)?;
    let pass = server.online.accounts.sign_up(caller.address, name.trim().into(), password).await;
    let pass = pass.inspect_err(|_| server.door.sign_ups.forgive(&caller.address))?;
    Ok((StatusCode::CREATED, Json(pass)))
}

async fn sign_in(
    State(server): State<Shared>,
    Extension(caller): Extension<Caller>,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Result<impl IntoResponse, Refusal> {
    server.online.accounts.sign_in(caller.address, name.trim().into(), password).await.map(Json)
}

async fn sign_out(State(server): State<Shared>, session: Session) -> Done {
    server.online.accounts.sign_out(session).await.and(DONE)
}

async fn describe(session: Session) -> impl IntoResponse {
    Json(json!({ "name": session.name, "expires": session.expires }))
}

#[derive(Deserialize)]
struct Proof {
    password: String,
}

async fn delete(
    State(server): State<Shared>,
    Extension(caller): Extension<Caller>,
    session: Session,
    Body(Proof { password }): Body<Proof>,
) -> Done {
    server.online.accounts.delete((caller.address, session), password).await.and(DONE)
}

#[derive(Deserialize)]
struct Change {
    password: String,
    new_password: String,
}

async fn change_password(
    State(server): State<Shared>,
    Extension(caller): Extension<Caller>,
    session: Session,
    Body(Change { password, new_password }): Body<Change>,
) -> Done {
    let who = (caller.address, session);
    server.online.accounts.change_password(who, password, new_password).await.and(DONE)
}

async fn list(
    State(server): State<Shared>,
    session: Session,
) -> Result<impl IntoResponse, Refusal> {
    server.online.messages.list(session.account).await.map(Json)
}

#[derive(Deserialize)]
struct Draft {
    to: String,
    text: String,
}

async fn send(State(server): State<Shared>, session: Session, Body(draft): Body<Draft>) -> Done {
    server.online.messages.send(session.account, draft.to, &draft.text).await.and(DONE)
}

#[derive(Deserialize)]
struct Read {
    from: String,
    up_to: i64,
}

async fn mark_read(State(server): State<Shared>, session: Session, Body(read): Body<Read>) -> Done {
    server.online.messages.mark_read(session.account, read.from, read.up_to).await.and(DONE)
}
