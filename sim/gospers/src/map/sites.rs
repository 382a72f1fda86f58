//! Points strewn evenly over the land, for the themes that grow things around them.

use alloc::vec::Vec;

use tickreel_core::Vec2;

use super::{grid::Grid, land::Land};

/// Distances from sites are in these parts of a tile.
pub(super) const FINE: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(crate) place: [i32; 2],
    /// From 0 to 999, for a theme to vary its sites by.
    pub(crate) luck: i32,
}

/// One site somewhere in each square of a lattice.
pub(super) struct Sites {
    pub(crate) lattice: Grid,
    pub(crate) all: Vec<Site>,
    land: Grid,
    /// How far noise pushes each tile east and south, so that no outline is a circle or a line.
    warp: [Vec<i32>; 2],
}

impl Sites {
    /// Sites about `spacing` tiles apart, whose surroundings are bent by up to about `bend` tiles.
    pub(super) fn strew(land: &mut Land, spacing: i32, bend: i32) -> Self {
        let Grid { width, height } = land.grid;
        let count = |side: i32| ((side + spacing / 2) / spacing).max(1);
        let lattice = Grid { width: count(width), height: count(height) };
        let all = lattice.field(|[column, row]| {
            let mut along = |square: i32, squares: i32, side: i32| {
                (100 * square + land.random.between(15, 85)) * side / (100 * squares)
            };
            let place = [along(column, lattice.width, width), along(row, lattice.height, height)];
            Site { place, luck: land.random.between(0, 999) }
        });
        let warp = [(); 2].map(|()| {
            land.noise(spacing / 2, 3).iter().map(|push| push * bend * FINE / 700).collect()
        });
        Self { lattice, all, land: land.grid, warp }
    }

    /// The sites in and around a tile's square, each with its distance in [`FINE`] parts.
    pub(super) fn around(&self, cell: usize) -> impl Iterator<Item = (i32, Site)> {
        let [x, y] = self.land.place(cell);
        let at = Vec2::new(x * FINE + self.warp[0][cell], y * FINE + self.warp[1][cell]);
        let square =
            [x * self.lattice.width / self.land.width, y * self.lattice.height / self.land.height];
        self.lattice.disc(square, 1).map(move |index| {
            let site = self.all[index];
            ((Vec2::new(site.place[0], site.place[1]) * FINE - at).length(), site)
        })
    }

    /// How far each tile is from a site, as a percentage of the radius in tiles that its luck gives it.
    pub(super) fn remoteness(&self, [least, most]: [i32; 2]) -> Vec<i32> {
        let share = |(distance, site): (i32, Site)| {
            100 * distance / (least * FINE + (most - least) * FINE * site.luck / 1000)
        };
        self.land.cells().map(|cell| self.around(cell).map(share).min().unwrap_or(0)).collect()
    }
}
