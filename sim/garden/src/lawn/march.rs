//! How zombies ail, walk, tunnel and bite.

use alloc::vec::Vec;

use tickreel_core::PX;

use super::{Foe, Lawn, Plant, Setting, Zombie};
use crate::{Config, Event, RATE};

/// A zombie bites a plant whose middle is no further ahead than this.
const ARM: i32 = 52 * PX;
/// Where a mole comes up if nothing stops it, just behind the first column.
const BURROW: i32 = 2 * PX;
/// Poison and healing take effect this often.
const PULSE: u32 = RATE / 2;

impl Lawn {
    pub(super) fn ail(&mut self, config: &Config) {
        let is_pulse = self.ticks.is_multiple_of(PULSE);
        for zombie in self.zombies.iter_mut().filter(|zombie| zombie.health > 0) {
            if is_pulse && zombie.foe == Foe::Mummy && zombie.burn == 0 {
                zombie.health =
                    (zombie.health + config.tricks.healing / 2).min(config.zombies.mummy[0]);
            }
            if is_pulse && zombie.poison > 0 {
                zombie.health -= config.elements.venom[0] / 2;
            }
            for left in [&mut zombie.chill, &mut zombie.burn, &mut zombie.poison] {
                *left = left.saturating_sub(1);
            }
            zombie.sting = zombie.sting.saturating_sub(1);
        }
    }

    pub(super) fn march(&mut self, setting: Setting, events: &mut Vec<Event>) {
        let config = setting.config;
        for zombie in self.zombies.iter_mut().filter(|zombie| zombie.health > 0) {
            let pace = 100 - if zombie.chill > 0 { config.elements.frost[0] } else { 0 };
            zombie.moved = 0;
            match self.plants.iter_mut().rfind(|plant| zombie.meets(plant, setting)) {
                Some(_) if zombie.is_under => zombie.surface(false, events),
                Some(plant) => zombie.bite(plant, pace, setting, events),
                None => zombie.walk(pace, config, events),
            }
        }
    }
}

impl Zombie {
    fn meets(&self, plant: &Plant, setting: Setting) -> bool {
        let ahead = if self.is_turned { plant.tile.x() - self.x } else { self.x - plant.tile.x() };
        plant.tile.lane == self.lane
            && (-ARM / 4..=ARM).contains(&ahead)
            && plant.health > 0
            && self.foe != Foe::Balloonist
            && (!self.is_under || setting.traits(plant.packet).stops_moles)
    }

    fn walk(&mut self, pace: i32, config: &Config, events: &mut Vec<Event>) {
        // A mole is only quick under the ground.
        let is_slow = self.foe == Foe::Mole && !self.is_under;
        let speed = config.zombie(self.foe)[1] * PX * pace
            / (100 * RATE as i32)
            / if is_slow { 2 } else { 1 };
        // Any longer a stride could pass over a plant.
        self.moved = speed.min(ARM) * if self.is_turned { 1 } else { -1 };
        (self.x, self.chew) = (self.x + self.moved, 0);
        if self.is_under && self.x <= BURROW {
            self.surface(true, events);
        }
    }

    fn surface(&mut self, is_turned: bool, events: &mut Vec<Event>) {
        (self.is_under, self.is_turned) = (false, is_turned);
        events.push(Event::Surfaced { lane: self.lane, x: self.x / PX, is_behind: is_turned });
    }

    /// How far a bite must come, in [`Self::chew`]'s unit.
    pub(crate) fn mouthful(&self, config: &Config) -> u16 {
        let tricks = &config.tricks;
        100 * if self.foe == Foe::Ogre { tricks.club_ticks } else { tricks.bite_ticks } as u16
    }

    fn bite(&mut self, plant: &mut Plant, pace: i32, setting: Setting, events: &mut Vec<Event>) {
        self.chew += pace.max(1) as u16;
        if self.chew >= self.mouthful(setting.config) {
            let [.., bite] = setting.config.zombie(self.foe);
            plant.health -= (bite * (100 - setting.traits(plant.packet).guard) / 100).max(1);
            (plant.sting, self.chew) = (Self::STING_TICKS, 1);
            events.push(Event::Bitten { tile: plant.tile, zombie: self.foe });
        }
    }
}
