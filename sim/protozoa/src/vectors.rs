//! Changing a vector's length.

use tickreel_core::Vec2;

/// The same direction, and no longer than `most`.
pub(crate) fn limited(vector: Vec2, most: i32) -> Vec2 {
    if vector.within(most) { vector } else { sized(vector, most) }
}

/// The same direction at this length; nothing if it has no direction.
pub(crate) fn sized(vector: Vec2, length: i32) -> Vec2 {
    vector.scaled(length, vector.length().max(1))
}
