//! A strain of a plague: what it does, whom it infects, and how both change.

use serde::Serialize;
use tickreel_core::{Random, wire_enum, wire_struct};

use crate::{MAX_POINTS, Rgb};

wire_enum! {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Effect {
        /// Burns energy.
        Wasting,
        /// Slows every action.
        Sluggish,
        /// Blurs every sense.
        Blinding,
        /// Makes births fail.
        Barren,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strain {
    /// Counted from 1. A gosper that recovers is immune to all of a plague's strains.
    pub(crate) plague: u32,
    pub(crate) effect: Effect,
    /// From 0 to 100. A more severe strain also spreads faster.
    pub(crate) severity: u8,
    /// It infects this colour surely, and others the less the further they are from it.
    pub(crate) prefers: Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sickness {
    pub(crate) strain: Strain,
    pub(crate) until: u32,
}

wire_struct!(Strain { plague, effect, severity, prefers });
wire_struct!(Sickness { strain, until });

impl Strain {
    /// The first strain of a plague, which suits its first host.
    pub(crate) fn new(plague: u32, prefers: Rgb, random: &mut Random) -> Self {
        Self { plague, effect: any_effect(random), severity: random.between(30, 90) as u8, prefers }
    }

    pub(crate) fn mutated(self, random: &mut Random) -> Self {
        let severity = i32::from(self.severity) + random.between(-12, 12);
        Self {
            plague: self.plague,
            effect: if random.one_in(12) { any_effect(random) } else { self.effect },
            severity: severity.clamp(0, MAX_POINTS.into()) as u8,
            prefers: self.prefers.drifted(14, random),
        }
    }
}

impl Sickness {
    /// How severely it has this effect.
    #[inline]
    pub(crate) fn of(sickness: Option<Self>, effect: Effect) -> u8 {
        sickness.filter(|it| it.strain.effect == effect).map_or(0, |it| it.strain.severity)
    }
}

fn any_effect(random: &mut Random) -> Effect {
    Effect::ALL[random.below(Effect::ALL.len() as u32) as usize]
}
