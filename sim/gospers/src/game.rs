//! Gospers as the engine sees it.

use alloc::{sync::Arc, vec::Vec};

use serde::Serialize;
use tickreel_core::{ConfigError, Game, Player, Reason, Seat, Setup, Sink};

use crate::{Command, Config, Event, Gospers};

/// Ticks a second.
pub const RATE: u32 = 24;

impl Game for Gospers {
    const NAME: &'static str = "gospers";
    const RULES: u32 = 1;

    type Config = Config;
    type Command = Command;
    type Event = Event;

    fn start(setup: &Setup<Config>) -> Result<Self, ConfigError> {
        let config = &setup.config;
        config.check()?;
        let seats = config.seats() as i64;
        ConfigError::check("the number of seats", setup.players.len() as i64, seats..=seats)?;
        let mut world = Self::empty(Arc::new(config.clone()), setup.seed);
        if let Some(life) = &config.life {
            world = world.revived(life)?;
        } else {
            world.found();
            world.take_census(&mut Vec::new());
        }
        if config.mode.has_hero() {
            world.crown()?;
        } else if config.mode.has_scenario() {
            world.open_contest()?;
        }
        world.seal();
        Ok(world)
    }

    fn step(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        if !self.is_over() {
            self.advance(commands, events);
        }
    }

    fn is_over(&self) -> bool {
        self.hero.as_ref().is_some_and(|hero| hero.end.is_some())
            || self.contest.as_ref().is_some_and(|contest| contest.ending.is_some())
    }

    fn ticks_per_second(&self) -> u32 {
        RATE
    }

    fn save(&self, out: &mut Sink) {
        self.write_state(out);
    }

    fn restore(&mut self, saved: &[u8]) -> bool {
        let world = self.read_state(saved, self.contest.is_some());
        let world = world.filter(|it| it.hero.is_some() == self.hero.is_some());
        world.map(|world| *self = world).is_some()
    }

    fn digest(&self, out: &mut Sink) {
        self.write_digest(out);
    }

    /// As far apart as a browser can simulate the default map in two seconds.
    fn keyframe_interval(&self) -> Option<u32> {
        Some(75 * RATE)
    }

    fn describe(&self) -> impl Serialize {
        self.description()
    }

    fn standings(&self, _players: &[Player], _reason: Option<Reason>) -> impl Serialize {
        self.status()
    }
}
