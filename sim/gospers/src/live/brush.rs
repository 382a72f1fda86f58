//! The outline of a creator's brush.

use alloc::vec::Vec;

use serde::Deserialize;
use tickreel_core::{
    Look, Vec2,
    scene::{Color, Scene, Shape},
};

use crate::{MAX_RADIUS, grid::SIDE};

/// A light line over a dark one shows on any ground.
const LINE: Color = Color::rgb(0xff_ffff);
const EDGE: Color = Color::rgb(0).alpha(140);

/// In tiles.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Brush {
    x: i16,
    y: i16,
    radius: u8,
}

impl Brush {
    /// Goes round the very tiles that a power would reach.
    pub(super) fn draw(self, look: &Look, scene: &mut Scene) {
        let middle = Vec2::new(self.x.into(), self.y.into());
        let radius = i32::from(self.radius.min(MAX_RADIUS));
        let corner = |right, down| (middle + Vec2::new(right, down)).scaled(SIDE, 1);
        let (mut right, mut left) = (Vec::new(), Vec::new());
        for row in -radius..=radius {
            let half = (radius * (radius + 1) - row * row).isqrt();
            right.extend([corner(half + 1, row), corner(half + 1, row + 1)]);
            left.extend([corner(-half, row), corner(-half, row + 1)]);
        }
        right.extend(left.into_iter().rev());
        let outline = Shape::Polygon(right);
        scene.fill(outline.clone(), LINE.alpha(36));
        scene.stroke(outline.clone(), EDGE, 4 * look.pixel);
        scene.stroke(outline, LINE, 2 * look.pixel);
    }
}
