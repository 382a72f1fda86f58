//! A map in the making: the tools that every theme uses, and the steps that make it livable.

use alloc::{collections::VecDeque, vec, vec::Vec};

use tickreel_core::{Random, internal::noise::Noise};

use super::{
    Ground, MAX_LEVEL, Shape, Tile,
    grid::{FAR, Grid},
};

/// Keeps a map's random numbers apart from those of a world with the same seed.
const PURPOSE: u32 = u32::from_le_bytes(*b"land");

pub(super) struct Land {
    pub(crate) grid: Grid,
    pub(crate) random: Random,
    pub(crate) tiles: Vec<Tile>,
    /// Which cells lie within the map's shape.
    inside: Vec<bool>,
}

impl Land {
    pub(super) fn new(shape: Shape, width: u32, height: u32, seed: u64) -> Self {
        let grid = Grid { width: width as i32, height: height as i32 };
        let diameter = grid.width.min(grid.height);
        let inside = grid.field(|[x, y]| {
            let (right, down) = (2 * x + 1 - grid.width, 2 * y + 1 - grid.height);
            shape == Shape::Rectangle || right * right + down * down <= diameter * diameter
        });
        let tiles = grid.field(|_| Ground::Grass.tile());
        Self { grid, random: Random::new(seed, PURPOSE), tiles, inside }
    }

    /// Fresh noise whose bumps are about `span` tiles apart, whatever the size of the map.
    pub(super) fn noise(&mut self, span: i32, layers: u32) -> Vec<i32> {
        let noise = Noise { key: self.random.bits(), span, layers };
        self.grid.field(|[x, y]| noise.at(x, y))
    }

    /// Each value's place among those within the shape, from 0 to 999. A threshold on ranks
    /// takes the same share of the map at every size and seed.
    pub(super) fn ranks(&self, values: &[i32]) -> Vec<i32> {
        let within = self.grid.cells().filter(|&cell| self.inside[cell]);
        let mut sorted: Vec<i32> = within.map(|cell| values[cell]).collect();
        sorted.sort_unstable();
        let rank = |value| sorted.partition_point(|other| other < value) * 1000 / sorted.len();
        values.iter().map(|value| rank(value).min(999) as i32).collect()
    }

    pub(super) fn ranked_noise(&mut self, span: i32, layers: u32) -> Vec<i32> {
        let noise = self.noise(span, layers);
        self.ranks(&noise)
    }

    /// Gives every tile a ground, with that ground's usual levels.
    pub(super) fn lay(&mut self, ground: impl Fn(usize) -> Ground) {
        self.tiles = self.grid.cells().map(|cell| ground(cell).tile()).collect();
    }

    /// Adds to the light, difficulty and advantage of every open tile.
    pub(super) fn adjust(&mut self, change: impl Fn(usize, Ground) -> [i32; 3]) {
        for (cell, tile) in self.tiles.iter_mut().enumerate().filter(|it| it.1.ground.is_open()) {
            let (levels, change) = (tile.levels(), change(cell, tile.ground));
            let level = |which: usize| i32::from(levels[which]) + change[which];
            *tile =
                tile.with_levels([0, 1, 2].map(|it| level(it).clamp(0, MAX_LEVEL.into()) as u8));
        }
    }

    /// Cuts the land to its shape and makes it livable, with `path` wherever a way must be made.
    pub(super) fn finish(mut self, path: Ground) -> Vec<Tile> {
        for cell in self.grid.cells().filter(|&cell| !self.inside[cell]) {
            self.tiles[cell] = Ground::Void.tile();
        }
        self.widen(path);
        self.join(path);
        self.tiles
    }

    /// Wears away the edges of closed ground until a third of the shape is open.
    fn widen(&mut self, path: Ground) {
        let distances = self.grid.distances(|cell| self.tiles[cell].ground.is_open());
        let mut cells: Vec<usize> = self.grid.cells().filter(|&cell| self.inside[cell]).collect();
        cells.sort_unstable_by_key(|&cell| (distances[cell], cell));
        for &cell in cells[..cells.len().div_ceil(3)].iter().filter(|&&cell| distances[cell] > 0) {
            self.tiles[cell] = path.tile();
        }
    }

    /// Links each piece of open ground to the rest, through as little closed ground as it can.
    fn join(&mut self, path: Ground) {
        let grid = self.grid;
        let was_open: Vec<bool> = self.tiles.iter().map(|tile| tile.ground.is_open()).collect();
        let Some(start) = was_open.iter().position(|&is_open| is_open) else { return };
        let mut costs = vec![FAR; was_open.len()];
        let mut sources = vec![start; was_open.len()];
        let mut queue = VecDeque::from([start]);
        costs[start] = 0;
        while let Some(cell) = queue.pop_front() {
            if was_open[cell] {
                // The way here is now open, so later paths may set out from any part of it.
                let mut step = cell;
                while costs[step] > 0 {
                    costs[step] = 0;
                    if !was_open[step] {
                        let is_wet = self.tiles[step].ground == Ground::Sea;
                        self.tiles[step] = if is_wet { Ground::Shallows } else { path }.tile();
                        queue.push_front(step);
                    }
                    step = sources[step];
                }
            }
            for next in grid.beside(cell).filter(|&next| self.inside[next]) {
                let is_free = was_open[cell] && was_open[next];
                let cost = costs[cell] + i32::from(!is_free);
                if cost < costs[next] {
                    (costs[next], sources[next]) = (cost, cell);
                    if is_free { queue.push_front(next) } else { queue.push_back(next) }
                }
            }
        }
    }
}

/// Turns a rank into a change of level from `-most` to `most`, each as common as the others.
pub(super) fn swing(rank: i32, most: i32) -> i32 {
    rank * (2 * most + 1) / 1000 - most
}
