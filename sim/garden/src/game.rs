//! Garden as the engine sees it.

use alloc::vec::Vec;

use serde::Serialize;
use tickreel_core::{ConfigError, Game, Player, Reason, Seat, Setup, Sink};

use crate::{Command, Config, Event, Garden, RATE};

impl Game for Garden {
    const NAME: &'static str = "garden";
    const RULES: u32 = 1;

    type Config = Config;
    type Command = Command;
    type Event = Event;

    fn start(setup: &Setup<Config>) -> Result<Self, ConfigError> {
        Self::new(&setup.config, setup.seed)
    }

    fn step(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        if !self.is_over() {
            self.advance(commands, events);
        }
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn ticks_per_second(&self) -> u32 {
        RATE
    }

    fn save(&self, out: &mut Sink) {
        self.write_state(out);
    }

    fn restore(&mut self, saved: &[u8]) -> bool {
        self.read_state(saved).map(|garden| *self = garden).is_some()
    }

    fn describe(&self) -> impl Serialize {
        self.description()
    }

    fn standings(&self, players: &[Player], _reason: Option<Reason>) -> impl Serialize {
        self.scoreboard(players)
    }
}
