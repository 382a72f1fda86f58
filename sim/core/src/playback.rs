//! Runs a replay's inputs through the rules again.

use alloc::vec::Vec;

use crate::{Game, Replay, ReplayError, Seat, Sink, StateHash, Tick};

/// A position in a replay, which moves forward one tick at a time. It checks nothing.
pub struct Playback<G: Game> {
    game: G,
    tick: Tick,
    commands: Vec<(Seat, G::Command)>,
    scratch: Sink,
}

impl<G: Game> Playback<G> {
    /// Starts at tick 0. Later calls must be given the same replay.
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        Ok(Self::at(Tick(0), replay.start()?))
    }

    pub(crate) fn at(tick: Tick, game: G) -> Self {
        Self { game, tick, commands: Vec::new(), scratch: Sink::default() }
    }

    /// The present state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The present tick.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The hash of the state that was computed, which may not be the one that was recorded.
    pub fn hash(&mut self) -> StateHash {
        StateHash::reusing(&self.game, &mut self.scratch)
    }

    /// Takes one step and adds its events; `false` at the end of the replay.
    pub fn step(&mut self, replay: &Replay, events: &mut Vec<G::Event>) -> bool {
        if replay.commands::<G>(self.tick.next(), &mut self.commands).is_none() {
            return false;
        }
        self.game.step(&self.commands, events);
        self.tick = self.tick.next();
        true
    }

    pub(crate) fn save(&mut self) -> &[u8] {
        self.scratch.clear();
        self.game.save(&mut self.scratch);
        self.scratch.bytes()
    }
}
