//! Sums with points and rectangles that several games do.

use crate::{Rect, Vec2};

/// The same direction at this length; nothing if it has no direction.
#[inline]
pub fn sized(vector: Vec2, length: i32) -> Vec2 {
    vector.scaled(length, vector.length().max(1))
}

/// The same direction, and no longer than `most`.
#[inline]
pub fn limited(vector: Vec2, most: i32) -> Vec2 {
    if vector.within(most) { vector } else { sized(vector, most) }
}

/// The part of `rect` that is inside `limit`, which has no area if they do not overlap.
#[inline]
pub fn clipped(rect: Rect, limit: Rect) -> Rect {
    Rect { min: limit.nearest(rect.min), max: limit.nearest(rect.max) }
}

/// The column and row that a point is in, on a grid of squares.
#[inline]
pub fn square_of(point: Vec2, side: i32) -> Vec2 {
    Vec2::new(point.x.div_euclid(side), point.y.div_euclid(side))
}

/// One step of a walk around a set of squares, with the outside on its left: the next square, and
/// the way ahead from it. Squares that touch only at a corner are apart.
#[inline]
pub fn along_border(at: Vec2, ahead: Vec2, is_in: impl Fn(Vec2) -> bool) -> (Vec2, Vec2) {
    let out = ahead.left();
    match (is_in(at + ahead), is_in(at + ahead + out)) {
        (false, _) => (at, -out),
        (true, false) => (at + ahead, ahead),
        (true, true) => (at + ahead + out, out),
    }
}
