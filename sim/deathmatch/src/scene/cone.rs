//! What a cog can see, traced with the ray cast that the rules use.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, PX, UNIT, Vec2,
    scene::{Paint, Scene, Shape},
};

use super::palette;
use crate::{Cog, Deathmatch, Team};

/// Rays are this far apart where no corner asks for more: about 2 degrees.
const STEP: usize = 384;

pub(super) fn draw(game: &Deathmatch, team: Team, cog: &Cog, scene: &mut Scene) {
    let (color, sight) = (palette::team(team), game.config.sight);
    // Light that fades with distance keeps eight overlapping cones readable.
    let glow = |radius, near, far| Paint::Glow {
        centre: cog.pos,
        radius,
        inner: color.alpha(near),
        outer: color.alpha(far),
    };
    let [cone, bubble] = outlines(game, cog);
    scene.paint(Shape::Polygon(cone), glow(360 * PX, 78, 16));
    scene.paint(Shape::Polygon(bubble), glow(sight.bubble.max(1) * PX, 30, 7));
}

/// The edge of the cone, and of the rest of the bubble.
pub(crate) fn outlines(game: &Deathmatch, cog: &Cog) -> [Vec<Vec2>; 2] {
    let sight = game.config.sight;
    let half = sight.half_angle * 65_536 / 360;
    let side = |turn: i32| cog.aim.angle() + Angle(turn as u16);
    [
        fan(game, cog.pos, side(-half), 2 * half, sight.range.max(sight.bubble) * PX),
        fan(game, cog.pos, side(half), 65_536 - 2 * half, sight.bubble * PX),
    ]
}

/// The outline of what is visible from `eye`, going left from `first` through `span`.
fn fan(game: &Deathmatch, eye: Vec2, first: Angle, span: i32, range: i32) -> Vec<Vec2> {
    let walls = &game.board.opaque;
    let mut turns: Vec<i32> = (0..span).step_by(STEP).chain([span]).collect();
    // A ray on each side of every corner gives the shadows their sharp edges.
    for corner in walls.rects().iter().flat_map(|rect| rect.corners()) {
        let turn = i32::from((Angle::of(corner - eye) - first).0);
        if (2..span - 2).contains(&turn) && (corner - eye).within(range) {
            turns.extend([turn - 2, turn + 2]);
        }
    }
    turns.sort_unstable();

    let mut outline = Vec::from([eye]);
    for turn in turns {
        let unit = (first + Angle(turn as u16)).unit();
        let point = eye + unit.scaled(walls.cast(eye, unit, range).unwrap_or(range), UNIT);
        // Along one face of a wall, only the two ends are needed.
        let is_level = |a: Vec2, b: Vec2| ((a.x - b.x).abs() < 8, (a.y - b.y).abs() < 8);
        if let [_, .., before, last] = outline[..]
            && let ((true, _), (true, _)) | ((_, true), (_, true)) =
                (is_level(before, last), is_level(last, point))
        {
            outline.pop();
        }
        outline.push(point);
    }
    outline
}
