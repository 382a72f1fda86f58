//! Brings a live match up to a tick of a replay, to resume it or to take it over.

use alloc::{boxed::Box, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Guest, Host, Live};
use crate::{
    Flaw, Game, Player, Reason, Replay, ReplayError, Seat, Spectacle, Tick, Timeline, Verdict,
    afterglow::Afterglow, replay::Parent,
};

/// Each message reads on from the name of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CannotPlay {
    /// It cannot be read as this game's.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// It does not verify as far as the tick.
    #[error("{0}, so it cannot be played on from there or later")]
    Flawed(Flaw),
    /// There is no play to go on with at that tick.
    #[error("has no tick {0}")]
    NoSuchTick(Tick),
    /// A person cannot take that seat.
    #[error("has no seat {} that a person can take", .0.0)]
    NoSuchSeat(Seat),
    /// Nobody is in that seat at that tick.
    #[error("has nobody in seat {} at tick {}", .0.0, .1)]
    Vacant(Seat, Tick),
}

/// First the replay is verified, and then its inputs are recorded anew while the bots look on.
/// Both go by as many steps as the caller allows, so a page never freezes.
///
/// A replay with keyframes may be hours of work. So if the host remembers nothing, the record is
/// copied unchecked up to the nearest keyframe, and only the rest is played and compared.
pub struct Rehearsal<H: Host> {
    source: Source<H::Game>,
    until: Tick,
    /// For a take-over: the seat, and who plays on.
    cast: Option<(Seat, Vec<Player>)>,
    /// Begun once the replay is verified, since its header tells how the parent ended.
    live: Option<Live<H>>,
    /// Where in the replay's notes the next one starts.
    next_note: usize,
}

enum Source<G: Spectacle> {
    Verified(Box<Timeline<G>>),
    /// With the tick of the keyframe that play goes on from, or 0.
    Trusted(Box<Replay>, Tick),
}

impl<G: Spectacle> Source<G> {
    fn replay(&self) -> &Replay {
        match self {
            Self::Verified(timeline) => timeline.replay(),
            Self::Trusted(replay, _) => replay,
        }
    }
}

/// How a parent ended. `docs/replay-format.md` describes it.
#[derive(Serialize)]
struct Outcome<'a, S> {
    ticks: Tick,
    reason: Option<Reason>,
    graph: &'a [(Tick, i32)],
    standings: S,
}

impl<H: Host> Rehearsal<H> {
    /// To go on from the last tick, as the same match.
    pub fn resume(replay: Replay) -> Result<Self, CannotPlay> {
        Self::toward(replay.ticks(), replay)
    }

    /// To go on from any tick, as a new match that names this one as its parent.
    pub fn take_over(replay: Replay, tick: Tick, guest: &Guest) -> Result<Self, CannotPlay> {
        if tick > replay.ticks() {
            return Err(CannotPlay::NoSuchTick(tick));
        }
        let resumed = Self::toward(tick, replay)?;
        let players = H::recast(resumed.source.replay().players(), guest);
        let cast = Some((guest.seat, players.ok_or(CannotPlay::NoSuchSeat(guest.seat))?));
        Ok(Self { cast, ..resumed })
    }

    fn toward(until: Tick, replay: Replay) -> Result<Self, CannotPlay> {
        let source = if H::REMEMBERS || replay.keyframe(replay.ticks()).is_none() {
            Source::Verified(Box::new(Timeline::new(replay, 0)?))
        } else {
            let landing = replay.keyframe(until).map_or(Tick(0), |keyframe| keyframe.tick);
            Source::Trusted(Box::new(replay), landing)
        };
        Ok(Self { source, until, cast: None, live: None, next_note: 0 })
    }

    /// Does up to `steps` more ticks' worth of each part of the work, and gives the match once it
    /// is ready.
    pub fn advance(&mut self, steps: u32) -> Result<Option<Live<H>>, CannotPlay> {
        if let Source::Verified(timeline) = &mut self.source
            && !timeline.verify(steps)
        {
            return Ok(None);
        }
        let mut live = self.live.take().map_or_else(|| self.begin(), Ok)?;
        for _ in 0..steps {
            if let Some(parent) = live.parent().filter(|parent| parent.tick == live.tick()) {
                if !live.host.is_seated(live.game()) {
                    return Err(CannotPlay::Vacant(parent.seat, parent.tick));
                }
                live.host.hand_over(live.recorder.game());
            }
            match self.source {
                _ if live.tick() == self.until => return Ok(Some(live)),
                Source::Trusted(_, landing) if live.tick() < landing => {
                    self.leap(&mut live, landing)?;
                }
                _ => self.copy_step(&mut live)?,
            }
        }
        self.live = Some(live);
        Ok(None)
    }

    fn begin(&mut self) -> Result<Live<H>, CannotPlay> {
        let mut whole = None;
        if let Source::Verified(timeline) = &self.source {
            match timeline.verdict() {
                Verdict::Flawed(flaw) if flaw.tick() <= self.until => {
                    return Err(CannotPlay::Flawed(flaw));
                }
                Verdict::Flawed(_) => {}
                _ => whole = Some(timeline),
            }
        }
        let replay = self.source.replay();
        let (mut setup, mut parent) = (replay.setup::<H::Game>()?, replay.parent());
        if let Some((seat, players)) = self.cast.take() {
            let outcome = whole.and_then(|timeline| outcome(timeline, self.until));
            let id = replay.id().to_string();
            (setup.players, parent) =
                (players, Some(Parent { id, tick: self.until, seat, outcome }));
        }
        Ok(Live::new(setup, parent, replay.origin()).map_err(ReplayError::Config)?)
    }

    /// Copies the record up to the next keyframe, and takes up its state if it is the last.
    fn leap(&mut self, live: &mut Live<H>, landing: Tick) -> Result<(), CannotPlay> {
        loop {
            self.take_input(live)?;
            if live.recorder.copy_step(&mut live.input, self.source.replay())? {
                break;
            }
        }
        live.settled.add(live.recorder.take_bytes());
        if live.tick() == landing {
            if !live.recorder.land(self.source.replay()) {
                return Err(CannotPlay::Flawed(Flaw::Keyframe(landing)));
            }
            live.afterglow = Afterglow::new(live.game());
            if live.parent().is_some_and(|parent| parent.tick < landing) {
                live.host.hand_over(live.recorder.game());
            }
        }
        Ok(())
    }

    fn copy_step(&mut self, live: &mut Live<H>) -> Result<(), CannotPlay> {
        self.take_input(live)?;
        let computed = live.recorder.step_to_hash(&mut live.input, &mut live.events)?;
        let tick = live.tick();
        if let Some(recorded) = self.source.replay().hash(tick).filter(|&hash| hash != computed) {
            return Err(CannotPlay::Flawed(Flaw::Diverged { tick, recorded, computed }));
        }
        live.host.overhear(live.recorder.game(), &live.events);
        live.take_in_step();
        Ok(())
    }

    /// Fills the input with the next step's notes and commands, which the host looks on at.
    fn take_input(&mut self, live: &mut Live<H>) -> Result<(), ReplayError> {
        #[derive(Deserialize)]
        struct Dated {
            tick: Tick,
        }

        let (replay, mut notes) = (self.source.replay(), Vec::new());
        while let Some((note, next)) = replay.note_at(self.next_note) {
            match serde_json::from_slice(note) {
                Ok(Dated { tick }) if tick <= live.tick() => notes.push(note),
                Ok(Dated { tick }) if tick < self.until => break,
                // What comes later is the parent's alone, and what has no tick has no place.
                _ => {}
            }
            self.next_note = next;
        }
        live.host.rehearse(live.recorder.game(), &notes);
        notes.into_iter().for_each(|note| live.input.copy_note(note));

        let tick = live.tick().next();
        replay
            .commands::<H::Game>(tick, &mut live.input.commands)
            .ok_or(ReplayError::Commands(tick))
    }
}

fn outcome<G: Spectacle>(parent: &Timeline<G>, from: Tick) -> Option<Box<RawValue>> {
    let (replay, graph) = (parent.replay(), parent.graph());
    let outcome = Outcome {
        ticks: replay.ticks(),
        reason: replay.reason(),
        graph: &graph[graph.partition_point(|&(tick, _)| tick <= from).saturating_sub(1)..],
        standings: Game::standings(parent.furthest(), replay.players(), replay.reason()),
    };
    to_raw_value(&outcome).ok()
}
