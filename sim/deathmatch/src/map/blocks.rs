//! A set of rectangles that can be asked quickly what a line or a box runs into.
//!
//! Sight, shots, the ray strip and the drawn cones all go through [`crosses`], so they agree.

use alloc::vec::Vec;

use tickreel_core::{PX, Rect, UNIT, Vec2};

use super::MAX_SIDE;

const BAND: i32 = 16 * PX;
const BANDS: usize = (MAX_SIDE * PX / BAND) as usize;

#[derive(Clone, Debug)]
pub(crate) struct Blocks {
    rects: Vec<Rect>,
    /// One index for each 64 rectangles.
    indexes: Vec<[Bands; 2]>,
}

/// For each band of the board along one axis, a bit for each rectangle that starts in or before
/// it, and one for each that ends in or after it. Four look-ups then find all that are near a box.
#[derive(Clone, Debug)]
struct Bands {
    started: [u64; BANDS],
    unfinished: [u64; BANDS],
}

#[inline]
fn band(coordinate: i32) -> usize {
    (coordinate.max(0) as usize / BAND as usize).min(BANDS - 1)
}

impl Bands {
    fn new(spans: impl Iterator<Item = (i32, i32)>) -> Self {
        let (mut started, mut unfinished) = ([0; BANDS], [0; BANDS]);
        for (bit, (start, end)) in spans.enumerate() {
            started[band(start)] |= 1 << bit;
            unfinished[band(end)] |= 1 << bit;
        }
        for n in 1..BANDS {
            started[n] |= started[n - 1];
            unfinished[BANDS - 1 - n] |= unfinished[BANDS - n];
        }
        Self { started, unfinished }
    }

    #[inline]
    fn between(&self, start: i32, end: i32) -> u64 {
        self.started[band(end)] & self.unfinished[band(start)]
    }
}

impl Blocks {
    pub(crate) fn new(rects: impl Iterator<Item = Rect>) -> Self {
        let rects: Vec<Rect> = rects.collect();
        let index = |group: &[Rect]| {
            [
                Bands::new(group.iter().map(|rect| (rect.min.x, rect.max.x))),
                Bands::new(group.iter().map(|rect| (rect.min.y, rect.max.y))),
            ]
        };
        Self { indexes: rects.chunks(64).map(index).collect(), rects }
    }

    pub(crate) fn rects(&self) -> &[Rect] {
        &self.rects
    }

    /// The first rectangle, in the order given, that touches `area` and passes `test`.
    #[inline]
    fn find(&self, area: Rect, mut test: impl FnMut(Rect) -> bool) -> Option<Rect> {
        for ([across, down], group) in self.indexes.iter().zip(self.rects.chunks(64)) {
            let mut near =
                across.between(area.min.x, area.max.x) & down.between(area.min.y, area.max.y);
            while near != 0 {
                let rect = group[near.trailing_zeros() as usize];
                if rect.touches(area) && test(rect) {
                    return Some(rect);
                }
                near &= near - 1;
            }
        }
        None
    }

    #[inline]
    pub(crate) fn touches(&self, area: Rect) -> bool {
        self.find(area, |_| true).is_some()
    }

    /// A rectangle that holds the point.
    pub(crate) fn at(&self, point: Vec2) -> Option<Rect> {
        self.find(Rect { min: point, max: point }, |_| true)
    }

    /// Whether the line between two points touches nothing. Grazing an edge or a corner counts as
    /// touching, so nothing slips through the seam between two blocks.
    #[inline]
    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.find(Rect::spanning(from, to), |rect| crosses(from, to, rect)).is_none()
    }

    /// How far a ray goes before it touches something, if that is within `range`.
    pub(crate) fn cast(&self, from: Vec2, unit: Vec2, range: i32) -> Option<i32> {
        let to = from + unit.scaled(range, UNIT);
        let mut nearest = None;
        self.find(Rect::spanning(from, to), |rect| {
            if crosses(from, to, rect) {
                // The ray is inside once it has covered the gap on both axes.
                let gap = rect.nearest(from) - from;
                let cover = |gap: i32, pace: i32| {
                    (i64::from(gap) * i64::from(UNIT)).checked_div(pace.into()).unwrap_or(0)
                };
                let distance = cover(gap.x, unit.x).max(cover(gap.y, unit.y));
                nearest = Some(distance.min(nearest.unwrap_or(range).into()) as i32);
            }
            false
        });
        nearest
    }

    /// Where a point that moves by `step`, along one axis, comes to rest: just short of the first
    /// rectangle in its way.
    pub(crate) fn slide(&self, from: Vec2, step: Vec2) -> Vec2 {
        let mut free = step.extent();
        self.find(Rect::spanning(from, from + step), |rect| {
            free = free.min((rect.nearest(from) - from).extent() - 1);
            false
        });
        from + Vec2::new(step.x.signum(), step.y.signum()) * free.max(0)
    }
}

/// Whether the endless line through two points meets a rectangle. Together with an overlap of
/// their bounding boxes, that means that the piece between the points does.
#[inline]
fn crosses(from: Vec2, to: Vec2, rect: Rect) -> bool {
    let (line, size) = (to - from, rect.size());
    // Both sides are doubled, to keep the rectangle's middle a whole number.
    let to_middle = (rect.min - from) + (rect.max - from);
    let reach = Vec2::new(line.y.abs(), line.x.abs()).dot(size);
    line.cross(to_middle).abs() <= reach
}
