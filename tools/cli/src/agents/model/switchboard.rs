//! The lines to all of a run's models, and the rate and the cap that they share.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use anyhow::{Context, Result};

use super::{Model, Queue, line::Line, server::Server};
use crate::{agents::Limits, terminal};

pub(crate) struct Switchboard {
    /// A model with no line has the reason in its place.
    lines: Vec<(Model, Result<Arc<Line>, String>)>,
    pub(super) meter: Arc<Meter>,
}

pub(super) struct Meter {
    pub(super) queue: Queue,
    /// What the cap leaves, less the calls that matches have reserved.
    calls_left: AtomicU64,
}

impl Switchboard {
    pub(crate) fn new<'a>(
        models: impl Iterator<Item = &'a Model>,
        limits: &Limits,
        queue: Queue,
    ) -> Result<Self> {
        let mut lines: Vec<(Model, Result<Arc<Line>, String>)> = Vec::new();
        for model in models {
            // What a server asks of one policy, it asks of all that have the same model.
            if lines.iter().any(|(known, _)| is_same_line(known, model)) {
                continue;
            }
            let line = Server::find(model).with_context(|| format!("for {}", model.name))?;
            lines.push((model.clone(), line.map(|server| Arc::new(Line::new(server)))));
        }
        let meter = Meter { queue, calls_left: limits.max_calls.unwrap_or(u64::MAX).into() };
        Ok(Self { lines, meter: meter.into() })
    }

    pub(super) fn line(&self, model: &Model) -> &Result<Arc<Line>, String> {
        let found = self.lines.iter().find(|(known, _)| is_same_line(known, model));
        &found.expect("every model of the run has been looked up").1
    }

    pub(crate) fn can_call(&self, model: &Model) -> bool {
        self.line(model).is_ok()
    }

    pub(crate) fn is_refused(&self, model: &Model) -> bool {
        self.line(model).as_ref().is_ok_and(|line| line.is_refused())
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter_map(|(_, line)| line.as_ref().ok()?.server.key.as_deref())
    }

    pub(crate) fn warn_of_missing_keys(&self) {
        for (model, line) in &self.lines {
            if let Err(missing) = line {
                let message = format!(
                    "{missing}, so {} is not called, and its seats fall back at once.\n\
                     A local server needs no key: set OPENAI_BASE_URL, and use openai:NAME.",
                    model.name
                );
                terminal::report("warning", &message);
            }
        }
    }

    pub(crate) fn reserve(&self, calls: u64) -> bool {
        self.meter.reserve(calls)
    }
}

fn is_same_line(a: &Model, b: &Model) -> bool {
    (&a.name, &a.base_url, &a.key_env) == (&b.name, &b.base_url, &b.key_env)
}

impl Meter {
    pub(super) fn reserve(&self, calls: u64) -> bool {
        let take = |left: u64| left.checked_sub(calls);
        self.calls_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).is_ok()
    }
}
