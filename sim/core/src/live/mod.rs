//! A match that a person plays. It is recorded as it goes, so it is a replay at every tick.

mod host;
mod menu;
#[doc(hidden)]
pub(crate) mod mirror;
mod rehearsal;
mod settled;

use alloc::{string::String, vec::Vec};

use self::settled::Settled;
pub use self::{
    host::{Aim, Cue, Guest, Hands, Host, Record},
    menu::{Answers, Choice, Question, Stage},
    rehearsal::{CannotPlay, Rehearsal},
};
use crate::{
    ConfigError, FeedLine, Game, Input, Look, Player, Reason, Recorder, ReplayError, Seat, Setup,
    Spectacle, Tick, View, afterglow::Afterglow, replay::Parent,
};

/// A match in play: a [`Host`] supplies its commands, and each step is recorded.
pub struct Live<H: Host> {
    host: H,
    recorder: Recorder<H::Game>,
    seed: u64,
    players: Vec<Player>,
    parent: Option<Parent>,
    asked: Vec<&'static str>,
    settled: Settled,
    afterglow: Afterglow<H::Game>,
    feed: Vec<(Tick, FeedLine)>,
    input: Input<<H::Game as Game>::Command>,
    events: Vec<<H::Game as Game>::Event>,
}

impl<H: Host> Live<H> {
    /// A new match. `answers` pairs the names of [`Host::menu`]'s questions with values.
    pub fn start(answers: &[(String, String)], seed: u64, name: &str) -> Result<Self, ConfigError> {
        Self::start_from(None, answers, seed, name)
    }

    /// The same, perhaps from the text of one of the game's own files.
    pub fn start_from(
        file: Option<&str>,
        answers: &[(String, String)],
        seed: u64,
        name: &str,
    ) -> Result<Self, ConfigError> {
        let answers = Answers::check(&H::menu(), answers, file)?;
        let live = Self::new(H::setup(&answers, seed, name)?, None, None)?;
        Ok(Self { asked: answers.read(), ..live })
    }

    fn new(
        setup: Setup<<H::Game as Game>::Config>,
        parent: Option<Parent>,
        origin: Option<&[u8]>,
    ) -> Result<Self, ConfigError> {
        let mut recorder = Recorder::<H::Game>::descend(&setup, parent.as_ref(), origin)?;
        let mut settled = Settled::default();
        settled.add(recorder.take_bytes());
        Ok(Self {
            host: H::new(recorder.game(), &setup),
            seed: setup.seed,
            players: setup.players,
            parent,
            asked: Vec::new(),
            settled,
            afterglow: Afterglow::new(recorder.game()),
            feed: Vec::new(),
            input: Input::default(),
            events: Vec::new(),
            recorder,
        })
    }

    /// The present state.
    pub fn game(&self) -> &H::Game {
        self.recorder.game()
    }

    /// What supplies the commands.
    pub fn host(&self) -> &H {
        &self.host
    }

    /// The present tick.
    pub fn tick(&self) -> Tick {
        self.recorder.tick()
    }

    /// The seed in its header.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who holds each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The replay that it was taken over from.
    pub fn parent(&self) -> Option<&Parent> {
        self.parent.as_ref()
    }

    /// The questions whose answers made a difference. There are none unless the match is new.
    #[doc(hidden)]
    pub fn asked(&self) -> &[&'static str] {
        &self.asked
    }

    /// The commentary so far, as the person knows it.
    pub fn feed(&self) -> &[(Tick, FeedLine)] {
        &self.feed
    }

    /// What the game needs to draw the present tick.
    pub fn view<'a>(&'a self, look: &'a Look) -> View<'a, H::Game> {
        self.afterglow.view(look, &self.feed)
    }

    /// Passes on an instruction, as [`Host::tell`] takes it.
    pub fn tell(&mut self, seat: Seat, text: &str) {
        self.host.tell(self.recorder.game(), seat, text);
    }

    /// Whether time stands still until [`Self::proceed`].
    pub fn is_waiting(&self) -> bool {
        !self.game().is_over() && self.host.is_waiting(self.game())
    }

    /// Ends a wait.
    pub fn proceed(&mut self) {
        self.host.proceed(self.recorder.game());
    }

    /// Plays one tick and adds its sounds, unless the match is over, waiting or idle. An error is
    /// one of the format's limits; the replay so far is still whole.
    pub fn step(&mut self, hands: Hands, cues: &mut Vec<Cue>) -> Result<(), ReplayError> {
        if self.game().is_over()
            || self.is_waiting()
            || self.host.idles(self.recorder.game(), hands)
        {
            return Ok(());
        }
        self.host.play(self.recorder.game(), hands, &mut self.input);
        self.record(cues)
    }

    /// Plays a tick that takes none of the game's own time, if the host has need of one.
    pub fn interject(&mut self, cues: &mut Vec<Cue>) -> Result<(), ReplayError> {
        if !self.game().is_over() {
            self.host.interject(self.recorder.game(), &mut self.input);
        }
        if self.input.commands.is_empty() { Ok(()) } else { self.record(cues) }
    }

    fn record(&mut self, cues: &mut Vec<Cue>) -> Result<(), ReplayError> {
        self.recorder.step(&mut self.input, &mut self.events)?;
        self.host.hear(self.recorder.game(), &self.events, cues);
        self.take_in_step();
        Ok(())
    }

    fn take_in_step(&mut self) {
        self.settled.add(self.recorder.take_bytes());
        let (tick, game) = (self.tick(), self.recorder.game());
        self.feed.extend(told(&self.host, game, &self.events).map(|line| (tick, line)));
        self.afterglow.add(tick, game, &mut self.events);
    }

    /// How many of the replay's bytes will never change, so that a store need not write them again.
    pub fn settled_bytes(&self) -> usize {
        self.settled.len()
    }

    /// A whole replay of the match so far, less as many of its settled bytes as `skip` says.
    pub fn replay(&mut self, skip: usize) -> Vec<u8> {
        let reason = if self.game().is_over() { Reason::Complete } else { Reason::Stopped };
        self.settled.joined(skip, &self.recorder.ending(reason))
    }
}

/// The commentary on a step, as the person knows it.
fn told<H: Host>(
    host: &H,
    game: &H::Game,
    events: &[<H::Game as Game>::Event],
) -> impl Iterator<Item = FeedLine> {
    let lines = events.iter().filter_map(|event| game.narrate(event));
    lines.filter_map(|line| line.as_known_to(Some(host.viewpoint())))
}
