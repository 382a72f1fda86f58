//! A creator's powers.

use alloc::vec::Vec;

use tickreel_core::Random;

use crate::{
    Event, Genome, Gospers, MAX_POINTS, MAX_RADIUS, Power, RATE, Rgb,
    config::MAX_DAY_TICKS,
    grid::Place,
    map::{MAX_LEVEL, Tile},
    world::Purpose,
};

/// How many gospers or tiles were changed, or why none could be.
type Outcome = Result<u32, &'static str>;

/// A wide brush makes a gosper on one tile in so many.
const SCATTER: u32 = 6;

impl Gospers {
    /// `order` is the command's place among those of its tick.
    pub(super) fn use_power(&mut self, power: &Power, order: u32, events: &mut Vec<Event>) {
        // Under a hold the clock stands still, but each stroke must still fall differently.
        let mut random = self.random(Purpose::Power, self.next_id.wrapping_add(order));
        match self.wield(power, &mut random, events) {
            Ok(0) => {}
            Ok(count) => events.push(Event::Power { power: power.clone(), count }),
            Err(why) => events.push(Event::Refused { why }),
        }
    }

    fn wield(&mut self, power: &Power, random: &mut Random, events: &mut Vec<Event>) -> Outcome {
        match *power {
            Power::Create { x, y, radius, ref kind } => {
                let kind = self.config.kind(kind).ok_or("there is no such kind")?;
                let genome = kind.genome(self.config.body.bank);
                let places = self.scatter(x, y, radius, random)?;
                let lineage = self.annals.root(&genome, self.clock);
                Ok(self.make_all(&places, &genome, lineage, random))
            }
            Power::Copy { id, x, y, radius } => {
                let slot = self.beings.find(id).ok_or(GONE)?;
                let (genome, lineage) =
                    (self.beings.genome(slot).clone(), self.beings[slot].lineage);
                let places = self.scatter(x, y, radius, random)?;
                let lineage = self.annals.revive(lineage, &genome, self.clock);
                Ok(self.make_all(&places, &genome, lineage, random))
            }
            Power::Remove { x, y, radius } => {
                Ok(self.occupants(x, y, radius)?.into_iter().map(|slot| self.remove(slot)).sum())
            }
            Power::SetStat { id, stat, value } => {
                self.alter(id, |genome| genome.stats[stat] = value.min(MAX_POINTS))
            }
            Power::SetColor { id, color } => self.alter(id, |genome| genome.color = Rgb(color)),
            Power::SetEnergy { id, percent } => self.set_energy(id, percent),
            Power::Infect { x, y, radius } => self.begin_plague(x, y, radius, random, events),
            Power::Cure { x, y, radius } => self.cure(x, y, radius),
            Power::SetSky { day_ticks, clouds } => {
                (self.sky.day_ticks, self.sky.clouds) =
                    (day_ticks.min(MAX_DAY_TICKS), clouds.min(100));
                self.daylight = self.daylight();
                Ok(1)
            }
            Power::SetTiles { x, y, radius, ground, light, difficulty, advantage } => {
                let level = |new: Option<u8>, old| new.unwrap_or(old).min(MAX_LEVEL);
                self.repaint(x, y, radius, |old| {
                    let tile = ground.map_or(old, |ground| ground.tile());
                    if !tile.ground.is_open() {
                        return tile;
                    }
                    Tile {
                        ground: tile.ground,
                        light: level(light, tile.light),
                        difficulty: level(difficulty, tile.difficulty),
                        advantage: level(advantage, tile.advantage),
                    }
                })
            }
        }
    }

    fn brush(&self, x: i16, y: i16, radius: u8) -> Result<Vec<Place>, &'static str> {
        let places = self.grid.disc([x.into(), y.into()], radius.min(MAX_RADIUS).into());
        if places.is_empty() { Err("that is off the map") } else { Ok(places) }
    }

    fn occupants(&self, x: i16, y: i16, radius: u8) -> Result<Vec<usize>, &'static str> {
        let places = self.brush(x, y, radius)?.into_iter();
        Ok(places.filter_map(|place| self.grid.cell(place).occupant()).collect())
    }

    /// Some of a brush's free tiles, and at least one.
    fn scatter(
        &self,
        x: i16,
        y: i16,
        radius: u8,
        random: &mut Random,
    ) -> Result<Vec<Place>, &'static str> {
        let mut free = self.brush(x, y, radius)?;
        free.retain(|&place| self.grid.cell(place).is_free());
        let sure = *random.pick(&free).ok_or("there is no free, open tile there")?;
        free.retain(|&place| place == sure || random.one_in(SCATTER));
        Ok(free)
    }

    fn make_all(
        &mut self,
        places: &[Place],
        genome: &Genome,
        lineage: u32,
        random: &mut Random,
    ) -> u32 {
        for &place in places {
            self.make(place, genome.clone(), lineage, random);
        }
        places.len() as u32
    }

    /// Gives 1, for the count.
    pub(crate) fn remove(&mut self, slot: usize) -> u32 {
        self.deaths += u64::from(self.beings[slot].is_alive());
        self.ledger.removed += i64::from(self.beings[slot].holds());
        self.dismiss(slot);
        1
    }

    /// The slot of a living gosper, settled and about to decide anew.
    fn summon(&mut self, id: u32) -> Result<usize, &'static str> {
        let slot = self.beings.find(id).filter(|&slot| self.beings[slot].is_alive()).ok_or(GONE)?;
        self.settle(slot);
        self.rouse(slot);
        Ok(slot)
    }

    fn alter(&mut self, id: u32, change: impl FnOnce(&mut Genome)) -> Outcome {
        let slot = self.summon(id)?;
        let mut genome = self.beings.genome(slot).clone();
        change(&mut genome);
        self.beings.set_genome(slot, genome);
        Ok(1)
    }

    fn set_energy(&mut self, id: u32, percent: u8) -> Outcome {
        let slot = self.summon(id)?;
        let energy = self.body(slot).energy_cap() * i32::from(percent.min(100)) / 100;
        let change = energy - core::mem::replace(&mut self.beings.edit(slot).energy, energy);
        self.ledger.granted += i64::from(change.max(0));
        self.ledger.removed += i64::from((-change).max(0));
        Ok(1)
    }

    fn begin_plague(
        &mut self,
        x: i16,
        y: i16,
        radius: u8,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> Outcome {
        let mut healthy = self.occupants(x, y, radius)?;
        healthy
            .retain(|&slot| self.beings[slot].is_alive() && self.beings[slot].sickness.is_none());
        let Some(&first) = random.pick(&healthy) else { return Ok(0) };
        // A stroke is many commands. It goes on with the plague that it began.
        let is_fresh = |until: u32| until + RATE > self.clock + self.config.disease.ticks;
        let near = self.occupants(x, y, radius.saturating_add(3))?.into_iter();
        let begun = near.filter_map(|slot| self.beings[slot].sickness).find(|sickness| {
            sickness.strain.plague.wrapping_add(1) == self.next_plague && is_fresh(sickness.until)
        });
        let strain = begun.map_or_else(|| self.new_strain(first, random), |begun| begun.strain);
        healthy.iter().for_each(|&slot| self.infect(slot, strain));
        self.announce_plague(first, healthy.len() as u32, events);
        Ok(healthy.len() as u32)
    }

    fn cure(&mut self, x: i16, y: i16, radius: u8) -> Outcome {
        let mut cured = 0;
        for slot in self.occupants(x, y, radius)? {
            let being = self.beings.edit(slot);
            if let Some(sickness) = being.sickness.take() {
                being.immune_to = sickness.strain.plague;
                cured += 1;
            }
        }
        Ok(cured)
    }

    /// Whoever is on a tile that closes is lost.
    fn repaint(&mut self, x: i16, y: i16, radius: u8, change: impl Fn(Tile) -> Tile) -> Outcome {
        let mut changed = 0;
        for place in self.brush(x, y, radius)? {
            let (cell, tile) = (self.grid.cell(place), change(self.grid.cell(place).tile));
            changed += u32::from(tile != cell.tile);
            self.set_tile(place, tile);
            if let Some(slot) = cell.occupant().filter(|_| !tile.ground.is_open()) {
                self.remove(slot);
            }
        }
        Ok(changed)
    }
}

const GONE: &str = "that gosper is no longer alive";
