//! The ways to play in a world.

use serde::{Deserialize, Serialize};

use crate::map::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Seat 0 has a god's powers, and there is no end.
    #[default]
    Creative,
    /// Seat 0 steers one gosper until it dies, for points.
    Arcade,
    /// The same, for time survived.
    Rogue,
    /// Seat 0 has a designed map, a goal, and a few powers that cost mana.
    Mission,
    /// Seat 0 defends a colony from waves of zombies.
    Zombie,
    /// Seat 0 seeks a hidden gosper, and sees only what its own perceive.
    Hunt,
    /// Two to four seats vie for the land.
    Battle,
    /// Seat 0 flies a ship, and shoots gospers for points.
    Voyage,
    /// A Battle with no end, whose seats are taken and left as it runs.
    Realm,
}

impl Mode {
    pub const ALL: &[Self] = {
        use Mode::*;
        &[Creative, Arcade, Rogue, Mission, Zombie, Hunt, Battle, Voyage, Realm]
    };

    pub fn name(self) -> &'static str {
        let names = [
            "creative", "arcade", "rogue", "mission", "zombie", "hunt", "battle", "voyage", "realm",
        ];
        names[self as usize]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Creative => "Creative",
            Self::Arcade => "Arcade",
            Self::Rogue => "Rogue",
            Self::Mission => "Mission",
            Self::Zombie => "Zombie Defense",
            Self::Hunt => "Gosper Hunt",
            Self::Battle => "Battle",
            Self::Voyage => "Fantastic Voyage",
            Self::Realm => "Realm",
        }
    }

    /// Whether seat 0 steers one gosper.
    pub fn has_hero(self) -> bool {
        matches!(self, Self::Arcade | Self::Rogue)
    }

    /// Whether its config has a [`Scenario`](crate::scenario::Scenario).
    pub fn has_scenario(self) -> bool {
        self != Self::Creative && !self.has_hero()
    }

    /// Whether seat 0 may stop the clock, and use powers meanwhile.
    pub(crate) fn can_hold(self) -> bool {
        matches!(self, Self::Creative | Self::Mission | Self::Zombie)
    }

    /// The width and height of its usual map.
    pub fn usual_size(self, seats: usize) -> (u32, u32) {
        match self {
            Self::Zombie => (56, 32),
            Self::Battle if seats <= 2 => (56, 32),
            Self::Battle => (72, 40),
            Self::Realm => (128, 80),
            Self::Hunt => (64, 36),
            Self::Voyage => Size::Small.tiles(),
            _ => Size::default().tiles(),
        }
    }
}
