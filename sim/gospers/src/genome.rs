//! All that a child inherits, and how it changes on the way.

use tickreel_core::{Random, wire_enum, wire_struct};

use crate::{
    Config, Rgb,
    stat::Stats,
    weights::{WEIGHTS, Weights},
};

wire_enum! {
    /// What an experiment has done to a gosper's senses. No mutation changes it.
    pub(crate) enum Scramble {
        Nothing,
        /// It knows where things are, but all that it perceives of them is noise.
        Values,
        /// And each decision's percepts are turned about it by a random angle.
        Places,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Genome {
    pub(crate) color: Rgb,
    pub(crate) stats: Stats,
    pub(crate) scramble: Scramble,
    pub(crate) weights: Weights,
}

wire_struct!(Genome { color, stats, scramble, weights });

impl Genome {
    #[inline]
    pub(crate) fn is_scrambled(&self) -> bool {
        self.scramble != Scramble::Nothing
    }

    /// A child's. Its stats spend the bank exactly, whatever a creator did to its parent's.
    pub(crate) fn inherited(&self, config: &Config, random: &mut Random) -> Self {
        let (rules, mut child) = (&config.mutation, self.clone());
        child.stats.fit(config.body.bank);
        child.change(1, config, random);
        if random.one_in(rules.leap_odds) {
            child.change(rules.leap, config, random);
            child.color = child.color.drifted(rules.color_step * rules.leap as i32 * 2, random);
        }
        child
    }

    /// Makes the changes of so many generations.
    pub(crate) fn change(&mut self, generations: u32, config: &Config, random: &mut Random) {
        let rules = &config.mutation;
        for _ in 0..generations {
            for _ in 0..rules.weights {
                let weight = &mut self.weights.0[random.below(WEIGHTS as u32) as usize];
                let step = random.between(-rules.weight_step, rules.weight_step);
                *weight = (i32::from(*weight) + step).clamp(-127, 127) as i8;
            }
            if random.one_in(rules.stat_odds) {
                self.stats.shift(rules.stat_step, random);
            }
            self.color = self.color.drifted(rules.color_step, random);
        }
    }
}
