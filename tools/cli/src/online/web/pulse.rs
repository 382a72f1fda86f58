//! A socket's pings. One waits in line behind the match, and only its reader can answer it. So one
//! test finds both the client that is silent and the one that is slow.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::online::{limits::PATIENCE, secret};

#[derive(Default)]
pub(super) struct Pulse {
    unanswered: Option<(u64, Instant)>,
    round_trip: Option<Duration>,
}

impl Pulse {
    pub(super) fn has_stopped(&self) -> bool {
        self.unanswered.is_some_and(|(_, sent)| sent.elapsed() > PATIENCE)
    }

    /// There is none while the last is unanswered.
    pub(super) fn ping(&mut self) -> Option<String> {
        if self.unanswered.is_some() {
            return None;
        }
        let (nonce, _) = *self.unanswered.insert((secret::nonce(), Instant::now()));
        let ms = self.round_trip.map(|time| time.as_millis() as u64);
        Some(json!({ "type": "ping", "nonce": nonce, "ms": ms }).to_string())
    }

    pub(super) fn pong(&mut self, nonce: u64) {
        let answered = self.unanswered.take_if(|(asked, _)| *asked == nonce);
        self.round_trip = answered.map(|(_, sent)| sent.elapsed()).or(self.round_trip);
    }
}
