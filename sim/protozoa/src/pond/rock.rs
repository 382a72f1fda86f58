//! The rock as a smooth shape: how far any point is from it.
//!
//! Lines join the middles of rock tiles that touch, corners included, and the rock is all that is
//! within half a tile of those. So a gap of one tile is exactly one tile wide, and steps are slopes.

use alloc::{vec, vec::Vec};

use tickreel_core::{PX, Vec2, internal::plane::sized};

use super::{SIDES, TILE, Tile, Tiles};

/// The distance is kept at this many points along each tile.
const NODES: i32 = 4;
const STEP: i32 = TILE / NODES;
/// How many nodes from a line its distance is worked out. No cell is that large.
const REACH: i32 = 11;
/// Each line is drawn from one of its ends.
const LINKS: [Vec2; 5] =
    [Vec2::ZERO, Vec2::new(1, 0), Vec2::new(0, 1), Vec2::new(1, 1), Vec2::new(-1, 1)];

pub(crate) struct Rock {
    /// In nodes, with a tile of margin on each side.
    size: Vec2,
    clearance: Vec<i16>,
}

impl Rock {
    /// Under an open sky, the top row goes on upward.
    pub(super) fn new(tiles: &Tiles, has_sky: bool) -> Self {
        let is_rock = |Vec2 { x, y }| {
            tiles.get(Vec2::new(x, if has_sky { y.max(0) } else { y })) == Tile::Rock
        };
        let size = (tiles.size + Vec2::new(2, 2)) * NODES + Vec2::new(1, 1);
        // Twice the square of the distance in nodes, which is whole even beside a slanting line.
        let mut squares = vec![(2 * REACH * REACH) as u8; (size.x * size.y) as usize];
        for y in -1..=tiles.size.y {
            for tile in (-1..=tiles.size.x).map(|x| Vec2::new(x, y)).filter(|&at| is_rock(at)) {
                let middle = (tile + Vec2::new(1, 1)) * NODES + Vec2::new(NODES / 2, NODES / 2);
                let around = SIDES.into_iter().flat_map(|side| [side, side + side.left()]);
                let is_buried = around.into_iter().all(|side| is_rock(tile + side));
                let reach = if is_buried { NODES / 2 } else { REACH + NODES };
                for link in LINKS.into_iter().filter(|&link| is_rock(tile + link)) {
                    draw(&mut squares, size, middle, link, reach);
                }
            }
        }
        let lengths: Vec<i16> = (0..=2 * i64::from(REACH * REACH))
            .map(|twice| ((twice * i64::from(STEP * STEP) / 2).isqrt() as i32 - TILE / 2) as i16)
            .collect();
        Self { size, clearance: squares.into_iter().map(|it| lengths[usize::from(it)]).collect() }
    }

    /// The distance to the rock, up to 90 px; less than nothing inside it.
    #[inline]
    pub(crate) fn clearance(&self, at: Vec2) -> i32 {
        // Beyond the middles of the margin's tiles, all is as it is there.
        let (least, last) = (TILE / 2, (self.size - Vec2::new(1, 1)) * STEP);
        let x = (at.x + TILE).clamp(least, last.x - least);
        let y = (at.y + TILE).clamp(least, last.y - least);
        let first = (y / STEP * self.size.x + x / STEP) as usize;
        let blend = |from: i32, to: i32, along: i32| from + (to - from) * (along % STEP) / STEP;
        let row = |at: usize| blend(self.clearance[at].into(), self.clearance[at + 1].into(), x);
        blend(row(first), row(first + self.size.x as usize), y)
    }

    /// A step of this length away from the rock; none in the very middle of a gap.
    pub(crate) fn away(&self, at: Vec2, length: i32) -> Vec2 {
        let slope = |step: Vec2| self.clearance(at + step) - self.clearance(at - step);
        sized(Vec2::new(slope(Vec2::new(2 * PX, 0)), slope(Vec2::new(0, 2 * PX))), length)
    }

    /// The place nearby that a disc fits in best, and how much it still overlaps the rock there.
    pub(crate) fn fit(&self, mut at: Vec2, radius: i32) -> (Vec2, i32) {
        let mut overlap = radius - self.clearance(at);
        let mut length = overlap;
        for _ in 0..6 {
            if overlap <= 0 {
                break;
            }
            let next = at + self.away(at, length);
            match radius - self.clearance(next) {
                less if less < overlap => (at, overlap, length) = (next, less, less),
                // It has overshot the middle of a gap.
                _ => length /= 2,
            }
        }
        (at, overlap)
    }

    /// Whether a disc can go straight from one point to another.
    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2, radius: i32) -> bool {
        let steps = (to - from).extent() / (TILE / 3) + 1;
        (1..=steps).all(|step| self.clearance(from + (to - from).scaled(step, steps)) >= radius)
    }
}

/// Lowers the nodes within `reach` of a line's start to their distance from it.
fn draw(squares: &mut [u8], size: Vec2, start: Vec2, link: Vec2, reach: i32) {
    let norm = link.length_squared() as i32;
    for y in (start.y - reach).max(0)..(start.y + reach + 1).min(size.y) {
        for x in (start.x - reach).max(0)..(start.x + reach + 1).min(size.x) {
            let offset = Vec2::new(x, y) - start;
            let along = offset.dot(link) as i32;
            let twice = if along <= 0 {
                2 * offset.length_squared()
            } else if along >= NODES * norm {
                2 * (offset - link * NODES).length_squared()
            } else {
                offset.cross(link).pow(2) * if norm == 1 { 2 } else { 1 }
            };
            let square = &mut squares[(y * size.x + x) as usize];
            *square = twice.min((*square).into()) as u8;
        }
    }
}
