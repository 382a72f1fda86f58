//! Plants, zombies and shots in lanes. A battle is fought on one, and so is a trial.

mod march;
mod weapons;
mod zombie;

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{PX, wire_struct};

pub use self::zombie::Foe;
pub(crate) use self::{weapons::LOB_TICKS, zombie::Zombie};
use crate::{Config, Event, RATE, Traits, Weapon, genome::Genome, level::Sky};

pub(crate) const TILE: i32 = 100 * PX;
pub(crate) const COLUMNS: u8 = 9;
pub(crate) const LANES: u8 = 5;
/// Zombies come on at `GATE`, and can be hit from `SIGHT` on. The lawn begins at 0.
pub(crate) const GATE: i32 = 1040 * PX;
pub(crate) const SIGHT: i32 = 940 * PX;
/// Sun comes in lumps of this much.
pub(crate) const LUMP: i32 = 25;
/// A lump, in the unit that it ripens in: sun a minute, added at each tick.
pub(crate) const RIPE: i32 = LUMP * 60 * RATE as i32;

/// Both count from 0, from the top and from the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tile {
    pub lane: u8,
    pub column: u8,
}

wire_struct!(Tile { lane, column });

impl Tile {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANES).flat_map(|lane| (0..COLUMNS).map(move |column| Self { lane, column }))
    }

    /// Of its middle.
    pub(crate) const fn x(self) -> i32 {
        self.column as i32 * TILE + TILE / 2
    }

    pub(crate) const fn exists(self) -> bool {
        self.lane < LANES && self.column < COLUMNS
    }
}

/// Seeds of one kind. All but its genome is derived.
#[derive(Clone, Debug)]
pub(crate) struct Packet {
    pub(crate) genome: Genome,
    pub(crate) traits: Traits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plant {
    pub(crate) tile: Tile,
    pub(crate) packet: u8,
    pub(crate) health: i32,
    pub(crate) ripeness: i32,
    /// Ticks since it was planted, up to 255, and since it was bitten.
    pub(crate) age: u8,
    pub(crate) sting: u8,
    /// Ticks since each weapon was used.
    pub(crate) rests: Vec<u16>,
}

wire_struct!(Plant { tile, packet, health, ripeness, age, sting, rests });

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    pub(crate) from: Tile,
    pub(crate) packet: u8,
    pub(crate) weapon: u8,
    pub(crate) lane: u8,
    pub(crate) age: u8,
    /// Where it is; for a gourd, where it will land.
    pub(crate) x: i32,
    /// Whom it has gone through; for a gourd, whom it follows.
    pub(crate) marks: Vec<u32>,
}

wire_struct!(Shot { from, packet, weapon, lane, age, x, marks });

/// What one packet's plants have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) planted: u32,
    pub(crate) damage: u32,
    pub(crate) sun: u32,
}

wire_struct!(Tally { planted, damage, sun });

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lawn {
    pub(crate) ticks: u32,
    pub(crate) next_id: u32,
    pub(crate) felled: u32,
    /// In the order of their tiles.
    pub(crate) plants: Vec<Plant>,
    pub(crate) zombies: Vec<Zombie>,
    pub(crate) shots: Vec<Shot>,
    pub(crate) tallies: Vec<Tally>,
}

wire_struct!(Lawn { ticks, next_id, felled, plants, zombies, shots, tallies });

/// What a lawn's rules read and never change.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) config: &'a Config,
    pub(crate) packets: &'a [Packet],
}

impl<'a> Setting<'a> {
    pub(crate) fn traits(self, packet: u8) -> &'a Traits {
        &self.packets[usize::from(packet)].traits
    }

    pub(crate) fn weapon(self, shot: &Shot) -> &'a Weapon {
        &self.traits(shot.packet).weapons[usize::from(shot.weapon)]
    }

    pub(crate) fn sky(self) -> Sky {
        self.config.level.sky
    }
}

impl Lawn {
    pub(crate) fn new(packets: usize) -> Self {
        let (plants, zombies, shots) = Default::default();
        let tallies = vec![Tally::default(); packets];
        Self { ticks: 0, next_id: 0, felled: 0, plants, zombies, shots, tallies }
    }

    pub(crate) fn plant_at(&self, tile: Tile) -> Option<&Plant> {
        self.plants.iter().find(|plant| plant.tile == tile)
    }

    /// The tile must be free.
    pub(crate) fn sow(&mut self, packet: u8, tile: Tile, setting: Setting) {
        let traits = setting.traits(packet);
        let rests = traits.weapons.iter().map(|weapon| weapon.period).collect();
        let plant = Plant {
            tile,
            packet,
            health: traits.health,
            ripeness: RIPE * 3 / 5,
            age: 0,
            sting: 0,
            rests,
        };
        self.plants.insert(self.plants.partition_point(|other| other.tile < tile), plant);
        self.tallies[usize::from(packet)].planted += 1;
    }

    pub(crate) fn admit(&mut self, foe: Foe, lane: u8, x: i32, config: &Config) {
        self.zombies.push(Zombie::new(self.next_id, foe, lane, x, config));
        self.next_id += 1;
    }

    /// Gives the sun that the plants have made.
    pub(crate) fn advance(&mut self, setting: Setting, events: &mut Vec<Event>) -> i32 {
        self.ticks += 1;
        let sun = self.grow(setting, events);
        self.attack(setting, events);
        self.fly(setting, events);
        self.ail(setting.config);
        self.march(setting, events);
        self.clear(events);
        sun
    }

    fn grow(&mut self, setting: Setting, events: &mut Vec<Event>) -> i32 {
        let mut made = 0;
        for plant in &mut self.plants {
            (plant.age, plant.sting) = (plant.age.saturating_add(1), plant.sting.saturating_sub(1));
            let pace = setting.traits(plant.packet).sun[setting.sky() as usize];
            plant.ripeness += pace.min(RIPE);
            if plant.ripeness >= RIPE {
                plant.ripeness -= RIPE;
                made += LUMP;
                let tally = &mut self.tallies[usize::from(plant.packet)];
                tally.sun = tally.sun.saturating_add(LUMP as u32);
                events.push(Event::Sun { from: Some(plant.tile) });
            }
        }
        if self.ticks.is_multiple_of(RATE) {
            self.heal(setting);
        }
        made
    }

    fn heal(&mut self, setting: Setting) {
        for healer in 0..self.plants.len() {
            let Plant { tile, packet, .. } = self.plants[healer];
            let gap =
                |other: Tile| other.lane.abs_diff(tile.lane) + other.column.abs_diff(tile.column);
            for plant in self.plants.iter_mut().filter(|plant| gap(plant.tile) <= 1) {
                let healed = plant.health + setting.traits(packet).healing;
                plant.health = healed.min(setting.traits(plant.packet).health);
            }
        }
    }

    pub(crate) fn clear(&mut self, events: &mut Vec<Event>) {
        for Zombie { foe, lane, x, is_turned, .. } in
            self.zombies.extract_if(.., |it| it.health <= 0)
        {
            self.felled += 1;
            events.push(Event::Felled { zombie: foe, lane, x: x / PX, is_turned });
        }
        // A mole that has eaten its way to the street goes home.
        self.zombies.retain(|zombie| !zombie.is_turned || zombie.x < GATE);
        for Plant { tile, packet, .. } in self.plants.extract_if(.., |it| it.health <= 0) {
            events.push(Event::Eaten { tile, packet });
        }
    }

    /// Whether the rules can safely step from a lawn that was read from a file.
    pub(crate) fn is_sound(&self, setting: Setting) -> bool {
        let traits = |packet: u8| setting.packets.get(usize::from(packet)).map(|it| &it.traits);
        let is_near = |x: i32| (-2 * TILE..=2 * GATE).contains(&x);
        let is_sound_plant = |it: &Plant| {
            traits(it.packet).is_some_and(|traits| {
                (1..=traits.health).contains(&it.health) && it.rests.len() == traits.weapons.len()
            }) && it.tile.exists()
                && (0..RIPE).contains(&it.ripeness)
        };
        let is_sound_zombie = |it: &Zombie| {
            it.lane < LANES
                && is_near(it.x)
                && (-GATE..=GATE).contains(&it.moved)
                && (1..=setting.config.zombie(it.foe)[0]).contains(&it.health)
                && (0..=setting.config.tricks.door).contains(&it.door)
                && it.chew < 30_000
        };
        let is_sound_shot = |it: &Shot| {
            traits(it.packet).is_some_and(|traits| usize::from(it.weapon) < traits.weapons.len())
                && it.from.exists()
                && it.lane < LANES
                && is_near(it.x)
                && it.age < 200
        };
        let counts = self.tallies.iter().map(|tally| tally.planted);
        counts.chain([self.ticks, self.next_id, self.felled]).all(|count| count <= u32::MAX / 2)
            && self.tallies.len() == setting.packets.len()
            && self.plants.is_sorted_by(|a, b| a.tile < b.tile)
            && self.plants.iter().all(is_sound_plant)
            && self.zombies.iter().all(is_sound_zombie)
            && self.shots.iter().all(is_sound_shot)
    }
}
