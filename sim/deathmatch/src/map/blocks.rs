//! A set of rectangles that can be asked quickly what a line or a box runs into.
//!
//! Sight, shots, the ray strip and the drawn cones all go through [`Line::touches`], so they agree.

use alloc::vec::Vec;

use tickreel_core::{PX, Rect, UNIT, Vec2};

use super::MAX_SIDE;

const BAND: i32 = 16 * PX;
const BANDS: usize = (MAX_SIDE * PX / BAND) as usize;

#[derive(Clone, Debug)]
pub(crate) struct Blocks {
    rects: Vec<Rect>,
    groups: Vec<Group>,
}

/// As many rectangles as a word has bits, with an index on each axis.
#[derive(Clone, Debug)]
struct Group {
    rects: [Rect; 64],
    across: Bands,
    down: Bands,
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
        let group = |rects: &[Rect]| Group {
            rects: core::array::from_fn(|n| rects.get(n).copied().unwrap_or_default()),
            across: Bands::new(rects.iter().map(|rect| (rect.min.x, rect.max.x))),
            down: Bands::new(rects.iter().map(|rect| (rect.min.y, rect.max.y))),
        };
        Self { groups: rects.chunks(64).map(group).collect(), rects }
    }

    pub(crate) fn rects(&self) -> &[Rect] {
        &self.rects
    }

    /// The first rectangle, in the order given, that passes `test`. Only those in or near `area`
    /// are tried.
    #[inline(always)]
    fn find(&self, area: Rect, mut test: impl FnMut(Rect) -> bool) -> Option<Rect> {
        for Group { rects, across, down } in &self.groups {
            let mut near =
                across.between(area.min.x, area.max.x) & down.between(area.min.y, area.max.y);
            while near != 0 {
                let rect = rects[near.trailing_zeros() as usize];
                if test(rect) {
                    return Some(rect);
                }
                near &= near - 1;
            }
        }
        None
    }

    #[inline]
    pub(crate) fn touches(&self, area: Rect) -> bool {
        self.find(area, |rect| rect.touches(area)).is_some()
    }

    /// A rectangle that holds the point.
    pub(crate) fn at(&self, point: Vec2) -> Option<Rect> {
        self.find(Rect { min: point, max: point }, |rect| rect.contains(point))
    }

    /// Whether the line between two points touches nothing. Grazing an edge or a corner counts as
    /// touching, so nothing slips through the seam between two blocks.
    #[inline]
    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.is_still_clear(from, to, &mut None)
    }

    /// As [`Self::is_clear`], for a line that moves little between calls. `hint` keeps the block
    /// that was last in the way, which is tried first; the answer is the same without it.
    #[inline]
    pub(crate) fn is_still_clear(&self, from: Vec2, to: Vec2, hint: &mut Option<Rect>) -> bool {
        let line = Line::new(from, to);
        if !hint.is_some_and(|rect| line.touches(rect)) {
            *hint = self.find(line.area, |rect| line.touches(rect));
        }
        hint.is_none()
    }

    /// How far a ray goes before it touches something, if that is within `range`.
    pub(crate) fn cast(&self, from: Vec2, unit: Vec2, range: i32) -> Option<i32> {
        let line = Line::new(from, from + unit.scaled(range, UNIT));
        let mut nearest = None;
        self.find(line.area, |rect| {
            if line.touches(rect) {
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
        let (swept, mut free) = (Rect::spanning(from, from + step), step.extent());
        self.find(swept, |rect| {
            if rect.touches(swept) {
                free = free.min((rect.nearest(from) - from).extent() - 1);
            }
            false
        });
        from + Vec2::new(step.x.signum(), step.y.signum()) * free.max(0)
    }
}

/// The straight piece between two points.
#[derive(Clone, Copy)]
struct Line {
    from: Vec2,
    run: Vec2,
    area: Rect,
}

impl Line {
    #[inline]
    fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, run: to - from, area: Rect::spanning(from, to) }
    }

    /// They meet unless a gap shows along x, along y or across the line. There is no branch here,
    /// since the answer is too irregular for a processor to guess.
    #[inline(always)]
    fn touches(self, rect: Rect) -> bool {
        // Both sides are doubled, to keep the rectangle's middle a whole number.
        let aside = self.run.cross((rect.min - self.from) + (rect.max - self.from));
        let Vec2 { x, y } = self.run.abs();
        let reach = Vec2::new(y, x).dot(rect.size());
        rect.touches(self.area) & (aside.wrapping_abs() <= reach)
    }
}
