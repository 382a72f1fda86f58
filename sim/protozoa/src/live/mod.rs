//! One or two people at one machine, and bots for any other seats of a match that is taken over.

mod guides;
mod hand;
mod menu;
mod panels;
mod progress;
mod record;
mod signs;
mod sounds;

use alloc::{string::String, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{
    ConfigError, Input, Player, Seat, Setup, Vec2, View,
    internal::Visitor,
    live::{Answers, Cue, Guest, Hands, Host, Question, Record, Stage},
    scene::Scene,
};

use self::{hand::Keys, panels::Panels, progress::Progress, record::Feats, signs::Signs};
use crate::{Command, Config, Event, Protozoa, bot, cell::Cell, scene};

/// The policies in a header: of the person with the pointer, of the one beside them, and of the rest.
const FIRST: &str = "human";
const SECOND: &str = "second human";
const BOT: &str = "bot";

/// The people and the bots of one live game.
pub struct Pool {
    first: Seat,
    /// The seat that is kept for a second person, who may come and go.
    second: Option<Seat>,
    /// Whether it is a take-over, which is no part of the person's progress.
    is_guest: bool,
    /// Whether a server plays every other seat.
    is_visiting: bool,
    keys: Keys,
    /// What the people have asked for since the last step.
    wishes: Vec<(Seat, Command)>,
    feats: Feats,
    signs: Signs,
    /// Where the last of them was, for the camera to rest on.
    last_seen: Vec2,
}

impl Pool {
    fn people(&self) -> impl Iterator<Item = Seat> + use<> {
        [Some(self.first), self.second].into_iter().flatten()
    }

    /// The people who are in the water.
    fn swimming<'a>(&self, game: &'a Protozoa) -> impl Iterator<Item = Seat> + use<'a> {
        self.people().filter(|&seat| game.cell_of(seat).is_some())
    }

    fn cells<'a>(&self, game: &'a Protozoa) -> impl Iterator<Item = &'a Cell> + use<'a> {
        self.people().filter_map(|seat| game.cell_of(seat))
    }

    /// Whether either of them has reached the goal.
    fn has_won(&self, game: &Protozoa) -> bool {
        self.people().any(|seat| game.swimmer(seat).is_some_and(|swimmer| swimmer.has_reached))
    }

    /// Keys and a gamepad are the second person's, while there is one.
    fn keyed(&self, game: &Protozoa) -> Seat {
        self.swimming(game).last().unwrap_or(self.first)
    }
}

impl Host for Pool {
    type Game = Protozoa;

    fn menu() -> Vec<Question> {
        menu::questions()
    }

    fn stages(progress: &str) -> Vec<Stage> {
        Progress::read(progress).stages()
    }

    fn advanced(progress: &str, gains: &str) -> String {
        progress::advanced(progress, gains)
    }

    fn setup(answers: &Answers, seed: u64, name: &str) -> Result<Setup<Config>, ConfigError> {
        let config = menu::choose(answers)?;
        let mut players = vec![Player::new(name, FIRST)];
        players.extend((config.level.seats > 1).then(|| Player::new("Second player", SECOND)));
        Ok(Setup::new::<Protozoa>(seed, players, config))
    }

    fn recast(players: &[Player], guest: &Guest) -> Option<Vec<Player>> {
        let seat = Some(guest.seat.0 as usize).filter(|&seat| seat < u32::BITS as usize)?;
        let mut cast = vec![Player::new("Bot", BOT); players.len().max(seat + 1)];
        cast[seat] = Player::new(guest.name, FIRST);
        Some(cast)
    }

    fn new(game: &Protozoa, setup: &Setup<Config>) -> Self {
        let seat = |policy| setup.players.iter().position(|player| player.policy == policy);
        let [first, second] = [FIRST, SECOND].map(|policy| seat(policy).map(|at| Seat(at as u32)));
        Self {
            first: first.unwrap_or(Seat(0)),
            second,
            is_guest: false,
            is_visiting: false,
            keys: Keys::default(),
            wishes: Vec::new(),
            feats: Feats::default(),
            signs: Signs::default(),
            last_seen: game.pond.start,
        }
    }

    fn overhear(&mut self, game: &Protozoa, events: &[Event]) {
        self.last_seen = self.cells(game).next().map_or(self.last_seen, |cell| cell.at);
        self.signs.pass(game, self.cells(game).map(|cell| cell.at));
        events.iter().for_each(|event| self.feats.count(event, self.first));
    }

    fn is_seated(&self, game: &Protozoa) -> bool {
        game.cell_of(self.first).is_some()
    }

    fn hand_over(&mut self, _game: &Protozoa) {
        (self.is_guest, self.feats) = (true, Feats::default());
    }

    fn viewpoint(&self) -> usize {
        self.first.0 as usize
    }

    /// Between the two, if there are two.
    fn locate(&self, game: &Protozoa, view: &View<Protozoa>) -> Option<Vec2> {
        let middle = self
            .cells(game)
            .map(|cell| scene::shown_at(cell, view.look))
            .reduce(|a, b| (a + b) / 2);
        middle.or(Some(self.last_seen))
    }

    fn tell(&mut self, game: &Protozoa, seat: Seat, text: &str) {
        let Some(command) = hand::command(game, seat, text) else { return };
        if !self.people().any(|person| person == seat) {
            return;
        }
        if command == Command::Travel && game.swimmer(seat).is_some_and(|it| it.has_reached) {
            // They go together, whichever of them found the way.
            for seat in self.swimming(game) {
                self.wishes.extend([(seat, command), (seat, Command::Leave)]);
            }
        } else {
            let kind = core::mem::discriminant(&command);
            self.wishes
                .retain(|(by, earlier)| *by != seat || core::mem::discriminant(earlier) != kind);
            self.wishes.push((seat, command));
        }
    }

    fn play(&mut self, game: &Protozoa, hands: Hands, input: &mut Input<Command>) {
        let commands = &mut input.commands;
        self.keys.play(game, self.keyed(game), hands, commands);
        commands.extend(self.wishes.drain(..).filter(|&(seat, it)| hand::is_news(game, seat, it)));
        let is_bot = |&seat: &Seat| !self.is_visiting && !self.people().any(|own| own == seat);
        for seat in game.seats().filter(is_bot) {
            bot::accompany(game, seat, self.first, commands);
        }
    }

    fn hear(&mut self, game: &Protozoa, events: &[Event], cues: &mut Vec<Cue>) {
        self.overhear(game, events);
        sounds::hear(game, &self.people().collect::<Vec<_>>(), events, cues);
    }

    fn panels(&self, game: &Protozoa) -> impl Serialize {
        Panels::new(self, game)
    }

    fn draw_guides(&self, game: &Protozoa, view: &View<Protozoa>, _eye: bool, scene: &mut Scene) {
        if let Some(cell) = self.cells(game).next() {
            guides::draw(game, cell, view.look, scene);
        }
    }

    fn record(&self, game: &Protozoa) -> Record {
        self.feats.record(game, self.first, self.has_won(game))
    }

    fn gains(&self, game: &Protozoa) -> Option<String> {
        if self.is_visiting {
            return self.has_won(game).then(|| progress::completion(game));
        }
        progress::gains(game, self.first, self.has_won(game)).filter(|_| !self.is_guest)
    }
}

impl Visitor for Pool {
    const FORESEES: bool = true;

    fn visit(game: &Protozoa, setup: &Setup<Config>, seat: Seat) -> Self {
        Self { first: seat, second: None, is_visiting: true, ..Self::new(game, setup) }
    }
}
