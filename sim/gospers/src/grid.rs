//! The tiles and who is on them, in flat arrays.
//!
//! The map lies inside a margin of void as wide as the longest sense, so nothing that looks around
//! has an edge to check.

use alloc::{vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{PX, Vec2, wire_enum, wire_struct};

use crate::{
    Genome, Rgb,
    Stat::{Attack, Photosynthesis},
    being::{Action, Being, Phase},
    map::{Ground, Map, Tile},
    senses::FARTHEST,
};

/// The side of a tile, in the board's pixels.
pub const TILE: i32 = 16;
/// The same in the board's own units.
pub(crate) const SIDE: i32 = TILE * PX;
const MARGIN: i32 = FARTHEST;

/// The tile under a point of the board, whether on the map or not.
#[inline]
pub(crate) fn tile_at(point: Vec2) -> [i32; 2] {
    [point.x.div_euclid(SIDE), point.y.div_euclid(SIDE)]
}

/// The middle of a tile, on the board.
#[inline]
pub(crate) fn centre([x, y]: [i32; 2]) -> Vec2 {
    Vec2::new(x * SIDE + SIDE / 2, y * SIDE + SIDE / 2)
}

/// The square of the distance between two tiles.
#[inline]
pub(crate) fn squared([x, y]: [i32; 2], [across, down]: [i32; 2]) -> i32 {
    (x - across).pow(2) + (y - down).pow(2)
}

/// A tile, by its place in the grid's arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(pub(crate) u32);

wire_struct!(Place { 0 });

wire_enum! {
    /// Counter-clockwise on a screen, like [`Brads`](tickreel_core::Brads).
    #[derive(Serialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum Direction { East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast }
}

impl Direction {
    /// To the right and down.
    #[inline]
    pub(crate) const fn step(self) -> [i32; 2] {
        [[1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1]][self as usize]
    }

    /// To the left by so many eighths of a turn.
    #[inline]
    pub(crate) fn turned(self, eighths: u32) -> Self {
        Self::ALL[(self as u32 + eighths) as usize % 8]
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }
}

/// What senses can tell of an occupant. It is kept by tile, so that looking around reads one array.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guise {
    pub(crate) phase: Phase,
    pub(crate) color: Rgb,
    /// Energy in units, and points of attack and of photosynthesis.
    pub(crate) size: u8,
    pub(crate) armed: u8,
    pub(crate) leafy: u8,
    pub(crate) signs: u8,
}

impl Guise {
    pub(crate) const SICK: u8 = 1;
    pub(crate) const FIGHTING: u8 = 2;
    /// It is doing something, and so can be heard.
    pub(crate) const NOISY: u8 = 4;
    pub(crate) const NONE: Self =
        Self { phase: Phase::Gone, color: Rgb([0; 3]), size: 0, armed: 0, leafy: 0, signs: 0 };

    #[inline]
    pub(crate) fn of(being: &Being, genome: &Genome) -> Self {
        let size = (being.energy / 1000).min(255) as u8;
        let bare = Self { phase: being.phase, color: genome.color, size, ..Self::NONE };
        if being.phase != Phase::Gosper {
            return bare;
        }
        let sign = |bit: u8, shows: bool| bit * u8::from(shows);
        let signs = sign(Self::SICK, being.sickness.is_some())
            | sign(Self::FIGHTING, being.task.action.is_fight())
            | sign(Self::NOISY, being.task.action != Action::Rest);
        Self { armed: genome.stats[Attack], leafy: genome.stats[Photosynthesis], signs, ..bare }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(crate) tile: Tile,
    pub(crate) guise: Guise,
    /// The occupant's, if there is one.
    slot: u32,
}

impl Cell {
    #[inline]
    pub(crate) fn occupant(&self) -> Option<usize> {
        (self.guise.phase != Phase::Gone).then_some(self.slot as usize)
    }

    #[inline]
    pub(crate) fn is_free(&self) -> bool {
        self.guise.phase == Phase::Gone && self.tile.ground.is_open()
    }
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub(crate) width: i32,
    pub(crate) height: i32,
    tiles: Vec<Tile>,
    guises: Vec<Guise>,
    /// The occupants'.
    slots: Vec<u32>,
    /// Where there is any occupant, a living one, and one that can be heard.
    pub(crate) taken: Bits,
    pub(crate) living: Bits,
    pub(crate) noisy: Bits,
    pub(crate) eggs: u32,
}

impl Grid {
    /// With nobody on it.
    pub(crate) fn new(map: &Map) -> Self {
        let (width, height) = (map.width() as i32, map.height() as i32);
        let count = ((width + 2 * MARGIN) * (height + 2 * MARGIN)) as usize;
        let (tiles, guises) = (vec![Ground::Void.tile(); count], vec![Guise::NONE; count]);
        let none = Bits { bytes: vec![0; count / 8 + 8], count: 0 };
        let (taken, living, noisy) = (none.clone(), none.clone(), none);
        let mut grid = Self {
            width,
            height,
            tiles,
            guises,
            slots: vec![0; count],
            taken,
            living,
            noisy,
            eggs: 0,
        };
        for (place, &tile) in grid.places().zip(map.tiles()) {
            grid.set_tile(place, tile);
        }
        grid
    }

    /// How many places there are, with the margin's.
    pub(crate) fn len(&self) -> usize {
        self.tiles.len()
    }

    /// Every tile of the map, row by row.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (width, stride) = (self.width, self.stride());
        let firsts = (MARGIN..MARGIN + self.height).map(move |y| y * stride + MARGIN);
        firsts.flat_map(move |first| first..first + width).map(|index| Place(index as u32))
    }

    /// The tiles of the map within `radius` of a point, row by row.
    pub(crate) fn disc(&self, [x, y]: [i32; 2], radius: i32) -> Vec<Place> {
        let span = || -radius..=radius;
        let offsets = span().flat_map(|dy| span().map(move |dx| (dx, dy)));
        let inside = offsets.filter(|(dx, dy)| dx * dx + dy * dy <= radius * (radius + 1));
        inside.filter_map(|(dx, dy)| self.place([x + dx, y + dy])).collect()
    }

    /// `None` off the map.
    pub(crate) fn place(&self, [x, y]: [i32; 2]) -> Option<Place> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| Place(((y + MARGIN) * self.stride() + x + MARGIN) as u32))
    }

    /// The tile under a point of the board.
    pub(crate) fn under(&self, point: Vec2) -> Option<Place> {
        self.place(tile_at(point))
    }

    #[inline]
    pub(crate) fn xy(&self, place: Place) -> [i32; 2] {
        let stride = self.stride().cast_unsigned();
        [(place.0 % stride) as i32 - MARGIN, (place.0 / stride) as i32 - MARGIN]
    }

    pub(crate) fn contains(&self, place: Place) -> bool {
        self.place(self.xy(place)).is_some()
    }

    /// On the board.
    pub(crate) fn centre(&self, place: Place) -> Vec2 {
        centre(self.xy(place))
    }

    /// From a tile of the map, by no more than the margin.
    #[inline]
    pub(crate) fn offset(&self, place: Place, [right, down]: [i32; 2]) -> Place {
        Place(place.0.wrapping_add_signed(down.wrapping_mul(self.stride()).wrapping_add(right)))
    }

    #[inline]
    pub(crate) fn cell(&self, place: Place) -> Cell {
        let (tile, slot) = (self.tiles[place.0 as usize], self.slots[place.0 as usize]);
        Cell { tile, guise: self.guise(place), slot }
    }

    #[inline]
    pub(crate) fn guise(&self, place: Place) -> Guise {
        self.guises[place.0 as usize]
    }

    /// Brings into the cache the rows that come within sight on the way from one tile to another.
    /// Reading straight through is far quicker than picking. The result means nothing.
    pub(crate) fn glance(&self, from: Place, to: Place) -> u8 {
        /// How many guises share a line of the cache. Twice as many tiles do.
        const LINE: usize = 8;

        let ahead = if from <= to { FARTHEST } else { -FARTHEST };
        let [first, last] =
            [from.min(to), from.max(to)].map(|it| self.offset(it, [0, ahead]).0 as usize);
        let guises = self.guises[first..last].iter().step_by(LINE).map(|guise| guise.size);
        let tiles = self.tiles[first..last].iter().step_by(2 * LINE).map(|tile| tile.light);
        guises.chain(tiles).fold(0, |sum, it| sum ^ it)
    }

    pub(crate) fn set_tile(&mut self, place: Place, tile: Tile) {
        self.tiles[place.0 as usize] = tile;
    }

    #[inline]
    pub(crate) fn show(&mut self, place: Place, slot: usize, guise: Guise) {
        let old = core::mem::replace(&mut self.guises[place.0 as usize], guise);
        self.slots[place.0 as usize] = slot as u32;
        self.eggs += u32::from(guise.phase == Phase::Egg);
        self.eggs -= u32::from(old.phase == Phase::Egg);
        self.taken.set(place, guise.phase != Phase::Gone);
        self.living.set(place, guise.phase == Phase::Gosper);
        self.noisy.set(place, guise.signs & Guise::NOISY != 0);
    }

    #[inline]
    pub(crate) fn vacate(&mut self, place: Place) {
        self.show(place, 0, Guise::NONE);
    }

    #[inline]
    fn stride(&self) -> i32 {
        self.width.wrapping_add(2 * MARGIN)
    }
}

/// A bit for each tile, so that a sense skips a row of empty ones at once.
#[derive(Clone)]
pub(crate) struct Bits {
    bytes: Vec<u8>,
    count: u32,
}

impl Bits {
    /// The bits of a tile and of the 31 to its right, from the lowest.
    #[inline]
    pub(crate) fn row(&self, first: Place) -> u32 {
        let at = first.0 as usize / 8;
        let bytes = self.bytes[at..at + 8].try_into().expect("the range is eight long");
        (u64::from_le_bytes(bytes) >> (first.0 % 8)) as u32
    }

    /// How many are set.
    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    #[inline]
    fn set(&mut self, place: Place, is_set: bool) {
        let (byte, bit) = (&mut self.bytes[place.0 as usize / 8], place.0 % 8);
        self.count = self.count + u32::from(is_set) - u32::from(*byte >> bit & 1);
        *byte = *byte & !(1 << bit) | u8::from(is_set) << bit;
    }
}
