//! Deathmatch as the engine sees it.

use alloc::{format, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{
    ConfigError, Game, Player, Random, Reason, Rect, Seat, Setup, Sink, Tick, Wire,
};

use crate::{Alias, Cog, Command, Config, Event, SEATS, map::Board, report, state::State};

/// A match at one tick.
#[derive(Clone, Debug)]
pub struct Deathmatch {
    pub(crate) config: Config,
    pub(crate) board: Board,
    pub(crate) state: State,
    /// The block last found between each RED cog and each BLUE one. It only saves time.
    pub(crate) sight_hints: [[Option<Rect>; 4]; 4],
}

impl Deathmatch {
    /// The settings and the map.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The present tick.
    pub fn tick(&self) -> Tick {
        self.state.tick
    }

    #[doc(hidden)]
    pub fn cog(&self, alias: Alias) -> &Cog {
        &self.state.cogs[alias.index()]
    }

    pub(crate) fn cog_mut(&mut self, alias: Alias) -> &mut Cog {
        &mut self.state.cogs[alias.index()]
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = (Alias, &Cog)> {
        Alias::ALL.into_iter().zip(&self.state.cogs).filter(|(_, cog)| cog.is_alive())
    }
}

impl Game for Deathmatch {
    const NAME: &'static str = "deathmatch";
    const RULES: u32 = 1;

    type Config = Config;
    type Command = Command;
    type Event = Event;

    fn start(setup: &Setup<Config>) -> Result<Self, ConfigError> {
        let Setup { seed, players, config, .. } = setup;
        if players.len() != SEATS {
            let found = players.len();
            return Err(ConfigError(format!("there are {found} seats, but there must be {SEATS}")));
        }
        config.check()?;
        let state = State {
            tick: Tick(0),
            random: Random::new(*seed, 0),
            medkits_from: vec![Tick(0); config.map.medkits.len()],
            cogs: Default::default(),
        };
        let (board, sight_hints) = (Board::new(config)?, Default::default());
        let mut game = Self { config: config.clone(), board, state, sight_hints };
        game.respawn(&mut Vec::new());
        game.look();
        Ok(game)
    }

    fn step(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        self.state.tick = self.state.tick.next();
        self.press(commands, events);
        self.pull_triggers_and_turn();
        self.move_cogs();
        // Every shot is traced before any damage lands, so no seat gains by its number.
        let hits = self.release_shots(events);
        self.apply_hits(&hits, events);
        self.take_medkits(events);
        self.respawn(events);
        self.look();
        self.listen();
        if self.is_over() {
            events.push(Event::GameOver { margin: self.margin() });
        }
    }

    fn is_over(&self) -> bool {
        self.state.tick.0 >= self.config.clock.ticks
    }

    fn ticks_per_second(&self) -> u32 {
        self.config.clock.ticks_per_second
    }

    fn save(&self, out: &mut Sink) {
        self.state.write(out);
    }

    fn restore(&mut self, saved: &[u8]) -> bool {
        let state = State::read_all(saved).filter(|state| state.is_sound(&self.config));
        state.map(|state| self.state = state).is_some()
    }

    fn keyframe_interval(&self) -> Option<u32> {
        // A match of the usual length re-simulates in an instant, and gets none.
        Some(8192)
    }

    fn describe(&self) -> impl Serialize {
        report::describe(self)
    }

    fn standings(&self, players: &[Player], reason: Option<Reason>) -> impl Serialize {
        self.scoreboard(players, reason)
    }
}
