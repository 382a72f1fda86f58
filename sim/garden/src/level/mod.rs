//! A level as data: its ground, its sky, what it pays, and its waves.

mod campaign;
mod file;

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use serde::{Deserialize, Serialize};
use tickreel_core::ConfigError;

pub use self::campaign::{CAMPAIGN, Stage};
use crate::{
    Foe, Tile,
    encoding::named_enum,
    genome::Genome,
    lab::{Mc, Tool},
    lawn::{COLUMNS, LANES},
};

const GRASS: char = '.';
const STONE: char = 'o';
const MOST_IN_A_WAVE: i64 = 100;
const MOST_ZOMBIES: i64 = 1000;

named_enum! {
    pub enum Sky as "sky" {
        Day = "day",
        Dusk = "dusk",
        Night = "night",
    }
}

/// This form is in every replay, so no field is optional.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Level {
    pub(crate) name: String,
    /// One line, for the menu and the lab.
    pub(crate) about: String,
    pub sky: Sky,
    /// What the battle starts with.
    pub(crate) sun: u32,
    /// These three are given as the lab opens. The MC is in whole ones.
    pub mc: u32,
    pub tools: Vec<Tool>,
    pub gifts: Vec<Genome>,
    /// A row for each lane. Fewer than five lie in the middle.
    pub ground: Vec<String>,
    pub waves: Vec<Wave>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Wave {
    /// The most seconds after the last one, or after the start.
    pub wait: u32,
    /// Whether it is announced, and flagged on the bar.
    pub is_huge: bool,
    pub(crate) zombies: Vec<(u32, Foe)>,
}

impl Wave {
    pub(crate) fn members(&self) -> impl Iterator<Item = Foe> {
        self.zombies.iter().flat_map(|&(count, foe)| (0..count).map(move |_| foe))
    }
}

impl Level {
    pub fn lanes(&self) -> Range<u8> {
        let count = self.ground.len().min(LANES.into()) as u8;
        let first = (LANES - count) / 2;
        first..first + count
    }

    /// What any battle but a first win pays, so that nobody is ever stuck.
    pub(crate) const fn consolation(&self) -> Mc {
        Mc(Mc::whole(self.mc).0 / 2)
    }

    pub(crate) fn is_fertile(&self, tile: Tile) -> bool {
        let row = tile
            .lane
            .checked_sub(self.lanes().start)
            .and_then(|row| self.ground.get(usize::from(row)));
        row.and_then(|row| row.as_bytes().get(usize::from(tile.column))) == Some(&(GRASS as u8))
    }

    /// How many come of each kind that does.
    pub fn census(&self) -> Vec<(Foe, u32)> {
        let groups = || self.waves.iter().flat_map(|wave| &wave.zombies);
        let count = |&foe: &Foe| (foe, groups().filter(|it| it.1 == foe).map(|it| it.0).sum());
        Foe::ALL.iter().map(count).filter(|&(_, count)| count > 0).collect()
    }

    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        let check = |key: &str, value: usize, range| ConfigError::check(key, value as i64, range);
        check("the length of name", self.name.chars().count(), 1..=60)?;
        check("the length of about", self.about.chars().count(), 0..=300)?;
        ConfigError::check("sun", self.sun, 0..=crate::battle::MOST_SUN.into())?;
        ConfigError::check("mc", self.mc, 0..=1000)?;
        check("the number of tools", self.tools.len(), 0..=Tool::ALL.len() as i64)?;
        check("the number of gifts", self.gifts.len(), 0..=12)?;
        check("the number of rows in ground", self.ground.len(), 1..=LANES.into())?;
        for (number, row) in (1..).zip(&self.ground) {
            if let Some(stray) = row.chars().find(|letter| ![GRASS, STONE].contains(letter)) {
                return Err(ConfigError(format!(
                    "row {number} of ground has {stray:?}, but takes only {GRASS} for grass and {STONE} for a stone"
                )));
            } else if row.len() != usize::from(COLUMNS) {
                return Err(ConfigError(format!(
                    "row {number} of ground has {} tiles, and not {COLUMNS}",
                    row.len()
                )));
            }
        }
        if !Tile::all().any(|tile| self.is_fertile(tile)) {
            return Err(ConfigError("ground has no grass, so nothing could be sown".into()));
        }
        check("the number of waves", self.waves.len(), 1..=100)?;
        let size = |wave: &Wave| wave.zombies.iter().map(|it| i64::from(it.0)).sum::<i64>();
        for (number, wave) in (1..).zip(&self.waves) {
            ConfigError::check(&format!("the wait for wave {number}"), wave.wait, 1..=600)?;
            ConfigError::check(
                &format!("the size of wave {number}"),
                size(wave),
                1..=MOST_IN_A_WAVE,
            )?;
        }
        ConfigError::check(
            "the number of zombies",
            self.waves.iter().map(size).sum::<i64>(),
            1..=MOST_ZOMBIES,
        )
    }
}
