//! Rain falls on hills of noise, and gathers into rivers on its way down to the lakes.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use crate::map::{
    Ground, Tile,
    grid::Grid,
    land::{Land, swing},
};

/// The rank of height below which there is water.
const SHORE: i32 = 130;
/// How many tiles must drain through one to make it a stream, and to make that a river.
const STREAM: u32 = 260;
const RIVER: u32 = 900;

pub(super) fn generate(mut land: Land) -> Vec<Tile> {
    let grid = land.grid;
    let height = land.ranked_noise(40, 4);
    let damp = land.ranked_noise(26, 3);
    let sun = land.ranked_noise(34, 2);
    let rough = land.ranked_noise(14, 2);
    let bumps = land.noise(5, 1);
    let flow = drain(grid, &height, &bumps);
    let is_river = |cell: usize| {
        flow[cell] > STREAM || grid.beside(cell).take(2).any(|next| flow[next] > RIVER)
    };
    land.lay(|cell| match (height[cell], damp[cell]) {
        (..100, _) => Ground::Sea,
        (..SHORE, _) => Ground::Shallows,
        (935.., _) => Ground::Rock,
        _ if is_river(cell) => Ground::Shallows,
        (..175, ..520) => Ground::Sand,
        (..300, 620..) => Ground::Marsh,
        (820.., _) => Ground::Hills,
        (_, 660..) => Ground::Forest,
        _ => Ground::Grass,
    });
    land.adjust(|cell, ground| {
        let depth = i32::from(ground == Ground::Forest && damp[cell] > 900);
        let summit = i32::from(height[cell] > 880);
        [swing(sun[cell], 1) - depth, swing(rough[cell], 1), depth + summit]
    });
    land.finish(Ground::Hills)
}

/// How many tiles' rain passes through each tile. The lakes are flooded upwards, lowest tile
/// first, and each tile drains into the one that reached it, so no hollow traps a river.
fn drain(grid: Grid, height: &[i32], bumps: &[i32]) -> Vec<u32> {
    let mut outlets: Vec<_> = grid.cells().map(|it| (height[it] < SHORE).then_some(it)).collect();
    let lakes = outlets.iter().flatten();
    let mut shore: BinaryHeap<_> = lakes.map(|&cell| Reverse((height[cell], cell))).collect();
    let mut order = Vec::new();
    while let Some(Reverse((_, cell))) = shore.pop() {
        for next in grid.beside(cell) {
            if outlets[next].is_none() {
                outlets[next] = Some(cell);
                order.push((next, cell));
                shore.push(Reverse((height[next] + bumps[next] / 6, next)));
            }
        }
    }
    let mut flow = vec![1; height.len()];
    for &(cell, outlet) in order.iter().rev() {
        flow[outlet] += flow[cell];
    }
    flow
}
