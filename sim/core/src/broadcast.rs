//! Plays a match on a server, and gives out its replay a tick at a time.
//!
//! Joined in order, the bytes are a replay file. A [`Mirror`](crate::live::Mirror) follows them
//! from any [`snapshot`](Broadcast::snapshot).

use alloc::vec::Vec;

use crate::{
    ConfigError, Flaw, Game, Input, Playback, Reason, Replay, ReplayError, Setup, Sink, StateHash,
    Tick, Wire,
    live::CannotPlay,
    replay::{
        chunk::{self, Packer},
        header,
    },
    wire,
};

pub struct Broadcast<G: Game> {
    game: G,
    tick: Tick,
    header: Vec<u8>,
    scratch: Sink,
}

/// What a browser sends: its seat's commands, and the tick that they are meant to lead to.
#[derive(Debug, PartialEq, Eq)]
pub struct Dispatch<C> {
    /// One that has passed, such as 0, means as soon as can be.
    pub tick: Tick,
    pub commands: Vec<C>,
}

impl<C: Wire> Wire for Dispatch<C> {
    fn write(&self, out: &mut Sink) {
        self.tick.write(out);
        self.commands.write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Some(Self { tick: Tick::read(input)?, commands: Vec::read(input)? })
    }
}

impl<G: Game> Broadcast<G> {
    /// Also gives the first bytes of the file.
    pub fn start(setup: &Setup<G::Config>) -> Result<(Self, Vec<u8>), ConfigError> {
        let (game, header) = (G::start(setup)?, header::to_json::<G>(setup, None)?);
        let broadcast = Self { game, tick: Tick(0), header, scratch: Sink::default() };
        let opening = broadcast.opening(None);
        Ok((broadcast, opening))
    }

    /// Goes on from the last tick of a replay, which is played from its last keyframe and checked.
    pub fn resume(replay: &Replay) -> Result<Self, CannotPlay> {
        let mut playback = Playback::<G>::new(replay)?;
        if let Some(keyframe) = replay.keyframe(replay.ticks()) {
            let mut game = playback.game().clone();
            if !keyframe.unpack().is_some_and(|saved| game.restore(&saved)) {
                return Err(CannotPlay::Flawed(Flaw::Keyframe(keyframe.tick)));
            }
            playback = Playback::at(keyframe.tick, game);
        }
        while playback.step(replay, &mut Vec::new()) {}
        let (tick, computed) = (playback.tick(), playback.hash());
        let recorded = replay.hash(tick).ok_or(ReplayError::NoHeader)?;
        if recorded != computed {
            return Err(CannotPlay::Flawed(Flaw::Diverged { tick, recorded, computed }));
        }
        let (game, header) = (playback.game().clone(), replay.header().into());
        Ok(Self { game, tick, header, scratch: Sink::default() })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Counted from the start of the present file.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Applies `input`, empties it for the next step, and gives the step's chunks. The caller
    /// keeps a tick's commands, and the length of a file, within the format's limits.
    pub fn step(&mut self, input: &mut Input<G::Command>, events: &mut Vec<G::Event>) -> Vec<u8> {
        let (mut chunks, mut record) = (Vec::new(), Sink::default());
        input.write_commands(&mut self.scratch);
        wire::write_counted(self.scratch.bytes(), &mut record);
        self.game.step(&input.commands, events);
        self.tick = self.tick.next();
        let hash = StateHash::reusing(&self.game, &mut self.scratch);

        if !input.notes.is_empty() {
            chunk::store(&mut chunks, chunk::NOTES, self.tick, &input.notes);
        }
        chunk::store(&mut chunks, chunk::INPUTS, self.tick, record.bytes());
        chunk::store(&mut chunks, chunk::HASHES, self.tick, &hash.0);
        *input = Input::default();
        chunks
    }

    /// The chunk that follows this tick's in the file, or nothing. Whoever keeps up has no use for it.
    pub fn keyframe(&self) -> Vec<u8> {
        let mut chunks = Vec::new();
        if self.game.keyframe_interval().is_some_and(|ticks| self.tick.0.is_multiple_of(ticks)) {
            Packer::new().write(&mut chunks, chunk::KEYFRAME, self.tick, self.saved().bytes());
        }
        chunks
    }

    /// Stands for all of the bytes so far.
    pub fn snapshot(&self) -> Vec<u8> {
        self.opening(Some(self.saved().bytes()))
    }

    /// The last bytes of the file.
    pub fn ending(&self, reason: Reason) -> Vec<u8> {
        let mut chunks = Vec::new();
        chunk::store(&mut chunks, chunk::DONE, self.tick, &header::ending(reason));
        chunks
    }

    /// Begins a segment: another file, whose tick 0 is the present state. Gives its first bytes.
    pub fn cut(&mut self) -> Vec<u8> {
        self.tick = Tick(0);
        self.snapshot()
    }

    fn saved(&self) -> Sink {
        let mut state = Sink::default();
        self.game.save(&mut state);
        state
    }

    fn opening(&self, origin: Option<&[u8]>) -> Vec<u8> {
        let mut chunks = chunk::preamble();
        let head = header::with_origin(&self.header, origin);
        Packer::new().write(&mut chunks, chunk::HEAD, self.tick, &head);
        chunk::store(&mut chunks, chunk::HASHES, self.tick, &StateHash::of(&self.game).0);
        chunks
    }
}
