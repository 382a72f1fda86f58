//! What a mode with a goal adds to a world's config: its sides, powers, events and goals.

mod act;
mod bestiary;
mod charter;
mod condition;
mod presets;
mod side;

use alloc::{format, string::String, vec::Vec};

use tickreel_core::{ConfigError, config};

pub use self::presets::BATTLE_SIDES;
pub(crate) use self::{
    act::{Act, Does, Happening, Reach, Spell},
    bestiary::bestiary,
    charter::Charter,
    condition::{Condition, Measure},
    side::{Manner, Side},
};
use crate::{Config, Mode};

/// The most people or bots in a Battle.
pub const MAX_SEATS: usize = 4;
/// The most colonies in a realm, and the usual number of its seats.
pub const REALM_SEATS: usize = 32;
const MAX_SIDES: i64 = 8;
/// Each has a digit for its key.
const MAX_POWERS: i64 = 9;
const MAX_EVENTS: i64 = 200;
const MAX_CONDITIONS: i64 = 6;
/// Of a side, a power or a colony.
pub(crate) const MAX_NAME_CHARS: usize = 24;
const MAX_TEXT_CHARS: usize = 400;
/// Ten hours.
pub(crate) const MAX_SECONDS: i64 = 36_000;

config! {
    /// Distances are in tiles, and energy is in whole units. A mode reads only its own section.
    pub struct Scenario {
        /// A built-in mission's, under which it counts as completed. Otherwise it is empty.
        pub name: String,
        /// What the player is to do, in a sentence or two.
        pub brief: String,
        /// The time limit; 0 for none.
        pub seconds: u32,
        /// The first is seat 0's, the second seat 1's, and so on.
        pub sides: Vec<Side>,
        /// All that a seat may use.
        pub powers: Vec<Spell>,
        pub events: Vec<Happening>,
        /// A mission is won once all of these are met.
        pub goals: Vec<Condition>,
        /// It is lost as soon as one of these is not.
        pub musts: Vec<Condition>,
        /// Only Realm has it, and takes the defaults without it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub realm: Option<Charter>,
    }
    mana: Mana {
        start: u32 = 60 in 0..=10_000,
        most: u32 = 100 in 1..=10_000,
        per_minute: u32 = 240 in 0..=100_000,
        /// How far from a seat's own gospers a power with the reach `near` works.
        near: i32 = 5 in 1..=30,
    }
    zombie: Siege {
        colonists: u32 = 24 in 1..=200,
        first_seconds: u32 = 8 in 1..=600,
        wave_seconds: u32 = 20 in 6..=600,
        /// The size of the first wave, and how much larger each is than the last.
        first_wave: u32 = 8 in 1..=1000,
        growth: u32 = 3 in 0..=1000,
        /// The first wave with runners, and the first with brutes.
        runners: u32 = 3 in 1..=1000,
        brutes: u32 = 5 in 1..=1000,
    }
    hunt: Chase {
        /// Harmless gospers that wander and can be heard, and others that stand still.
        decoys: u32 = 6 in 0..=500,
        bushes: u32 = 40 in 0..=500,
    }
    battle: War {
        /// How far around itself a gosper claims the land.
        claim: i32 = 2 in 0..=5,
        /// The percent of the land that wins, and for how long it must be held.
        share: u32 = 60 in 1..=100,
        hold_seconds: u32 = 10 in 0..=600,
    }
    voyage: Flight {
        hull: u32 = 100 in 1..=10_000,
        /// What a gunner's shot takes from it, and what a spare part gives back.
        harm: u32 = 10 in 0..=10_000,
        repair: u32 = 15 in 0..=10_000,
        /// In tiles a second.
        speed: i32 = 8 in 1..=20,
        /// What one of the ship's bolts takes from a gosper.
        bolt: i32 = 60 in 1..=1000,
        /// How many gunners there are at first, how long each further one takes, and the most.
        gunners: u32 = 3 in 0..=40,
        gunner_seconds: u32 = 12 in 1..=3600,
        most_gunners: u32 = 20 in 0..=40,
        /// How far each gene of a gun, which runs from 0 to 255, may be from its parent's.
        mutation: i32 = 34 in 0..=255,
        /// Without it gunners leave eggs by lot, however they shoot: a control for experiments.
        selection: bool = true in 0..=1,
        wild_points: u32 = 2 in 0..=1000,
        gunner_points: u32 = 100 in 0..=1000,
    }
}

impl Scenario {
    /// With no sides, and nothing to do.
    pub(crate) fn bare(brief: &str, seconds: u32) -> Self {
        let (name, brief) = (String::new(), brief.into());
        let (sides, powers, events) = (Vec::new(), Vec::new(), Vec::new());
        let (goals, musts) = (Vec::new(), Vec::new());
        Self::with_defaults(name, brief, seconds, sides, powers, events, goals, musts, None)
    }

    pub(crate) fn charter(&self) -> Charter {
        self.realm.unwrap_or_default()
    }

    /// The number that a genome has for the side of this name. The wild's is 0.
    pub(crate) fn side(&self, name: &str) -> Option<u8> {
        let place = self.sides.iter().position(|side| side.name.eq_ignore_ascii_case(name));
        place.map(|place| place as u8 + 1).or(name.eq_ignore_ascii_case("wild").then_some(0))
    }

    /// `None` for the wild.
    pub(crate) fn numbered(&self, side: u8) -> Option<&Side> {
        self.sides.get(usize::from(side).wrapping_sub(1))
    }

    pub(crate) fn check(&self, config: &Config) -> Result<(), ConfigError> {
        self.check_numbers()?;
        check_text("name", &self.name, 0, 2 * MAX_NAME_CHARS)?;
        check_text("brief", &self.brief, 0, MAX_TEXT_CHARS)?;
        let seconds = match config.mode {
            Mode::Realm => 0..=0,
            Mode::Zombie | Mode::Voyage => 0..=MAX_SECONDS,
            _ => 1..=MAX_SECONDS,
        };
        ConfigError::check("seconds", self.seconds, seconds)?;
        if config.mode == Mode::Realm {
            self.charter().check(self.mana.most)?;
        }
        let sides = match config.mode {
            Mode::Mission => 1..=MAX_SIDES,
            Mode::Battle => 2..=MAX_SEATS as i64,
            Mode::Realm => 2..=REALM_SEATS as i64,
            Mode::Hunt => 3..=MAX_SIDES,
            _ => 2..=MAX_SIDES,
        };
        let least_goals = i64::from(config.mode == Mode::Mission);
        check_each("side", &self.sides, sides, |side| side.check(self))?;
        check_each("power", &self.powers, 0..=MAX_POWERS, |power| power.check(self, config))?;
        check_each("event", &self.events, 0..=MAX_EVENTS, |event| event.check(self, config))?;
        check_each("goal", &self.goals, least_goals..=MAX_CONDITIONS, |it| it.check(self, config))?;
        check_each("must", &self.musts, 0..=MAX_CONDITIONS, |it| it.check(self, config))?;
        presets::needed_kinds(config.mode).iter().try_for_each(|kind| check_kind(kind, config))
    }

    pub(crate) fn check_side(&self, name: Option<&str>) -> Result<(), ConfigError> {
        let Some(name) = name.filter(|name| self.side(name).is_none()) else { return Ok(()) };
        let names: Vec<&str> = self.sides.iter().map(|side| side.name.as_str()).collect();
        let names = names.join(", ");
        Err(ConfigError(format!("there is no side called {name:?}: choose from {names}, wild")))
    }
}

fn check_each<T>(
    noun: &str,
    items: &[T],
    counts: core::ops::RangeInclusive<i64>,
    check: impl Fn(&T) -> Result<(), ConfigError>,
) -> Result<(), ConfigError> {
    ConfigError::check(&format!("the number of {noun}s"), items.len() as i64, counts)?;
    (1..).zip(items).try_for_each(|(place, item)| {
        check(item).map_err(|error| ConfigError(format!("{noun} {place}: {}", error.0)))
    })
}

pub(crate) fn check_text(
    key: &str,
    text: &str,
    least: usize,
    most: usize,
) -> Result<(), ConfigError> {
    if (least..=most).contains(&text.chars().count()) && !text.contains(char::is_control) {
        return Ok(());
    }
    Err(ConfigError(format!("{key} must be one line of {least} to {most} characters")))
}

fn check_kind(name: &str, config: &Config) -> Result<(), ConfigError> {
    if config.kind(name).is_some() {
        return Ok(());
    }
    let names: Vec<&str> = config.kinds.iter().map(|kind| kind.name.as_str()).collect();
    Err(ConfigError(format!(
        "there is no kind called {name:?}: the kinds are {}",
        names.join(", ")
    )))
}

/// `[x, y]`, counted from 0 at the top left.
fn check_tile([x, y]: [i32; 2], config: &Config) -> Result<(), ConfigError> {
    ConfigError::check("x", x, 0..=i64::from(config.map.width()) - 1)?;
    ConfigError::check("y", y, 0..=i64::from(config.map.height()) - 1)
}
