//! A protozoan, and the people and the one computer voice that steer it.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize, Serializer};
use tickreel_core::{PX, Seat, Vec2, wire_enum, wire_struct};

use crate::{Push, Who, config::Body, hue};

/// Sizes, health and food are kept in thousandths, so that they can change slowly.
pub(crate) const WHOLE: i32 = 1000;
pub(crate) const LEAST_RADIUS: i32 = 7 * PX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) id: u32,
    pub(crate) at: Vec2,
    /// How far it moved in the last step, for motion between ticks.
    pub(crate) moved: Vec2,
    pub(crate) speed: Vec2,
    /// It follows the size, but swells only where there is room.
    pub(crate) radius: i32,
    /// The most health that it can have.
    pub(crate) size: i32,
    pub(crate) health: i32,
    /// In fine steps.
    pub(crate) hue: i32,
    pub(crate) seats: Seats,
    pub(crate) voice: Option<Voice>,
    /// It counts down from the last harm, for the picture and the sound.
    pub(crate) sting: u8,
}

wire_struct!(Cell { id, at, moved, speed, radius, size, health, hue, seats, voice, sting });

/// The one computer mind in a cell. With no people beside it, the cell is wild.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Voice {
    /// Where each cell that it stands for hatched, and will again if this one dies. Never empty.
    pub(crate) nests: Vec<u16>,
    pub(crate) temper: Temper,
    /// The colour that it comes back to, and the one that it wants now.
    pub(crate) hue: u8,
    pub(crate) wish: u8,
    /// For each cell that it stands for.
    pub(crate) push: Push,
    pub(crate) heading: u16,
    pub(crate) is_sociable: bool,
}

wire_struct!(Voice { nests, temper, hue, wish, push, heading, is_sociable });

wire_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    #[non_exhaustive]
    pub enum Temper {
        /// Eats, and flees other colours.
        Grazer,
        /// Chases weaker cells of other colours.
        Hunter,
        /// Comes to a person of its colour, and always joins.
        Friend,
        /// Only sinks, and always joins.
        Sleeper,
    }
}

impl Temper {
    pub(crate) const fn name(self) -> &'static str {
        ["grazer", "hunter", "friend", "sleeper"][self as usize]
    }

    pub(crate) const fn always_joins(self) -> bool {
        matches!(self, Self::Friend | Self::Sleeper)
    }
}

/// What the rules know of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swimmer {
    pub(crate) fate: Fate,
    pub(crate) push: Push,
    pub(crate) wish: u8,
    pub(crate) has_reached: bool,
    /// Its share of its cell's size, as it came and as it went.
    pub(crate) came_with: u32,
    pub(crate) went_with: u32,
}

wire_struct!(Swimmer { fate, push, wish, has_reached, came_with, went_with });

wire_enum! {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    #[non_exhaustive]
    pub enum Fate {
        /// Nobody has had the seat yet.
        Absent,
        Swimming,
        Died,
        Left,
        Travelled,
    }
}

/// A set of seats, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(pub u32);

wire_struct!(Seats { 0 });

impl Seats {
    pub(crate) const fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub(crate) const fn has(self, seat: Seat) -> bool {
        seat.0 < u32::BITS && self.0 >> seat.0 & 1 != 0
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Seat> {
        (0..u32::BITS - self.0.leading_zeros()).map(Seat).filter(move |&seat| self.has(seat))
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Cell {
    pub(crate) const STING_TICKS: u8 = 12;

    pub(crate) fn is_wild(&self) -> bool {
        self.seats.is_empty()
    }

    /// How many computer cells its voice stands for.
    pub(crate) fn voices(&self) -> i32 {
        self.voice.as_ref().map_or(0, |voice| voice.nests.len() as i32)
    }

    /// The x of the rule for leaving a team.
    pub(crate) fn members(&self) -> i32 {
        self.seats.0.count_ones() as i32 + self.voices()
    }

    /// The least and the most colour that its people can give it, in fine steps.
    pub(crate) fn hue_range(&self) -> [i32; 2] {
        let voice = self.voice.as_ref().map_or(0, |voice| hue::fine(voice.wish)) * self.voices();
        let people = self.members() - self.voices();
        [0, hue::fine(hue::MOST)].map(|end| (end * people + voice) / self.members())
    }

    /// The temper of a wild cell.
    pub(crate) fn temper(&self) -> Option<Temper> {
        self.voice.as_ref().filter(|_| self.is_wild()).map(|voice| voice.temper)
    }

    /// Whether the two are no further apart than `gap`.
    pub(crate) fn is_near(&self, other: &Self, gap: i32) -> bool {
        (self.at - other.at).within(self.radius + other.radius + gap)
    }

    /// Whoever has more of this wins a fight.
    pub(crate) fn might(&self) -> i64 {
        i64::from(self.health) * i64::from(self.radius)
    }

    pub(crate) fn hurt(&mut self, harm: i32) {
        if harm > 0 {
            (self.health, self.sting) = ((self.health - harm).max(0), Self::STING_TICKS);
        }
    }

    pub(crate) fn who(&self) -> Who {
        Who {
            id: self.id,
            seats: self.seats,
            voices: self.voices().cast_unsigned(),
            temper: self.temper(),
            at: self.at,
            color: hue::coarse(self.hue),
            size: units(self.size),
        }
    }
}

impl Body {
    /// The radius that a size has, given room.
    pub(crate) fn radius_of(&self, size: i32) -> i32 {
        let (base, base_size) = (i64::from(self.base_radius * PX), i64::from(self.base_size));
        let square = base * base * i64::from(size) / (base_size * i64::from(WHOLE));
        (square.isqrt() as i32).clamp(LEAST_RADIUS, self.most_radius * PX)
    }

    /// What a push, in percent, does to the speed of a cell. A large one answers more slowly.
    pub(crate) fn pull_of(&self, push: Vec2, radius: i32) -> Vec2 {
        let base = self.base_radius * PX;
        (push * self.thrust).scaled(4 * base, (radius.max(base) + 3 * base) * Push::FULL)
    }
}

/// Thousandths, rounded down to whole units.
pub(crate) fn units(amount: i32) -> u32 {
    (amount / WHOLE).cast_unsigned()
}

pub(crate) fn thousandths(units: u32) -> i32 {
    units.cast_signed() * WHOLE
}
