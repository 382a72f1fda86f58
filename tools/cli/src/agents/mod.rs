//! Seats that are played from outside this process, by a model or by a program. Nothing here knows
//! any game: an agent is shown a line of JSON, and answers with text.

mod limits;
mod model;
mod panel;
mod policy;
mod program;
mod secrets;
mod transcript;

use std::{fmt::Display, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tokio::runtime::{Builder, Runtime};

pub(crate) use self::{
    limits::{LimitOptions, Limits},
    model::{Model, ModelOptions, Queue},
    panel::Panel,
    policy::{Mind, Policy, Roster, Wanted},
    transcript::{BRIEFING, CALL},
};
use self::{model::Switchboard, secrets::Secrets};
use crate::terminal;

const OPEN_FILES: u64 = 1 << 15;

/// What the agents of one run share, however many matches they play at once.
pub(crate) struct Agents {
    limits: Limits,
    switchboard: Switchboard,
    secrets: Arc<Secrets>,
    /// Scripted policies have no use for one.
    runtime: Option<Arc<Runtime>>,
}

/// What every model in a match is told, besides its strategy and its observations.
#[derive(Serialize, Deserialize)]
pub(crate) struct Briefing {
    /// The system prompt, up to the strategy.
    pub(crate) rules: String,
    /// It follows each observation. Without it, a small model describes the JSON or copies it.
    pub(crate) cue: String,
}

/// What came of asking an agent for one order.
struct Answer {
    /// A failure's cause reads `KIND: DETAIL`, and results count failures by kind.
    reply: Result<String, String>,
    reasoning: String,
    /// Why the model stopped, in its provider's word.
    stop: Option<String>,
    /// In and out, if the provider told.
    tokens: [Option<u64>; 2],
    /// 0 if the agent was not asked at all.
    attempts: u32,
    latency: Duration,
    /// Time in the queue of the run's own rate limit, which no deadline counts.
    queued: Duration,
}

impl Answer {
    fn new(reply: Result<String, String>) -> Self {
        let (reasoning, latency, queued) = Default::default();
        Self { reply, reasoning, stop: None, tokens: [None; 2], attempts: 0, latency, queued }
    }
}

/// Says once for each kind of failure what is wrong, and gives the cause to record. The advice is
/// not recorded, so it may name an address.
fn explain(who: impl Display, kind: &str, detail: &str, advice: &str) -> String {
    let cause = format!("{kind}: {detail}");
    let message = format!("{who}: {cause}\nThe seat falls back. {advice}");
    terminal::warn_once(format!("{who} {kind}"), message.trim_end());
    cause
}

impl Agents {
    /// Finds each model's server and key. Nothing is sent or started yet.
    pub(crate) fn new(policies: &[&Policy], limits: Limits) -> Result<Self> {
        Self::in_queue(policies, limits, Queue::new(&limits))
    }

    /// For a run that shares its rate with others.
    pub(crate) fn in_queue(policies: &[&Policy], limits: Limits, queue: Queue) -> Result<Self> {
        let models = policies.iter().filter_map(|policy| policy.model());
        let switchboard = Switchboard::new(models, &limits, queue)?;
        let secrets = Arc::new(Secrets::new(switchboard.keys()));
        let start = || {
            // Each seat holds a few, and a shell often allows only 256 in all.
            let _ = rlimit::increase_nofile_limit(OPEN_FILES);
            Builder::new_multi_thread().worker_threads(2).enable_all().build()
        };
        let runtime = policies.iter().any(|policy| !policy.is_scripted()).then(start);
        let runtime = runtime.transpose().context("cannot start threads for the seats")?;
        Ok(Self { limits, switchboard, secrets, runtime: runtime.map(Arc::new) })
    }

    /// Whether there are credentials for a model.
    pub(crate) fn can_call(model: &Model) -> bool {
        let limits = Limits::default();
        Switchboard::new([model].into_iter(), &limits, Queue::new(&limits))
            .is_ok_and(|it| it.can_call(model))
    }

    /// Whether a policy's seats would send requests: it has a model, and the credentials for it.
    pub(crate) fn would_call(&self, policy: &Policy) -> bool {
        policy.model().is_some_and(|model| self.switchboard.can_call(model))
    }

    /// Whether its server has refused its key or its model in this run.
    pub(crate) fn is_refused(&self, policy: &Policy) -> bool {
        policy.model().is_some_and(|model| self.switchboard.is_refused(model))
    }

    /// Says which credentials are missing, if any.
    pub(crate) fn warn_of_missing_keys(&self) {
        self.switchboard.warn_of_missing_keys();
    }

    /// Sets calls aside for a match; `false` if they would pass the cap.
    pub(crate) fn reserve(&self, calls: u64) -> bool {
        self.switchboard.reserve(calls)
    }
}
