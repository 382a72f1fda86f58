//! Gosper Hunt: find and kill the quarry, knowing only what your own gospers perceive.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{ConfigError, wire_struct};

use super::{Ending, Report, Rules, Turn};
use crate::{
    Event, Gospers, RATE,
    being::Action,
    commentary::clock,
    grid::{Guise, Place, squared},
    scenario::Scenario,
    senses::Sense,
    world::Purpose,
};

const HUNTERS: u8 = 1;
const QUARRY: u8 = 2;
const WILDLIFE: u8 = 3;
/// A hunter at rest turns an eighth this often.
const TURNING_TICKS: u32 = 8;
/// A sighting is news after so long without one.
const NEWS_TICKS: u32 = 8 * RATE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hunt {
    /// A bit for each tile that has ever been seen, row by row.
    explored: Vec<u8>,
    pub(crate) last_seen: Option<Glimpse>,
    first_seen: Option<u32>,
    /// The quarry's, as of the last tick, and in percent of its cap.
    energy: i32,
    percent_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glimpse {
    pub(crate) place: Place,
    /// Counted from the start of play.
    pub(crate) ticks: u32,
}

wire_struct!(Hunt { explored, last_seen, first_seen, energy, percent_left });
wire_struct!(Glimpse { place, ticks });

/// What the hunters perceive at one moment.
pub(crate) struct Perception {
    width: i32,
    /// For each tile, row by row: whether it is seen, smelt or touched.
    seen: Vec<bool>,
    /// Where something is heard, and no more is known of it.
    pub(crate) sounds: Vec<[i32; 2]>,
}

impl Perception {
    pub(crate) fn of(world: &Gospers) -> Self {
        let (grid, hunters) = (&world.grid, world.members(HUNTERS));
        let seen = vec![false; (grid.width * grid.height) as usize];
        let mut all = Self { width: grid.width, seen, sounds: Vec::new() };
        for slot in hunters {
            let ([x, y], senses) = (world.tile_of(slot), world.senses(slot));
            let reach = senses.ranges.sight.max(senses.ranges.smell).max(1);
            for place in grid.disc([x, y], reach) {
                let [across, down] = grid.xy(place);
                let offset = [across - x, down - y];
                let is_seen =
                    [Sense::Sight, Sense::Smell, Sense::Touch].map(|it| senses.covers(it, offset));
                all.seen[(down * grid.width + across) as usize] |=
                    is_seen.contains(&true) || offset == [0, 0];
            }
            for other in world.living_near([x, y], senses.ranges.hearing) {
                let at = world.tile_of(other);
                let is_noisy = grid.guise(world.beings[other].place).signs & Guise::NOISY != 0;
                all.sounds.extend((is_noisy && !all.sounds.contains(&at)).then_some(at));
            }
        }
        let sounds = core::mem::take(&mut all.sounds);
        Self { sounds: sounds.into_iter().filter(|&at| !all.sees(at)).collect(), ..all }
    }

    /// The tile must be on the map.
    pub(crate) fn sees(&self, [x, y]: [i32; 2]) -> bool {
        self.seen[(y * self.width + x) as usize]
    }
}

impl Hunt {
    pub(super) fn open(Turn { world, scenario, .. }: &mut Turn) -> Result<Self, ConfigError> {
        let (mut free, mut random) = (world.free_places(), world.random(Purpose::Contest, 0));
        let middle = [world.grid.width / 2, world.grid.height / 2];
        let remoteness = |place: &Place| squared(world.grid.xy(*place), middle);
        random.shuffle(&mut free);
        // The quarry starts anywhere in the outer half of the land.
        let camp = free.iter().copied().min_by_key(remoteness);
        let mean =
            free.iter().map(|it| i64::from(remoteness(it))).sum::<i64>() / free.len().max(1) as i64;
        let lair = free.iter().copied().find(|place| i64::from(remoteness(place)) > mean);
        let (Some(camp), Some(lair)) = (camp, lair) else {
            return Err(ConfigError("the map has too little open ground to hide in".into()));
        };
        free.retain(|place| ![camp, lair].contains(place));

        world.enlist(camp, world.uniform("watcher", HUNTERS), &mut random);
        let quarry = world.enlist(lair, world.uniform("quarry", QUARRY), &mut random);
        let rules = scenario.hunt;
        for (nth, place) in (0..rules.decoys + rules.bushes).zip(free) {
            let kind = if nth < rules.decoys { "wanderer" } else { "colonist" };
            world.enlist(place, world.uniform(kind, WILDLIFE), &mut random);
        }
        let explored = vec![0; world.config.map.tiles().len().div_ceil(8)];
        let energy = world.beings[quarry].energy;
        let mut hunt =
            Self { explored, last_seen: None, first_seen: None, energy, percent_left: 100 };
        hunt.explore(&Perception::of(world));
        Ok(hunt)
    }

    /// The tile must be on the map.
    pub(crate) fn has_explored(&self, world: &Gospers, [x, y]: [i32; 2]) -> bool {
        let index = (y * world.grid.width + x) as usize;
        self.explored[index / 8] >> (index % 8) & 1 != 0
    }

    pub(crate) fn quarry(world: &Gospers) -> Option<usize> {
        world.living().find(|&slot| world.side_of(slot) == QUARRY)
    }

    fn explore(&mut self, perception: &Perception) {
        for (byte, seen) in self.explored.iter_mut().zip(perception.seen.chunks(8)) {
            *byte |= seen.iter().rfold(0, |bits, &is_seen| bits << 1 | u8::from(is_seen));
        }
    }
}

impl Rules for Hunt {
    fn step(&mut self, turn: &mut Turn) -> Option<Ending> {
        let (world, ticks) = (&mut *turn.world, turn.ticks);
        for slot in
            world.members(HUNTERS).into_iter().filter(|_| ticks.is_multiple_of(TURNING_TICKS))
        {
            if world.beings[slot].task.action == Action::Rest {
                let being = world.beings.edit(slot);
                being.facing = being.facing.turned(1);
            }
        }
        let perception = Perception::of(world);
        self.explore(&perception);
        let Some(quarry) = Self::quarry(world) else {
            self.percent_left = 0;
            return Some(Ending::WON);
        };

        let (place, energy) = (world.beings[quarry].place, world.beings[quarry].energy);
        let at = world.grid.centre(place);
        if perception.sees(world.grid.xy(place)) {
            let last = self.last_seen.replace(Glimpse { place, ticks });
            if last.is_none_or(|last| ticks.saturating_sub(last.ticks) >= NEWS_TICKS) {
                turn.events.push(Event::Sighted { at });
            }
            self.first_seen.get_or_insert(ticks);
        }
        let lost = core::mem::replace(&mut self.energy, energy).saturating_sub(energy);
        if lost > 0 {
            let cap = world.body(quarry).energy_cap().cast_unsigned();
            self.percent_left = (energy.cast_unsigned() * 100).div_ceil(cap);
            turn.events.push(Event::Wounded { at, energy: lost, percent_left: self.percent_left });
        }
        turn.is_time_up().then_some(Ending::LOST)
    }

    fn is_sound(&self, world: &Gospers, _: &Scenario) -> bool {
        self.explored.len() == world.config.map.tiles().len().div_ceil(8)
            && self.last_seen.is_none_or(|last| world.grid.contains(last.place))
    }

    fn momentum(&self, _: &Gospers) -> i32 {
        self.percent_left.cast_signed()
    }

    fn report(&self, world: &Gospers, _: &Scenario, report: &mut Report) {
        let time = format!("{}.{}", clock(report.ticks), report.ticks % RATE * 10 / RATE);
        let explored: u32 = self.explored.iter().map(|byte| byte.count_ones()).sum();
        report.figure("hunting", clock(report.ticks));
        report.figure("of its life left", format!("{}%", self.percent_left));
        report.figure(
            "explored",
            format!("{}%", explored * 100 / world.config.map.tiles().len() as u32),
        );
        let is_in_view = self.last_seen.is_some_and(|last| last.ticks == report.ticks);
        report.alert = is_in_view.then(|| "The quarry is in sight".into());
        let found =
            self.first_seen.map_or(String::new(), |it| format!(", first seen at {}", clock(it)));
        report.result = Some(if report.winner.is_some() {
            report.score = report.left() + 1;
            format!("The quarry was caught in {time}{found}")
        } else {
            format!("The quarry got away{found}")
        });
    }
}
