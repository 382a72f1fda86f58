//! Gathers a file's chunks into a [`Replay`].

use alloc::{format, vec::Vec};

use super::{
    FORMAT, Keyframe, MAX_CHUNK_BYTES, MAX_INFLATED_BYTES, MAX_TICK_BYTES, MAX_TICKS, Replay,
    ReplayError,
    chunk::{self, Chunk, MAGIC},
    foreign,
    header::{Ending, Header},
};
use crate::{StateHash, Tick, Wire, wire};

pub(super) fn read(file: &[u8]) -> Result<Replay, ReplayError> {
    let mut reader = Reader { file, at: after_magic(file)?, next: 0, inflated: 0 };
    let mut replay = reader.header()?;
    while let Some(chunk) = reader.chunk()? {
        reader.add(&chunk, &mut replay)?;
    }
    if replay.reason.is_some() && reader.at < file.len() {
        return Err(reader.damaged("stray bytes follow the end of the match"));
    }

    // A file that is cut off may hold inputs whose hashes were lost.
    let steps = replay.hashes.len().saturating_sub(1);
    if let Some(&end) = replay.input_starts.get(steps) {
        replay.input_starts.truncate(steps);
        replay.inputs.truncate(end as usize);
    }
    Ok(replay)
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

struct Reader<'a> {
    file: &'a [u8],
    /// Where the chunk in hand starts, and where the one after it does.
    at: usize,
    next: usize,
    inflated: usize,
}

impl<'a> Reader<'a> {
    fn chunk(&mut self) -> Result<Option<Chunk<'a>>, ReplayError> {
        self.at = self.at.max(self.next);
        let Some((chunk, end)) = chunk::read(self.file, self.at)? else { return Ok(None) };
        self.next = end;
        Ok(Some(chunk))
    }

    fn header(&mut self) -> Result<Replay, ReplayError> {
        let first = self.chunk()?.ok_or(ReplayError::NoHeader)?;
        self.require(first.kind == chunk::HEAD, "the header is missing")?;
        let header_json = self.inflate(&first)?;
        Ok(Replay {
            header: Header::parse(&header_json)?,
            header_json,
            inputs: Vec::new(),
            input_starts: Vec::new(),
            hashes: Vec::new(),
            notes: Vec::new(),
            keyframes: Vec::new(),
            reason: None,
        })
    }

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
        self.require(chunk.tick == replay.ticks().next(), OUT_OF_PLACE)?;
        let content = self.inflate(chunk)?;
        let mut rest = content.as_slice();
        while !rest.is_empty() {
            if replay.ticks().0 == MAX_TICKS {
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
        replay.hashes.extend(hashes.iter().copied().map(StateHash));
        self.require(replay.hash(replay.ticks().next()).is_none(), OUT_OF_PLACE)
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
        let whole = chunk.tick == replay.ticks() && replay.hash(chunk.tick).is_some();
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
