//! Cones pile up around vents, and lava rolls down them until it cools.

use alloc::{vec, vec::Vec};

use tickreel_core::{Brads, UNIT, Vec2};

use crate::map::{
    Ground, Tile,
    land::{Land, swing},
    sites::{Site, Sites},
};

pub(super) fn generate(mut land: Land) -> Vec<Tile> {
    let vents = Sites::strew(&mut land, 52, 2);
    let slope = vents.remoteness([13, 22]);
    let mut lava = vec![false; slope.len()];
    for &vent in &vents.all {
        let (flows, first) = (land.random.between(2, 4), Brads(land.random.bits() as u8));
        for flow in 0..flows {
            pour(&mut land, vent, first.turned(256 * flow / flows), &mut lava);
        }
    }
    let to_lava = land.grid.distances(|cell| lava[cell]);
    let fallout = land.noise(12, 3);
    let damp = land.ranked_noise(22, 3);
    let smoke = land.ranked_noise(30, 2);
    land.lay(|cell| match (slope[cell] + fallout[cell] / 25, damp[cell]) {
        _ if slope[cell] < 17 || lava[cell] => Ground::Lava,
        _ if slope[cell] < 31 => Ground::Rock,
        _ if to_lava[cell] < 3 + fallout[cell] / 300 => Ground::Ash,
        (..85, _) => Ground::Ash,
        (..105, _) => Ground::Clay,
        (135.., 950..) => Ground::Sea,
        (125.., 910..) => Ground::Shallows,
        (115.., 620..) => Ground::Forest,
        _ => Ground::Grass,
    });
    land.adjust(|cell, ground| {
        let (glow, height) = ((4 - to_lava[cell]).max(0), (100 - slope[cell]).max(0) / 14);
        [glow + i32::from(ground == Ground::Grass) - swing(smoke[cell], 1), height, height]
    });
    land.finish(Ground::Ash)
}

/// Follows one flow, which weaves about its heading and is thinner the farther it gets.
fn pour(land: &mut Land, vent: Site, heading: Brads, lava: &mut [bool]) {
    let mut at = Vec2::new(vent.place[0], vent.place[1]) * UNIT;
    let (steps, mut veer) = (land.random.between(30, 60), 0);
    for step in 0..steps {
        veer = (veer + land.random.between(-14, 14)).clamp(-44, 44);
        let stride = heading.turned(veer).unit() / 2;
        // One axis at a time, so that a flow has no gaps at its corners.
        for part in [Vec2::new(stride.x, 0), Vec2::new(0, stride.y)] {
            at += part;
            let [x, y] = [at.x / UNIT, at.y / UNIT];
            let spread = i32::from(step < steps * 2 / 3);
            let places = [[x, y], [x + spread, y], [x, y + spread]];
            places.into_iter().flat_map(|it| land.grid.cell(it)).for_each(|it| lava[it] = true);
        }
    }
}
