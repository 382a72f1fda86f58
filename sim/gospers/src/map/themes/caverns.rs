//! A cellular automaton smooths rubble into caves, and daylight falls in through sinkholes.

use alloc::vec::Vec;

use crate::map::{Ground, Tile, grid::Grid, land::Land, sites::Sites};

pub(super) fn generate(mut land: Land) -> Vec<Tile> {
    let grid = land.grid;
    let gloom = Sites::strew(&mut land, 27, 3).remoteness([5, 10]);
    let hardness = land.ranked_noise(11, 1);
    let damp = land.ranked_noise(18, 3);
    let mut rubble = |cell: usize| land.random.between(0, 999) < 390 + hardness[cell] / 5;
    let mut rock: Vec<bool> = grid.cells().map(|cell| rubble(cell) && gloom[cell] > 85).collect();
    for radius in [2, 1, 1, 1] {
        rock = settle(grid, &rock, radius);
    }
    let to_wall = grid.distances(|cell| rock[cell]);
    land.lay(|cell| match (gloom[cell], damp[cell]) {
        _ if rock[cell] => Ground::Rock,
        (_, 900..) if to_wall[cell] > 2 => Ground::Sea,
        (_, 860..) => Ground::Shallows,
        (..60, ..200) => Ground::Forest,
        (..90, _) => Ground::Grass,
        (..125, 550..) => Ground::Marsh,
        _ => Ground::Cave,
    });
    land.adjust(|cell, _| {
        [((190 - gloom[cell]) / 45).clamp(0, 2), 0, 2 * i32::from(to_wall[cell] == 1)]
    });
    land.finish(Ground::Cave)
}

/// Each cell sides with the majority of those around it.
fn settle(grid: Grid, rock: &[bool], radius: i32) -> Vec<bool> {
    let vote = |cell: usize| if rock[cell] { 1 } else { -1 };
    grid.field(|place| grid.disc(place, radius).map(vote).sum::<i32>() >= 0)
}
