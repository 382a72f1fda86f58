//! A sheet of ice cracks into plates, each with a landscape of its own.

use alloc::vec::Vec;

use crate::map::{
    Ground, Tile,
    land::{Land, swing},
    sites::{FINE, Sites},
};

pub(super) fn generate(mut land: Land) -> Vec<Tile> {
    let plates = Sites::strew(&mut land, 21, 2);
    let thaw = land.ranked_noise(34, 2);
    let drifts = land.ranked_noise(9, 2);
    // A crack runs wherever the two nearest sites are equally far away.
    let plate = |cell: usize| {
        let mut near: Vec<_> = plates.around(cell).map(|it| (it.0, it.1.luck)).collect();
        near.sort_unstable();
        (near.get(1).map_or(20 * FINE, |second| second.0 - near[0].0), near[0].1)
    };
    let plates: Vec<(i32, i32)> = land.grid.cells().map(plate).collect();
    land.lay(|cell| {
        let (to_crack, luck) = plates[cell];
        let inland = to_crack - (thaw[cell] - 250).max(0) * FINE / 150;
        match (inland / FINE, luck, drifts[cell]) {
            _ if inland < 0 => Ground::Sea,
            (..2, ..) | (_, ..130, ..800) => Ground::Ice,
            (11.., 820.., _) => Ground::Rock,
            (6.., 820.., _) => Ground::Hills,
            (5.., 520..820, 250..) => Ground::Forest,
            (5.., 300..520, 800..) => Ground::Marsh,
            (5.., 300..520, 150..) => Ground::Grass,
            _ => Ground::Snow,
        }
    });
    land.adjust(|cell, ground| {
        let drift = if ground == Ground::Snow { swing(drifts[cell], 2) } else { 0 };
        [swing(thaw[cell], 1), drift, drift.max(0)]
    });
    land.finish(Ground::Ice)
}
