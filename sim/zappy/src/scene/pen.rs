//! Draws one thing in its own terms: in hundredths of its radius, with x ahead and y to its right.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, Rect, UNIT, Vec2,
    scene::{Color, LIFT, Scene, Shape},
};

use super::palette::{INK, faded};

pub(super) type Outline = [(i16, i16)];

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(crate) origin: Vec2,
    /// A radius's length, straight ahead.
    ahead: Vec2,
    pub(crate) radius: i32,
}

impl Pen {
    /// With x to the east.
    pub(super) fn upright(origin: Vec2, radius: i32) -> Self {
        Self { origin, ahead: Vec2::new(radius, 0), radius }
    }

    pub(super) fn facing(origin: Vec2, radius: i32, heading: Angle) -> Self {
        Self { origin, ahead: heading.unit().scaled(radius, UNIT), radius }
    }

    #[inline]
    pub(super) fn point(self, x: i32, y: i32) -> Vec2 {
        self.origin + (self.ahead * x + Vec2::new(-self.ahead.y, self.ahead.x) * y) / 100
    }

    pub(super) fn length(self, hundredths: i32) -> i32 {
        self.radius * hundredths / 100
    }

    /// Adds a run to a path. Things of one colour share a path, since a painter's cost is by the shape.
    pub(super) fn trace(self, outline: &Outline, path: &mut Vec<Vec2>) {
        path.extend(outline.iter().map(|&(x, y)| self.point(x.into(), y.into())));
        path.push(LIFT);
    }

    pub(super) fn path(self, outline: &Outline) -> Shape {
        let mut path = Vec::with_capacity(outline.len() + 1);
        self.trace(outline, &mut path);
        Shape::Line(path)
    }

    pub(super) fn spot(self, x: i32, y: i32, radius: i32, color: Color, scene: &mut Scene) {
        scene.disc(self.point(x, y), self.length(radius), color);
    }
}

/// Clockwise from the top, for so much of a turn out of 256.
pub(crate) fn arc(centre: Vec2, radius: i32, progress: i32) -> Shape {
    let steps = progress / 6 + 1;
    let angle = |step: i32| Angle::degrees(90) - Angle((progress * 256 * step / steps) as u16);
    Shape::Line((0..=steps).map(|step| centre + angle(step).times(radius)).collect())
}

/// So many directions, evenly spread around a circle.
pub(super) fn spokes(count: i32, first: Angle) -> impl Iterator<Item = Angle> {
    (0..count).map(move |spoke| first + Angle((65_536 * spoke / count) as u16))
}

/// Text on a dark pill, which can be read over anything.
pub(crate) fn label(at: Vec2, size: i32, text: &str, color: Color, scene: &mut Scene) {
    // No text can be measured here. Those characters that are not ASCII may be twice as wide.
    let columns: i32 = text.chars().map(|c| if c < '\u{2e80}' { 1 } else { 2 }).sum();
    let half = Vec2::new(size * (30 * columns + 40) / 100, size * 68 / 100);
    let alpha = i32::from(color.0 as u8) * 7 / 8;
    scene.block(Rect::around(at, half), half.y, faded(INK, alpha));
    scene.text(at + Vec2::new(0, size / 20), size, text, color);
}
