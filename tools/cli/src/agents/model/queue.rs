//! Spaces requests evenly, so that no minute has too many, wherever a provider's minutes begin.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use crate::agents::Limits;

/// Its clones are the same queue.
#[derive(Clone)]
pub(crate) struct Queue {
    /// The time between two requests, if there is a rate.
    spacing: Option<Duration>,
    /// When the next may go.
    next: Arc<Mutex<Instant>>,
}

impl Queue {
    pub(crate) fn new(limits: &Limits) -> Self {
        let spacing = limits.rate.map(|rate| Duration::from_secs_f64(60.0 / rate));
        Self { spacing, next: Mutex::new(Instant::now()).into() }
    }

    /// Waits for a request's turn, and tells how long that took.
    pub(super) async fn wait(&self) -> Duration {
        let Some(spacing) = self.spacing else { return Duration::ZERO };
        let now = Instant::now();
        let turn = {
            let mut next = self.next.lock().expect("nothing panics with it locked");
            let turn = now.max(*next);
            *next = turn + spacing;
            turn
        };
        tokio::time::sleep_until(turn.into()).await;
        now.elapsed()
    }
}
