//! The figures that both the board and the first-person views draw. RED's are all pointed and
//! BLUE's square, so the teams differ in more than colour.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, Rect, Vec2,
    scene::{Color, Scene, Shape},
};

use super::palette::{INK, WHITE};
use crate::Team;

/// Places a drawing whose points are `[ahead, left]`, in percent of the axis.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub(super) origin: Vec2,
    pub(super) axis: Vec2,
}

impl Stamp {
    /// For a drawing whose "ahead" is up.
    pub(super) const fn upright(origin: Vec2, size: i32) -> Self {
        Self { origin, axis: Vec2::new(0, -size) }
    }

    pub(super) fn at(self, ahead: i32, left: i32) -> Vec2 {
        self.origin + self.axis.scaled(ahead, 100) + self.axis.left().scaled(left, 100)
    }

    /// The left half of an outline, joined to its mirror image.
    pub(super) fn mirrored(self, half: &[[i16; 2]]) -> Shape {
        let mut points = Vec::new();
        for &[ahead, left] in half {
            points.insert(0, self.at(ahead.into(), left.into()));
            points.push(self.at(ahead.into(), (-left).into()));
        }
        Shape::Polygon(points)
    }
}

/// Fills a shape over a dark rim.
pub(super) fn outlined(shape: Shape, color: Color, rim: i32, scene: &mut Scene) {
    scene.stroke(shape.clone(), INK, 2 * rim);
    scene.fill(shape, color);
}

/// A cog's toothed body.
pub(super) fn wheel(team: Team, centre: Vec2, turn: Angle, radius: i32) -> Shape {
    // Each tooth's corners, as degrees and percent of the radius.
    let (teeth, tooth): (i32, &[(i32, i32)]) = match team {
        Team::Red => (6, &[(0, 66), (30, 126)]),
        Team::Blue => (8, &[(10, 78), (13, 106), (32, 106), (35, 78)]),
    };
    let mut points = Vec::new();
    for n in 0..teeth {
        for &(degrees, percent) in tooth {
            let angle = turn + Angle::degrees(360 / teeth * n + degrees);
            points.push(centre + angle.times(radius * percent / 100));
        }
    }
    Shape::Polygon(points)
}

/// A team's sign: a triangle or a square.
pub(super) fn sign(team: Team, centre: Vec2, half: i32) -> Shape {
    Stamp::upright(centre, half).mirrored(match team {
        Team::Red => &[[115, 0], [-90, 120]],
        Team::Blue => &[[90, 90], [-90, 90]],
    })
}

/// The sign of a frag: a skull.
pub(super) fn skull(centre: Vec2, size: i32, bone: Color, hollow: Color, scene: &mut Scene) {
    let stamp = Stamp::upright(centre, size);
    let outline = [[100, 30], [80, 70], [40, 92], [-10, 92], [-45, 70], [-52, 50], [-95, 46]];
    scene.fill(stamp.mirrored(&outline), bone);
    for side in [-1, 1] {
        scene.disc(stamp.at(10, 40 * side), size * 27 / 100, hollow);
        scene.line(stamp.at(-66, 17 * side), stamp.at(-95, 17 * side), hollow, size / 9);
    }
    scene.fill(stamp.mirrored(&[[-18, 0], [-44, 13]]), hollow);
}

pub(super) fn medkit(centre: Vec2, half: i32, cross: Color, scene: &mut Scene) {
    let rect = Rect::around(centre, Vec2::new(half, half));
    outlined(Shape::Rect { rect, radius: half / 3 }, WHITE, half / 8, scene);
    plus(centre, half, cross.mixed(INK, 20), scene);
}

pub(super) fn plus(centre: Vec2, half: i32, color: Color, scene: &mut Scene) {
    let outline = [[70, 24], [24, 24], [24, 70], [-24, 70], [-24, 24], [-70, 24]];
    scene.fill(Stamp::upright(centre, half).mirrored(&outline), color);
}

/// A burst of fire at a muzzle, pointing along the stamp's axis.
pub(super) fn muzzle_flash(stamp: Stamp, color: Color, scene: &mut Scene) {
    let outline = [[150, 0], [48, 18], [78, 72], [14, 30], [-22, 62], [-16, 0]];
    scene.glow(stamp.at(30, 0), stamp.axis.length() * 3 / 2, color.mixed(color.alpha(0), 40));
    scene.fill(stamp.mirrored(&outline), color);
    scene.disc(stamp.at(18, 0), stamp.axis.length() / 5, WHITE.alpha(color.0 as u8));
}

/// Four strokes that point at a centre, from `near` to `far`.
pub(super) fn hit_mark(centre: Vec2, [near, far]: [i32; 2], color: Color, scene: &mut Scene) {
    for angle in [45, 135, 225, 315].map(Angle::degrees) {
        scene.line(centre + angle.times(near), centre + angle.times(far), color, (far - near) / 3);
    }
}
