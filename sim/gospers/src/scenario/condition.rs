//! A mission's goal, or something that it must not let happen: bounds on a measure of some gospers.

use alloc::string::String;

use serde::{Deserialize, Serialize};
use tickreel_core::ConfigError;

use super::{MAX_TEXT_CHARS, Scenario, check_text, check_tile};
use crate::{Config, Stat};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Condition {
    /// As the player reads it.
    pub(crate) text: String,
    pub(crate) measure: Measure,
    /// The one whose mean is measured.
    pub(crate) stat: Option<Stat>,
    /// Only gospers of this side count.
    pub(crate) side: Option<String>,
    /// Only those within `[x, y, width, height]`.
    pub zone: Option<[i32; 4]>,
    pub(crate) least: Option<u32>,
    pub(crate) most: Option<u32>,
    /// For how many seconds on end a goal's bounds must hold.
    pub(crate) hold: u32,
    /// Before so many seconds, a goal is not met and a must is not broken.
    pub(crate) after: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub(crate) enum Measure {
    /// How many are alive, or still in the egg.
    #[default]
    Gospers,
    Sick,
    /// Of a stat, in points.
    Mean,
}

impl Condition {
    pub(crate) fn admits(&self, value: u32) -> bool {
        (self.least.unwrap_or(0)..=self.most.unwrap_or(u32::MAX)).contains(&value)
    }

    pub(super) fn check(&self, scenario: &Scenario, config: &Config) -> Result<(), ConfigError> {
        check_text("text", &self.text, 1, MAX_TEXT_CHARS)?;
        scenario.check_side(self.side.as_deref())?;
        ConfigError::check("hold", self.hold, 0..=scenario.seconds.into())?;
        ConfigError::check("after", self.after, 0..=scenario.seconds.into())?;
        if let Some([x, y, width, height]) = self.zone {
            check_tile([x, y], config)?;
            let room = |side: u32, from: i32| 1..=i64::from(side) - i64::from(from);
            ConfigError::check("the zone's width", width, room(config.map.width(), x))?;
            ConfigError::check("the zone's height", height, room(config.map.height(), y))?;
        }
        let why = match (self.least, self.most) {
            (None, None) => "give least or most",
            (Some(least), Some(most)) if least > most => "least is more than most",
            _ if (self.measure == Measure::Mean) != self.stat.is_some() => {
                "give a stat with the measure \"mean\", and only with that"
            }
            _ => return Ok(()),
        };
        Err(ConfigError(why.into()))
    }
}
