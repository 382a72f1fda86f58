//! Reads what a [`Broadcast`](crate::internal::Broadcast) gives out, one piece at a time.

use alloc::{boxed::Box, vec::Vec};

use super::{MAX_CHUNK_BYTES, MAX_TICKS, Replay, ReplayError, chunk, reader};
use crate::{StateHash, Tick, wire};

pub(crate) enum Piece {
    Snapshot(Snapshot),
    Step(Step),
    /// A keyframe or an ending, which change no state.
    Other,
}

pub(crate) struct Snapshot {
    /// It has a header alone, and starts from the state at this tick.
    pub(crate) replay: Box<Replay>,
    pub(crate) tick: Tick,
    pub(crate) hash: StateHash,
}

pub(crate) struct Step {
    pub(crate) tick: Tick,
    pub(crate) notes: Vec<u8>,
    /// Its seats and their commands.
    pub(crate) record: Vec<u8>,
    pub(crate) hash: StateHash,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Piece, ReplayError> {
    let damaged = ReplayError::Damaged { at: 0, what: "it is not one whole step" };
    let (mut rest, mut replay) = (bytes, None);
    if bytes.starts_with(chunk::MAGIC) {
        let (opened, after) = reader::read_head(bytes)?;
        (rest, replay) = (after, Some(opened.into()));
    }
    let (mut notes, mut record) = (Vec::new(), None);
    while !rest.is_empty() {
        let (chunk, after) = chunk::read(rest, bytes.len() - rest.len())?.ok_or(damaged.clone())?;
        let is_sound = chunk.size <= MAX_CHUNK_BYTES && chunk.tick.0 <= MAX_TICKS;
        let content = || {
            let content = is_sound.then(|| chunk::inflate(chunk.packed, chunk.size));
            content.flatten().ok_or(damaged.clone())
        };
        match chunk.kind {
            chunk::NOTES => notes = content()?,
            chunk::INPUTS => record = wire::read_counted(&mut &content()?[..]).map(Vec::from),
            chunk::HASHES => {
                let hash = StateHash(content()?.try_into().map_err(|_| damaged.clone())?);
                let tick = chunk.tick;
                return match (replay, record) {
                    (Some(replay), _) => Ok(Piece::Snapshot(Snapshot { replay, tick, hash })),
                    (_, Some(record)) => Ok(Piece::Step(Step { tick, notes, record, hash })),
                    _ => Err(damaged),
                };
            }
            _ => {}
        }
        rest = after;
    }
    Ok(Piece::Other)
}
