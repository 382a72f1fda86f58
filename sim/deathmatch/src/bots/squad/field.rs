//! The board as a team sees it, so that RED and BLUE play by the same numbers.

use tickreel_core::{Angle, PX, Vec2};

use crate::{Team, Zone, observation::Observation};

/// A ray that ends within this many pixels of the board's edge is taken to have met it.
const EDGE: i32 = 12;

/// Its places are whole pixels from the centre, with `x` growing toward the enemy's side.
#[derive(Clone, Copy)]
pub(super) struct Field {
    size: Vec2,
    forward: i32,
}

impl Field {
    pub(super) fn of(seen: &Observation) -> Self {
        let forward = if seen.team == Team::Red { 1 } else { -1 };
        Self { size: Vec2::new(seen.map.w, seen.map.h), forward }
    }

    /// The place of an `[x, y]`, which may come from any text and so is brought onto the board.
    pub(super) fn place(self, [x, y]: [i32; 2]) -> Vec2 {
        Vec2::new(self.along(x.clamp(0, self.size.x - 1)), y.clamp(0, self.size.y - 1))
            - self.half()
    }

    /// The `[x, y]` on the board that is nearest to a place.
    pub(super) fn point(self, place: Vec2) -> [i32; 2] {
        let Vec2 { x, y } = place + self.half();
        [self.along(x.clamp(0, self.size.x - 1)), y.clamp(0, self.size.y - 1)]
    }

    /// A place given in thousandths of the board's width and height.
    pub(super) fn share(self, forward: i32, down: i32) -> Vec2 {
        Vec2::new(self.size.x * forward / 1000, self.size.y * down / 1000)
    }

    /// Whether a place is clear of the board's edge, which has nobody behind it and is no cover.
    pub(super) fn is_inside(self, place: Vec2) -> bool {
        place.x.abs() <= self.half().x - EDGE && place.y.abs() <= self.half().y - EDGE
    }

    pub(super) fn zone(self, place: Vec2) -> Zone {
        Zone::at(Vec2::pixel_centre(self.point(place)), self.size * PX)
    }

    /// The place at a bearing and a distance from the seat.
    pub(super) fn sighted(self, seen: &Observation, bearing: i32, distance: i32) -> Vec2 {
        let offset = (seen.you_at.aim.angle() - Angle::degrees(bearing)).times(distance);
        self.place(seen.you_at.pos) + Vec2::new(offset.x * self.forward, offset.y)
    }

    fn half(self) -> Vec2 {
        self.size / 2
    }

    fn along(self, x: i32) -> i32 {
        if self.forward > 0 { x } else { self.size.x - 1 - x }
    }
}
