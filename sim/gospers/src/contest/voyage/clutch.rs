//! How guns evolve. New gunners hatch from a clutch of the latest eggs, which a shot adds to only if
//! it comes closer to the ship than most do.

use alloc::vec::Vec;

use tickreel_core::{Random, wire_struct};

use crate::{Pattern, grid::SIDE, gun::Gun};

const SIZE: usize = 24;
/// How far par moves with each shot, and how many shots miss it for each that beats it.
const PAR_STEP: i32 = SIDE / 40;
const ODDS: i32 = 2;
const MOST_PAR: i32 = 8 * SIDE;

/// A gun, and how many ancestors it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    pub(crate) gun: Gun,
    pub(crate) generation: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clutch {
    /// The oldest is first.
    eggs: Vec<Stock>,
    /// How close a shot must come. It follows the shots, so that guns evolve against any pilot.
    par: i32,
}

wire_struct!(Stock { gun, generation });
wire_struct!(Clutch { eggs, par });

impl Clutch {
    pub(super) fn founders(random: &mut Random) -> Self {
        let eggs = (0..SIZE).map(|_| Stock { gun: Gun::founder(random), generation: 0 }).collect();
        Self { eggs, par: 2 * SIDE }
    }

    /// Takes in a shot that has missed by so much.
    pub(super) fn judge(&mut self, stock: Stock, miss: i32) {
        let is_close = miss < self.par;
        self.lay(stock, is_close.into());
        self.par =
            (self.par + if is_close { -ODDS * PAR_STEP } else { PAR_STEP }).clamp(0, MOST_PAR);
    }

    pub(super) fn lay(&mut self, stock: Stock, eggs: usize) {
        self.eggs.extend(core::iter::repeat_n(stock, eggs));
        self.eggs.drain(..self.eggs.len().saturating_sub(SIZE));
    }

    pub(super) fn hatch(&self, mutation: i32, random: &mut Random) -> Stock {
        let parent = self.eggs[random.below(self.eggs.len() as u32) as usize];
        let gun = parent.gun.mutated(mutation, random);
        Stock { gun, generation: parent.generation.saturating_add(1) }
    }

    pub(crate) fn pattern(&self) -> Pattern {
        Pattern::of(self.eggs.iter().map(|egg| egg.gun))
    }

    /// The mean.
    pub(crate) fn generation(&self) -> u32 {
        (self.eggs.iter().map(|egg| u64::from(egg.generation)).sum::<u64>()
            / self.eggs.len() as u64) as u32
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=SIZE).contains(&self.eggs.len()) && (0..=MOST_PAR).contains(&self.par)
    }
}
