//! A replay that the user has named.

use std::{fmt::Display, path::Path};

use anyhow::Result;
use tickreel_core::{Replay, ReplayError, Tick, replay::MAX_FILE_BYTES};

use super::{about, read_limited};

/// A replay, with what is needed to name it in a message.
pub(crate) struct ReplayFile<'a> {
    pub(crate) path: &'a Path,
    pub(crate) bytes: Vec<u8>,
    pub(crate) replay: Replay,
}

impl<'a> ReplayFile<'a> {
    pub(crate) fn open(path: &'a Path) -> Result<Self> {
        let refuse = |error| about(path, error);
        let bytes =
            read_limited(path, MAX_FILE_BYTES)?.ok_or(ReplayError::TooLarge).map_err(refuse)?;
        let replay = Replay::open(&bytes).map_err(refuse)?;
        Ok(Self { path, bytes, replay })
    }

    pub(crate) fn error(&self, message: impl Display) -> anyhow::Error {
        about(self.path, message)
    }

    /// Refuses a tick that the replay does not reach.
    pub(crate) fn check_tick(&self, tick: Tick) -> Result<()> {
        let last = self.replay.ticks();
        if tick > last {
            let ends = if self.replay.reason().is_some() { "ends" } else { "is cut off" };
            return Err(self.error(format!("has no tick {tick}: it {ends} at tick {last}")));
        }
        Ok(())
    }
}
