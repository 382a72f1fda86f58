//! Islands rise around scattered peaks, and the currents lay sandbars between neighbours.

use alloc::{vec, vec::Vec};

use crate::map::{
    Ground, Tile,
    land::{Land, swing},
    sites::Sites,
};

pub(super) fn generate(mut land: Land) -> Vec<Tile> {
    let islands = Sites::strew(&mut land, 36, 6);
    let depth = land.ranks(&islands.remoteness([10, 17]));
    let bars = sandbars(&mut land, &islands);
    let to_bar = land.grid.distances(|cell| bars[cell]);
    let damp = land.ranked_noise(16, 3);
    let sun = land.ranked_noise(40, 2);
    land.lay(|cell| match (depth[cell], damp[cell]) {
        (..8, _) => Ground::Rock,
        (..38, _) => Ground::Hills,
        (..250, 560..) => Ground::Forest,
        (..310, _) => Ground::Grass,
        (..400, 860..) => Ground::Marsh,
        (..400, _) => Ground::Sand,
        _ if to_bar[cell] == 0 && damp[cell] < 550 => Ground::Sand,
        _ if to_bar[cell] <= 1 || depth[cell] < 500 => Ground::Shallows,
        _ => Ground::Sea,
    });
    land.adjust(|cell, _| [swing(sun[cell], 1) + 1, 0, i32::from(depth[cell] < 100)]);
    land.finish(Ground::Sand)
}

/// The trails of walkers who stagger from each island to the one west of it, north of it, or both.
fn sandbars(land: &mut Land, islands: &Sites) -> Vec<bool> {
    let mut bars = vec![false; land.tiles.len()];
    for (index, island) in islands.all.iter().enumerate() {
        let [column, row] = islands.lattice.place(index);
        let ways = [
            (island.luck % 5 < 3 || row == 0, [column - 1, row]),
            (island.luck % 5 > 1 || column == 0, [column, row - 1]),
        ];
        for other in ways.iter().filter(|way| way.0).flat_map(|way| islands.lattice.cell(way.1)) {
            let (mut at, end) = (island.place, islands.all[other].place);
            let bend = [0, 1].map(|axis| (at[axis] + end[axis]) / 2 + land.random.between(-8, 8));
            let mut goal = bend;
            while at != end {
                goal = if at == bend { end } else { goal };
                let gaps = [0, 1].map(|axis| at[axis].abs_diff(goal[axis]) + 4);
                let axis = usize::from(land.random.below(gaps[0] + gaps[1]) >= gaps[0]);
                let stray = if land.random.coin() { 1 } else { -1 };
                let is_sober = land.random.below(4) > 0;
                at[axis] += if is_sober { (goal[axis] - at[axis]).signum() } else { stray };
                if let Some(cell) = land.grid.cell(at) {
                    bars[cell] = true;
                }
            }
        }
    }
    bars
}
