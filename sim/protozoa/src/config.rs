//! Every tunable number. Speeds are in 1/256 px a tick, and pulls in that much more at each tick.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::RangeInclusive;

use tickreel_core::{ConfigError, config};

use crate::Level;

pub const SIZES: RangeInclusive<i64> = 10..=10_000;
const PERCENT: RangeInclusive<i64> = 0..=100;
const RATES: RangeInclusive<i64> = 0..=1000;
const TICKS: RangeInclusive<i64> = 1..=100_000;

config! {
    pub struct Config {
        /// The size that each seat brings, for those that are in the water at tick 0.
        pub starters: Vec<u32>,
        /// How many friendly computer cells start beside them.
        pub companions: u32,
        /// The name of the built-in level that this is; empty for any other.
        pub stage: String,
        pub level: Level,
    }

    water: Water {
        gravity: i32 = 5 in 0..=200,
        /// Thousandths of its speed that a cell loses in a tick.
        drag: i32 = 62 in 10..=500,
        air_gravity: i32 = 56 in 0..=500,
        /// How much of a sideways push works out of the water, in percent.
        air_push: i32 = 45 in PERCENT,
        /// Any faster, and a small cell could pass through a veil.
        top_speed: i32 = 2048 in 1..=2048,
    }
    cell: Body {
        /// What a full push does to a cell of the base size.
        thrust: i32 = 64 in 1..=500,
        base_size: u32 = 100 in SIZES,
        /// No merger makes a larger cell.
        most_size: u32 = 1000 in SIZES,
        /// In pixels. Area goes with size, up to the limit.
        base_radius: i32 = 16 in 8..=60,
        most_radius: i32 = 48 in 8..=60,
        /// People and computer cells together.
        most_members: u32 = 8 in 1..=32,
    }
    color: Color {
        /// Steps of the scale a second.
        drift: i32 = 20 in 1..=1000,
        /// The furthest apart that two colours are similar.
        similar: i32 = 10 in PERCENT,
    }
    food: Food {
        /// What a cell eats in a second. Each unit heals one.
        bite: i32 = 36 in 1..=1000,
        /// The percentage that becomes size, once health is full.
        growth: i32 = 12 in PERCENT,
        /// The percentage of its size that a dead cell leaves.
        remains: i32 = 80 in PERCENT,
        regrowth_ticks: u32 = 900 in TICKS,
    }
    contact: Contact {
        /// The health that a cell of the base radius takes in a second.
        drain: i32 = 11 in RATES,
        /// How long two must be apart to forget an offer or its refusal.
        parting_ticks: u32 = 150 in TICKS,
    }
    wild: Wild {
        /// In pixels.
        sight: i32 = 170 in 0..=400,
        /// How hard a computer cell hunts or flees, in percent of a full push.
        pace: i32 = 58 in PERCENT,
        /// What a grazer in full health eats in a second. Other wild cells then eat nothing.
        grazing: i32 = 4 in 1..=1000,
        /// One mood in so many is sociable; 0 for none.
        sociable: u32 = 8 in 0..=1000,
        mood_ticks: u32 = 450 in TICKS,
        rebirth_ticks: u32 = 600 in TICKS,
    }
    hazards: Hazards {
        /// Health a second.
        spikes: i32 = 45 in RATES,
        /// Size a second.
        brine: i32 = 25 in RATES,
    }
    bomb: Bomb {
        fuse_ticks: u32 = 105 in TICKS,
        /// In pixels.
        blast: i32 = 140 in 1..=400,
        /// At the middle. It falls to nothing at the edge.
        damage: i32 = 80 in RATES,
        reform_ticks: u32 = 450 in TICKS,
    }
    goal: Goal {
        /// Of one that moves, in pixels a second.
        speed: i32 = 54 in 1..=300,
        /// How long the match lasts once nobody is in it.
        ending_ticks: u32 = 60 in TICKS,
        /// Whether the match goes on with nobody in it.
        persists: bool = false in 0..=1,
    }
}

impl Config {
    /// For one person of the base size.
    pub fn new(level: Level) -> Self {
        Self::with_defaults(vec![Body::default().base_size], 0, String::new(), level)
    }

    /// All but the level, which is checked as it is laid out.
    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        self.check_numbers()?;
        let Body { base_size, most_size, base_radius, most_radius, .. } = self.cell;
        ConfigError::check("cell.most_size", most_size, base_size.into()..=*SIZES.end())?;
        ConfigError::check("cell.most_radius", most_radius, base_radius.into()..=60)?;
        ConfigError::check("companions", self.companions, 0..=4)?;
        ConfigError::check("seats", self.level.seats, 1..=16)?;
        let (wanted, seats) = (self.starters.len(), self.level.seats);
        if wanted > seats as usize {
            return Err(ConfigError(format!("this level seats {seats}, and not {wanted}")));
        }
        self.starters.iter().try_for_each(|&size| ConfigError::check("starters", size, SIZES))
    }
}
