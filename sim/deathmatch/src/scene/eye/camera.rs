//! Perspective.

use tickreel_core::{Angle, PX, Rect, UNIT, Vec2};

use crate::{Alias, scene::frame::Frame};

/// How high above the floor a cog's eyes are.
const EYE_LEVEL: i32 = 26 * PX;
/// Nothing is projected from nearer than this.
const NEAREST: i32 = 2 * PX;
/// A flat picture cannot show a much wider cone.
const WIDEST_HALF_ANGLE: i32 = 60;

pub(in crate::scene) struct Camera {
    pub(in crate::scene) pos: Vec2,
    pub(in crate::scene) aim: Angle,
    pub(in crate::scene) half_angle: Angle,
    pub(in crate::scene) range: i32,
    pub(in crate::scene) screen: Rect,
    /// The middle of the horizon, on the screen.
    pub(in crate::scene) centre: Vec2,
    ahead: Vec2,
    focal_length: i32,
}

impl Camera {
    pub(in crate::scene) fn new(frame: &Frame, alias: Alias) -> Self {
        let (pose, sight, screen) = (frame.pose(alias), frame.game.config.sight, frame.look.area);
        let half_angle = Angle::degrees(sight.half_angle.clamp(10, WIDEST_HALF_ANGLE));
        let edge = half_angle.unit();
        Self {
            pos: pose.pos,
            aim: pose.aim,
            half_angle,
            range: sight.range * PX,
            screen,
            centre: screen.centre() - Vec2::new(0, screen.size().y / 24),
            ahead: pose.aim.unit(),
            focal_length: (screen.size() / 2).scaled(edge.x, -edge.y).x,
        }
    }

    /// How far ahead a point of the board is.
    pub(in crate::scene) fn depth(&self, point: Vec2) -> i32 {
        (self.ahead.dot(point - self.pos) / i64::from(UNIT)) as i32
    }

    /// Where on the screen a point is, at so many pixels above the floor.
    pub(in crate::scene) fn project(&self, point: Vec2, height: i32) -> Vec2 {
        let left = (self.ahead.cross(point - self.pos) / i64::from(UNIT)) as i32;
        let offset = Vec2::new(-left, EYE_LEVEL - height * PX);
        self.centre + offset.scaled(self.focal_length, self.depth(point).max(NEAREST))
    }

    /// Whether it is large enough for fine detail.
    pub(in crate::scene) fn is_large(&self) -> bool {
        self.screen.size().x > 260 * PX
    }
}
