//! One seat's copy of a match that a server plays. It plays each step again, and checks its hash.

use alloc::{collections::VecDeque, vec::Vec};

use super::{Cue, Hands, Host};
use crate::{
    FeedLine, Flaw, Game, Input, Look, ReplayError, Seat, Setup, Sink, StateHash, Tick, View, Wire,
    afterglow::Afterglow,
    internal::Dispatch,
    replay::{
        self,
        pieces::{self, Piece, Snapshot, Step},
    },
};

/// A guess any further ahead would be wrong more often than right, so the picture waits instead.
const MOST_AHEAD: u32 = 16;
/// A realm may be followed for days.
const MOST_LINES: usize = 1024;

type Command<H> = <<H as Host>::Game as Game>::Command;

/// A host that can play one seat of a match whose other seats are played elsewhere.
pub trait Visitor: Host {
    /// Whether the person's commands show at once, in a guess at the ticks that the server has yet
    /// to send. That plays each step several times, so it suits a small world.
    const FORESEES: bool;

    /// At any tick. It will be asked to [`rehearse`](Host::rehearse) each of the server's steps.
    fn visit(game: &Self::Game, setup: &Setup<<Self::Game as Game>::Config>, seat: Seat) -> Self;
}

pub struct Mirror<H: Visitor> {
    host: H,
    seat: Seat,
    seed: u64,
    /// The latest state that was checked, with its tick in the server's file.
    known: H::Game,
    checked: (Tick, StateHash),
    /// What is added to that tick, so that time runs on from one of the server's files to the next.
    shift: u32,
    /// Steps that have come, and wait to be played.
    backlog: VecDeque<Step>,
    flaw: Option<Flaw>,
    /// The state on show, and how many ticks it is beyond the known one.
    guess: Option<(H::Game, u32)>,
    /// The dispatches that the guess rests on, and those that have yet to be taken.
    sent: VecDeque<Vec<u8>>,
    outbox: Vec<Vec<u8>>,
    afterglow: Afterglow<H::Game>,
    feed: Vec<(Tick, FeedLine)>,
    lines_dropped: usize,
}

impl<H: Visitor> Mirror<H> {
    /// From a [snapshot](crate::internal::Broadcast::snapshot), or the first bytes of a file.
    pub fn new(snapshot: &[u8], seat: Seat) -> Result<Self, ReplayError> {
        let Piece::Snapshot(snapshot) = pieces::read(snapshot)? else {
            return Err(ReplayError::NoHeader);
        };
        let (setup, known) = (snapshot.replay.setup::<H::Game>()?, snapshot.replay.start()?);
        let mut mirror = Self {
            host: H::visit(&known, &setup, seat),
            seat,
            seed: setup.seed,
            checked: (snapshot.tick, snapshot.hash),
            shift: 0,
            backlog: VecDeque::new(),
            flaw: None,
            guess: None,
            sent: VecDeque::new(),
            outbox: Vec::new(),
            afterglow: Afterglow::at(snapshot.tick, &known),
            feed: Vec::new(),
            lines_dropped: 0,
            known,
        };
        mirror.check(snapshot.tick, snapshot.hash);
        Ok(mirror)
    }

    /// Takes one of the server's messages: a step, or a snapshot to go on from.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), ReplayError> {
        match pieces::read(bytes)? {
            Piece::Snapshot(snapshot) => self.land(&snapshot)?,
            Piece::Step(step) if self.flaw.is_none() => {
                let last = self.backlog.back().map_or(self.checked.0, |step| step.tick);
                if step.tick != last.next() {
                    return Err(ReplayError::Damaged { at: 0, what: "a step is missing" });
                }
                self.backlog.push_back(step);
            }
            Piece::Step(_) | Piece::Other => {}
        }
        Ok(())
    }

    /// Lets one tick pass, and adds the sounds of the server's steps that it plays.
    pub fn step(&mut self, hands: Hands, cues: &mut Vec<Cue>) {
        if self.flaw.is_some() || self.known.is_over() {
            return;
        }
        if !H::FORESEES {
            let commands = own_commands(&mut self.host, &self.known, hands, self.seat);
            self.dispatch(Tick(0), commands);
            self.confirm(cues);
            return;
        }
        let shown = Tick(self.checked.0.0 + self.ahead());
        self.drop_guess();
        while self.confirm(cues) {}
        if self.flaw.is_none() && !self.known.is_over() {
            self.foresee(shown.since(self.checked.0), hands);
        }
    }

    /// Plays all that has come, and shows that and no guess.
    pub fn catch_up(&mut self) {
        self.drop_guess();
        while self.confirm(&mut Vec::new()) {}
    }

    /// The next [`Dispatch`] for the server.
    pub fn take_dispatch(&mut self) -> Option<Vec<u8>> {
        (!self.outbox.is_empty()).then(|| self.outbox.remove(0))
    }

    /// The state on show, which may be a guess.
    pub fn game(&self) -> &H::Game {
        self.guess.as_ref().map_or(&self.known, |(game, _)| game)
    }

    /// The latest state that the server has vouched for.
    pub fn known(&self) -> &H::Game {
        &self.known
    }

    /// That state's tick in the server's file, and its hash as it was computed here.
    pub fn checked(&self) -> (Tick, StateHash) {
        self.checked
    }

    /// Once there is one, time stands still until the next snapshot.
    pub fn flaw(&self) -> Option<Flaw> {
        self.flaw
    }

    /// The tick on show. It does not start again with the server's next file.
    pub fn tick(&self) -> Tick {
        Tick(self.known_tick().0 + self.ahead())
    }

    /// How far that is beyond the latest step that has come; below 0 if it is behind.
    pub fn lead(&self) -> i32 {
        self.ahead().cast_signed() - self.backlog.len() as i32
    }

    pub fn host(&self) -> &H {
        &self.host
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The commentary as the person knows it, after its first `skip` lines. Old ones are forgotten.
    pub fn feed(&self, skip: usize) -> &[(Tick, FeedLine)] {
        self.feed.get(skip.saturating_sub(self.lines_dropped)..).unwrap_or_default()
    }

    /// How many lines there have been.
    pub fn lines(&self) -> usize {
        self.lines_dropped + self.feed.len()
    }

    pub fn view<'a>(&'a self, look: &'a Look) -> View<'a, H::Game> {
        self.afterglow.view(look, &self.feed)
    }

    /// Takes an instruction for the person's own seat, in the game's own words.
    pub fn tell(&mut self, text: &str) {
        let game = self.guess.as_ref().map_or(&self.known, |(game, _)| game);
        self.host.tell(game, self.seat, text);
    }

    fn ahead(&self) -> u32 {
        self.guess.as_ref().map_or(0, |&(_, ahead)| ahead)
    }

    fn known_tick(&self) -> Tick {
        Tick(self.checked.0.0 + self.shift)
    }

    fn land(&mut self, snapshot: &Snapshot) -> Result<(), ReplayError> {
        let game = snapshot.replay.start()?;
        self.catch_up();
        let before = self.known_tick();
        self.shift = self.shift.max(before.since(snapshot.tick));
        (self.known, self.flaw) = (game, None);
        self.backlog.clear();
        self.sent.clear();
        self.check(snapshot.tick, snapshot.hash);
        if self.known_tick() != before {
            self.afterglow = Afterglow::at(self.known_tick(), &self.known);
        }
        Ok(())
    }

    fn check(&mut self, tick: Tick, recorded: StateHash) {
        let computed = StateHash::of(&self.known);
        self.checked = (tick, computed);
        if computed != recorded {
            self.flaw = Some(Flaw::Diverged { tick, recorded, computed });
            self.backlog.clear();
        }
    }

    /// Plays the oldest step that waits, if there is one. There must be no guess.
    fn confirm(&mut self, cues: &mut Vec<Cue>) -> bool {
        let Some(step) = self.backlog.pop_front() else { return false };
        let (mut commands, mut events) = (Vec::new(), Vec::new());
        // Commands that cannot be read are left out, and the hash then tells of it.
        replay::read_commands::<H::Game>(&step.record, &mut commands);
        let notes: Vec<_> = step.notes.split(|&byte| byte == b'\n').collect();
        self.host.rehearse(&self.known, &notes);
        self.known.step(&commands, &mut events);
        self.check(step.tick, step.hash);
        self.host.hear(&self.known, &events, cues);

        if self.feed.len() >= 2 * MOST_LINES {
            self.lines_dropped += self.feed.drain(..MOST_LINES).len();
        }
        let tick = self.known_tick();
        self.feed.extend(super::told(&self.host, &self.known, &events).map(|line| (tick, line)));
        self.afterglow.add(tick, &self.known, &mut events);
        true
    }

    fn drop_guess(&mut self) {
        self.afterglow.rewind(self.known_tick());
        self.guess = None;
    }

    /// Plays so many ticks with the commands that were sent for them, and one more with the hands.
    /// Every other seat goes on as it was.
    fn foresee(&mut self, ticks: u32, hands: Hands) {
        let (known, mut game, mut events) = (self.checked.0, self.known.clone(), Vec::new());
        let read = |bytes: &Vec<u8>| Dispatch::<Command<H>>::read_all(bytes);
        self.sent.retain(|bytes| read(bytes).is_some_and(|sent| sent.tick > known));
        let mut ahead = 0;
        while ahead < (ticks + 1).min(MOST_AHEAD) && !game.is_over() {
            ahead += 1;
            let tick = Tick(known.0 + ahead);
            if ahead > ticks {
                let commands = own_commands(&mut self.host, &game, hands, self.seat);
                let sent = self.dispatch(tick, commands);
                self.sent.extend(sent);
            }
            let due = self.sent.iter().filter_map(read).filter(|sent| sent.tick == tick);
            let own = due.flat_map(|sent| sent.commands).map(|command| (self.seat, command));
            game.step(&own.collect::<Vec<_>>(), &mut events);
            self.afterglow.add(Tick(tick.0 + self.shift), &game, &mut events);
        }
        self.guess = Some((game, ahead));
    }

    /// Gives what it has put in the outbox, if anything.
    fn dispatch(&mut self, tick: Tick, commands: Vec<Command<H>>) -> Option<Vec<u8>> {
        let mut out = Sink::default();
        Some(Dispatch { tick, commands }).filter(|it| !it.commands.is_empty())?.write(&mut out);
        self.outbox.push(out.bytes().into());
        Some(out.bytes().into())
    }
}

fn own_commands<H: Host>(host: &mut H, game: &H::Game, hands: Hands, own: Seat) -> Vec<Command<H>> {
    let mut input = Input::default();
    host.play(game, hands, &mut input);
    let commands = input.commands.into_iter();
    commands.filter(|&(seat, _)| seat == own).map(|(_, command)| command).collect()
}
