//! The replay file. `docs/replay-format.md` describes it byte by byte.

pub(crate) mod chunk;
mod error;
mod foreign;
mod gzip;
pub(crate) mod header;
mod parent;
pub(crate) mod pieces;
mod reader;
mod repack;

use alloc::vec::Vec;

use sha2::{Digest, Sha256};

pub use self::{error::ReplayError, parent::Parent};
use self::{header::Header, reader::Reader};
use crate::{
    ConfigError, Game, Player, Reason, ReplayId, Seat, Setup, StateHash, Tick, Wire, wire,
};

/// The newest version of the file format.
pub const FORMAT: u16 = 1;
/// The largest file, before and after undoing gzip.
pub const MAX_FILE_BYTES: usize = 256 << 20;
/// The most that one chunk may inflate to.
pub const MAX_CHUNK_BYTES: usize = 16 << 20;
/// The most that a file's chunks may inflate to together. Keyframes stay packed and do not count.
pub const MAX_INFLATED_BYTES: usize = 256 << 20;
/// The most that one tick's commands may take.
pub const MAX_TICK_BYTES: usize = 1 << 20;
/// The longest match.
pub const MAX_TICKS: u32 = 10_000_000;
/// The longest name of a player or policy, in characters.
pub const MAX_NAME_CHARS: usize = 64;

/// A replay file whose structure and checksums are sound. It knows no game: [`Self::start`] and
/// [`verify`](crate::verify) check it against the rules.
#[derive(Clone, Debug)]
pub struct Replay {
    header: Header,
    /// The content of its chunk.
    head: Vec<u8>,
    /// One record for each step, and where each starts. The last may still lack their hashes.
    inputs: Vec<u8>,
    input_starts: Vec<u32>,
    /// One for each tick from 0. Only a file that was cut right after its header has none.
    hashes: Vec<StateHash>,
    notes: Vec<u8>,
    keyframes: Vec<Keyframe>,
    reason: Option<Reason>,
    /// `None` once the file has been found damaged.
    reader: Option<Reader>,
    /// The start of a chunk whose end has not come.
    partial: Vec<u8>,
}

/// A stored state, which stays packed until it is needed.
#[derive(Clone, Debug)]
pub(crate) struct Keyframe {
    pub(crate) tick: Tick,
    packed: Vec<u8>,
    size: usize,
}

impl Keyframe {
    pub(crate) fn unpack(&self) -> Option<Vec<u8>> {
        chunk::inflate(&self.packed, self.size)
    }

    /// Appends it to a file, without packing it again.
    pub(crate) fn copy(&self, out: &mut Vec<u8>) {
        chunk::frame(out, chunk::KEYFRAME, self.tick, &self.packed, self.size);
    }
}

impl Replay {
    /// Reads a replay, gzipped or not. One that is cut off opens as far as its last whole chunk.
    pub fn open(bytes: &[u8]) -> Result<Self, ReplayError> {
        reader::read(&gzip::unwrap(bytes)?)
    }

    /// Reads the next bytes of a file that is still being written, however they are split. They
    /// cannot be gzipped. After an error it keeps the ticks before the damage, and takes no more.
    pub fn extend(&mut self, bytes: &[u8]) -> Result<(), ReplayError> {
        reader::read_on(self, bytes)
    }

    /// The [`Game::NAME`] of its game.
    pub fn game(&self) -> &str {
        &self.header.game
    }

    /// The version of the rules that it was played under.
    pub fn rules(&self) -> u32 {
        self.header.rules
    }

    /// The seed of its setup.
    pub fn seed(&self) -> u64 {
        self.header.seed
    }

    /// Who held each seat at the start.
    pub fn players(&self) -> &[Player] {
        &self.header.seats
    }

    /// The replay that this one was taken over from.
    pub fn parent(&self) -> Option<Parent> {
        Parent::in_header(self.header())
    }

    /// The header's JSON, as it was written.
    pub fn header(&self) -> &[u8] {
        header::split(&self.head).0
    }

    /// For a segment of a longer match, the saved state that is its tick 0.
    pub(crate) fn origin(&self) -> Option<&[u8]> {
        header::split(&self.head).1
    }

    /// The last tick.
    pub fn ticks(&self) -> Tick {
        Tick(self.hashes.len().saturating_sub(1) as u32)
    }

    /// Why the recording ended; `None` if the file is cut off.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// Names the match: it does not depend on notes, or on how the file is packed.
    pub fn id(&self) -> ReplayId {
        let unhashed = self.input_starts.get(self.ticks().0 as usize);
        let inputs = &self.inputs[..unhashed.map_or(self.inputs.len(), |&start| start as usize)];
        let hasher = Sha256::new().chain_update(&self.head).chain_update(inputs);
        ReplayId(hasher.finalize().into())
    }

    /// The hash that was recorded for a tick.
    pub fn hash(&self, tick: Tick) -> Option<StateHash> {
        self.hashes.get(tick.0 as usize).copied()
    }

    /// The notes, each the text of a JSON object. No rule reads them and no hash covers them.
    pub fn notes(&self) -> impl Iterator<Item = &[u8]> {
        self.notes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty())
    }

    /// The notes' lines as they were written, less the first `skip` bytes.
    #[doc(hidden)]
    pub fn notes_after(&self, skip: usize) -> &[u8] {
        self.notes.get(skip..).unwrap_or_default()
    }

    /// The note that starts at an offset, and the offset of the next.
    pub(crate) fn note_at(&self, offset: usize) -> Option<(&[u8], usize)> {
        let note = self.notes.get(offset..)?.split(|&byte| byte == b'\n').next()?;
        Some((note, offset + note.len() + 1))
    }

    /// The setup in the header, not yet checked against the rules.
    pub fn setup<G: Game>(&self) -> Result<Setup<G::Config>, ReplayError> {
        self.header.setup::<G>(self.header())
    }

    /// The state at tick 0. Succeeds only if the setup and every command can be read as `G`'s.
    pub fn start<G: Game>(&self) -> Result<G, ReplayError> {
        let game = begin::<G>(&self.setup::<G>()?, self.origin()).map_err(ReplayError::Config)?;
        self.misread::<G>(Tick(0)).map_or(Ok(game), |tick| Err(ReplayError::Commands(tick)))
    }

    /// The first tick after `after` whose commands are not `G`'s.
    pub(crate) fn misread<G: Game>(&self, after: Tick) -> Option<Tick> {
        let mut commands = Vec::new();
        let mut ticks = (after.0..self.ticks().0).map(|before| Tick(before).next());
        ticks.find(|&tick| self.commands::<G>(tick, &mut commands).is_none())
    }

    /// Cuts the replay off for good, just before a tick.
    pub(crate) fn abandon(&mut self, tick: Tick) {
        self.hashes.truncate(tick.0 as usize);
        (self.reason, self.reader) = (None, None);
    }

    /// Replaces `commands` with those of the step that leads to `tick`.
    pub fn commands<G: Game>(
        &self,
        tick: Tick,
        commands: &mut Vec<(Seat, G::Command)>,
    ) -> Option<()> {
        commands.clear();
        self.hash(tick)?;
        let start = *self.input_starts.get(tick.0.checked_sub(1)? as usize)?;
        read_commands::<G>(wire::read_counted(&mut &self.inputs[start as usize..])?, commands)
    }

    #[doc(hidden)]
    pub fn has_keyframes(&self) -> bool {
        !self.keyframes.is_empty()
    }

    pub(crate) fn keyframes(&self) -> &[Keyframe] {
        &self.keyframes
    }

    /// The latest keyframe that is not after `tick`.
    pub(crate) fn keyframe(&self, tick: Tick) -> Option<&Keyframe> {
        self.keyframes[..self.keyframes.partition_point(|frame| frame.tick <= tick)].last()
    }
}

/// The state at tick 0.
pub(crate) fn begin<G: Game>(
    setup: &Setup<G::Config>,
    origin: Option<&[u8]>,
) -> Result<G, ConfigError> {
    let mut game = G::start(setup)?;
    if origin.is_some_and(|saved| !game.restore(saved)) {
        return Err(ConfigError("the state that it starts from is unsound".into()));
    }
    Ok(game)
}

/// Adds the commands in one step's record.
pub(crate) fn read_commands<G: Game>(
    mut record: &[u8],
    commands: &mut Vec<(Seat, G::Command)>,
) -> Option<()> {
    while !record.is_empty() {
        commands.push((Seat::read(&mut record)?, G::Command::read(&mut record)?));
    }
    Some(())
}
