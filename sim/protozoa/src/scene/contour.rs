//! The outline of where a smooth field is below nothing, by marching squares.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    Rect, Vec2,
    internal::plane::{along_border, square_of},
    scene::LIFT,
};

use crate::pond::SIDES;

/// Closed runs for a [`Shape::Line`](tickreel_core::scene::Shape::Line), with holes wound the other
/// way. The field is read every `step`, at places that do not depend on the area, so the outline
/// holds still as a camera moves. Runs close beyond the area.
pub(super) fn contour(area: Rect, step: i32, field: impl Fn(Vec2) -> i32) -> Vec<Vec2> {
    let first = square_of(area.min, step) - Vec2::new(3, 3);
    let size = square_of(area.max, step) + Vec2::new(5, 5) - first;
    let index = |at: Vec2| (at.y * size.x + at.x) as usize;
    let inner = || (1..size.y - 1).flat_map(|y| (1..size.x - 1).map(move |x| Vec2::new(x, y)));
    let mut values = vec![step; (size.x * size.y) as usize];
    inner().for_each(|at| values[index(at)] = field((first + at) * step));

    let is_in = |at: Vec2| values[index(at)] < 0;
    let (mut is_traced, mut runs, east) = (vec![false; values.len()], Vec::new(), SIDES[0]);
    for start in inner().filter(|&at| is_in(at) && !is_in(at + east.left())) {
        let (mut at, mut ahead, begun) = (start, east, runs.len());
        while !(ahead == east && core::mem::replace(&mut is_traced[index(at)], true)) {
            let out = ahead.left();
            let (depth, height) = (-values[index(at)], values[index(at + out)]);
            runs.push((first + at) * step + (out * step).scaled(depth, depth + height));
            (at, ahead) = along_border(at, ahead, is_in);
        }
        if let Some(&closing) = runs.get(begun) {
            runs.extend([closing, LIFT]);
        }
    }
    runs
}
