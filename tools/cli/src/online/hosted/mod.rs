//! Hosted matches: seats are registered by slot and token, and the server then plays them all.

mod play;

use std::{sync::Arc, thread, time::Duration};

use anyhow::Result;
use axum::http::StatusCode;
use rusqlite::{OptionalExtension, Transaction};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tickreel_deathmatch::{Alias, SEATS};
use tokio::sync::{Notify, oneshot};

use super::{
    Settings,
    archive::{Archive, Shelf},
    database::{Database, now},
    limits::HOSTED_MATCHES,
    refusal::{Refusal, sentence},
    secret,
};
use crate::{
    agents::{Agents, Limits, Model, Queue},
    games::deathmatch::{entrant, hosted_plan},
    json::joined,
    runner, terminal,
};

const LONGEST_WAIT: u32 = 7 * 24 * 3600;
/// How soon a failed write is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// What the operator asks for. It is stored, so a field that is added needs a default.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    pub(crate) map: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) ticks: Option<u32>,
    /// How many seconds the seats have to join.
    pub(crate) wait: u32,
    /// Whether to play no faster than a person can watch.
    #[serde(default)]
    pub(crate) paced: bool,
}

/// What a player registers: a strategy in words, or a script's name.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Signup {
    pub(crate) prompt: Option<String>,
    pub(crate) scripted: Option<String>,
    pub(crate) name: Option<String>,
}

pub(super) struct Hosting {
    database: Database,
    archive: Archive,
    model: Model,
    limits: Limits,
    /// A provider counts the requests of all the matches together.
    queue: Queue,
    joined: Notify,
}

impl Hosting {
    /// A match that was cut short is played again from its start.
    pub(super) async fn open(
        database: &Database,
        archive: &Archive,
        settings: Settings,
    ) -> Result<Arc<Self>> {
        let Settings { model, limits, .. } = settings;
        let (database, archive) = (database.clone(), archive.clone());
        for label in archive.growing(Shelf::Hosted) {
            let _ = archive.keep(&label, None);
        }
        let (queue, joined) = (Queue::new(&limits), Notify::new());
        let hosting = Arc::new(Self { database, archive, model, limits, queue, joined });
        let unfinished = hosting.database.run(|tables| {
            let mut all = tables.prepare("SELECT id FROM hosted WHERE state <> 'over'")?;
            Ok(all.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()?)
        });
        for id in unfinished.await? {
            tokio::spawn(hosting.clone().conduct(id));
        }
        Ok(hosting)
    }

    /// Gives its id, and each slot's token.
    pub(super) async fn create(self: Arc<Self>, request: Request) -> Result<Value, Refusal> {
        if request.wait > LONGEST_WAIT {
            return Err(Refusal::bad(format!("The wait is at most {LONGEST_WAIT} seconds.")));
        }
        let absent = std::array::from_fn(|_| {
            entrant(&Signup::default(), &self.model).expect("it is rusher")
        });
        hosted_plan(&request, absent).map_err(refused)?;
        let request =
            Request { seed: Some(request.seed.unwrap_or_else(runner::random_seed)), ..request };
        let (id, tokens) = (secret::id(), Alias::ALL.map(|_| secret::token()));
        let (own, digests) = (id.clone(), tokens.each_ref().map(|token| secret::digest(token)));
        let stored = self.database.run(move |tables| {
            let count = "SELECT count(*) FROM hosted WHERE state <> 'over'";
            if tables.query_one(count, [], |row| row.get::<_, u32>(0))? >= HOSTED_MATCHES {
                let why =
                    format!("This server has its limit of {HOSTED_MATCHES} unfinished matches.");
                return Err(Refusal::full(why));
            }
            let row = (&own, json!(request).to_string(), now() + i64::from(request.wait));
            tables.execute("INSERT INTO hosted (id, request, starts) VALUES (?1, ?2, ?3)", row)?;
            for (slot, digest) in (0_u32..).zip(digests) {
                let insert = "INSERT INTO slots (digest, hosted, slot) VALUES (?1, ?2, ?3)";
                tables.execute(insert, (digest, &own, slot))?;
            }
            Ok(())
        });
        stored.await?;
        tokio::spawn(self.conduct(id.clone()));
        let slots = Alias::ALL
            .iter()
            .zip(tokens)
            .map(|(&alias, token)| joined([seat(alias), json!({ "token": token })]));
        Ok(json!({ "id": id, "slots": slots.collect::<Vec<_>>() }))
    }

    /// Until the match starts, a later signup takes the place of an earlier one.
    pub(super) async fn join(
        &self,
        slot: u32,
        token: &str,
        signup: Signup,
    ) -> Result<Value, Refusal> {
        let digest = secret::digest(token.trim());
        let (name, policy) = entrant(&signup, &self.model).map_err(refused)?;
        let (label, shown) = (policy.label.clone(), name.clone());
        let stored = self.database.run(move |tables| {
            let query = "SELECT id, state FROM slots JOIN hosted ON hosted = id WHERE digest = ?1 AND slot = ?2";
            let found = tables.query_one(query, (&digest, slot), |row| row.try_into()).optional()?;
            let wrong = || Refusal::new(StatusCode::FORBIDDEN, format!("That is not a token for slot {slot}."));
            let (id, state): (String, String) = found.ok_or_else(wrong)?;
            if state != "waiting" {
                return Err(Refusal::new(StatusCode::CONFLICT, "That match has started already."));
            }
            let update = "UPDATE slots SET name = ?2, signup = ?3 WHERE digest = ?1";
            tables.execute(update, (digest, shown, json!(signup).to_string()))?;
            Ok(id)
        });
        let id = stored.await?;
        self.joined.notify_waiters();
        let lacks_key = policy.model().is_some_and(|model| !Agents::can_call(model));
        let more = json!({ "id": id, "name": name, "policy": label, "lacks_key": lacks_key });
        Ok(joined([seat(Alias::ALL[slot as usize]), more]))
    }

    /// It tells no token and no prompt.
    pub(super) async fn status(&self, id: String) -> Result<Value, Refusal> {
        let status = self.database.run(move |tables| {
            let query = "SELECT state, starts, outcome FROM hosted WHERE id = ?1";
            let found = tables.query_one(query, [&id], |row| row.try_into()).optional()?;
            let (state, starts, outcome): (String, i64, Option<String>) =
                found.ok_or_else(|| Refusal::missing("There is no such match."))?;
            let slots = Alias::ALL.into_iter().zip(column(tables, "name", &id)?);
            let slots: Vec<_> = slots.map(|(alias, name)| joined([seat(alias), json!({ "name": name })])).collect();
            let known = json!({ "id": id, "state": state, "starts_in": (starts - now()).max(0), "slots": slots });
            Ok(joined([known].into_iter().chain(outcome.and_then(|text| text.parse().ok()))))
        });
        status.await
    }

    async fn conduct(self: Arc<Self>, id: String) {
        let (request, signups) = self.gather(&id).await;
        let (hosting, own, (finish, finished)) = (self.clone(), id.clone(), oneshot::channel());
        // Models are waited for, and a paced match sleeps, so it has a thread.
        let played = thread::Builder::new()
            .spawn(move || finish.send(hosting.play(&own, &request, &signups)));
        let outcome = match played {
            Ok(_) => {
                finished.await.unwrap_or_else(|_| Err(anyhow::anyhow!("the match has crashed")))
            }
            Err(error) => Err(error.into()),
        };
        let outcome = outcome.unwrap_or_else(|error| {
            terminal::report("warning", &format!("hosted match {id}: {error:#}"));
            json!({ "error": sentence(&error.to_string()) })
        });
        loop {
            let (id, outcome) = (id.clone(), outcome.to_string());
            let closed = self.database.run(move |tables| {
                tables.execute(
                    "UPDATE hosted SET state = 'over', outcome = ?2 WHERE id = ?1",
                    (&id, outcome),
                )?;
                Ok(tables.execute("UPDATE slots SET signup = NULL WHERE hosted = ?1", [id])?)
            });
            match closed.await {
                Ok(_) => break,
                Err(_) => tokio::time::sleep(RETRY).await,
            }
        }
        self.archive.set_stream(&id, None);
    }

    /// Waits until every seat has joined or the time is up, and closes the list.
    async fn gather(&self, id: &str) -> (String, Vec<Option<String>>) {
        loop {
            let (joined, id) = (self.joined.notified(), id.to_owned());
            let gathered = self.database.run(move |tables| {
                let query = "SELECT request, starts, state = 'waiting' FROM hosted WHERE id = ?1";
                let (request, starts, is_waiting): (String, i64, bool) =
                    tables.query_one(query, [&id], |row| row.try_into())?;
                let signups = column(tables, "signup", &id)?;
                if is_waiting && signups.iter().flatten().count() < SEATS && now() < starts {
                    return Ok(None);
                }
                tables.execute("UPDATE hosted SET state = 'playing' WHERE id = ?1", [id])?;
                Ok(Some((request, signups)))
            });
            if let Ok(Some(gathered)) = gathered.await {
                return gathered;
            }
            let _ = tokio::time::timeout(Duration::from_millis(500), joined).await;
        }
    }
}

/// By slot.
fn column(
    tables: &Transaction,
    name: &'static str,
    id: &str,
) -> Result<Vec<Option<String>>, Refusal> {
    let mut all =
        tables.prepare(&format!("SELECT {name} FROM slots WHERE hosted = ?1 ORDER BY slot"))?;
    Ok(all.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

fn seat(alias: Alias) -> Value {
    json!({ "slot": alias.seat(), "alias": alias, "team": alias.team() })
}

fn refused(error: anyhow::Error) -> Refusal {
    Refusal::bad(sentence(&format!("{error:#}")))
}
