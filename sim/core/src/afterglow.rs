//! The last few seconds of a match, which pictures draw their effects and their motion from.

use alloc::{vec, vec::Vec};

use crate::{FeedLine, Look, Spectacle, Tick, View};

pub(crate) struct Afterglow<G: Spectacle> {
    tick: Tick,
    recent: Vec<(Tick, G::Event)>,
    traces: Vec<G::Trace>,
}

impl<G: Spectacle> Afterglow<G> {
    /// With no past.
    pub(crate) fn new(game: &G) -> Self {
        Self::at(Tick(0), game)
    }

    pub(crate) fn at(tick: Tick, game: &G) -> Self {
        Self { tick, recent: Vec::new(), traces: vec![game.trace()] }
    }

    /// Forgets the steps after `tick`.
    pub(crate) fn rewind(&mut self, tick: Tick) {
        self.recent.retain(|&(then, _)| then <= tick);
        let kept = self.traces.len().saturating_sub(self.tick.since(tick) as usize);
        self.traces.truncate(kept);
        self.tick = tick;
    }

    /// Takes the events of the step that led to `tick`.
    pub(crate) fn add(&mut self, tick: Tick, game: &G, events: &mut Vec<G::Event>) {
        self.tick = tick;
        self.recent.retain(|(then, _)| tick.since(*then) < G::AFTERGLOW);
        self.recent.extend(events.drain(..).map(|event| (tick, event)));
        // Old traces go in batches, so that a step does not shift them all.
        if self.traces.len() == 2 * G::AFTERGLOW as usize {
            self.traces.drain(..G::AFTERGLOW as usize);
        }
        self.traces.push(game.trace());
    }

    pub(crate) fn view<'a>(&'a self, look: &'a Look, feed: &'a [(Tick, FeedLine)]) -> View<'a, G> {
        let traces = &self.traces[self.traces.len().saturating_sub(G::AFTERGLOW as usize)..];
        View { look, tick: self.tick, recent: &self.recent, traces, feed }
    }
}
