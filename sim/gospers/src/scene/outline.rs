//! The border of a set of tiles, as flowing curves.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    Rect, Vec2,
    internal::{noise::scatter, plane::along_border},
    scene::{LIFT, Shape},
};

use super::window::{Window, part};
use crate::grid::centre;

/// Loops with the set on their right, so that holes wind the other way.
pub(super) struct Outline(Vec<Vec<Vec2>>);

impl Outline {
    /// How far from a tile others can bend its outline. A window needs this margin beyond what
    /// shows, or the ground would ripple as the camera moves.
    pub(super) const REACH: i32 = 4;

    /// Goes through the middles of the sides of the tiles whose value in `field` is at least
    /// `least`. The window's outermost tiles must have less.
    pub(super) fn around(window: Window, field: &[u8], least: u8) -> Self {
        let (width, mut loops) = (window.width as usize, Vec::new());
        let mut is_traced = vec![false; field.len()];
        let is_in = |at: Vec2| field[window.index([at.x, at.y])] >= least;
        let east = Vec2::new(1, 0);
        for (above, (&upper, &value)) in field.iter().zip(&field[width..]).enumerate() {
            if value < least || upper >= least || is_traced[above + width] {
                continue;
            }
            let (row, column) = ((above / width + 1) as i32, (above % width) as i32);
            let start = (Vec2::new(window.left + column, window.top + row), east);
            let ((mut at, mut ahead), mut points) = (start, Vec::new());
            while points.is_empty() || (at, ahead) != start {
                is_traced[window.index([at.x, at.y])] |= ahead == east;
                let (out, luck) = (ahead.left(), scatter(at.x, at.y, 1));
                points.push(centre([at.x, at.y]) + out * part(44 + (luck % 16) as i32));
                (at, ahead) = along_border(at, ahead, is_in);
            }
            // This irons out the steps of a slanting border, but does not shrink a lone tile much.
            loops.push(with_neighbours(&points, |[a, b, c, d, e]| {
                c + ((b + d - c * 2) * 4 - (a + e - c * 2)) / 13
            }));
        }
        Self(loops)
    }

    /// With its bumps smoothed away, along with any loop that is no larger than a bump.
    pub(super) fn ironed(mut self, passes: u32) -> Self {
        for points in &mut self.0 {
            for _ in 0..passes {
                *points = with_neighbours(points, |[_, a, b, c, _]| (a + b + c) / 3);
            }
        }
        self
    }

    /// The same loops, pushed outwards by `grow` and then moved by `shift`.
    pub(super) fn moved(&self, grow: i32, shift: Vec2) -> Self {
        let push = |[_, before, point, after, _]: [Vec2; 5]| {
            let out = (after - before).left();
            let rough_length = out.extent() + out.x.abs().min(out.y.abs()) * 2 / 5;
            point + out * grow / rough_length.max(1) + shift
        };
        Self(self.0.iter().map(|points| with_neighbours(points, push)).collect())
    }

    /// A shape to fill, cut to `clip`. Each of `splits` doubles its points, to round it further.
    pub(super) fn shape(&self, splits: u32, clip: Rect) -> Shape {
        let mut path = Vec::new();
        for knots in &self.0 {
            let mut points = knots.clone();
            for _ in 0..splits {
                let split = |[_, a, b, c, d]: [Vec2; 5]| [b, (b + c) / 2 + (b + c - a - d) / 14];
                points = with_neighbours(&points, split).into_flattened();
            }
            let first = path.len();
            for point in points.into_iter().map(|point| clip.nearest(point)) {
                // A stretch that is pressed against the clip needs only its ends.
                let is_straight = matches!(path[first..], [.., a, b] if is_level(a, b, point));
                path.truncate(path.len() - usize::from(is_straight));
                path.push(point);
            }
            path.push(LIFT);
        }
        Shape::Line(path)
    }
}

fn is_level(a: Vec2, b: Vec2, c: Vec2) -> bool {
    a.x == b.x && b.x == c.x || a.y == b.y && b.y == c.y
}

/// Maps each point of a loop, given with the two before it and the two after.
fn with_neighbours<T>(points: &[Vec2], map: impl Fn([Vec2; 5]) -> T) -> Vec<T> {
    let ring = [&points[points.len() - 2..], points, &points[..2]].concat();
    ring.array_windows().map(|&five| map(five)).collect()
}
