//! Zappy as the engine sees it.

use alloc::{sync::Arc, vec::Vec};

use serde::Serialize;
use tickreel_core::{ConfigError, Game, Player, Reason, Seat, Setup, Sink};

use crate::{Command, Config, Event, Zappy, save::Form};

/// A faster server's game is watched at this pace: fourteen moves a second is all that an eye can follow.
const FASTEST_RATE: u32 = 100;

impl Game for Zappy {
    const NAME: &'static str = "zappy";
    const RULES: u32 = 1;

    type Config = Config;
    type Command = Command;
    type Event = Event;

    fn start(setup: &Setup<Config>) -> Result<Self, ConfigError> {
        setup.config.check()?;
        Ok(Self::new(Arc::new(setup.config.clone()), setup.seed))
    }

    fn step(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        if !self.is_over {
            self.advance(commands, events);
        }
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn ticks_per_second(&self) -> u32 {
        self.config.world.frequency.min(FASTEST_RATE)
    }

    fn save(&self, out: &mut Sink) {
        self.write_state(Form::Whole, out);
    }

    fn restore(&mut self, saved: &[u8]) -> bool {
        self.read_state(saved).map(|world| *self = world).is_some()
    }

    fn digest(&self, out: &mut Sink) {
        self.write_state(Form::Digest, out);
    }

    /// Longer than most matches, and under a second of a browser's time with hundreds of players.
    fn keyframe_interval(&self) -> Option<u32> {
        Some(1 << 15)
    }

    fn describe(&self) -> impl Serialize {
        self.description()
    }

    fn standings(&self, _players: &[Player], _reason: Option<Reason>) -> impl Serialize {
        self.scoreboard()
    }
}
