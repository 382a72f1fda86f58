//! The state and the standings, for people and scripts to read.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{PX, Player, internal::Thousandths};

use crate::{
    Foe, Garden, Tile,
    genome::Genome,
    lab::{Id, Nursery},
    lawn::Tally,
    name_of,
    world::Phase,
};

#[derive(Serialize)]
#[non_exhaustive]
pub struct Standings {
    pub level: String,
    pub(crate) gardener: String,
    /// `lab`, `range` or `battle`.
    pub(crate) phase: &'static str,
    /// `None` until the battle is decided.
    pub(crate) won: Option<bool>,
    pub(crate) mc: Thousandths,
    pub(crate) sun: i32,
    /// How many have come, and how many there are.
    pub(crate) wave: u32,
    pub(crate) waves: usize,
    pub(crate) felled: u32,
    pub(crate) barrows: u32,
    pub tray: Vec<Seeds>,
}

/// One packet of the tray, and what its plants have done.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Seeds {
    pub(crate) id: Id,
    pub name: String,
    pub genome: Genome,
    pub code: String,
    pub cost: i32,
    pub planted: u32,
    pub damage: u32,
    pub sun: u32,
}

#[derive(Serialize)]
struct Description<'a> {
    phase: &'static str,
    nursery: &'a Nursery,
    sun: Option<i32>,
    plants: Vec<PlantState>,
    zombies: Vec<ZombieState>,
    /// How many are in the air.
    shots: usize,
}

#[derive(Serialize)]
struct PlantState {
    tile: Tile,
    packet: u8,
    health: i32,
}

#[derive(Serialize)]
struct ZombieState {
    id: u32,
    kind: Foe,
    lane: u8,
    x: i32,
    health: i32,
}

impl Phase {
    pub(crate) const fn name(&self) -> &'static str {
        match self {
            Self::Lab => "lab",
            Self::Range { .. } => "range",
            Self::Battle { .. } => "battle",
        }
    }
}

impl Garden {
    pub fn scoreboard(&self, players: &[Player]) -> Standings {
        let (battle, level) = (self.battle(), &self.config.level);
        let seeds = |(place, &id): (usize, &Id)| {
            let genome = self.nursery.genome(id).ok()?.clone();
            // During a trial, the tray's own packets are put away.
            let cost = match self.packets.iter().find(|packet| packet.genome == genome) {
                Some(packet) => packet.traits.cost,
                None => self.packet(&genome).traits.cost,
            };
            let Tally { planted, damage, sun } =
                battle.map_or_else(Tally::default, |it| it.lawn.tallies[place]);
            let (name, code) = (name_of(&genome), genome.code());
            Some(Seeds { id, name, genome, code, cost, planted, damage, sun })
        };
        Standings {
            level: level.name.clone(),
            gardener: players.first().map(|player| player.name.clone()).unwrap_or_default(),
            phase: self.phase.name(),
            won: self.is_won(),
            mc: Thousandths(250 * i64::from(self.nursery.purse.0)),
            sun: battle.map_or(level.sun.cast_signed(), |battle| battle.sun),
            wave: battle.map_or(0, |battle| battle.waves),
            waves: level.waves.len(),
            felled: battle.map_or(0, |battle| battle.lawn.felled),
            barrows: battle.map_or(level.lanes().len() as u32, |battle| battle.barrows_left()),
            tray: self.nursery.tray.iter().enumerate().filter_map(seeds).collect(),
        }
    }

    pub(crate) fn description(&self) -> impl Serialize {
        let plants = self.lawn().into_iter().flat_map(|lawn| &lawn.plants);
        let zombies = self.lawn().into_iter().flat_map(|lawn| &lawn.zombies);
        Description {
            phase: self.phase.name(),
            nursery: &self.nursery,
            sun: self.battle().map(|battle| battle.sun),
            plants: plants
                .map(|it| PlantState { tile: it.tile, packet: it.packet, health: it.health })
                .collect(),
            zombies: zombies
                .map(|it| ZombieState {
                    id: it.id,
                    kind: it.foe,
                    lane: it.lane,
                    x: it.x / PX,
                    health: it.health,
                })
                .collect(),
            shots: self.lawn().map_or(0, |lawn| lawn.shots.len()),
        }
    }
}
