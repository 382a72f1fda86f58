//! Seeks through a replay while it is being verified.

use alloc::{vec, vec::Vec};

use crate::{
    FeedLine, Look, Playback, Replay, ReplayError, Spectacle, StateHash, Tick, Verdict, Verifier,
    View, afterglow::Afterglow,
};

/// The graph has about this many points at the most, however long the match.
const GRAPH_POINTS: u32 = 1024;

/// A replay with two places in it: the verifier runs ahead and leaves snapshots, and the cursor
/// is the tick on show. Work is done in portions that the caller sizes, so a page never freezes.
pub struct Timeline<G: Spectacle> {
    replay: Replay,
    verifier: Verifier<G>,
    snapshots: Snapshots,
    feed: Vec<(Tick, FeedLine)>,
    graph: Vec<(Tick, i32)>,
    cursor: Playback<G>,
    /// Where the cursor last jumped to. It has collected its afterglow since then.
    landed: Tick,
    afterglow: Afterglow<G>,
    /// The last keyframe that failed its check, so that a long seek does not try it again.
    refused: Option<Tick>,
    events: Vec<G::Event>,
}

impl<G: Spectacle> Timeline<G> {
    /// Snapshots are thinned to stay within `budget` bytes; the one of tick 0 is always kept.
    pub fn new(replay: Replay, budget: usize) -> Result<Self, ReplayError> {
        let mut verifier = Verifier::<G>::new(&replay)?;
        Ok(Self {
            replay,
            snapshots: Snapshots::new(verifier.playback.save(), budget),
            feed: vec![(Tick(0), verifier.game().opening())],
            graph: vec![(Tick(0), verifier.game().momentum())],
            cursor: Playback::at(Tick(0), verifier.game().clone()),
            landed: Tick(0),
            afterglow: Afterglow::new(verifier.game()),
            verifier,
            refused: None,
            events: Vec::new(),
        })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The state at the cursor.
    pub fn game(&self) -> &G {
        self.cursor.game()
    }

    /// The state as far as the verifier has come.
    pub(crate) fn furthest(&self) -> &G {
        self.verifier.game()
    }

    pub fn tick(&self) -> Tick {
        self.cursor.tick()
    }

    /// The hash of the state at the cursor, as computed.
    pub fn hash(&mut self) -> StateHash {
        self.cursor.hash()
    }

    pub fn verdict(&self) -> Verdict {
        self.verifier.verdict(&self.replay)
    }

    /// The commentary, in order, as far as the verifier has come.
    pub fn feed(&self) -> &[(Tick, FeedLine)] {
        &self.feed
    }

    /// The game's momentum wherever it changes, as far as the verifier has come.
    pub fn graph(&self) -> &[(Tick, i32)] {
        &self.graph
    }

    /// Bytes held in snapshots.
    pub fn snapshot_bytes(&self) -> usize {
        self.snapshots.bytes
    }

    /// What the game needs to draw the tick at the cursor.
    pub fn view<'a>(&'a self, look: &'a Look) -> View<'a, G> {
        let told = self.feed.partition_point(|(tick, _)| *tick <= self.tick());
        self.afterglow.view(look, &self.feed[..told])
    }

    /// Verifies up to `steps` more ticks; `true` once it has reached the end.
    pub fn verify(&mut self, steps: u32) -> bool {
        for _ in 0..steps {
            if !self.verifier.step(&self.replay, &mut self.events) {
                break;
            }
            let (tick, game) = (self.verifier.tick(), self.verifier.game());
            let lines = self.events.drain(..).filter_map(|event| game.narrate(&event));
            self.feed.extend(lines.map(|line| (tick, line)));
            self.plot(tick);
            if self.snapshots.is_due(tick) {
                self.snapshots.push(self.verifier.playback.save());
            }
        }
        self.verifier.tick() == self.replay.ticks()
    }

    fn plot(&mut self, tick: Tick) {
        // Counted from the end, so that the result is always a point.
        let last = self.replay.ticks();
        if last.since(tick).is_multiple_of(last.0.div_ceil(GRAPH_POINTS)) {
            let momentum = self.verifier.game().momentum();
            if self.graph.last().is_none_or(|&(_, before)| before != momentum) {
                self.graph.push((tick, momentum));
            }
        }
    }

    /// Moves the cursor toward `target` by at most `steps` steps; `true` once it is there.
    /// A target past the end means the end.
    pub fn seek(&mut self, target: Tick, steps: u32) -> bool {
        let target = target.min(self.replay.ticks());
        self.jump_before(target);
        for _ in 0..steps.min(target.since(self.tick())) {
            self.cursor.step(&self.replay, &mut self.events);
            self.afterglow.add(self.tick(), self.cursor.game(), &mut self.events);
        }
        self.tick() == target
    }

    /// Restores the best saved state, unless the cursor is already nearer. It lands early enough
    /// to collect the recent events, so a picture never depends on how it was reached.
    fn jump_before(&mut self, target: Tick) {
        let latest = Tick(target.0.saturating_sub(G::AFTERGLOW));
        let (tick, saved) = self.snapshots.latest(latest);
        let is_too_late = self.tick() > target || self.landed > latest;
        if (is_too_late || tick > self.tick()) && self.cursor.restore(tick, saved) {
            self.land();
        }

        // After a flaw, keyframes and re-simulation tell two stories: keep to re-simulation.
        if let Some(keyframe) = self.replay.keyframe(latest)
            && keyframe.tick > self.tick()
            && self.refused != Some(keyframe.tick)
            && !matches!(self.verdict(), Verdict::Flawed(_))
        {
            let mut game = self.game().clone();
            if keyframe.unpack().is_some_and(|saved| game.restore(&saved))
                && self.replay.hash(keyframe.tick) == Some(StateHash::of(&game))
            {
                self.cursor = Playback::at(keyframe.tick, game);
                self.land();
            } else {
                self.refused = Some(keyframe.tick);
            }
        }
    }

    fn land(&mut self) {
        self.landed = self.tick();
        self.afterglow = Afterglow::new(self.game());
    }
}

/// Saved states at ticks 0, `stride`, 2 × `stride` and so on.
struct Snapshots {
    states: Vec<Vec<u8>>,
    stride: u32,
    bytes: usize,
    budget: usize,
}

impl Snapshots {
    fn new(start: &[u8], budget: usize) -> Self {
        Self { states: vec![start.to_vec()], stride: 32, bytes: start.len(), budget }
    }

    fn is_due(&self, tick: Tick) -> bool {
        u64::from(tick.0) == self.states.len() as u64 * u64::from(self.stride)
    }

    fn push(&mut self, state: &[u8]) {
        self.states.push(state.to_vec());
        self.bytes += state.len();
        while self.bytes > self.budget && self.states.len() > 1 {
            self.states = self.states.drain(..).step_by(2).collect();
            self.bytes = self.states.iter().map(Vec::len).sum();
            self.stride *= 2;
        }
    }

    fn latest(&self, not_after: Tick) -> (Tick, &[u8]) {
        let index = (not_after.0 / self.stride).min(self.states.len() as u32 - 1);
        (Tick(index * self.stride), &self.states[index as usize])
    }
}
