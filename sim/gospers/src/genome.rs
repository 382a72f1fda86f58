//! All that a child inherits, and how it changes on the way.

use tickreel_core::{Random, Sink, Wire, wire_enum};

use crate::{
    Config, Rgb,
    gun::Gun,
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
    /// Its place among the scenario's sides, counted from 1. It is 0 in the wild.
    pub(crate) side: u8,
    pub(crate) gun: Option<Gun>,
    pub(crate) weights: Weights,
}

/// These bits of the scramble's byte say what follows it, so that a wild genome pays for neither.
const HAS_SIDE: u8 = 1 << 6;
const HAS_GUN: u8 = 1 << 7;

impl Wire for Genome {
    fn write(&self, out: &mut Sink) {
        let Self { color, stats, scramble, side, gun, weights } = self;
        color.write(out);
        stats.write(out);
        let flags = (HAS_SIDE * u8::from(*side != 0)) | (HAS_GUN * u8::from(gun.is_some()));
        out.put(&[*scramble as u8 | flags]);
        if *side != 0 {
            side.write(out);
        }
        gun.inspect(|gun| gun.write(out));
        weights.write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let (color, stats, flags) = (Wire::read(input)?, Wire::read(input)?, u8::read(input)?);
        let scramble = Scramble::read_all(&[flags & !(HAS_SIDE | HAS_GUN)])?;
        let side = if flags & HAS_SIDE == 0 { 0 } else { u8::read(input).filter(|&it| it != 0)? };
        let gun = if flags & HAS_GUN == 0 { None } else { Some(Gun::read(input)?) };
        Some(Self { color, stats, scramble, side, gun, weights: Wire::read(input)? })
    }
}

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
        if child.side != 0 {
            child.color = self.color;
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
