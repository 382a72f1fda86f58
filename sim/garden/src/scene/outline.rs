//! Makes closed outlines from others, and from lines.

use alloc::vec::Vec;

use tickreel_core::Vec2;

/// An edge's direction at another length, near enough, with no root to take.
fn resized(edge: Vec2, length: i32) -> Vec2 {
    edge * length / (edge.extent() + edge.x.abs().min(edge.y.abs()) * 3 / 8).max(1)
}

/// With every corner cut off.
pub(super) fn rounded(points: &[Vec2]) -> Vec<Vec2> {
    let mut cut = Vec::with_capacity(2 * points.len());
    for (&a, &b) in points.iter().zip(points.iter().cycle().skip(1)) {
        cut.extend([a + (b - a) / 4, b + (a - b) / 4]);
    }
    cut.dedup();
    cut
}

/// Moved out by a margin, and moved in by it.
pub(super) fn widened(points: &[Vec2], margin: i32) -> [Vec<Vec2>; 2] {
    let count = points.len();
    let area: i64 =
        points.windows(2).map(|two| (two[0] - points[0]).cross(two[1] - points[0])).sum();
    let margin = if area < 0 { margin } else { -margin };
    let normal = |at: usize| resized((points[(at + 1) % count] - points[at]).left(), margin);
    let (mut outer, mut inner, mut before) = (points.to_vec(), points.to_vec(), normal(count - 1));
    for (at, (outer, inner)) in outer.iter_mut().zip(&mut inner).enumerate() {
        let after = normal(at);
        let away = (before + after) * 5 / 8;
        *outer += away;
        *inner += -away;
        before = after;
    }
    [outer, inner]
}

/// Around a line of at least two points, with blunt ends.
pub(super) fn ribbon(line: &[Vec2], half: i32) -> Vec<Vec2> {
    let (last, mut points) = (line.len() - 1, Vec::with_capacity(2 * line.len() + 4));
    let ahead = |at: usize| {
        let edges = [line[at] - line[at.saturating_sub(1)], line[(at + 1).min(last)] - line[at]];
        resized(resized(edges[0], 256) + resized(edges[1], 256), half)
    };
    for (end, way) in [(last, 1), (0, -1)] {
        let side = (0..=last).map(|step| end.abs_diff(last - step));
        points.extend(side.map(|at| line[at] + ahead(at).left() * way));
        let (tip, aside) = (line[end] + ahead(end) * way * 7 / 8, ahead(end).left() * way / 2);
        points.extend([tip + aside, tip - aside]);
    }
    points
}
