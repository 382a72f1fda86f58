//! How guns evolve. New gunners hatch from a clutch of the latest eggs, which only a gun that comes
//! close to the ship adds to.

use alloc::vec::Vec;

use tickreel_core::{Random, wire_struct};

use crate::{Pattern, gun::Gun};

const SIZE: usize = 40;
/// Kills never leave it with fewer eggs, or one lucky gun would take over.
const FEWEST: usize = 20;

/// A gun, and how many ancestors it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    pub(crate) gun: Gun,
    pub(crate) generation: u32,
}

/// The oldest egg is first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clutch(Vec<Stock>);

wire_struct!(Stock { gun, generation });
wire_struct!(Clutch { 0 });

impl Clutch {
    pub(super) fn founders(random: &mut Random) -> Self {
        Self((0..SIZE).map(|_| Stock { gun: Gun::founder(random), generation: 0 }).collect())
    }

    pub(super) fn lay(&mut self, stock: Stock, eggs: usize) {
        self.0.extend(core::iter::repeat_n(stock, eggs));
        self.0.drain(..self.0.len().saturating_sub(SIZE));
    }

    /// A gunner that is shot down loses an egg.
    pub(super) fn cull(&mut self, gun: Gun) {
        let egg = self.0.iter().rposition(|egg| egg.gun == gun);
        if let Some(egg) = egg.filter(|_| self.0.len() > FEWEST) {
            self.0.remove(egg);
        }
    }

    pub(super) fn hatch(&self, mutation: i32, random: &mut Random) -> Stock {
        let parent = self.0[random.below(self.0.len() as u32) as usize];
        let gun = parent.gun.mutated(mutation, random);
        Stock { gun, generation: parent.generation.saturating_add(1) }
    }

    pub(crate) fn pattern(&self) -> Pattern {
        Pattern::of(self.0.iter().map(|egg| egg.gun))
    }

    /// The mean.
    pub(crate) fn generation(&self) -> u32 {
        (self.0.iter().map(|egg| u64::from(egg.generation)).sum::<u64>() / self.0.len() as u64)
            as u32
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=SIZE).contains(&self.0.len())
    }
}
