//! Plays a match and writes its replay as it goes.

use alloc::{format, vec::Vec};
use core::mem;

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{
    ConfigError, Game, Reason, Replay, ReplayError, ReplayId, Seat, Setup, Sink, StateHash, Tick,
    Wire,
    replay::{
        self, Keyframe, MAX_CHUNK_BYTES, MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_TICK_BYTES,
        MAX_TICKS, Parent,
        chunk::{self, Kind, Packer},
        header,
    },
    wire,
};

/// Chunks are closed this often, which bounds what a killed match loses.
const CHUNK_TICKS: u32 = 512;
/// Busy ticks close them sooner, well inside the limit on a chunk.
const CHUNK_BYTES: usize = 1 << 20;
/// Room for the chunks that are open, and for closing the file.
const RESERVE: usize = 8 * CHUNK_BYTES;
/// From twice this size on, keyframes come half as often for each further this many bytes. A match
/// that is left to run for days would otherwise soon fill its file.
const THINNING_BYTES: usize = 32 << 20;

/// What the players supply for one step.
#[derive(Debug)]
#[non_exhaustive]
pub struct Input<C> {
    /// They are applied in this order.
    pub commands: Vec<(Seat, C)>,
    pub(crate) notes: Vec<u8>,
}

impl<C> Default for Input<C> {
    fn default() -> Self {
        Self { commands: Vec::new(), notes: Vec::new() }
    }
}

impl<C> Input<C> {
    /// Adds a note for readers of the replay, such as the order behind some commands.
    ///
    /// # Panics
    /// If `body` does not serialise as a JSON object.
    pub fn note(&mut self, kind: &str, tick: Tick, body: &impl Serialize) {
        #[derive(Serialize)]
        struct Note<'a, B> {
            kind: &'a str,
            tick: Tick,
            #[serde(flatten)]
            body: &'a B,
        }

        let json = serde_json::to_vec(&Note { kind, tick, body }).expect("a note is an object");
        self.copy_note(&json);
    }

    pub(crate) fn copy_note(&mut self, json: &[u8]) {
        self.notes.extend(json);
        self.notes.push(b'\n');
    }
}

impl<C: Wire> Input<C> {
    /// Replaces `out` with a step's record.
    pub(crate) fn write_commands(&self, out: &mut Sink) {
        out.clear();
        for (seat, command) in &self.commands {
            seat.write(out);
            command.write(out);
        }
    }
}

/// A match in progress. It never writes a file that the reader's limits would refuse.
pub struct Recorder<G: Game> {
    game: G,
    tick: Tick,
    id: Sha256,
    /// The content of the chunks that are open, and the first tick without a closed hash.
    inputs: Sink,
    hashes: Vec<u8>,
    notes: Vec<u8>,
    open_from: Tick,
    /// Closed chunks that the caller has not yet taken.
    out: Vec<u8>,
    packer: Packer,
    written: usize,
    inflated: usize,
    scratch: Sink,
}

impl<G: Game> Recorder<G> {
    /// Begins at tick 0, unless the game refuses the setup.
    pub fn start(setup: &Setup<G::Config>) -> Result<Self, ConfigError> {
        Self::descend(setup, None, None)
    }

    /// Starts a match whose header may name a parent, and have a saved state to start from.
    pub(crate) fn descend(
        setup: &Setup<G::Config>,
        parent: Option<&Parent>,
        origin: Option<&[u8]>,
    ) -> Result<Self, ConfigError> {
        let game = replay::begin::<G>(setup, origin)?;
        let header = header::with_origin(&header::to_json::<G>(setup, parent)?, origin);
        if header.len() > MAX_CHUNK_BYTES {
            let limit = MAX_CHUNK_BYTES >> 20;
            return Err(ConfigError(format!("the config is over the limit of {limit} MiB")));
        }
        let mut recorder = Self {
            hashes: StateHash::of(&game).0.to_vec(),
            game,
            tick: Tick(0),
            id: Sha256::new_with_prefix(&header),
            inputs: Sink::default(),
            notes: Vec::new(),
            open_from: Tick(0),
            out: chunk::preamble(),
            packer: Packer::new(),
            written: 0,
            inflated: 0,
            scratch: Sink::default(),
        };
        recorder.write(chunk::HEAD, Tick(0), &header);
        Ok(recorder)
    }

    /// The present state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The present tick.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Records `input`, applies it, and empties it for the next step. At one of the format's
    /// limits nothing is applied, and the match can still be finished.
    pub fn step(
        &mut self,
        input: &mut Input<G::Command>,
        events: &mut Vec<G::Event>,
    ) -> Result<(), ReplayError> {
        self.step_to_hash(input, events).map(drop)
    }

    pub(crate) fn step_to_hash(
        &mut self,
        input: &mut Input<G::Command>,
        events: &mut Vec<G::Event>,
    ) -> Result<StateHash, ReplayError> {
        self.write_input(input)?;
        self.game.step(&input.commands, events);
        input.commands.clear();
        let hash = StateHash::reusing(&self.game, &mut self.scratch);
        self.hashes.extend(hash.0);

        let thinning = self.written.saturating_sub(THINNING_BYTES) / THINNING_BYTES;
        let is_due = |ticks| u64::from(self.tick.0).is_multiple_of(u64::from(ticks) << thinning);
        if self.game.keyframe_interval().is_some_and(is_due) {
            self.write_keyframe();
        } else {
            self.flush_if_due();
        }
        Ok(hash)
    }

    /// Records a step of a replay without playing it, and gives whether it ends on a keyframe.
    /// The game is left behind until [`land`](Self::land).
    pub(crate) fn copy_step(
        &mut self,
        input: &mut Input<G::Command>,
        replay: &Replay,
    ) -> Result<bool, ReplayError> {
        self.write_input(input)?;
        input.commands.clear();
        self.hashes.extend(replay.hash(self.tick).ok_or(ReplayError::Commands(self.tick))?.0);
        let Some(keyframe) = replay.keyframe(self.tick).filter(|one| one.tick == self.tick) else {
            self.flush_if_due();
            return Ok(false);
        };
        self.flush();
        let before = self.out.len();
        keyframe.copy(&mut self.out);
        self.written += self.out.len() - before;
        Ok(true)
    }

    /// Takes up the state in the keyframe that was last copied; `false` if it is not this tick's.
    pub(crate) fn land(&mut self, replay: &Replay) -> bool {
        let saved = replay.keyframe(self.tick).and_then(Keyframe::unpack);
        saved.is_some_and(|saved| self.game.restore(&saved))
            && replay.hash(self.tick) == Some(StateHash::of(&self.game))
    }

    fn write_input(&mut self, input: &mut Input<G::Command>) -> Result<(), ReplayError> {
        input.write_commands(&mut self.scratch);
        self.check_room(self.scratch.bytes().len().max(input.notes.len()))?;
        wire::write_counted(self.scratch.bytes(), &mut self.inputs);
        self.notes.append(&mut input.notes);
        self.tick = self.tick.next();
        Ok(())
    }

    fn flush_if_due(&mut self) {
        let is_full = self.inputs.bytes().len() + self.notes.len() > CHUNK_BYTES;
        if is_full || self.tick.0.is_multiple_of(CHUNK_TICKS) {
            self.flush();
        }
    }

    /// Adds a note between steps, such as one on how the match ended.
    pub fn note(&mut self, kind: &str, body: &impl Serialize) -> Result<(), ReplayError> {
        let mut input = Input::<G::Command>::default();
        input.note(kind, self.tick, body);
        self.check_room(input.notes.len())?;
        self.notes.append(&mut input.notes);
        Ok(())
    }

    /// Closes the open chunks early, so that every tick so far can be read back.
    pub fn flush(&mut self) {
        let chunks = self.pack_open_chunks();
        self.written += chunks.len();
        self.out.extend(chunks);
        self.inflated += self.notes.len() + self.inputs.bytes().len() + self.hashes.len();
        self.id.update(self.inputs.bytes());
        self.inputs.clear();
        self.hashes.clear();
        self.notes.clear();
        self.open_from = self.tick.next();
    }

    /// The bytes that are ready to be appended to the file. Each is given out once.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        mem::take(&mut self.out)
    }

    /// Ends the recording, and gives the bytes that were not yet taken.
    pub fn finish(mut self, reason: Reason) -> (ReplayId, Vec<u8>) {
        let ending = self.ending(reason);
        self.out.extend(ending);
        self.id.update(self.inputs.bytes());
        (ReplayId(self.id.finalize().into()), self.out)
    }

    /// What would follow the closed chunks if the recording ended now. It can still go on.
    pub(crate) fn ending(&mut self, reason: Reason) -> Vec<u8> {
        let mut chunks = self.pack_open_chunks();
        self.packer.write(&mut chunks, chunk::DONE, self.tick, &header::ending(reason));
        chunks
    }

    fn pack_open_chunks(&mut self) -> Vec<u8> {
        let mut chunks = Vec::new();
        for (kind, first, content) in [
            (chunk::NOTES, self.open_from, self.notes.as_slice()),
            (chunk::INPUTS, self.open_from.max(Tick(1)), self.inputs.bytes()),
            (chunk::HASHES, self.open_from, &self.hashes),
        ] {
            if !content.is_empty() {
                self.packer.write(&mut chunks, kind, first, content);
            }
        }
        chunks
    }

    fn check_room(&self, for_bytes: usize) -> Result<(), ReplayError> {
        if self.tick.0 == MAX_TICKS {
            Err(ReplayError::TooManyTicks)
        } else if self.written + RESERVE > MAX_FILE_BYTES {
            Err(ReplayError::TooLarge)
        } else if for_bytes > MAX_TICK_BYTES || self.inflated + RESERVE > MAX_INFLATED_BYTES {
            Err(ReplayError::InflatesTooFar)
        } else {
            Ok(())
        }
    }

    fn write_keyframe(&mut self) {
        self.flush();
        let mut state = Sink::default();
        self.game.save(&mut state);
        // Keyframes only speed up seeking, so one that does not fit is left out.
        let size = state.bytes().len();
        if size <= MAX_CHUNK_BYTES && self.written + size + RESERVE <= MAX_FILE_BYTES {
            self.write(chunk::KEYFRAME, self.tick, state.bytes());
        }
    }

    fn write(&mut self, kind: Kind, tick: Tick, content: &[u8]) {
        let before = self.out.len();
        self.packer.write(&mut self.out, kind, tick, content);
        self.written += self.out.len() - before;
        if kind != chunk::KEYFRAME {
            self.inflated += content.len();
        }
    }
}
