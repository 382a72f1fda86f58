//! What a seat can do: use a god's powers, freely or for mana, steer the hero or the ship, or
//! keep a colony in a realm.

use alloc::string::String;

use serde::{Deserialize, Serialize};
use tickreel_core::{Brads, Sink, Wire, wire_struct, wire_variants};

use crate::{Stat, map::Ground};

/// How far from its middle a power reaches at the most, in tiles.
pub(crate) const MAX_RADIUS: u8 = 30;
/// Any further commands of one seat in one tick do nothing.
pub const MAX_COMMANDS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// The world's clock stands still for this tick, so that a paused world can be changed.
    Hold,
    Power(Power),
    Steer(Steering),
    Cast(Cast),
    /// In Realm, gives a vacant seat a colony. `owner` means nothing to the rules, and is 0 for a
    /// computer's. The name must be one line of 1 to 24 characters.
    Enter {
        owner: u32,
        name: String,
    },
    /// In Realm, vacates the seat, and removes its gospers.
    Quit,
    /// In Realm, changes the colony's hue, which is in degrees and below 360.
    Dye(u16),
}

/// A use of one of the scenario's powers, on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    /// Its place among them, counted from 0.
    pub power: u8,
    pub x: i16,
    pub y: i16,
}

wire_struct!(Cast { power, x, y });

impl Cast {
    pub(crate) fn tile(self) -> [i32; 2] {
        [self.x.into(), self.y.into()]
    }
}

/// What the hero or the ship does, until it is told otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steering {
    /// To the right and down, each from -127 to 127.
    pub walk: [i8; 2],
    pub aim: Brads,
    pub buttons: u8,
}

impl Steering {
    /// Attacks a gosper, or eats a corpse or an egg.
    pub(crate) const STRIKE: u8 = 1;
    pub(crate) const LEECH: u8 = 1 << 1;
    pub(crate) const BUD: u8 = 1 << 2;
    pub const LAY: u8 = 1 << 3;
    pub(crate) const GIVE: u8 = 1 << 4;
    /// Does nothing, but lets time pass in Rogue.
    pub const WAIT: u8 = 1 << 5;
    /// The ship's two buttons.
    pub const FIRE: u8 = Self::STRIKE;
    pub(crate) const DASH: u8 = Self::LEECH;
}

/// Declares the powers, each with the number that stands for it in a replay.
macro_rules! powers {
    ($($(#[$doc:meta])* $code:literal $name:ident { $($field:ident: $type:ty),+ })+) => {
        /// `x`, `y` and `radius` are in tiles, and `id` is a gosper's.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case", deny_unknown_fields)]
        #[non_exhaustive]
        pub enum Power {
            $($(#[$doc])* $name { $($field: $type),+ },)+
        }

        wire_variants!(Power { $($code => $name { $($field),+ }),+ });
    };
}

powers! {
    /// Makes gospers of one of the config's kinds: one, or a scattering over a wider brush.
    0 Create { x: i16, y: i16, radius: u8, kind: String }
    /// The same, with a gosper's own genome.
    1 Copy { id: u32, x: i16, y: i16, radius: u8 }
    2 Remove { x: i16, y: i16, radius: u8 }
    /// This may overspend the bank.
    3 SetStat { id: u32, stat: Stat, value: u8 }
    4 SetEnergy { id: u32, percent: u8 }
    5 SetColor { id: u32, color: [u8; 3] }
    /// Begins a new plague.
    6 Infect { x: i16, y: i16, radius: u8 }
    7 Cure { x: i16, y: i16, radius: u8 }
    8 SetSky { day_ticks: u32, clouds: u32 }
    /// A ground brings its usual levels, unless others are given. Closed ground takes no others.
    9 SetTiles {
        x: i16, y: i16, radius: u8,
        ground: Option<Ground>, light: Option<u8>, difficulty: Option<u8>, advantage: Option<u8>
    }
}

impl Wire for Steering {
    fn write(&self, out: &mut Sink) {
        let [right, down] = self.walk.map(i8::cast_unsigned);
        out.put(&[right, down, self.aim.0, self.buttons]);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let [right, down, aim, buttons] = <[u8; 4]>::read(input)?;
        Some(Self { walk: [right, down].map(u8::cast_signed), aim: Brads(aim), buttons })
    }
}

impl Wire for Command {
    fn write(&self, out: &mut Sink) {
        match self {
            Self::Hold => out.put(&[0]),
            Self::Power(power) => {
                out.put(&[1]);
                power.write(out);
            }
            Self::Steer(steering) => {
                out.put(&[2]);
                steering.write(out);
            }
            Self::Cast(cast) => {
                out.put(&[3]);
                cast.write(out);
            }
            Self::Enter { owner, name } => {
                out.put(&[4]);
                owner.write(out);
                name.write(out);
            }
            Self::Quit => out.put(&[5]),
            Self::Dye(hue) => {
                out.put(&[6]);
                hue.write(out);
            }
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        match u8::read(input)? {
            0 => Some(Self::Hold),
            1 => Power::read(input).map(Self::Power),
            2 => Steering::read(input).map(Self::Steer),
            3 => Cast::read(input).map(Self::Cast),
            4 => Some(Self::Enter { owner: Wire::read(input)?, name: Wire::read(input)? }),
            5 => Some(Self::Quit),
            6 => u16::read(input).map(Self::Dye),
            _ => None,
        }
    }
}
