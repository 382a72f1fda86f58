//! A level as data: a drawn map, and a key to its letters.

mod campaign;
mod file;

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

pub use self::campaign::{CAMPAIGN, Stage};
use crate::Temper;

/// This form is in every replay, so no field is optional.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Level {
    pub name: String,
    /// One line, for the menu and the start.
    pub(crate) about: String,
    /// The most people at once.
    pub seats: u32,
    /// The colour that people start with.
    pub color: u8,
    /// The colour that the water leans toward.
    pub(crate) tint: u8,
    /// The most size that a person can bring in, or reach by eating.
    pub(crate) largest: u32,
    /// How many cells and bits of food the seed strews about, beside those on the map.
    pub(crate) scattered_cells: u32,
    pub(crate) scattered_food: u32,
    pub key: Vec<Letter>,
    /// Rows of one length.
    pub map: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Letter {
    pub(crate) letter: char,
    pub(crate) is: Thing,
}

/// What a letter stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
#[non_exhaustive]
pub(crate) enum Thing {
    Cell {
        color: u8,
        size: u32,
        temper: Temper,
    },
    Food {
        amount: u32,
    },
    /// Lets similar colours through.
    Veil {
        color: u8,
    },
    /// Is open while all of its plates are pressed.
    Door,
    /// A cell of at least this size presses it, for good if it `stays`.
    Plate {
        opens: char,
        size: u32,
        stays: bool,
    },
    /// `strength` is in percent of a full push, `length` and `width` in tiles, and `period` in
    /// seconds, with 0 for a steady current.
    Waves {
        toward: Toward,
        strength: u32,
        length: u32,
        width: u32,
        period: u32,
    },
    /// Words for whoever swims near.
    Sign {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Toward {
    Left,
    Right,
    Up,
    Down,
}

impl Thing {
    pub(crate) const fn waves(toward: Toward) -> Self {
        Self::Waves { toward, strength: 130, length: 8, width: 3, period: 5 }
    }
}
