//! Pieces of the pictures on the site's cards.

use std::fmt::Write;

use tickreel_core::Vec2;

/// A path through some points, which does `then` at each and reaches the next by the command `by`.
pub(super) fn walk(points: impl Iterator<Item = Vec2>, by: &str, then: &str) -> String {
    let (mut path, mut last) = (String::new(), None);
    for point in points {
        let (command, Vec2 { x, y }) =
            last.replace(point).map_or(("M", point), |it| (by, point - it));
        write!(path, "{command}{x} {y}{then}").expect("a string takes any text");
    }
    path
}
