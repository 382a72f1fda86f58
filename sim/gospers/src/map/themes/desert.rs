//! One wind heaps the sand into long waves, which part around mesas and oases.

use alloc::vec::Vec;

use tickreel_core::{Brads, UNIT};

use crate::map::{
    Ground, Tile,
    land::Land,
    sites::{FINE, Sites},
};

/// From one dune's crest to the next.
const WAVE: i32 = 13 * FINE;

pub(super) fn generate(mut land: Land) -> Vec<Tile> {
    let grid = land.grid;
    let wind = Brads(land.random.bits() as u8).unit() / (UNIT / 256);
    let gusts = land.noise(22, 2);
    let bedrock = land.ranked_noise(30, 4);
    let thirst = Sites::strew(&mut land, 38, 3).remoteness([6, 12]);
    // A dune climbs gently on the side that faces the wind, and drops sharply behind its crest.
    let dune = |cell: usize| {
        let [x, y] = grid.place(cell);
        let phase = ((x * wind.x + y * wind.y) * FINE / 256 + gusts[cell] / 4).rem_euclid(WAVE);
        (phase * 8 / WAVE).min((WAVE - phase) * 24 / WAVE)
    };
    land.lay(|cell| match (thirst[cell], bedrock[cell]) {
        (..22, _) => Ground::Sea,
        (..38, _) => Ground::Shallows,
        (..62, _) if gusts[cell] > -150 => Ground::Forest,
        (..100, _) => Ground::Grass,
        (125.., 905..) => Ground::Rock,
        (115.., 850..) => Ground::Hills,
        (_, 740.. | ..90) => Ground::Clay,
        _ => Ground::Sand,
    });
    land.adjust(|cell, ground| match ground {
        // Blowing sand dims the sun, so the green places are the ones worth holding.
        Ground::Sand => [-1 - i32::from(thirst[cell] > 190), dune(cell) - 1, dune(cell)],
        Ground::Grass | Ground::Forest | Ground::Shallows => [2, 0, 0],
        _ => [0; 3],
    });
    land.finish(Ground::Clay)
}
