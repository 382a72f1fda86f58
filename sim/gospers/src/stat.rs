//! The stats that a gosper spends its bank of points on.

use core::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize, Serializer};
use tickreel_core::{Random, wire_enum, wire_struct};

/// The most points that one stat can have.
pub(crate) const MAX_POINTS: u8 = 100;

wire_enum! {
    #[derive(PartialOrd, Ord, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Stat {
        Photosynthesis, Stomach, Attack, Defence, MoveSpeed, ActionSpeed, EnergyCap, Lifespan,
        Maturity, Fertility, Sight, Hearing, Smell, Touch, Taste,
    }
}

pub(crate) const STATS: usize = Stat::ALL.len();

impl Stat {
    /// Its title, and what it does.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Photosynthesis => ("Photosynthesis", "Energy from light, but a slow, poor eater"),
            Self::Stomach => ("Stomach", "Holds more food, and gets more from it sooner"),
            Self::Attack => ("Attack", "Harder blows"),
            Self::Defence => ("Defence", "Blunts blows and leeches, and pricks attackers"),
            Self::MoveSpeed => ("Move speed", "Quicker steps"),
            Self::ActionSpeed => ("Action speed", "Quicker blows, bites and births"),
            Self::EnergyCap => ("Energy cap", "A larger store of energy, which is also health"),
            Self::Lifespan => ("Lifespan", "A longer life"),
            Self::Maturity => ("Early maturity", "Breeds younger"),
            Self::Fertility => ("Late fertility", "Breeds until later in life"),
            Self::Sight => ("Sight", "A longer, sharper cone, poorer in the dark"),
            Self::Hearing => ("Hearing", "A wider circle, of actions only"),
            Self::Smell => ("Smell", "A wider, sharper circle"),
            Self::Touch => ("Touch", "Tells its eight neighbours apart"),
            Self::Taste => ("Taste", "Tells rotten and diseased meat"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats(pub(crate) [u8; STATS]);

wire_struct!(Stats { 0 });

impl Stats {
    pub(crate) fn spent(&self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.0.iter().all(|&points| points <= MAX_POINTS)
    }

    /// Moves up to `most` points from one stat to another.
    pub(crate) fn shift(&mut self, most: u32, random: &mut Random) {
        let [from, to] = [(); 2].map(|()| random.below(STATS as u32) as usize);
        let points = (1 + random.below(most) as u8).min(self.0[from]).min(MAX_POINTS - self.0[to]);
        self.0[from] -= points;
        self.0[to] += points;
    }

    /// Scales down stats that a creator has raised beyond the bank.
    pub(crate) fn fit(&mut self, bank: u32) {
        let spent = self.spent();
        if spent > bank {
            self.0 = self.0.map(|points| (u32::from(points) * bank / spent) as u8);
        }
        // Rounding leaves some points over, and so does a creator who lowers a stat.
        let mut spare = bank - self.spent();
        while spare > 0 {
            for points in self.0.iter_mut().filter(|points| **points < MAX_POINTS) {
                *points += u8::from(spare > 0);
                spare = spare.saturating_sub(1);
            }
        }
    }
}

impl Index<Stat> for Stats {
    type Output = u8;

    #[inline]
    fn index(&self, stat: Stat) -> &u8 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut u8 {
        &mut self.0[stat as usize]
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Stat::ALL.iter().zip(self.0))
    }
}
