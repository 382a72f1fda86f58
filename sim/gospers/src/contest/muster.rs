//! Who is on which side, and how gospers are made for one.

use alloc::vec::Vec;

use tickreel_core::{Random, Seat};

use crate::{
    Genome, Gospers, Rgb,
    grid::{Place, squared},
};

/// The number of a seat's own side.
pub(crate) fn side_of_seat(seat: Seat) -> u8 {
    seat.0 as u8 + 1
}

impl Gospers {
    #[inline]
    pub(crate) fn side_of(&self, slot: usize) -> u8 {
        self.beings.genome(slot).side
    }

    #[inline]
    pub(crate) fn are_friends(&self, side: u8, other: u8) -> bool {
        self.banners[usize::from(side)].friends >> other & 1 != 0
    }

    #[inline]
    pub(crate) fn are_foes(&self, side: u8, other: u8) -> bool {
        self.banners[usize::from(side)].foes >> other & 1 != 0
    }

    /// A side's, as it now is.
    pub(crate) fn color_of(&self, side: u8) -> Rgb {
        self.banners.get(usize::from(side)).map_or(Rgb::default(), |banner| banner.color)
    }

    /// The slots of a side's living gospers, in order of place.
    pub(crate) fn members(&self, side: u8) -> Vec<usize> {
        self.living().filter(|&slot| self.side_of(slot) == side).collect()
    }

    /// The slots of all who live, in order of place.
    pub(crate) fn living(&self) -> impl Iterator<Item = usize> {
        self.living_in([0, 0], [self.grid.width - 1, self.grid.height - 1])
    }

    /// The same, within a radius of a tile.
    pub(crate) fn living_near(&self, [x, y]: [i32; 2], radius: i32) -> impl Iterator<Item = usize> {
        let square = self.living_in([x - radius, y - radius], [x + radius, y + radius]);
        square.filter(move |&slot| self.squared_distance(slot, [x, y]) <= radius * (radius + 1))
    }

    pub(crate) fn tile_of(&self, slot: usize) -> [i32; 2] {
        self.grid.xy(self.beings[slot].place)
    }

    pub(crate) fn squared_distance(&self, slot: usize, tile: [i32; 2]) -> i32 {
        squared(self.tile_of(slot), tile)
    }

    /// Both corners are included.
    fn living_in(&self, from: [i32; 2], to: [i32; 2]) -> impl Iterator<Item = usize> {
        let grid = &self.grid;
        let [left, top] = from.map(|along| along.max(0));
        let (right, bottom) = (to[0].min(grid.width - 1), to[1].min(grid.height - 1));
        let runs =
            (top..=bottom).flat_map(move |y| (left..=right).step_by(32).map(move |x| [x, y]));
        runs.filter_map(move |at| Some((grid.place(at)?, right - at[0]))).flat_map(
            move |(first, last)| {
                let mut bits = grid.living.row(first) & u32::MAX >> (31 - last).max(0);
                core::iter::from_fn(move || {
                    let column = (bits != 0).then(|| bits.trailing_zeros().cast_signed())?;
                    bits &= bits - 1;
                    grid.cell(grid.offset(first, [column, 0])).occupant()
                })
            },
        )
    }

    /// A kind's genome, in a side's colour. The scenario's check has made sure of the kind.
    pub(crate) fn uniform(&self, kind: &str, side: u8) -> Genome {
        let kind = self.config.kind(kind).unwrap_or(&self.config.kinds[0]);
        let genome = kind.genome(self.config.body.bank);
        let color = if side == 0 { genome.color } else { self.color_of(side) };
        Genome { side, color, ..genome }
    }

    /// Makes a gosper on a free tile. One that never hungers comes at full strength.
    pub(crate) fn enlist(&mut self, place: Place, genome: Genome, random: &mut Random) -> usize {
        let is_full = self.config.side(genome.side).is_some_and(|side| !side.hungers);
        let lineage = self.annals.root(&genome, self.clock);
        let slot = self.make(place, genome, lineage, random);
        if is_full {
            self.nourish(slot, i32::MAX);
        }
        slot
    }

    /// Grants a settled gosper energy, up to its cap, and gives how much.
    pub(super) fn nourish(&mut self, slot: usize, energy: i32) -> i32 {
        let gift = energy.min(self.body(slot).energy_cap() - self.beings[slot].energy).max(0);
        self.beings.edit(slot).energy += gift;
        self.ledger.granted += i64::from(gift);
        gift
    }

    /// The free tiles within a radius, in an order drawn by lot.
    pub(super) fn vacancies(&self, at: [i32; 2], radius: i32, random: &mut Random) -> Vec<Place> {
        let mut free = self.grid.disc(at, radius);
        free.retain(|&place| self.grid.cell(place).is_free());
        random.shuffle(&mut free);
        free
    }
}
