//! Hashes and checks passwords, and limits how often anyone may guess.

use std::{net::IpAddr, sync::Arc};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use axum::http::StatusCode;
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::online::{
    limits::{ATTEMPTS, HASHINGS},
    refusal::Refusal,
    throttle::Throttle,
};

const CHARS: std::ops::RangeInclusive<usize> = 8..=256;

pub(super) struct Passwords {
    /// One hash is made at a time, so that a crowd at the door takes no more than a core.
    turn: Arc<Semaphore>,
    hashings: Throttle<IpAddr>,
    by_both: Throttle<(IpAddr, String)>,
    by_address: Throttle<IpAddr>,
    by_name: Throttle<String>,
}

impl Passwords {
    pub(super) fn new() -> Self {
        const WRONG: &str = "wrong passwords";
        Self {
            turn: Semaphore::new(1).into(),
            hashings: Throttle::new("passwords", HASHINGS),
            by_both: Throttle::new(WRONG, ATTEMPTS[0]),
            by_address: Throttle::new(WRONG, ATTEMPTS[1]),
            by_name: Throttle::new(WRONG, ATTEMPTS[2]),
        }
    }

    pub(super) fn vet(password: &str) -> Result<(), Refusal> {
        let why =
            || format!("A password has from {} to {} characters.", CHARS.start(), CHARS.end());
        CHARS.contains(&password.chars().count()).then_some(()).ok_or_else(|| Refusal::bad(why()))
    }

    /// Argon2id with a salt, in a text that names its own parameters.
    pub(super) async fn hash(&self, from: IpAddr, password: String) -> Result<String, Refusal> {
        let hash = move || Argon2::default().hash_password(password.as_bytes()).ok();
        let hash = self.in_turn(from, hash).await?;
        hash.map(|hash| hash.to_string()).ok_or_else(failed)
    }

    /// With no hash there is no such account, which takes as long to say, and is said the same way.
    pub(super) async fn check(
        &self,
        (from, name): (IpAddr, &str),
        password: String,
        hash: Option<String>,
    ) -> Result<(), Refusal> {
        let both = (from, name.to_ascii_lowercase());
        // A guess is counted before it is checked, or many at once would all get through.
        self.by_both.count(both.clone())?;
        self.by_address.count(from)?;
        self.by_name.count(both.1.clone())?;
        let is_right = move || match hash.as_deref().map(PasswordHash::new) {
            Some(Ok(hash)) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            _ => Argon2::default().hash_password(password.as_bytes()).is_ok_and(|_| false),
        };
        if !self.in_turn(from, is_right).await? {
            return Err(Refusal::new(StatusCode::FORBIDDEN, "The name or the password is wrong."));
        }
        self.by_address.forgive(&from);
        self.by_name.forgive(&both.1);
        self.by_both.forgive(&both);
        Ok(())
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        from: IpAddr,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.hashings.count(from)?;
        let turn = self.turn.clone().acquire_owned().await.map_err(|_| failed())?;
        // The turn lasts as long as the work, even if the caller hangs up.
        spawn_blocking(move || (work(), drop(turn)).0).await.map_err(|_| failed())
    }
}

fn failed() -> Refusal {
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "The server could not hash the password.")
}
