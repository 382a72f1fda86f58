//! Checks that a replay's inputs really lead to what it recorded.

use alloc::vec::Vec;

use crate::{Game, Playback, Reason, Replay, ReplayError, StateHash, Tick};

/// The first thing in a replay that the rules contradict. Each reads on from the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of its fields say enough")]
pub enum Flaw {
    /// The state's hash is not the recorded one.
    #[error(
        "diverges at tick {tick}: it recorded the hash {recorded}, but the rules give {computed}"
    )]
    Diverged { tick: Tick, recorded: StateHash, computed: StateHash },
    /// A stored state is not the one that the rules give.
    #[error("has a keyframe at tick {0} that is not the state at that tick")]
    Keyframe(Tick),
    /// It has a step after the end.
    #[error("goes on to tick {0}, after the rules ended the match")]
    PlaysOn(Tick),
    /// It claims an end that the rules have not reached.
    #[error("calls the match complete at tick {0}, before the rules end it")]
    EndsEarly(Tick),
    /// It denies an end that the rules have reached.
    #[error("gives the reason \"{reason}\" for a match that the rules completed at tick {tick}")]
    Disowned { tick: Tick, reason: Reason },
}

impl Flaw {
    /// Where it is.
    pub fn tick(self) -> Tick {
        match self {
            Self::Diverged { tick, .. }
            | Self::Disowned { tick, .. }
            | Self::Keyframe(tick)
            | Self::PlaysOn(tick)
            | Self::EndsEarly(tick) => tick,
        }
    }
}

/// How a check stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every tick up to this one matches, and there are more.
    Checking(Tick),
    /// The replay is whole, and every tick matches.
    Verified,
    /// Every tick matches, but the file stops before the match does.
    CutOff,
    /// The rules contradict it.
    Flawed(Flaw),
}

/// Checks a whole replay, stopping at its first flaw.
pub fn verify<G: Game>(replay: &Replay) -> Result<Verdict, ReplayError> {
    let mut verifier = Verifier::<G>::new(replay)?;
    let mut events = Vec::new();
    while verifier.flaw.is_none() && verifier.step(replay, &mut events) {
        events.clear();
    }
    Ok(verifier.verdict(replay))
}

/// A [`Playback`] that compares every tick with the record.
pub struct Verifier<G: Game> {
    pub(crate) playback: Playback<G>,
    flaw: Option<Flaw>,
}

impl<G: Game> Verifier<G> {
    /// Starts at tick 0, and checks it. Later calls must be given the same replay.
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let mut verifier = Self { playback: Playback::new(replay)?, flaw: None };
        verifier.review(replay);
        Ok(verifier)
    }

    /// Checks the present tick, of which a growing replay may have said more since the last time.
    pub(crate) fn review(&mut self, replay: &Replay) {
        if self.flaw.is_none() {
            self.flaw = self.check(replay, false).err();
        }
    }

    /// Goes back to a state that it has passed. It will come to any later flaw again.
    pub(crate) fn rewind(&mut self, tick: Tick, saved: &[u8]) {
        let mut game = self.game().clone();
        if game.restore(saved) {
            self.playback = Playback::at(tick, game);
            self.flaw = self.flaw.filter(|flaw| flaw.tick() <= tick);
        }
    }

    /// The present state.
    pub fn game(&self) -> &G {
        self.playback.game()
    }

    /// The present tick.
    pub fn tick(&self) -> Tick {
        self.playback.tick()
    }

    /// Takes and checks one step; `false` at the end of the replay. It can go on past a flaw.
    pub fn step(&mut self, replay: &Replay, events: &mut Vec<G::Event>) -> bool {
        let was_over = self.game().is_over();
        let stepped = self.playback.step(replay, events);
        if stepped && self.flaw.is_none() {
            self.flaw = self.check(replay, was_over).err();
        }
        stepped
    }

    /// How the check stands.
    pub fn verdict(&self, replay: &Replay) -> Verdict {
        match self.flaw {
            Some(flaw) => Verdict::Flawed(flaw),
            None if self.tick() < replay.ticks() => Verdict::Checking(self.tick()),
            None if replay.reason().is_none() => Verdict::CutOff,
            None => Verdict::Verified,
        }
    }

    fn check(&mut self, replay: &Replay, was_over: bool) -> Result<(), Flaw> {
        let (tick, computed) = (self.tick(), self.playback.hash());
        if let Some(recorded) = replay.hash(tick).filter(|&recorded| recorded != computed) {
            return Err(Flaw::Diverged { tick, recorded, computed });
        }
        if let Some(keyframe) = replay.keyframe(tick).filter(|keyframe| keyframe.tick == tick)
            && keyframe.unpack().as_deref() != Some(self.playback.save())
        {
            return Err(Flaw::Keyframe(tick));
        }
        if was_over {
            return Err(Flaw::PlaysOn(tick));
        }
        // The reason can change the score, and the id does not cover it.
        match (replay.reason().filter(|_| tick == replay.ticks()), self.game().is_over()) {
            (Some(Reason::Complete), false) => Err(Flaw::EndsEarly(tick)),
            (Some(reason), true) if reason != Reason::Complete => {
                Err(Flaw::Disowned { tick, reason })
            }
            _ => Ok(()),
        }
    }
}
