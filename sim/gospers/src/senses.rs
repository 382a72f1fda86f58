//! What a gosper perceives: who is where, and how blurred.

use serde::Serialize;

use crate::{
    Gospers, Rgb,
    Stat::{self, Hearing, Sight, Smell, Touch},
    being::Phase,
    config::along,
    disease::{Effect, Sickness},
    grid::{Direction, Guise, Place},
    noise::Noise,
    sky::NOON,
    weights::FULL,
};

/// No sense reaches further, in tiles. A row of a sense's field then fits in 32 bits.
pub(crate) const FARTHEST: i32 = 15;
pub(crate) const MAX_BLUR: i32 = 128;
const ROWS: usize = 2 * FARTHEST as usize + 1;
const RANGES: usize = FARTHEST as usize + 1;

/// The tiles that a sense covers: a row of bits for each row of tiles, with the gosper in the middle.
type Field = [u32; ROWS];

/// By range.
static DISCS: [Field; RANGES] = fields(None);
/// By facing, then by range. Each is a quarter of a turn wide.
static CONES: [[Field; RANGES]; 8] = {
    let mut cones = [[[0; ROWS]; RANGES]; 8];
    let mut facing = 0;
    while facing < 8 {
        cones[facing] = fields(Some(Direction::ALL[facing].step()));
        facing += 1;
    }
    cones
};

const fn fields(ahead: Option<[i32; 2]>) -> [Field; RANGES] {
    let mut fields = [[0; ROWS]; RANGES];
    let mut index = 0;
    while index < RANGES * ROWS * ROWS {
        let (range, row, column) = (index / (ROWS * ROWS), index / ROWS % ROWS, index % ROWS);
        let (x, y) = (column as i32 - FARTHEST, row as i32 - FARTHEST);
        let is_ahead = match ahead {
            Some([right, down]) => x * right + y * down >= (x * down - y * right).abs(),
            None => true,
        };
        // The eight neighbours are touch's.
        if is_ahead && x * x + y * y > 2 && x * x + y * y <= (range * (range + 1)) as i32 {
            fields[range][row] |= 1 << column;
        }
        index += 1;
    }
    fields
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sense {
    Sight,
    Hearing,
    Smell,
    Touch,
}

/// How far a gosper's senses reach just now, in tiles. A tile is within a range `r` if the square
/// of its distance is at most `r × (r + 1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Ranges {
    pub(crate) sight: i32,
    pub(crate) hearing: i32,
    pub(crate) smell: i32,
}

/// One gosper's senses at one moment.
pub(crate) struct Senses<'a> {
    world: &'a Gospers,
    place: Place,
    facing: Direction,
    color: Rgb,
    is_scrambled: bool,
    pub(crate) ranges: Ranges,
    /// By [`Sense`].
    blurs: [i16; 4],
    /// 65,536 over the distance at which colours are no kin.
    estrangement: i32,
}

impl<'a> Senses<'a> {
    #[inline]
    pub(crate) fn of(world: &'a Gospers, slot: usize, sunlight: i32) -> Self {
        let (being, genome) = (&world.beings[slot], world.beings.genome(slot));
        let (rules, stats) = (&world.config.senses, &genome.stats);
        // Half of full sunlight is enough to see by.
        let dark = (NOON - 2 * sunlight).max(0);
        let reach = |stat, curve, limit: i32| along(curve, stats[stat]).min(limit * 10);
        let sight = reach(Sight, rules.sight_range, rules.sight_limit);
        let ranges = Ranges {
            sight: sight * (2 * NOON - dark) / (20 * NOON),
            hearing: reach(Hearing, rules.hearing_range, rules.hearing_limit) / 10,
            smell: reach(Smell, rules.smell_range, rules.smell_limit) / 10,
        };
        let blur = |stat, blur, more| world.blur(slot, stat, blur, more);
        Self {
            world,
            place: being.place,
            facing: being.facing,
            color: genome.color,
            is_scrambled: genome.is_scrambled(),
            ranges,
            blurs: [
                blur(Sight, rules.sight_blur, rules.dark_blur * dark / NOON),
                blur(Hearing, rules.hearing_blur, 0),
                blur(Smell, rules.smell_blur, 0),
                blur(Touch, rules.touch_blur, 0),
            ],
            estrangement: 65_536 / rules.kin_distance,
        }
    }

    /// Whether a sense reaches the tile at an offset, whatever is on it.
    pub(crate) fn covers(&self, sense: Sense, offset: [i32; 2]) -> bool {
        let [across, down] = offset.map(i32::abs);
        let field = match sense {
            Sense::Sight => &CONES[self.facing as usize][self.ranges.sight as usize],
            Sense::Hearing => &DISCS[self.ranges.hearing as usize],
            Sense::Smell => &DISCS[self.ranges.smell as usize],
            Sense::Touch => return across.max(down) == 1,
        };
        let [column, row] = offset.map(|along| along + FARTHEST);
        across.max(down) <= FARTHEST && field[row as usize] >> column & 1 != 0
    }

    /// Calls `each` with every occupant beyond touch that is perceived, and the sense that tells
    /// most of it: sight, then smell, then hearing.
    #[inline]
    pub(crate) fn sweep(&self, mut each: impl FnMut(Sense, [i32; 2])) {
        let (grid, Ranges { sight, hearing, smell }) = (&self.world.grid, self.ranges);
        let cone = &CONES[self.facing as usize][sight as usize];
        let (smelt, heard) = (&DISCS[smell as usize], &DISCS[hearing as usize]);
        let farthest = sight.max(hearing).max(smell);
        for down in -farthest..farthest + 1 {
            let (row, first) =
                ((down + FARTHEST) as usize, grid.offset(self.place, [-FARTHEST, down]));
            let mut found = grid.taken.row(first) & (cone[row] | smelt[row])
                | grid.noisy.row(first) & heard[row];
            while found != 0 {
                let column = found.trailing_zeros();
                found &= found - 1;
                let sense = match (cone[row] >> column & 1, smelt[row] >> column & 1) {
                    (1, _) => Sense::Sight,
                    (_, 1) => Sense::Smell,
                    _ => Sense::Hearing,
                };
                each(sense, [column as i32 - FARTHEST, down]);
            }
        }
    }

    /// The occupant of a tile, as factors in the order of [`THING`](crate::weights::THING).
    #[inline(always)]
    pub(crate) fn thing(&self, sense: Sense, offset: [i32; 2], noise: &mut Noise) -> [i16; 12] {
        let grid = &self.world.grid;
        let guise = grid.guise(grid.offset(self.place, offset));
        let flag = |is_so: bool| i16::from(is_so) * FULL as i16;
        let (size, fighting) =
            (i16::from(guise.size.min(96)), flag(guise.signs & Guise::FIGHTING != 0));
        let factors = if sense == Sense::Hearing {
            [flag(true), 0, 0, 0, 0, 0, 0, size, 0, 0, 0, fighting]
        } else {
            let [red, green, blue] = guise.color.0.map(|level| i16::from(level / 2) - FULL as i16);
            [
                flag(guise.phase == Phase::Gosper),
                flag(guise.phase == Phase::Egg),
                flag(guise.phase == Phase::Corpse),
                self.kinship(guise.color),
                red,
                green,
                blue,
                size,
                i16::from(guise.armed) * 2 / 3,
                i16::from(guise.leafy) * 2 / 3,
                flag(guise.signs & Guise::SICK != 0),
                fighting,
            ]
        };
        self.blurred(factors, sense, noise)
    }

    /// From full for its own colour to minus full for a stranger's.
    #[inline]
    pub(crate) fn kinship(&self, color: Rgb) -> i16 {
        (FULL - (self.color.distance(color) * self.estrangement / 512).min(2 * FULL)) as i16
    }

    #[inline]
    pub(crate) fn blurred<const N: usize>(
        &self,
        factors: [i16; N],
        sense: Sense,
        noise: &mut Noise,
    ) -> [i16; N] {
        noise.over(factors, self.blurs[sense as usize], self.is_scrambled)
    }
}

impl Gospers {
    /// What is left of a sense's blur after a gosper's points in it, with `more` and any disease's.
    #[inline]
    pub(crate) fn blur(&self, slot: usize, stat: Stat, untrained: i32, more: i32) -> i16 {
        let points = i32::from(self.beings.genome(slot).stats[stat]);
        let halved_by = self.config.senses.sharpening;
        let blinding = i32::from(Sickness::of(self.beings[slot].sickness, Effect::Blinding));
        (untrained * halved_by / (halved_by + points) + more + blinding).min(MAX_BLUR) as i16
    }

    pub(crate) fn senses(&self, slot: usize) -> Senses<'_> {
        Senses::of(self, slot, self.sunlight(self.beings[slot].place))
    }
}

/// The living around a gosper, less itself, as far as they can shade it or a tile beside it.
pub(crate) struct Crowd([u32; 7]);

impl Crowd {
    #[inline]
    pub(crate) fn around(world: &Gospers, place: Place) -> Self {
        let row = |down| world.grid.living.row(world.grid.offset(place, [-3, down])) & 0x7f;
        let mut rows = [-3, -2, -1, 0, 1, 2, 3].map(row);
        rows[3] &= !(1 << 3);
        Self(rows)
    }

    /// One for each gosper within two tiles of the gosper's own or a neighbouring tile, and one more
    /// for each within one.
    #[inline]
    pub(crate) fn at(&self, [right, down]: [i32; 2]) -> i32 {
        /// For five tiles of an outer row, and of an inner one.
        static COUNTS: [[u8; 32]; 2] = {
            let (mut counts, mut bits) = ([[0; 32]; 2], 0usize);
            while bits < 32 {
                counts[0][bits] = bits.count_ones() as u8;
                counts[1][bits] = counts[0][bits] + (bits & 0b01110).count_ones() as u8;
                bits += 1;
            }
            counts
        };
        let rows = self.0[(down + 1) as usize..].iter().zip([0, 1, 1, 1, 0]);
        rows.map(|(row, inner)| i32::from(COUNTS[inner][(row >> (right + 1)) as usize % 32])).sum()
    }
}
