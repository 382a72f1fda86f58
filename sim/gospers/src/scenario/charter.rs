//! Realm's section of a scenario.
//!
//! Unlike the other modes' sections it is optional, since published replays do not have it.

use serde::{Deserialize, Serialize};
use tickreel_core::ConfigError;

/// Distances are in tiles. A colony's room is the number of gospers at which it stops breeding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Charter {
    /// Colonies whose hues are at most so many degrees apart are kin.
    pub(crate) kin_degrees: u32,
    pub(crate) dye_cost: u32,
    /// When all colonies together use so much mana a minute, it comes back half as fast.
    pub(crate) halving_use: u32,
    /// About how long spent mana counts as in use.
    pub(crate) memory_seconds: u32,
    /// The room that any colony has, what each use of a settling power adds, and the most that
    /// all such uses can.
    pub(crate) least_room: u32,
    pub(crate) settled_room: u32,
    pub(crate) most_added_room: u32,
    /// So often, a hundredth of the room that was added is lost.
    pub(crate) fade_seconds: u32,
    /// A colony with fewer gospers may settle anywhere, and wins over those within `landing`.
    pub(crate) foothold: u32,
    pub(crate) landing: i32,
    /// How long a wall stands on average.
    pub(crate) wall_seconds: u32,
    /// The thousandths of the land by which a colony takes the lead.
    pub(crate) lead_margin: u32,
}

impl Default for Charter {
    fn default() -> Self {
        Self {
            kin_degrees: 20,
            dye_cost: 60,
            halving_use: 1200,
            memory_seconds: 60,
            least_room: 40,
            settled_room: 20,
            most_added_room: 760,
            fade_seconds: 600,
            foothold: 20,
            landing: 4,
            wall_seconds: 180,
            lead_margin: 15,
        }
    }
}

impl Charter {
    pub(super) fn check(&self, most_mana: u32) -> Result<(), ConfigError> {
        ConfigError::check("realm.kin_degrees", self.kin_degrees, 0..=180)?;
        ConfigError::check("realm.dye_cost", self.dye_cost, 0..=most_mana.into())?;
        ConfigError::check("realm.halving_use", self.halving_use, 1..=1_000_000)?;
        ConfigError::check("realm.memory_seconds", self.memory_seconds, 1..=3600)?;
        ConfigError::check("realm.least_room", self.least_room, 1..=100_000)?;
        ConfigError::check("realm.settled_room", self.settled_room, 0..=100_000)?;
        ConfigError::check("realm.most_added_room", self.most_added_room, 0..=100_000)?;
        ConfigError::check("realm.fade_seconds", self.fade_seconds, 1..=86_400)?;
        ConfigError::check("realm.foothold", self.foothold, 1..=1000)?;
        ConfigError::check("realm.landing", self.landing, 1..=15)?;
        ConfigError::check("realm.wall_seconds", self.wall_seconds, 5..=86_400)?;
        ConfigError::check("realm.lead_margin", self.lead_margin, 1..=1000)
    }
}
