//! A tiny game that shares nothing with Deathmatch, and tools for taking replays apart.

#![allow(dead_code, reason = "each test program uses its own part")]

use serde::Serialize;
use tickreel_core::{
    ConfigError, FeedLine, Game, Input, Player, Random, Reason, Recorder, Rect, Seat, Setup, Sink,
    Spectacle, Swatch, View, Wire,
    scene::{Color, Item, Scene},
    wire_struct,
};

/// Any number of seats drop words into a pot, which counts them only at every tenth tick. Its
/// config is the length of the match.
#[derive(Clone)]
pub(crate) struct Pot {
    length: u32,
    tick: u32,
    random: Random,
    /// Left out of the digest, so that a changed word matters later than it is given.
    waiting: Vec<String>,
    total: u64,
}

wire_struct!(Pot { length, tick, random, waiting, total });

impl Game for Pot {
    const NAME: &'static str = "pot";
    const RULES: u32 = 2;

    type Config = u32;
    type Command = String;
    type Event = u64;

    fn start(setup: &Setup<u32>) -> Result<Self, ConfigError> {
        ConfigError::check("length", setup.config, 0..=100_000)?;
        let random = Random::new(setup.seed, 0);
        Ok(Self { length: setup.config, tick: 0, random, waiting: Vec::new(), total: 0 })
    }

    fn step(&mut self, commands: &[(Seat, String)], events: &mut Vec<u64>) {
        self.tick = self.tick.wrapping_add(1);
        self.waiting.extend(commands.iter().map(|(_, word)| word.clone()));
        if self.tick.is_multiple_of(10) {
            let letters = self.waiting.drain(..).flat_map(String::into_bytes);
            let sum: u64 = letters.map(u64::from).sum();
            self.total = self.total.wrapping_add(sum + u64::from(self.random.below(6)));
            events.push(self.total);
        }
    }

    fn is_over(&self) -> bool {
        self.tick >= self.length
    }

    fn ticks_per_second(&self) -> u32 {
        10
    }

    fn save(&self, out: &mut Sink) {
        self.write(out);
    }

    fn restore(&mut self, saved: &[u8]) -> bool {
        Self::read_all(saved).map(|pot| *self = pot).is_some()
    }

    fn digest(&self, out: &mut Sink) {
        [self.tick.into(), self.total].write(out);
    }

    fn keyframe_interval(&self) -> Option<u32> {
        Some(700)
    }

    fn describe(&self) -> impl Serialize {
        self.total
    }

    fn standings(&self, _: &[Player], _: Option<Reason>) -> impl Serialize {
        serde_json::json!({ "total": self.total })
    }
}

impl Spectacle for Pot {
    const AFTERGLOW: u32 = 25;
    const PALETTE: &'static [Swatch] = &[];
    const RECOUNTS: bool = true;

    type Trace = u32;

    fn trace(&self) -> u32 {
        self.tick
    }

    fn opening(&self) -> FeedLine {
        FeedLine::new("start").plain("The pot is empty")
    }

    fn headline(&self, _: &[Player]) -> FeedLine {
        FeedLine::new("headline").plain(self.total.to_string())
    }

    fn momentum(&self) -> i32 {
        self.total as i32
    }

    fn narrate(&self, total: &u64) -> Option<FeedLine> {
        Some(FeedLine::new("count").plain(format!("The pot holds {total}")))
    }

    fn recount(total: &u64, seat: Seat, lines: &mut Vec<FeedLine>) {
        if total % 2 == u64::from(seat.0) {
            lines.push(FeedLine::new("received").plain(total.to_string()));
        }
    }

    fn bounds(&self) -> Rect {
        Rect::px([0, 0, 10, 10])
    }

    fn draw(&self, view: &View<Self>, scene: &mut Scene) {
        let totals = view.recent.iter().map(|(_, total)| *total as u32);
        let pixels = totals.chain(view.traces.iter().copied()).map(Color).collect();
        scene.items.push(Item::Image { rect: view.look.area, width: 1, pixels, smooth: false });
    }
}

pub(crate) fn setup(length: u32) -> Setup<u32> {
    Setup::new::<Pot>(7, vec![Player::new("Ada", "test")], length)
}

/// A match with the word "word" at every third tick, closed with `reason` after `ticks`.
pub(crate) fn record_until(length: u32, ticks: u32, reason: Reason) -> Vec<u8> {
    let (mut recorder, mut input) =
        (Recorder::<Pot>::start(&setup(length)).unwrap(), Input::default());
    for tick in 1..=ticks {
        if tick % 3 == 0 {
            input.commands.push((Seat(tick), "word".into()));
        }
        recorder.step(&mut input, &mut Vec::new()).unwrap();
    }
    recorder.finish(reason).1
}

pub(crate) fn record(length: u32) -> Vec<u8> {
    record_until(length, length, Reason::Complete)
}

/// A chunk, read and written here straight from `docs/replay-format.md`.
#[derive(Clone)]
pub(crate) struct Chunk {
    pub(crate) kind: [u8; 4],
    pub(crate) tick: u32,
    pub(crate) content: Vec<u8>,
    /// A size to state in place of the true one.
    pub(crate) claims: Option<u32>,
}

impl Chunk {
    pub(crate) fn new(kind: &[u8; 4], tick: u32, content: &[u8]) -> Self {
        Self { kind: *kind, tick, content: content.into(), claims: None }
    }
}

pub(crate) fn take_apart(file: &[u8]) -> Vec<Chunk> {
    let (mut chunks, mut rest) = (Vec::new(), &file[10..]);
    while !rest.is_empty() {
        let word = |at: usize| <[u8; 4]>::try_from(&rest[at..at + 4]).unwrap();
        let end = 20 + u32::from_le_bytes(word(8)) as usize;
        let content = miniz_oxide::inflate::decompress_to_vec(&rest[20..end]).unwrap();
        chunks.push(Chunk::new(&word(0), u32::from_le_bytes(word(4)), &content));
        rest = &rest[end + 4..];
    }
    chunks
}

pub(crate) fn put_together(chunks: &[Chunk]) -> Vec<u8> {
    let mut file = b"TICKREEL\x01\x00".to_vec();
    for Chunk { kind, tick, content, claims } in chunks {
        let packed = miniz_oxide::deflate::compress_to_vec(content, 1);
        let sizes = [*tick, packed.len() as u32, claims.unwrap_or(content.len() as u32)];
        let mut bytes = [kind, sizes.map(u32::to_le_bytes).as_flattened()].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes.extend(packed);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        file.extend(bytes);
    }
    file
}

/// The file after a change to its chunks, with every checksum made right again.
pub(crate) fn edited(file: &[u8], edit: impl FnOnce(&mut Vec<Chunk>)) -> Vec<u8> {
    let mut chunks = take_apart(file);
    edit(&mut chunks);
    put_together(&chunks)
}

pub(crate) fn first<'a>(chunks: &'a mut [Chunk], kind: &[u8; 4]) -> &'a mut Chunk {
    chunks.iter_mut().find(|chunk| chunk.kind == *kind).unwrap()
}
