//! Gathers a file's chunks into a [`Replay`].

use alloc::{format, vec::Vec};
use core::mem;

use super::{
    FORMAT, Keyframe, MAX_CHUNK_BYTES, MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_TICK_BYTES,
    MAX_TICKS, Replay, ReplayError,
    chunk::{self, Chunk, MAGIC},
    foreign,
    header::{self, Ending, Header},
};
use crate::{StateHash, Tick, Wire, wire};

pub(super) fn read(file: &[u8]) -> Result<Replay, ReplayError> {
    let (mut replay, rest) = read_head(file)?;
    read_on(&mut replay, rest)?;
    if replay.reason.is_some() && !replay.partial.is_empty() {
        let at = file.len() - replay.partial.len();
        return Err(ReplayError::Damaged { at, what: "stray bytes follow the end of the match" });
    }
    Ok(replay)
}

/// A replay with no ticks yet, and the bytes after its header.
pub(super) fn read_head(file: &[u8]) -> Result<(Replay, &[u8]), ReplayError> {
    let mut reader = Reader { at: after_magic(file)?, inflated: 0 };
    let (first, rest) = chunk::read(&file[reader.at..], reader.at)?.ok_or(ReplayError::NoHeader)?;
    reader.require(first.kind == chunk::HEAD, "the header is missing")?;
    let head = reader.inflate(&first)?;
    let replay = Replay {
        header: Header::parse(header::split(&head).0)?,
        head,
        inputs: Vec::new(),
        input_starts: Vec::new(),
        hashes: Vec::new(),
        notes: Vec::new(),
        keyframes: Vec::new(),
        reason: None,
        reader: Some(Reader { at: file.len() - rest.len(), ..reader }),
        partial: Vec::new(),
    };
    Ok((replay, rest))
}

/// Adds the chunks that `bytes` complete, and keeps the start of the next.
pub(super) fn read_on(replay: &mut Replay, bytes: &[u8]) -> Result<(), ReplayError> {
    let mut reader = replay.reader.take().ok_or(ReplayError::Abandoned)?;
    let mut partial = mem::take(&mut replay.partial);
    if reader.at + partial.len() + bytes.len() > MAX_FILE_BYTES {
        return Err(ReplayError::TooLarge);
    }
    // A whole file is read where it lies.
    let mut rest = bytes;
    if !partial.is_empty() {
        partial.extend_from_slice(bytes);
        rest = &partial;
    }
    while let Some((chunk, after)) = chunk::read(rest, reader.at)? {
        reader.add(&chunk, replay)?;
        reader.at += rest.len() - after.len();
        rest = after;
    }
    // A long chunk that comes in many pieces is not copied for each.
    replay.partial = if rest.len() == partial.len() { partial } else { rest.to_vec() };
    replay.reader = Some(reader);
    Ok(())
}

fn after_magic(file: &[u8]) -> Result<usize, ReplayError> {
    let Some(mut rest) = file.strip_prefix(MAGIC) else {
        let cut_off = !file.is_empty() && MAGIC.starts_with(file);
        return Err(if cut_off { ReplayError::NoHeader } else { foreign::identify(file) });
    };
    match u16::read(&mut rest).ok_or(ReplayError::NoHeader)? {
        0 => Err(ReplayError::Header("format versions count from 1".into())),
        1..=FORMAT => Ok(file.len() - rest.len()),
        newer => Err(ReplayError::NewerFormat(newer)),
    }
}

/// How far a file has been read.
#[derive(Clone, Debug)]
pub(super) struct Reader {
    /// Where the chunk in hand starts.
    at: usize,
    inflated: usize,
}

impl Reader {
    fn add(&mut self, chunk: &Chunk, replay: &mut Replay) -> Result<(), ReplayError> {
        let required = chunk.kind[0].is_ascii_uppercase();
        self.require(!required || replay.reason.is_none(), "it follows the end of the match")?;
        if chunk.tick.0 > MAX_TICKS && required {
            return Err(ReplayError::TooManyTicks);
        }
        match chunk.kind {
            chunk::HEAD => Err(self.damaged("it is a second header")),
            chunk::INPUTS => self.add_inputs(chunk, replay),
            chunk::HASHES => self.add_hashes(chunk, replay),
            chunk::KEYFRAME => self.add_keyframe(chunk, replay),
            chunk::DONE => self.add_ending(chunk, replay),
            chunk::NOTES => self.inflate(chunk).map(|notes| replay.notes.extend(notes)),
            kind if required => {
                Err(ReplayError::UnknownFeature(format!("a {} chunk", kind.escape_ascii())))
            }
            _ => Ok(()),
        }
    }

    fn add_inputs(&mut self, chunk: &Chunk, replay: &mut Replay) -> Result<(), ReplayError> {
        self.require(chunk.tick.0 as usize == replay.input_starts.len() + 1, OUT_OF_PLACE)?;
        let content = self.inflate(chunk)?;
        let mut rest = content.as_slice();
        while !rest.is_empty() {
            if replay.input_starts.len() == MAX_TICKS as usize {
                return Err(ReplayError::TooManyTicks);
            }
            replay.input_starts.push((replay.inputs.len() + content.len() - rest.len()) as u32);
            let sound = wire::read_counted(&mut rest).is_some_and(|r| r.len() <= MAX_TICK_BYTES);
            self.require(sound, "a tick's commands are cut short or over 1 MiB")?;
        }
        replay.inputs.extend(content);
        Ok(())
    }

    fn add_hashes(&mut self, chunk: &Chunk, replay: &mut Replay) -> Result<(), ReplayError> {
        self.require(chunk.tick.0 as usize == replay.hashes.len(), OUT_OF_PLACE)?;
        let content = self.inflate(chunk)?;
        let (hashes, rest) = content.as_chunks();
        self.require(rest.is_empty(), "it ends inside a hash")?;
        let count = replay.hashes.len() + hashes.len();
        self.require(count <= replay.input_starts.len() + 1, OUT_OF_PLACE)?;
        replay.hashes.extend(hashes.iter().copied().map(StateHash));
        Ok(())
    }

    fn add_keyframe(&mut self, chunk: &Chunk, replay: &mut Replay) -> Result<(), ReplayError> {
        let last = replay.keyframes.last().map_or(Tick(0), |frame| frame.tick);
        self.require(chunk.tick > last && replay.hash(chunk.tick).is_some(), OUT_OF_PLACE)?;
        if chunk.size > MAX_CHUNK_BYTES {
            return Err(ReplayError::InflatesTooFar);
        }
        let packed = chunk.packed.to_vec();
        replay.keyframes.push(Keyframe { tick: chunk.tick, packed, size: chunk.size });
        Ok(())
    }

    fn add_ending(&mut self, chunk: &Chunk, replay: &mut Replay) -> Result<(), ReplayError> {
        let whole =
            chunk.tick.0 as usize == replay.input_starts.len() && replay.hash(chunk.tick).is_some();
        self.require(whole, OUT_OF_PLACE)?;
        let ending: Ending = serde_json::from_slice(&self.inflate(chunk)?)
            .map_err(|_| self.damaged("it does not say why the match ended"))?;
        replay.reason = Some(ending.reason);
        Ok(())
    }

    /// The limits are checked against the stated size, before any work is done.
    fn inflate(&mut self, chunk: &Chunk) -> Result<Vec<u8>, ReplayError> {
        if chunk.size > MAX_CHUNK_BYTES.min(MAX_INFLATED_BYTES - self.inflated) {
            return Err(ReplayError::InflatesTooFar);
        }
        self.inflated += chunk.size;
        chunk::inflate(chunk.packed, chunk.size)
            .ok_or(self.damaged("it does not inflate to its stated size"))
    }

    fn require(&self, holds: bool, otherwise: &'static str) -> Result<(), ReplayError> {
        if holds { Ok(()) } else { Err(self.damaged(otherwise)) }
    }

    fn damaged(&self, what: &'static str) -> ReplayError {
        ReplayError::Damaged { at: self.at, what }
    }
}

const OUT_OF_PLACE: &str = "it is out of order, or one before it is missing";
