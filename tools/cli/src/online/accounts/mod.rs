//! Accounts, and the sessions that are signed in to them.

mod passwords;

use std::{
    collections::HashSet,
    net::IpAddr,
    sync::{Arc, RwLock},
};

use axum::http::StatusCode;
use rusqlite::{OptionalExtension, Transaction};
use serde::Serialize;
use tokio::sync::broadcast;

use self::passwords::Passwords;
use super::{
    database::{Database, now},
    limits::{ACCOUNTS, NAME_CHARS, SESSION, SESSIONS},
    refusal::{Refusal, whole},
    secret,
};

/// The ids of the accounts that there are, for a realm to look at without waiting.
#[derive(Clone)]
pub(crate) struct Roll(Arc<RwLock<HashSet<u32>>>);

impl Roll {
    pub(crate) fn has(&self, account: u32) -> bool {
        self.0.read().expect("nothing panics with it").contains(&account)
    }
}

/// Someone who has shown a token that is good.
#[derive(Clone)]
pub(super) struct Session {
    pub(super) account: u32,
    pub(super) name: String,
    pub(super) expires: i64,
    digest: String,
}

#[derive(Serialize)]
pub(super) struct Pass {
    name: String,
    token: String,
    expires: i64,
}

pub(super) struct Accounts {
    database: Database,
    passwords: Passwords,
    roll: Roll,
    /// Names each account that has lost a session.
    pub(super) revoked: broadcast::Sender<u32>,
}

impl Accounts {
    pub(super) async fn open(database: &Database) -> Result<Self, Refusal> {
        let ids = database.run(|tables| {
            let mut all = tables.prepare("SELECT id FROM accounts")?;
            Ok(all.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        });
        let roll = Roll(Arc::new(RwLock::new(ids.await?)));
        let (passwords, revoked) = (Passwords::new(), broadcast::Sender::new(64));
        Ok(Self { database: database.clone(), passwords, roll, revoked })
    }

    pub(super) fn roll(&self) -> &Roll {
        &self.roll
    }

    /// What can be refused of a new account without any work.
    pub(super) fn vet(name: &str, password: &str) -> Result<(), Refusal> {
        if !is_name(name) {
            let why = format!("A name has from 3 to {NAME_CHARS} of A to Z, 0 to 9, - and _.");
            return Err(Refusal::bad(why));
        }
        Passwords::vet(password)
    }

    pub(super) async fn sign_up(
        &self,
        from: IpAddr,
        name: String,
        password: String,
    ) -> Result<Pass, Refusal> {
        if self.roll.0.read().expect("nothing panics with it").len() >= ACCOUNTS {
            return Err(Refusal::full(format!(
                "This server has its limit of {ACCOUNTS} accounts."
            )));
        }
        let (hash, roll) = (self.passwords.hash(from, password).await?, self.roll.clone());
        let insert = "INSERT INTO accounts (name, password, created) VALUES (?1, ?2, ?3)
                      ON CONFLICT DO NOTHING RETURNING id";
        let made = self.database.run(move |tables| {
            let id = tables.query_one(insert, (&name, hash, now()), |row| row.get(0)).optional()?;
            let taken = || Refusal::new(StatusCode::CONFLICT, format!("The name {name} is taken."));
            let pass = issue(tables, id.ok_or_else(taken)?, name.clone())?;
            // This is done here, since the caller may hang up.
            roll.0.write().expect("nothing panics with it").extend(id);
            Ok(pass)
        });
        made.await
    }

    pub(super) async fn sign_in(
        &self,
        from: IpAddr,
        name: String,
        password: String,
    ) -> Result<Pass, Refusal> {
        let (account, name, hash) = self.prove(from, name, password).await?;
        let pass = self.database.run(move |tables| {
            still_has(tables, account, &hash)?;
            issue(tables, account, name)
        });
        self.revoking(account, pass).await
    }

    pub(super) async fn session(&self, token: &str) -> Result<Session, Refusal> {
        self.find(secret::digest(token)).await
    }

    /// Whether it is still signed in.
    pub(super) async fn recheck(&self, session: &Session) -> Result<(), Refusal> {
        self.find(session.digest.clone()).await.map(drop)
    }

    pub(super) async fn sign_out(
        &self,
        Session { account, digest, .. }: Session,
    ) -> Result<(), Refusal> {
        let delete = "DELETE FROM sessions WHERE digest = ?1";
        let done =
            self.database.run(move |tables| Ok(tables.execute(delete, [digest]).map(drop)?));
        self.revoking(account, done).await
    }

    /// Every other session is signed out.
    pub(super) async fn change_password(
        &self,
        (from, session): (IpAddr, Session),
        old: String,
        new: String,
    ) -> Result<(), Refusal> {
        Passwords::vet(&new)?;
        let (account, _, old) = self.prove(from, session.name, old).await?;
        let new = self.passwords.hash(from, new).await?;
        let done = self.database.run(move |tables| {
            still_has(tables, account, &old)?;
            tables.execute("UPDATE accounts SET password = ?2 WHERE id = ?1", (account, new))?;
            let others = "DELETE FROM sessions WHERE account = ?1 AND digest <> ?2";
            Ok(tables.execute(others, (account, session.digest)).map(drop)?)
        });
        self.revoking(account, done).await
    }

    /// Its sessions and messages go with it, and then its colonies.
    pub(super) async fn delete(
        &self,
        (from, session): (IpAddr, Session),
        password: String,
    ) -> Result<(), Refusal> {
        let (account, ..) = self.prove(from, session.name, password).await?;
        let delete = "DELETE FROM accounts WHERE id = ?1";
        let done =
            self.database.run(move |tables| Ok(tables.execute(delete, [account]).map(drop)?));
        self.database.forget();
        let roll = self.roll.clone();
        self.revoking(account, async move {
            done.await?;
            roll.0.write().expect("nothing panics with it").remove(&account);
            Ok(())
        })
        .await
    }

    /// Has the account's sockets look at their sessions again once the work is done.
    async fn revoking<T: Send + 'static>(
        &self,
        account: u32,
        work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
    ) -> Result<T, Refusal> {
        let revoked = self.revoked.clone();
        whole(async move { work.await.inspect(|_| drop(revoked.send(account))) }).await
    }

    /// Gives the account's id, its name as it is written, and its password's hash.
    async fn prove(
        &self,
        from: IpAddr,
        name: String,
        password: String,
    ) -> Result<(u32, String, String), Refusal> {
        // Names that no account can have share one count, and so take no room.
        let name = Some(name).filter(|name| is_name(name)).unwrap_or_default();
        let (query, wanted) =
            ("SELECT id, name, password FROM accounts WHERE name = ?1", name.clone());
        let found = self.database.run(move |tables| {
            Ok(tables
                .query_one(query, [wanted], |row| <(u32, String, String)>::try_from(row))
                .optional()?)
        });
        let found = found.await?;
        self.passwords
            .check((from, &name), password, found.as_ref().map(|it| it.2.clone()))
            .await?;
        found.ok_or_else(signed_out)
    }

    async fn find(&self, digest: String) -> Result<Session, Refusal> {
        let query = "SELECT id, name, expires FROM sessions JOIN accounts ON account = id
                     WHERE digest = ?1 AND expires > ?2";
        let found = self.database.run(move |tables| {
            let row = tables.query_one(query, (&digest, now()), |row| row.try_into()).optional()?;
            let (account, name, expires) = row.ok_or_else(signed_out)?;
            Ok(Session { account, name, expires, digest })
        });
        found.await
    }
}

/// Other letters would let one name pass for another.
fn is_name(name: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    (3..=NAME_CHARS).contains(&name.len()) && name.bytes().all(is_plain)
}

fn signed_out() -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, "You are signed out. Sign in again.")
}

/// The password may have been changed while it was being checked.
fn still_has(tables: &Transaction, account: u32, hash: &str) -> Result<(), Refusal> {
    let mut same = tables.prepare("SELECT 1 FROM accounts WHERE id = ?1 AND password = ?2")?;
    same.exists((account, hash))?.then_some(()).ok_or_else(signed_out)
}

/// Begins a session, and ends the account's oldest if it has too many.
fn issue(tables: &Transaction, account: u32, name: String) -> Result<Pass, Refusal> {
    let (token, expires) = (secret::token(), now() + SESSION.as_secs().cast_signed());
    tables.execute(
        "INSERT INTO sessions VALUES (?1, ?2, ?3)",
        (secret::digest(&token), account, expires),
    )?;
    let spare = "DELETE FROM sessions WHERE account = ?1 AND rowid NOT IN
                 (SELECT rowid FROM sessions WHERE account = ?1 ORDER BY rowid DESC LIMIT ?2)";
    tables.execute(spare, (account, SESSIONS))?;
    Ok(Pass { name, token, expires })
}
