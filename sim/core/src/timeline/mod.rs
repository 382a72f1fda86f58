//! Seeks through a replay while it is being verified.

mod graph;
mod snapshots;
mod transcript;

use alloc::{vec, vec::Vec};
use core::mem::replace;

use self::{
    graph::Graph,
    snapshots::{Snapshots, Trail},
};
use crate::{
    FeedLine, Look, Playback, Replay, ReplayError, Spectacle, StateHash, Tick, Verdict, Verifier,
    View, afterglow::Afterglow,
};

/// A replay with two places in it: the verifier runs ahead and leaves snapshots, and the cursor
/// is the tick on show. Work is done in portions that the caller sizes, so a page never freezes.
pub struct Timeline<G: Spectacle> {
    replay: Replay,
    verifier: Verifier<G>,
    /// How far the feed and the graph reach. The verifier may go back over some of that.
    gathered: Tick,
    snapshots: Snapshots,
    trail: Trail,
    feed: Vec<(Tick, FeedLine)>,
    /// Lines that the cursor came to before the verifier did.
    scoops: Vec<(Tick, FeedLine)>,
    /// How many of the scoops, and of the feed's lines, have been given out as news.
    reported: [usize; 2],
    graph: Graph,
    cursor: Playback<G>,
    /// Where the cursor last jumped to. It has collected its afterglow since then.
    landed: Tick,
    afterglow: Afterglow<G>,
    /// The last keyframe that failed its check, so that a long seek does not try it again.
    refused: Option<Tick>,
    /// The places that transcripts were last read at, the latest last.
    bookmarks: Vec<Playback<G>>,
    events: Vec<G::Event>,
}

impl<G: Spectacle> Timeline<G> {
    /// Saved states are thinned to stay within `budget` bytes; the one of tick 0 is always kept.
    pub fn new(replay: Replay, budget: usize) -> Result<Self, ReplayError> {
        let mut verifier = Verifier::<G>::new(&replay)?;
        Ok(Self {
            gathered: Tick(0),
            snapshots: Snapshots::new(verifier.playback.save(), budget - budget / 4),
            trail: Trail::new(budget / 4),
            reported: [0, 0],
            scoops: Vec::new(),
            feed: vec![(Tick(0), verifier.game().opening())],
            graph: Graph::new(verifier.game().momentum(), replay.ticks()),
            cursor: Playback::at(Tick(0), verifier.game().clone()),
            landed: Tick(0),
            afterglow: Afterglow::new(verifier.game()),
            replay,
            verifier,
            refused: None,
            bookmarks: Vec::new(),
            events: Vec::new(),
        })
    }

    /// As [`Replay::extend`], and the new commands must be this game's. Once the verifier has
    /// caught up, all is as if the longer file had been opened.
    pub fn extend(&mut self, bytes: &[u8]) -> Result<(), ReplayError> {
        let (ticks, keyframes) = (self.replay.ticks(), self.replay.keyframes().len());
        let mut outcome = self.replay.extend(bytes);
        if let Some(tick) = self.replay.misread::<G>(ticks) {
            self.replay.abandon(tick);
            outcome = Err(ReplayError::Commands(tick));
        }
        self.graph.fit(self.replay.ticks(), self.gathered);
        // The format lets a keyframe come after the hashes of later ticks.
        if let Some(keyframe) = self.replay.keyframes().get(keyframes)
            && keyframe.tick < self.verifier.tick()
        {
            let (tick, saved) = self.snapshots.latest(keyframe.tick);
            self.verifier.rewind(tick, saved);
        }
        self.verifier.review(&self.replay);
        outcome
    }

    /// The file, as far as it has come.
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

    /// Where the cursor is.
    pub fn tick(&self) -> Tick {
        self.cursor.tick()
    }

    /// The hash of the state at the cursor, as computed.
    pub fn hash(&mut self) -> StateHash {
        self.cursor.hash()
    }

    /// How the check stands.
    pub fn verdict(&self) -> Verdict {
        self.verifier.verdict(&self.replay)
    }

    /// The commentary, in order, as far as the verifier has come.
    pub fn feed(&self) -> &[(Tick, FeedLine)] {
        &self.feed
    }

    /// Gives out the lines that the verifier or the cursor has come to since the last call. Each
    /// line is given once, and they may be out of order.
    #[doc(hidden)]
    pub fn news(&mut self) -> impl Iterator<Item = &(Tick, FeedLine)> {
        let [scoops, checked] = replace(&mut self.reported, [self.scoops.len(), self.feed.len()]);
        let fresh = self.feed[checked..].iter().filter(|(tick, _)| !self.is_scooped(*tick));
        self.scoops[scoops..].iter().chain(fresh)
    }

    /// The game's momentum wherever it changes, as far as the verifier has come.
    pub fn graph(&self) -> &[(Tick, i32)] {
        self.graph.points()
    }

    /// Bytes held in saved states.
    #[doc(hidden)]
    pub fn snapshot_bytes(&self) -> usize {
        self.snapshots.bytes() + self.trail.bytes()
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
            if tick > self.gathered {
                self.gathered = tick;
                self.feed.extend(narrated(tick, game, &self.events));
                if self.graph.is_due(tick, self.replay.ticks()) {
                    self.graph.plot(tick, game.momentum());
                }
            }
            self.events.clear();
            if self.snapshots.is_due(tick) {
                self.snapshots.push(self.verifier.playback.save());
            }
        }
        self.verifier.tick() == self.replay.ticks()
    }

    /// Moves the cursor toward `target` by at most `steps` steps; `true` once it is there.
    /// A target past the end means the end.
    pub fn seek(&mut self, target: Tick, steps: u32) -> bool {
        let target = target.min(self.replay.ticks());
        self.jump_before(target);
        for _ in 0..steps.min(target.since(self.tick())) {
            self.cursor.step(&self.replay, &mut self.events);
            let tick = self.tick();
            if self.is_slow() {
                self.scoop();
                if self.trail.is_due(tick, target) {
                    self.trail.push(tick, self.cursor.save());
                }
            }
            self.afterglow.add(tick, self.cursor.game(), &mut self.events);
        }
        self.tick() == target
    }

    /// Restores the best saved state, unless the cursor is already nearer. It lands early enough
    /// to collect the recent events, so a picture never depends on how it was reached.
    fn jump_before(&mut self, target: Tick) {
        let latest = Tick(target.0.saturating_sub(G::AFTERGLOW));
        let is_too_late = self.tick() > target || self.landed > latest;
        if let Some(nearer) = self.restored(latest, (!is_too_late).then(|| self.tick())) {
            self.cursor = nearer;
            self.landed = self.tick();
            self.afterglow = Afterglow::new(self.game());
        }
    }

    /// The last saved state that is not after `latest`, unless it is no later than `rival`.
    fn restored(&mut self, latest: Tick, rival: Option<Tick>) -> Option<Playback<G>> {
        // After a flaw, keyframes and re-simulation tell two stories: keep to re-simulation.
        let has_shortcuts = self.is_slow() && !matches!(self.verdict(), Verdict::Flawed(_));
        let snapshot = self.snapshots.latest(latest);
        let nearer = if has_shortcuts { self.trail.latest(latest) } else { None };
        let (tick, saved) = nearer.filter(|(tick, _)| *tick > snapshot.0).unwrap_or(snapshot);

        if has_shortcuts
            && let Some(keyframe) = self.replay.keyframe(latest)
            && Some(keyframe.tick) > rival.max(Some(tick))
            && self.refused != Some(keyframe.tick)
        {
            let mut game = self.game().clone();
            if keyframe.unpack().is_some_and(|saved| game.restore(&saved))
                && self.replay.hash(keyframe.tick) == Some(StateHash::of(&game))
            {
                return Some(Playback::at(keyframe.tick, game));
            }
            self.refused = Some(keyframe.tick);
        }
        let mut game = (Some(tick) > rival).then(|| self.game().clone())?;
        game.restore(saved).then(|| Playback::at(tick, game))
    }

    /// Whether the game needs keyframes, and so a trail and scoops too. Any other's player is built
    /// without the code for them.
    fn is_slow(&self) -> bool {
        self.game().keyframe_interval().is_some()
    }

    fn is_scooped(&self, tick: Tick) -> bool {
        self.is_slow() && self.scoops.iter().any(|(told, _)| *told == tick)
    }

    /// Checking a long replay takes minutes, and what is watched meanwhile needs its commentary.
    fn scoop(&mut self) {
        let tick = self.tick();
        if tick > self.gathered && !self.events.is_empty() && !self.is_scooped(tick) {
            self.scoops.extend(narrated(tick, self.cursor.game(), &self.events));
        }
    }
}

fn narrated<G: Spectacle>(
    tick: Tick,
    game: &G,
    events: &[G::Event],
) -> impl Iterator<Item = (Tick, FeedLine)> {
    events.iter().filter_map(move |event| Some((tick, game.narrate(event)?)))
}
