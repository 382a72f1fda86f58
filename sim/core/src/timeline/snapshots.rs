//! The states that a timeline keeps in memory to seek from, within a budget.

use alloc::{vec, vec::Vec};

use crate::Tick;

/// The fewest ticks between two saved states.
const STRIDE: u32 = 32;
/// How far back a trail is dense, and how far apart its states are before that.
const NEAR: u32 = 8 * STRIDE;

/// Saved states at ticks 0, `stride`, 2 × `stride` and so on.
pub(super) struct Snapshots {
    states: Vec<Vec<u8>>,
    stride: u32,
    bytes: usize,
    budget: usize,
}

impl Snapshots {
    pub(super) fn new(start: &[u8], budget: usize) -> Self {
        Self { states: vec![start.to_vec()], stride: STRIDE, bytes: start.len(), budget }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn is_due(&self, tick: Tick) -> bool {
        u64::from(tick.0) == self.states.len() as u64 * u64::from(self.stride)
    }

    pub(super) fn push(&mut self, state: &[u8]) {
        self.states.push(state.to_vec());
        self.bytes += state.len();
        while self.bytes > self.budget && self.states.len() > 1 {
            self.states = self.states.drain(..).step_by(2).collect();
            self.bytes = self.states.iter().map(Vec::len).sum();
            self.stride *= 2;
        }
    }

    pub(super) fn latest(&self, not_after: Tick) -> (Tick, &[u8]) {
        let index = (not_after.0 / self.stride).min(self.states.len() as u32 - 1);
        (Tick(index * self.stride), &self.states[index as usize])
    }
}

/// States that the cursor has passed through, closest together just behind it. Snapshots of a
/// large world are far apart, and without these each step back would be a long seek.
pub(super) struct Trail {
    states: Vec<(Tick, Vec<u8>)>,
    budget: usize,
}

impl Trail {
    pub(super) fn new(budget: usize) -> Self {
        Self { states: Vec::new(), budget }
    }

    pub(super) fn bytes(&self) -> usize {
        self.states.iter().map(|(_, state)| state.len()).sum()
    }

    pub(super) fn is_due(&self, tick: Tick, target: Tick) -> bool {
        tick.0.is_multiple_of(if target.since(tick) < NEAR { STRIDE } else { NEAR })
            && self.states.iter().all(|(saved, _)| *saved != tick)
    }

    pub(super) fn push(&mut self, tick: Tick, state: &[u8]) {
        self.states.push((tick, state.to_vec()));
        // The furthest goes first, but one of the sparse kind counts as nearer than it is.
        let remoteness = |saved: Tick| {
            saved.0.abs_diff(tick.0) / if saved.0.is_multiple_of(NEAR) { NEAR } else { STRIDE }
        };
        while self.bytes() > self.budget
            && let Some(at) = (0..self.states.len()).max_by_key(|&at| remoteness(self.states[at].0))
        {
            self.states.swap_remove(at);
        }
    }

    pub(super) fn latest(&self, not_after: Tick) -> Option<(Tick, &[u8])> {
        let early = self.states.iter().filter(|(tick, _)| *tick <= not_after);
        early.max_by_key(|(tick, _)| *tick).map(|(tick, state)| (*tick, state.as_slice()))
    }
}
