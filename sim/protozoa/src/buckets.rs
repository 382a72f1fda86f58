//! Points sorted into squares, so that finding a cell's neighbours costs the same in any crowd.

use alloc::{vec, vec::Vec};

use tickreel_core::{Rect, Vec2};

/// A square is 64 px a side.
const SHIFT: u32 = 14;

pub(crate) struct Buckets {
    squares: Vec2,
    /// Where each square's points start in `places`, and then where the last ends.
    starts: Vec<u32>,
    places: Vec<u32>,
}

impl Buckets {
    /// `size` is that of the level. A point that is `None` is left out.
    pub(crate) fn new(size: Vec2, points: impl Iterator<Item = Option<Vec2>> + Clone) -> Self {
        let squares = Vec2::new((size.x >> SHIFT) + 1, (size.y >> SHIFT) + 1);
        let starts = vec![0; (squares.x * squares.y) as usize + 2];
        let mut buckets = Self { squares, starts, places: Vec::new() };
        // A counting sort. The counts sit two along, so that filling leaves each start in place.
        for point in points.clone().flatten() {
            let square = buckets.index(buckets.square(point));
            buckets.starts[square + 2] += 1;
        }
        let mut total = 0;
        for start in &mut buckets.starts {
            total += *start;
            *start = total;
        }
        buckets.places = vec![0; total as usize];
        for (place, point) in points.enumerate() {
            let Some(point) = point else { continue };
            let square = buckets.index(buckets.square(point));
            let next = &mut buckets.starts[square + 1];
            buckets.places[*next as usize] = place as u32;
            *next += 1;
        }
        buckets
    }

    /// The places of all the points within `reach`, and of some beyond it, in a fixed order.
    pub(crate) fn near(&self, at: Vec2, reach: i32) -> impl Iterator<Item = usize> {
        let area = Rect::around(at, Vec2::new(reach, reach));
        let (first, last) = (self.square(area.min), self.square(area.max));
        (first.y..=last.y).flat_map(move |y| {
            let [from, to] =
                [first.x, last.x + 1].map(|x| self.starts[self.index(Vec2::new(x, y))]);
            self.places[from as usize..to as usize].iter().map(|&place| place as usize)
        })
    }

    fn square(&self, at: Vec2) -> Vec2 {
        let Vec2 { x, y } = self.squares;
        Vec2::new((at.x >> SHIFT).clamp(0, x - 1), (at.y >> SHIFT).clamp(0, y - 1))
    }

    fn index(&self, square: Vec2) -> usize {
        (square.y * self.squares.x + square.x) as usize
    }
}
