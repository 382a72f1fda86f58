//! A side: gospers of one fixed colour, which their descendants belong to as well.

use alloc::string::String;

use serde::{Deserialize, Serialize};
use tickreel_core::ConfigError;

use super::{MAX_NAME_CHARS, Scenario, check_text};
use crate::senses::FARTHEST;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Side {
    pub name: String,
    /// Red, green and blue.
    pub(crate) color: [u8; 3],
    /// Sides of one team never harm each other, and those of others are their foes. Team 0 is
    /// nobody's foe.
    pub(crate) team: u8,
    pub(crate) breeds: bool,
    pub(crate) ages: bool,
    /// Whether living and acting cost energy.
    pub(crate) hungers: bool,
    pub(crate) manner: Manner,
    /// From how many tiles away a foe sets off its manner.
    pub(crate) scent: u8,
}

/// What a gosper does about foes, over and above what its own mind would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub(crate) enum Manner {
    Free,
    /// If it is armed, it goes for a foe that it scents.
    Guard,
    /// The same, and with none near it finds its way to one, gnawing through any wall that was built.
    Raid,
    /// It runs from armed foes that it scents.
    Flee,
    /// It runs from any foe.
    Hide,
}

impl Default for Side {
    fn default() -> Self {
        Self {
            name: String::new(),
            color: [200; 3],
            team: 1,
            breeds: true,
            ages: true,
            hungers: true,
            manner: Manner::Free,
            scent: 5,
        }
    }
}

impl Side {
    pub(super) fn check(&self, scenario: &Scenario) -> Result<(), ConfigError> {
        check_text("name", &self.name, 1, MAX_NAME_CHARS)?;
        let same = scenario.sides.iter().filter(|it| it.name.eq_ignore_ascii_case(&self.name));
        if same.count() > 1 || self.name.eq_ignore_ascii_case("wild") {
            return Err(ConfigError("another side has that name".into()));
        }
        ConfigError::check("scent", self.scent, 1..=FARTHEST.into())
    }
}
