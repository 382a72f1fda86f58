//! The way to the nearest of some places, from every tile.
//!
//! Trails follow from the state at the end of a tick. One is laid anew only if that would change it.

use alloc::{collections::BinaryHeap, sync::Arc, vec, vec::Vec};
use core::cmp::Reverse;

use crate::{
    Gospers, digest,
    grid::{Direction, Place},
    map::{Ground, Tile},
    scenario::Manner,
};

/// What a step onto easy ground costs, and one through a built wall.
const STEP: u32 = 10;
const GNAWING: u32 = 130;
const NO_WAY: u32 = u32::MAX;

#[derive(Clone, Default)]
pub(crate) struct Trails {
    /// For each side that raids, to its foes.
    pub(super) raids: Vec<Option<Trail>>,
    /// For each seat that has a beacon, to that.
    pub(super) calls: Vec<Option<Trail>>,
}

#[derive(Clone)]
pub(super) struct Trail {
    /// Of its ends and of the tiles.
    key: u64,
    /// By place.
    costs: Arc<[u32]>,
}

impl Trail {
    pub(super) fn lay(world: &Gospers, ends: &[Place], gnaws: bool) -> Self {
        let (grid, mut queue) = (&world.grid, BinaryHeap::new());
        let mut costs = vec![NO_WAY; grid.len()];
        for &end in ends {
            costs[end.0 as usize] = 0;
            queue.push(Reverse((0, end)));
        }
        while let Some(Reverse((cost, place))) = queue.pop() {
            if cost > costs[place.0 as usize] {
                continue;
            }
            for &way in Direction::ALL {
                let next = grid.offset(place, way.step());
                let tile = grid.cell(next).tile;
                let step = match tile.ground.is_open() {
                    true => STEP + u32::from(tile.difficulty),
                    false if gnaws && world.is_built(next) => GNAWING,
                    false => continue,
                };
                let cost = cost + if way.is_diagonal() { step * 7 / 5 } else { step };
                if cost < costs[next.0 as usize] {
                    costs[next.0 as usize] = cost;
                    queue.push(Reverse((cost, next)));
                }
            }
        }
        Self { key: key(world, ends), costs: costs.into() }
    }

    /// About how many steps it is to the nearest end, if there is a way.
    pub(super) fn steps(&self, place: Place) -> Option<u32> {
        Some(self.costs[place.0 as usize]).filter(|&cost| cost != NO_WAY).map(|cost| cost / STEP)
    }

    /// The next step from a tile, unless it is an end or has no way to one.
    pub(super) fn way(&self, world: &Gospers, place: Place) -> Option<[i32; 2]> {
        let cost = |step| self.costs[world.grid.offset(place, step).0 as usize];
        let best = Direction::ALL.iter().map(|way| way.step()).min_by_key(|&step| cost(step));
        best.filter(|&step| cost(step) < cost([0, 0]))
    }
}

fn key(world: &Gospers, ends: &[Place]) -> u64 {
    ends.iter().fold(world.tiles_sum, |sum, end| digest::mix(sum, &[end.0.into()]))
}

impl Gospers {
    pub(crate) fn lay_trails(&mut self) {
        let (Some(contest), Some(scenario)) = (&self.contest, &self.config.scenario) else {
            return;
        };
        // On a realm's map, each of 32 seats' trails would cost more than all the rest of a tick.
        if self.realm().is_some() {
            return;
        }
        let renewed = |old: Option<&Option<Trail>>, ends: &[Place], gnaws| {
            let old = old.and_then(Option::as_ref).filter(|old| old.key == key(self, ends));
            old.cloned().unwrap_or_else(|| Trail::lay(self, ends, gnaws))
        };
        let raids = scenario.sides.iter().zip(1..).map(|(side, number)| {
            let has_raiders = side.manner == Manner::Raid
                && self.living().any(|slot| self.side_of(slot) == number && self.is_armed(slot));
            has_raiders.then(|| {
                renewed(self.trails.raids.get(usize::from(number) - 1), &self.prey(number), true)
            })
        });
        let calls = contest.purses.iter().enumerate().map(|(seat, purse)| {
            purse.beacon.map(|beacon| renewed(self.trails.calls.get(seat), &[beacon.place], false))
        });
        self.trails = Trails { raids: raids.collect(), calls: calls.collect() };
    }

    /// Raiders seek out foes that are not armed, and the others only once there are none.
    fn prey(&self, side: u8) -> Vec<Place> {
        let foes = || self.living().filter(|&slot| self.are_foes(side, self.side_of(slot)));
        let has_meek = foes().any(|slot| !self.is_armed(slot));
        let prey = foes().filter(|&slot| !has_meek || !self.is_armed(slot));
        prey.map(|slot| self.beings[slot].place).collect()
    }

    /// Whether a tile is rock where the map has open ground.
    pub(crate) fn is_built(&self, place: Place) -> bool {
        self.grid.cell(place).tile.ground == Ground::Rock && self.first_tile(place).ground.is_open()
    }

    /// As the map has it. The place must be on the map.
    pub(super) fn first_tile(&self, place: Place) -> Tile {
        let [x, y] = self.grid.xy(place);
        self.config.map.tiles()[(y * self.grid.width + x) as usize]
    }
}
