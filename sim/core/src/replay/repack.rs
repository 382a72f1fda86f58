//! Makes a file that was written a tick at a time into one that is fit to keep.

use alloc::vec::Vec;

use super::{
    MAX_CHUNK_BYTES, MAX_TICK_BYTES, Replay, ReplayError,
    chunk::{self, Packer},
    header,
};
use crate::{Reason, Tick};

impl Replay {
    /// The whole ticks of a file that a crash may have left in any state, and the bytes that they take.
    #[doc(hidden)]
    pub fn salvage(bytes: &[u8]) -> Result<(Self, usize), ReplayError> {
        let (mut at, mut whole) = (chunk::preamble().len(), 0);
        while let Some(Ok(Some((chunk, rest)))) = bytes.get(at..).map(|it| chunk::read(it, at)) {
            at = bytes.len() - rest.len();
            // A tick's notes and inputs count only with its hash.
            if ![chunk::NOTES, chunk::INPUTS, chunk::HEAD].contains(&chunk.kind) {
                whole = at;
            }
        }
        let cause = |_| Self::open(bytes).err().unwrap_or(ReplayError::NoHeader);
        Ok((Self::open(&bytes[..whole]).map_err(cause)?, whole))
    }

    /// The same match, with the same id, in few and compressed chunks. One that is cut off is
    /// given the reason `otherwise`.
    #[doc(hidden)]
    pub fn repacked(&self, otherwise: Reason) -> Vec<u8> {
        let (mut out, mut packer) = (chunk::preamble(), Packer::new());
        packer.write(&mut out, chunk::HEAD, Tick(0), &self.head);
        for notes in self.notes.chunks(MAX_CHUNK_BYTES) {
            packer.write(&mut out, chunk::NOTES, Tick(0), notes);
        }

        let (last, mut first) = (self.ticks().0 as usize, 0);
        let start = |step| self.input_starts.get(step).map_or(self.inputs.len(), |&at| at as usize);
        for end in 1..=last {
            if end == last || start(end) - start(first) > MAX_TICK_BYTES {
                let inputs = &self.inputs[start(first)..start(end)];
                packer.write(&mut out, chunk::INPUTS, Tick(first as u32 + 1), inputs);
                first = end;
            }
        }

        const HASHES: usize = 1 << 13;
        for (first, hashes) in (0..).step_by(HASHES).zip(self.hashes.chunks(HASHES)) {
            let hashes: Vec<u8> = hashes.iter().flat_map(|hash| hash.0).collect();
            packer.write(&mut out, chunk::HASHES, Tick(first), &hashes);
        }
        self.keyframes.iter().for_each(|keyframe| keyframe.copy(&mut out));
        let ending = header::ending(self.reason.unwrap_or(otherwise));
        packer.write(&mut out, chunk::DONE, self.ticks(), &ending);
        out
    }
}
