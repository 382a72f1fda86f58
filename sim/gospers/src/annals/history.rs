//! Figures over the world's whole life, in a fixed amount of room.

use alloc::vec::Vec;

use tickreel_core::wire_struct;

use crate::stat::STATS;

const MOST_SAMPLES: usize = 256;

/// What a census found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) clock: u32,
    /// Living gospers, by [`Diet`](crate::Diet).
    pub(crate) diets: [u32; 4],
    pub(crate) sick: u32,
    pub(crate) eggs: u32,
    /// The mean depth of ancestry, and the mean points in each stat, in tenths.
    pub(crate) generation: u32,
    pub(crate) stats: [u16; STATS],
}

impl Sample {
    pub(crate) fn gospers(&self) -> u32 {
        self.diets.into_iter().fold(0, u32::saturating_add)
    }
}

/// When it is full, every other sample goes, and they are then taken half as often.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) samples: Vec<Sample>,
    halvings: u8,
    /// Censuses since the last sample.
    skipped: u32,
}

wire_struct!(Sample { clock, diets, sick, eggs, generation, stats });
wire_struct!(History { samples, halvings, skipped });

impl History {
    pub(super) fn offer(&mut self, sample: &Sample) {
        if self.samples.is_empty() || self.skipped + 1 >= 1 << self.halvings {
            self.samples.push(sample.clone());
            self.skipped = 0;
        } else {
            self.skipped += 1;
        }
        if self.samples.len() == MOST_SAMPLES - 1 {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.halvings = (self.halvings + 1).min(30);
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.samples.len() < MOST_SAMPLES - 1 && self.halvings <= 30 && self.skipped < 1 << 30
    }
}
