//! Every tunable number. The defaults are the published rules.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, config, replay::MAX_NAME_CHARS};

use crate::{Resource, Stock, place::Torus, protocol::GRAPHIC};

pub(crate) const TOP_LEVEL: u8 = 8;
pub(crate) const MAX_TEAMS: usize = 32;
pub const SIDES: RangeInclusive<i64> = 1..=256;
pub const STARTING_EGGS: RangeInclusive<i64> = 1..=1000;
pub const FREQUENCIES: RangeInclusive<i64> = 1..=100_000;
const TIMES: RangeInclusive<i64> = 1..=10_000;
/// In thousandths of a unit for each tile.
const DENSITIES: RangeInclusive<i64> = 0..=10_000;

config! {
    pub struct Config {
        pub teams: Vec<String>,
        /// What a ritual needs, from level 1 up.
        pub elevation: [Rite; TOP_LEVEL as usize - 1],
    }

    world: World {
        width: u32 = 18 in SIDES,
        height: u32 = 12 in SIDES,
        /// A server's ticks a second, to begin with. No rule reads it.
        frequency: u32 = 100 in FREQUENCIES,
    }
    eggs: Eggs {
        /// For each team, at the start.
        starting: u32 = 6 in STARTING_EGGS,
        /// Whether `Look` shows them and `Eject` destroys them.
        exposed: bool = false in 0..=1,
    }
    food: Food {
        /// How long one unit lasts; 0 turns hunger off.
        ticks: u32 = 126 in 0..=1_000_000,
        /// The first of these is eaten at once.
        at_birth: u32 = 10 in 1..=10_000,
    }
    respawn: Respawn {
        /// 0 leaves the ground as it starts.
        ticks: u32 = 20 in 0..=1_000_000,
        food: u32 = 500 in DENSITIES,
        linemate: u32 = 300 in DENSITIES,
        deraumere: u32 = 150 in DENSITIES,
        sibur: u32 = 100 in DENSITIES,
        mendiane: u32 = 100 in DENSITIES,
        phiras: u32 = 80 in DENSITIES,
        thystame: u32 = 50 in DENSITIES,
    }
    /// In ticks.
    times: Times {
        forward: u32 = 7 in TIMES,
        turn: u32 = 7 in TIMES,
        look: u32 = 7 in TIMES,
        inventory: u32 = 1 in TIMES,
        broadcast: u32 = 7 in TIMES,
        fork: u32 = 42 in TIMES,
        eject: u32 = 7 in TIMES,
        take: u32 = 7 in TIMES,
        set: u32 = 7 in TIMES,
        incantation: u32 = 300 in TIMES,
    }
    queue: Queue {
        /// The one that is under way counts.
        commands: u32 = 10 in 1..=100,
    }
    victory: Victory {
        players: u32 = 6 in 1..=100,
        level: u32 = 8 in 2..=TOP_LEVEL as i64,
    }
}

/// The least that must be on a tile for those of one level to rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rite {
    pub players: u32,
    /// From linemate to thystame.
    pub(crate) stones: [u32; 6],
}

impl Rite {
    pub(crate) fn stock(&self) -> Stock {
        Stock::from_fn(|it| (it as usize).checked_sub(1).map_or(0, |at| self.stones[at] as u16))
    }
}

pub(crate) const ELEVATION: [Rite; 7] = [
    Rite { players: 1, stones: [1, 0, 0, 0, 0, 0] },
    Rite { players: 2, stones: [1, 1, 1, 0, 0, 0] },
    Rite { players: 2, stones: [2, 0, 1, 0, 2, 0] },
    Rite { players: 4, stones: [1, 1, 2, 0, 1, 0] },
    Rite { players: 4, stones: [1, 2, 1, 3, 0, 0] },
    Rite { players: 6, stones: [1, 2, 3, 0, 1, 0] },
    Rite { players: 6, stones: [2, 2, 2, 2, 2, 1] },
];

impl Default for Config {
    fn default() -> Self {
        Self::with_defaults(vec!["red".into(), "blue".into()], ELEVATION)
    }
}

impl Config {
    pub fn check(&self) -> Result<(), ConfigError> {
        self.check_numbers()?;
        for rite in &self.elevation {
            ConfigError::check("elevation.players", rite.players, 1..=100)?;
            for count in rite.stones {
                ConfigError::check("elevation.stones", count, 0..=100)?;
            }
        }
        check_teams(&self.teams)
    }

    /// `None` at the top level.
    pub(crate) fn rite(&self, level: u8) -> Option<&Rite> {
        self.elevation.get(usize::from(level) - 1)
    }

    pub(crate) fn torus(&self) -> Torus {
        Torus { width: self.world.width as i32, height: self.world.height as i32 }
    }

    /// How many the ground is topped up to.
    pub(crate) fn quota(&self, resource: Resource) -> u32 {
        let Respawn { food, linemate, deraumere, sibur, mendiane, phiras, thystame, .. } =
            self.respawn;
        let densities = [food, linemate, deraumere, sibur, mendiane, phiras, thystame];
        (self.torus().area() * densities[resource as usize] / 1000).max(1)
    }
}

/// A name must be one that a client can send as a line, and that means a team when it does.
pub fn check_teams(teams: &[String]) -> Result<(), ConfigError> {
    ConfigError::check("the number of teams", teams.len() as i64, 1..=MAX_TEAMS as i64)?;
    for (place, name) in teams.iter().enumerate() {
        let fault = if name == GRAPHIC {
            "that is what a graphical client sends"
        } else if teams[..place].contains(name) {
            "another team has that name"
        } else if name.is_empty() || name.chars().nth(MAX_NAME_CHARS).is_some() {
            "a name has from 1 to 64 characters"
        } else if name.trim() != name || name.contains(char::is_control) {
            "a name has no control characters, and no space at either end"
        } else {
            continue;
        };
        return Err(ConfigError(format!("a team cannot be called \"{name}\": {fault}")));
    }
    Ok(())
}
