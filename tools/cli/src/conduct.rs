//! How a seat's orders came about: the repairs, the fallbacks, and what the calls cost. It is all
//! read from a replay's notes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tickreel_core::{Replay, Seat, Tick};

use crate::agents::CALL;

pub(crate) type Counts = BTreeMap<String, u64>;

#[derive(Clone, Default, Serialize)]
pub(crate) struct Conduct {
    pub(crate) orders: u64,
    /// Orders that needed any repair, and all the repairs that they needed.
    pub(crate) repaired: u64,
    pub(crate) repairs: u64,
    pub(crate) repair_kinds: Counts,
    pub(crate) fallbacks: u64,
    pub(crate) fallback_causes: Counts,
    /// The policy's own orders, by intent.
    pub(crate) intents: Counts,
    /// Requests to a model, retries included.
    pub(crate) calls: u64,
    pub(crate) input_tokens: u64,
    pub(crate) output_tokens: u64,
    /// Times differ from run to run, so they stay out of results that are meant to be compared.
    #[serde(skip)]
    replies: u64,
    #[serde(skip)]
    latency_ms: u64,
}

/// The fields of an order's note and of a call's. No hash covers them, so any may be anything.
#[derive(Deserialize)]
struct Note {
    kind: String,
    tick: Tick,
    seat: Seat,
    source: Option<String>,
    intent: Option<String>,
    #[serde(default)]
    repairs: Vec<String>,
    cause: Option<String>,
    model: Option<String>,
    reply: Option<serde::de::IgnoredAny>,
    attempts: Option<u32>,
    latency_ms: Option<u32>,
    input_tokens: Option<u32>,
    output_tokens: Option<u32>,
}

impl Conduct {
    /// One for each seat.
    pub(crate) fn of(replay: &Replay) -> Vec<Self> {
        let mut seats = vec![Self::default(); replay.players().len()];
        let notes = replay.notes().filter_map(|note| serde_json::from_slice::<Note>(note).ok());
        // In a file that is cut off, notes may have outlived the ticks that they are about.
        for note in notes.filter(|note| note.tick < replay.ticks()) {
            match (seats.get_mut(note.seat.0 as usize), note.kind.as_str()) {
                (Some(seat), "order") => seat.count_order(note),
                (Some(seat), CALL) => seat.count_call(&note),
                _ => {}
            }
        }
        seats
    }

    fn count_order(&mut self, note: Note) {
        self.orders += 1;
        if note.source.as_deref() == Some("fallback") {
            let cause = note.cause.unwrap_or_default();
            let kind = cause.split(':').next().unwrap_or_default();
            self.fallbacks += 1;
            *self.fallback_causes.entry(kind.into()).or_default() += 1;
            return;
        }
        if let Some(intent) = note.intent {
            *self.intents.entry(intent).or_default() += 1;
        }
        self.repaired += u64::from(!note.repairs.is_empty());
        for repair in note.repairs {
            self.repairs += 1;
            *self.repair_kinds.entry(repair).or_default() += 1;
        }
    }

    fn count_call(&mut self, note: &Note) {
        let count = |field: Option<u32>| u64::from(field.unwrap_or(0));
        self.calls += count(note.attempts.filter(|_| note.model.is_some()));
        self.input_tokens += count(note.input_tokens);
        self.output_tokens += count(note.output_tokens);
        if note.reply.is_some() {
            self.replies += 1;
            self.latency_ms += count(note.latency_ms);
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.orders += other.orders;
        self.repaired += other.repaired;
        self.repairs += other.repairs;
        self.fallbacks += other.fallbacks;
        self.calls += other.calls;
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
        self.replies += other.replies;
        self.latency_ms += other.latency_ms;
        add_counts(&mut self.repair_kinds, &other.repair_kinds);
        add_counts(&mut self.fallback_causes, &other.fallback_causes);
        add_counts(&mut self.intents, &other.intents);
    }

    /// The mean time to a reply, if there was any.
    pub(crate) fn mean_latency_ms(&self) -> Option<u64> {
        self.latency_ms.checked_div(self.replies)
    }

    pub(crate) fn mostly_fell_back(&self) -> bool {
        2 * self.fallbacks > self.orders
    }

    /// Whether every order was the fallback's.
    pub(crate) fn never_played(&self) -> bool {
        self.orders > 0 && self.fallbacks == self.orders
    }

    /// Replies that had no order in them, so that the last one stayed.
    pub(crate) fn without_order(&self) -> u64 {
        self.repair_kinds.get("no_order").copied().unwrap_or(0)
    }
}

pub(crate) fn add_counts(total: &mut Counts, more: &Counts) {
    for (name, count) in more {
        *total.entry(name.clone()).or_default() += count;
    }
}

/// The commonest first: "extracted (12), no order (3)".
pub(crate) fn listed(counts: &Counts) -> String {
    let mut counts: Vec<_> = counts.iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let item = |(name, count): (&String, &u64)| {
        format!("{} ({})", name.replace('_', " "), indicatif::HumanCount(*count))
    };
    counts.into_iter().map(item).collect::<Vec<_>>().join(", ")
}
