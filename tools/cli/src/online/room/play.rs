//! A match in a room, and the file that it is written to.

use std::io;

use anyhow::Result;
use axum::body::Bytes;
use serde::Serialize;
use tickreel_core::{Game, Input, Reason, Setup, StateHash, Tick, internal::Broadcast};

use crate::{
    files,
    online::{
        archive::{Archive, Label},
        tape::Tape,
    },
};

pub(super) struct Play<G: Game> {
    /// Tells it from the room's other matches.
    pub(super) number: u64,
    broadcast: Broadcast<G>,
    tape: Tape,
    /// What has been played and is not yet stored. Nothing more happens until it is.
    unstored: Option<Unstored>,
}

enum Unstored {
    /// With how many of its bytes are a keyframe.
    Step(Bytes, usize),
    /// The old segment's ending, and the new one's opening.
    Cut([Vec<u8>; 2]),
}

/// What the members may now be told.
pub(super) enum Stored {
    Nothing,
    Step(Bytes),
    Cut,
}

/// How a match ended.
#[derive(Serialize)]
pub(super) struct Ended {
    r#match: u64,
    replay: String,
    reason: Reason,
    tick: Tick,
    hash: StateHash,
}

impl<G: Game> Play<G> {
    pub(super) fn start(archive: &Archive, label: Label, setup: &Setup<G::Config>) -> Result<Self> {
        let (broadcast, opening) = Broadcast::start(setup)?;
        let (number, tape) = (label.time, Tape::create(archive, label, &opening)?);
        Ok(Self { number, broadcast, tape, unstored: None })
    }

    /// Also gives the seed.
    pub(super) fn resume(archive: &Archive, label: Label) -> Result<(Self, u64)> {
        let (number, path) = (label.time, archive.growing_path(&label));
        let (tape, replay) = Tape::recover(archive, label)?;
        let broadcast = Broadcast::resume(&replay).map_err(|error| files::about(&path, error))?;
        Ok((Self { number, broadcast, tape, unstored: None }, replay.seed()))
    }

    pub(super) fn game(&self) -> &G {
        self.broadcast.game()
    }

    /// In the present segment.
    pub(super) fn tick(&self) -> Tick {
        self.broadcast.tick()
    }

    pub(super) fn label(&self) -> &Label {
        &self.tape.label
    }

    pub(super) fn bytes(&self) -> u64 {
        self.tape.len()
    }

    pub(super) fn is_stored(&self) -> bool {
        self.unstored.is_none()
    }

    pub(super) fn snapshot(&self) -> Bytes {
        self.broadcast.snapshot().into()
    }

    pub(super) fn step(&mut self, input: &mut Input<G::Command>) {
        let (step, keyframe) =
            (self.broadcast.step(input, &mut Vec::new()), self.broadcast.keyframe());
        let size = keyframe.len();
        self.unstored = Some(Unstored::Step([step, keyframe].concat().into(), size));
    }

    pub(super) fn cut(&mut self) {
        let ending = self.broadcast.ending(Reason::Stopped);
        self.unstored = Some(Unstored::Cut([ending, self.broadcast.cut()]));
    }

    pub(super) fn store(&mut self) -> io::Result<Stored> {
        let stored = match &self.unstored {
            None => Stored::Nothing,
            Some(Unstored::Step(bytes, keyframe)) => {
                self.tape.append(bytes)?;
                Stored::Step(bytes.slice(..bytes.len() - keyframe))
            }
            Some(Unstored::Cut([ending, opening])) => {
                self.tape.cut(ending, opening)?;
                Stored::Cut
            }
        };
        self.unstored = None;
        Ok(stored)
    }

    pub(super) fn finish(self) -> Ended {
        let reason = if self.game().is_over() { Reason::Complete } else { Reason::Stopped };
        let (replay, hash) = (self.label().address(), StateHash::of(self.game()));
        let ended = Ended { r#match: self.number, replay, reason, tick: self.tick(), hash };
        self.tape.close(&self.broadcast.ending(reason));
        self.tape.keep(reason);
        ended
    }
}
