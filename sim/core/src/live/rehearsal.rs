//! Brings a live match up to a tick of a replay, to resume it or to take it over.

use alloc::{boxed::Box, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Guest, Host, Live};
use crate::{
    Flaw, Game, Player, Reason, Replay, ReplayError, Seat, Spectacle, Tick, Timeline, Verdict,
    replay::Parent,
};

/// Each message reads on from the name of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CannotPlay {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("{0}, so it cannot be played on from there or later")]
    Flawed(Flaw),
    #[error("has no tick {0}")]
    NoSuchTick(Tick),
    #[error("has no seat {} that a person can take", .0.0)]
    NoSuchSeat(Seat),
}

/// First the replay is verified, and then its inputs are recorded anew while the bots look on.
/// Both go by as many steps as the caller allows, so a page never freezes.
pub struct Rehearsal<H: Host> {
    source: Timeline<H::Game>,
    until: Tick,
    /// For a take-over: the seat, and who plays on.
    cast: Option<(Seat, Vec<Player>)>,
    /// Begun once the replay is verified, since its header tells how the parent ended.
    live: Option<Live<H>>,
    /// Where in the replay's notes the next one starts.
    next_note: usize,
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
        let (until, source) = (replay.ticks(), Timeline::new(replay, 0)?);
        Ok(Self { source, until, cast: None, live: None, next_note: 0 })
    }

    /// To go on from any tick, as a new match that names this one as its parent.
    pub fn take_over(replay: Replay, tick: Tick, guest: &Guest) -> Result<Self, CannotPlay> {
        if tick > replay.ticks() {
            return Err(CannotPlay::NoSuchTick(tick));
        }
        let resumed = Self::resume(replay)?;
        let players = H::recast(resumed.source.replay().players(), guest);
        let cast = Some((guest.seat, players.ok_or(CannotPlay::NoSuchSeat(guest.seat))?));
        Ok(Self { until: tick, cast, ..resumed })
    }

    /// Does up to `steps` more ticks of each part of the work, and gives the match once it is ready.
    pub fn advance(&mut self, steps: u32) -> Result<Option<Live<H>>, CannotPlay> {
        if !self.source.verify(steps) {
            return Ok(None);
        }
        let mut live = self.live.take().map_or_else(|| self.begin(), Ok)?;
        for _ in 0..steps {
            if live.parent().is_some_and(|parent| parent.tick == live.tick()) {
                live.host.hand_over(live.recorder.game());
            }
            if live.tick() == self.until {
                return Ok(Some(live));
            }
            self.copy_step(&mut live)?;
        }
        self.live = Some(live);
        Ok(None)
    }

    fn begin(&mut self) -> Result<Live<H>, CannotPlay> {
        let (replay, verdict) = (self.source.replay(), self.source.verdict());
        let flaw = if let Verdict::Flawed(flaw) = verdict { Some(flaw) } else { None };
        if let Some(flaw) = flaw.filter(|flaw| flaw.tick() <= self.until) {
            return Err(CannotPlay::Flawed(flaw));
        }
        let (mut setup, mut parent) = (replay.setup::<H::Game>()?, replay.parent());
        if let Some((seat, players)) = self.cast.take() {
            let outcome = flaw.is_none().then(|| outcome(&self.source, self.until)).flatten();
            let id = replay.id().to_string();
            (setup.players, parent) =
                (players, Some(Parent { id, tick: self.until, seat, outcome }));
        }
        Ok(Live::new(setup, parent).map_err(ReplayError::Config)?)
    }

    fn copy_step(&mut self, live: &mut Live<H>) -> Result<(), ReplayError> {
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
            .ok_or(ReplayError::Commands(tick))?;
        live.recorder.step(&mut live.input, &mut live.events)?;
        live.take_in_step();
        Ok(())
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
