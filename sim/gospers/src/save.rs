//! The whole state as bytes, and back. The bytes may come from any file, so all of them are checked.

use alloc::vec::Vec;

use tickreel_core::{Sink, Wire};

use crate::{
    Genome, Gospers, Ledger, MAX_POINTS,
    being::{Being, Intake, MAX_BURN, MAX_STORE, Phase},
    config::MAX_DAY_TICKS,
    contest::Contest,
    grid::Place,
    hero::Hero,
    map::Tile,
    world::{LAST_CLOCK, WHEEL},
};

/// No count comes near this in the longest life of the largest world, and none that starts below
/// it can overflow.
const MAX_COUNT: u64 = 1 << 59;
/// No task takes longer.
const MAX_TASK_TICKS: u32 = 1_000_000;
/// This leaves 48 days until the clock stops.
const WORN_CLOCK: u32 = LAST_CLOCK - 100_000_000;

impl Gospers {
    /// Whether a world that is meant to run for ever should soon be started afresh. With the usual
    /// settings that is after five years, and weeks before anything would go wrong.
    pub fn is_worn_out(&self) -> bool {
        let mut counts = self.ledger.entries().into_iter().map(i64::cast_unsigned);
        self.clock >= WORN_CLOCK || counts.any(|count| count >= MAX_COUNT / 2)
    }

    /// All that is small enough to be hashed whole at every tick.
    pub(crate) fn write_head(&self, out: &mut Sink) {
        [self.clock, self.next_id, self.next_plague].write(out);
        [self.births, self.deaths].write(out);
        self.sky.write(out);
        self.ledger.write(out);
        self.hero.write(out);
        self.contest.iter().for_each(|contest| contest.write(out));
    }

    pub(crate) fn write_state(&self, out: &mut Sink) {
        self.write_head(out);
        self.annals.write(out);

        let tiles = self.grid.places().zip(self.config.map.tiles());
        let edited: Vec<Place> = tiles
            .filter(|&(place, &tile)| self.grid.cell(place).tile != tile)
            .map(|(place, _)| place)
            .collect();
        edited.write(out);
        edited.iter().for_each(|&place| self.grid.cell(place).tile.write(out));

        // Like things go together, and kin next to each other, since that deflates far better.
        let slots = self.slots_by_lineage();
        (slots.len() as u32).write(out);
        slots.iter().for_each(|&slot| self.beings[slot].write(out));
        slots.iter().for_each(|&slot| self.beings.genome(slot).write(out));
    }

    fn slots_by_lineage(&self) -> Vec<usize> {
        let key =
            |(_, being): (_, &Being)| u64::from(being.lineage) << 32 | u64::from(being.place.0);
        let mut keys: Vec<u64> = self.beings.iter().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().filter_map(|key| self.grid.cell(Place(key as u32)).occupant()).collect()
    }

    /// The same match's world in a saved state, if the rules can safely go on from that.
    pub(crate) fn read_state(&self, mut saved: &[u8], has_contest: bool) -> Option<Self> {
        let (mut world, input) = (self.emptied(), &mut saved);
        [world.clock, world.next_id, world.next_plague] = Wire::read(input)?;
        [world.births, world.deaths] = Wire::read(input)?;
        (world.sky, world.ledger) = (Wire::read(input)?, Ledger::read(input)?);
        world.hero = Wire::read(input)?;
        if has_contest {
            world.contest = Some(Contest::read(input, self.config.mode)?);
        }
        world.annals = Wire::read(input)?;
        let counts = world.ledger.entries().map(i64::cast_unsigned);
        let is_sound = world.clock <= LAST_CLOCK
            && world.sky.day_ticks <= MAX_DAY_TICKS
            && world.sky.clouds <= 100
            && counts.into_iter().chain([world.births, world.deaths]).all(|it| it < MAX_COUNT)
            && world.annals.is_sound(world.clock)
            && world.contest.as_ref().is_none_or(|contest| contest.is_sound(&world));
        is_sound.then_some(())?;
        world.daylight = world.daylight();
        world.annals.rehash();
        world.raise_banners();

        for place in Vec::<Place>::read(input)? {
            world.grid.contains(place).then_some(())?;
            world.set_tile(place, Tile::read(input)?);
        }
        for being in Vec::<Being>::read(input)? {
            let genome = Genome::read(input)?;
            let has_side = genome.side == 0 || self.config.side(genome.side).is_some();
            (world.is_sound(&being) && genome.stats.is_sound() && has_side).then_some(())?;
            world.put(being, genome);
        }
        world.seal();
        world.find_hero()?;
        (input.is_empty() && world.ledger.balance() == world.stored_energy()).then_some(world)
    }

    fn is_sound(&self, being: &Being) -> bool {
        let (now, task) = (self.clock, being.task);
        self.grid.contains(being.place)
            && self.grid.cell(being.place).is_free()
            && being.phase != Phase::Gone
            && [being.energy, being.stomach, being.flesh]
                .iter()
                .all(|it| (0..=MAX_STORE).contains(it))
            && (being.is_alive() || being.stomach + being.flesh == 0)
            && [being.sun, being.burn].iter().all(|rate| (0..=MAX_BURN).contains(rate))
            && being.since <= now
            && being.settled <= now
            && (now + 1..being.settled + WHEEL).contains(&being.due)
            && task.began <= now
            && (task.began..=task.began + MAX_TASK_TICKS).contains(&task.ends)
            && being.intake.0.iter().all(|&amount| amount <= Intake::MEMORY)
            && being.sickness.is_none_or(|it| {
                it.strain.severity <= MAX_POINTS && it.until <= now + MAX_TASK_TICKS
            })
    }

    /// `None` if there is one that cannot be.
    fn find_hero(&mut self) -> Option<()> {
        let Some(Hero { id, at, began, eaten, kills, children, end, .. }) = self.hero else {
            return Some(());
        };
        let is_sound = self.config.mode.has_hero()
            && self.grid.under(at).is_some()
            && (began..=self.clock).contains(&end.map_or(self.clock, |end| end.clock))
            && eaten < MAX_COUNT >> 10
            && kills.max(children) <= self.clock - began;
        is_sound.then_some(())?;
        if end.is_none() {
            self.hero_slot =
                Some(self.beings.find(id).filter(|&slot| self.beings[slot].is_alive())?);
        }
        Some(())
    }
}
