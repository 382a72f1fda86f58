//! Every tunable number, with its default and its range.
//!
//! The ranges keep every sum in the rules from overflowing.

use tickreel_core::{ConfigError, Tick, config};

use crate::map::Map;

config! {
    /// Lengths are in pixels unless a setting says otherwise.
    pub struct Config {
        /// The whole board.
        pub map: Map,
    }
    clock: Clock {
        /// The length of the match.
        ticks: u32 = 2592 in 1..=1_000_000,
        turn_ticks: u32 = 108 in 12..=100_000,
        ticks_per_second: u32 = 24 in 1..=240,
    }
    body: Body {
        /// The side of the square.
        size: i32 = 12 in 8..=24,
        /// In 1/256 px per tick², on each axis.
        acceleration: i32 = 76 in 1..=2048,
        /// In 1/256 px per tick, on each axis.
        top_speed: i32 = 704 in 1..=2048,
        /// The 256ths of its speed that an axis keeps when no button is held on it.
        friction: i32 = 144 in 0..=255,
        /// A body that catches a corner by no more than this slips around it.
        corner_slide: i32 = 4 in 0..=12,
    }
    aim: Aim {
        /// In brads per tick.
        turn: i32 = 5 in 1..=64,
        fine_turn: i32 = 1 in 1..=64,
    }
    sight: Sight {
        /// In degrees to each side of the aim.
        half_angle: i32 = 45 in 1..=180,
        range: i32 = 1575 in 1..=4096,
        bubble: i32 = 90 in 0..=4096,
        memory_ticks: u32 = 72 in 0..=100_000,
    }
    gun: Gun {
        range: i32 = 1050 in 1..=4096,
        windup_ticks: u32 = 5 in 1..=240,
        cooldown_ticks: u32 = 12 in 0..=2400,
        /// How far a shot reaches to each side of its line.
        corridor: i32 = 8 in 0..=64,
        /// The standard deviation of a shot's direction, in microradians.
        spread: i32 = 10_400 in 0..=100_000,
    }
    health: Health {
        hits: u32 = 3 in 1..=10,
        respawn_ticks: u32 = 48 in 1..=100_000,
        /// How long a taken med kit stays away.
        medkit_ticks: u32 = 720 in 1..=1_000_000,
        medkit_reach: i32 = 12 in 4..=64,
    }
    talk: Talk {
        shout_range: i32 = 247 in 0..=4096,
        shout_ticks: u32 = 72 in 1..=100_000,
        /// A listener learns only which square of this size a shout came from.
        shout_blur: i32 = 50 in 1..=400,
        say_chars: u32 = 10 in 0..=80,
        radio_chars: u32 = 96 in 0..=2000,
        notes_chars: u32 = 160 in 0..=4000,
    }
    score: Score {
        /// The margin that earns the whole point.
        decisive_margin: i32 = 12 in 1..=100_000,
    }
    zones: Zones {
        /// A zone whose share of wall, in percent, is under this is `open`.
        open_under: i32 = 8 in 0..=100,
        /// One whose share is over this is a `corridor`.
        corridor_over: i32 = 22 in 0..=100,
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::with_defaults(Map::default())
    }
}

impl Config {
    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        self.check_numbers()?;
        self.map.check()
    }
}

impl Clock {
    /// How many turns a match has; the last may be short.
    pub fn turns(self) -> u32 {
        self.ticks.div_ceil(self.turn_ticks)
    }

    /// The turn, counted from 1, whose orders drive the step after `tick`.
    pub(crate) fn turn(self, tick: Tick) -> u32 {
        (tick.0 / self.turn_ticks + 1).min(self.turns())
    }
}
