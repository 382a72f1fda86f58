//! What can be done to a patch of the world: by a seat, for mana, or by the scenario, on a timer.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::ConfigError;

use super::{
    MAX_NAME_CHARS, MAX_SECONDS, MAX_TEXT_CHARS, Scenario, check_kind, check_text, check_tile,
};
use crate::{
    Config, MAX_RADIUS, RATE,
    map::{Ground, MAX_LEVEL},
};

/// Each says what an act's `amount` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub(crate) enum Does {
    /// For an event that only says something.
    #[default]
    Nothing,
    /// Makes so many gospers of a kind.
    Create,
    /// Makes so many copies of the friend that is nearest the middle.
    Copy,
    /// Takes so much energy from all but friends.
    Smite,
    /// Gives friends so much energy.
    Feed,
    /// Gives all but friends a wasting plague of this severity.
    Infect,
    /// Heals friends of their plague, and makes them immune to it.
    Cure,
    /// Changes the ground.
    Ground,
    /// Sets the light to this level.
    Light,
    /// Draws the friends that can run, for so many seconds.
    Call,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub(crate) struct Act {
    pub(crate) does: Does,
    pub(crate) radius: u8,
    pub(crate) amount: u32,
    pub(crate) kind: Option<String>,
    /// The side that gospers are made for, or the only one that is affected. A power makes them for
    /// its own seat unless this is given, and an event makes wild ones.
    pub(crate) side: Option<String>,
    pub(crate) ground: Option<Ground>,
    /// The grounds that may be changed. With none given, any that is open.
    pub(crate) over: Vec<Ground>,
}

/// A power that a seat pays for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Spell {
    pub(crate) name: String,
    pub(crate) hint: String,
    /// In mana.
    pub(crate) cost: u32,
    pub(crate) reach: Reach,
    pub(crate) act: Act,
}

/// Where a power may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub(crate) enum Reach {
    #[default]
    Anywhere,
    /// Close to a living friend.
    Near,
    /// Well away from any foe.
    Clear,
    /// On a tile that the seat perceives.
    Seen,
}

/// Something that happens at set times, which are in seconds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Happening {
    pub(crate) after: u32,
    /// How often it comes again; 0 for never.
    pub(crate) every: u32,
    /// The last time at which it may; 0 for no end.
    pub(crate) until: u32,
    pub(crate) at: [i32; 2],
    /// A line for the commentary.
    pub(crate) says: String,
    pub(crate) act: Act,
}

impl Act {
    fn check(&self, scenario: &Scenario, config: &Config) -> Result<(), ConfigError> {
        ConfigError::check("radius", self.radius, 0..=MAX_RADIUS.into())?;
        let amounts = match self.does {
            Does::Create | Does::Copy => 1..=500,
            Does::Smite | Does::Feed => 1..=1000,
            Does::Infect => 1..=100,
            Does::Light => 0..=MAX_LEVEL.into(),
            Does::Call => 1..=600,
            Does::Nothing | Does::Cure | Does::Ground => 0..=0,
        };
        match (self.amount, amounts.start(), amounts.end()) {
            (0, 1, _) => return Err(ConfigError("amount is missing, or 0".into())),
            (1.., _, 0) => return Err(ConfigError("what it does takes no amount".into())),
            _ => ConfigError::check("amount", self.amount, amounts)?,
        }
        scenario.check_side(self.side.as_deref())?;
        match (self.does, &self.kind, self.ground) {
            (Does::Create, Some(kind), _) => check_kind(kind, config),
            (Does::Create, None, _) => Err(ConfigError("kind is missing".into())),
            (Does::Ground, _, None) => Err(ConfigError("ground is missing".into())),
            _ => Ok(()),
        }
    }
}

impl Spell {
    /// Whether it founds a settlement, as Settlers does.
    pub(crate) fn settles(&self) -> bool {
        self.act.does == Does::Create && self.reach == Reach::Clear
    }

    pub(super) fn check(&self, scenario: &Scenario, config: &Config) -> Result<(), ConfigError> {
        check_text("name", &self.name, 1, MAX_NAME_CHARS)?;
        check_text("hint", &self.hint, 0, MAX_TEXT_CHARS)?;
        ConfigError::check("cost", self.cost, 0..=scenario.mana.most.into())?;
        if self.act.does == Does::Nothing {
            return Err(ConfigError("does is missing".into()));
        }
        self.act.check(scenario, config)
    }
}

impl Happening {
    /// `ticks` are counted from the start of play.
    pub(crate) fn is_due(&self, ticks: u32) -> bool {
        let since = ticks.checked_sub(self.after * RATE);
        since.is_some_and(|since| since.is_multiple_of(self.every * RATE))
            && (self.until == 0 || ticks <= self.until * RATE)
    }

    pub(super) fn check(&self, scenario: &Scenario, config: &Config) -> Result<(), ConfigError> {
        for (key, seconds) in [("after", self.after), ("every", self.every), ("until", self.until)]
        {
            ConfigError::check(key, seconds, 0..=MAX_SECONDS)?;
        }
        if scenario.seconds > 0 {
            ConfigError::check("after", self.after, 0..=scenario.seconds.into())?;
        }
        check_tile(self.at, config)?;
        check_text("says", &self.says, 0, MAX_TEXT_CHARS)?;
        if matches!(self.act.does, Does::Call | Does::Copy) {
            return Err(ConfigError("only a power can call or copy".into()));
        }
        self.act.check(scenario, config)
    }
}
