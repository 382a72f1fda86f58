//! The first gospers, and any that are made rather than born.

use alloc::vec::Vec;

use tickreel_core::Random;

use crate::{
    Diet, Genome, Gospers, Kind,
    Stat::{Photosynthesis, Stomach},
    being::{Being, Phase},
    body::Body,
    grid::{Direction, Place},
    world::Purpose,
};

/// A colony has about this many founders, unless that would make more than the most.
const COLONY: u32 = 200;
const COLONIES: [u32; 2] = [3, 12];

impl Gospers {
    /// Each kind starts as a few colonies, each a lineage with a colour and a bent of its own.
    pub(crate) fn found(&mut self) {
        let (config, mut random) = (self.config.clone(), self.random(Purpose::Founding, 0));
        let open = self.free_places();
        for kind in &config.kinds {
            let founders = (open.len() as u32 * kind.founders).div_ceil(1000);
            let colonies = (founders / COLONY).clamp(COLONIES[0], COLONIES[1]).min(founders);
            for _ in 0..colonies {
                self.found_colony(kind, founders / colonies, &open, &mut random);
            }
        }
    }

    fn found_colony(&mut self, kind: &Kind, size: u32, open: &[Place], random: &mut Random) {
        let config = self.config.clone();
        let mut first = kind.genome(config.body.bank);
        first.color = first.color.drifted(config.mutation.tint, random);
        first.change(config.mutation.founders, &config, random);
        let lineage = self.annals.root(&first, self.clock);

        // Of a few sites it takes the one with most room, so that colonies spread over the map.
        let radius = (3 * size).isqrt() as i32 + 5;
        let sites = [(); 4].map(|()| self.grid.xy(open[random.below(open.len() as u32) as usize]));
        let mut ground = Vec::new();
        for site in sites {
            let mut tiles = self.grid.disc(site, radius);
            tiles.retain(|&place| self.grid.cell(place).is_free());
            if tiles.len() > ground.len() {
                ground = tiles;
            }
        }
        for _ in 0..size.min(ground.len() as u32) {
            let place = ground.swap_remove(random.below(ground.len() as u32) as usize);
            let mut genome = first.clone();
            genome.change(config.mutation.founders / 2, &config, random);
            let slot = self.make(place, genome, lineage, random);
            let age = random.below(self.body(slot).lifespan().unwrap_or(0) / 2);
            self.beings.edit(slot).head_start = age.min(u16::MAX.into()) as u16;
        }
    }

    pub(crate) fn free_places(&self) -> Vec<Place> {
        self.grid.places().filter(|&place| self.grid.cell(place).is_free()).collect()
    }

    /// Puts a gosper with no parent on a free tile. Its energy is a grant.
    pub(crate) fn make(
        &mut self,
        place: Place,
        genome: Genome,
        lineage: u32,
        random: &mut Random,
    ) -> usize {
        let body = Body::new(&self.config, &genome, false);
        let mut being = Being::new(Phase::Gosper, place, lineage, self.clock);
        being.energy = body.energy_cap() * random.between(40, 80) / 100;
        being.flesh = self.config.birth.flesh;
        being.facing = Direction::East.turned(random.below(8));
        // Or all would decide at the same ticks.
        being.task.ends += random.below(self.config.pace.rest_ticks.cast_unsigned());
        // Until it has fed, it passes for what it is built to be.
        let is_leafy = genome.stats[Photosynthesis] > genome.stats[Stomach];
        being.intake.add(if is_leafy { Diet::Plant } else { Diet::Meat }, 1);
        self.ledger.granted += i64::from(being.holds());
        self.admit(being, genome)
    }
}
