//! The block of tiles that a picture needs.

use alloc::vec::Vec;

use tickreel_core::{
    Rect, Vec2,
    scene::{Color, Item},
};

use crate::grid::{Grid, SIDE};

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Window {
    /// The tiles of the map that an area touches; `None` if it misses the map.
    pub(super) fn over(area: Rect, grid: &Grid) -> Option<Self> {
        let [left, top] = [area.min.x, area.min.y].map(|it| it.div_euclid(SIDE));
        let [right, bottom] = [area.max.x, area.max.y].map(|it| it.div_euclid(SIDE) + 1);
        let window = Self { left, top, width: right - left, height: bottom - top }.within(grid);
        (window.width > 0 && window.height > 0).then_some(window)
    }

    /// With more tiles on every side, which may be off the map.
    pub(super) fn grown(self, by: i32) -> Self {
        let Self { left, top, width, height } = self;
        Self { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by }
    }

    pub(super) fn within(self, grid: &Grid) -> Self {
        let (left, top) = (self.left.max(0), self.top.max(0));
        let width = (self.left + self.width).min(grid.width) - left;
        Self { left, top, width, height: (self.top + self.height).min(grid.height) - top }
    }

    pub(super) fn contains(self, [x, y]: [i32; 2]) -> bool {
        (0..self.width).contains(&(x - self.left)) && (0..self.height).contains(&(y - self.top))
    }

    pub(super) fn count(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Visits each tile, row by row.
    #[inline]
    pub(super) fn each(self, mut visit: impl FnMut([i32; 2])) {
        for y in self.top..self.top + self.height {
            for x in self.left..self.left + self.width {
                visit([x, y]);
            }
        }
    }

    /// A value for each tile, row by row.
    #[inline]
    pub(super) fn field<T>(self, mut value: impl FnMut([i32; 2]) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.count());
        self.each(|at| values.push(value(at)));
        values
    }

    /// Where a tile's value is in a [`Self::field`].
    #[inline]
    pub(super) fn index(self, [x, y]: [i32; 2]) -> usize {
        ((y - self.top) * self.width + x - self.left) as usize
    }

    pub(super) fn rect(self) -> Rect {
        let min = Vec2::new(self.left, self.top) * SIDE;
        Rect { min, max: min + Vec2::new(self.width, self.height) * SIDE }
    }

    /// A picture with one pixel for each tile.
    #[inline]
    pub(super) fn image(self, smooth: bool, color: impl FnMut([i32; 2]) -> Color) -> Item {
        Item::Image {
            rect: self.rect(),
            width: self.width as u32,
            pixels: self.field(color),
            smooth,
        }
    }
}

/// So many hundredths of a tile.
#[inline]
pub(super) const fn part(hundredths: i32) -> i32 {
    SIDE * hundredths / 100
}
