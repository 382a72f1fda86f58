//! What a cog can see, traced with the ray cast that the rules use, and the fog over the rest.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, PX, Spectacle, UNIT, Vec2,
    scene::{Paint, Scene, Shape},
};

use super::frame::{Frame, Pose};
use crate::{Deathmatch, map::Blocks};

/// Rays are this far apart where no corner asks for more: about 2 degrees.
const STEP: i32 = 384;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let (game, mut lights) = (frame.game, Vec::new());
    if frame.followed.is_some() {
        scene.block(game.bounds(), 0, frame.colors.fog.alpha(135));
    }
    for (alias, _) in game.living().filter(|&(alias, _)| frame.looks_through(alias)) {
        let (Pose { pos, aim }, color) = (frame.pose(alias), frame.colors.team(alias.team()));
        // Light that fades with distance keeps eight overlapping cones readable.
        let glows = [(360, 70, 13), (game.config.sight.bubble.max(1), 28, 6)];
        for (outline, (reach, near, far)) in outlines(game, pos, aim).into_iter().zip(glows) {
            let (inner, outer) = (color.alpha(near), color.alpha(far));
            if frame.followed.is_some() {
                scene.paint(Shape::Polygon(outline.clone()), Paint::Erase);
            }
            lights.push((outline, Paint::Glow { centre: pos, radius: reach * PX, inner, outer }));
        }
    }
    for (outline, glow) in lights {
        scene.paint(Shape::Polygon(outline), glow);
    }
}

/// The edge of the cone, and of the rest of the bubble.
pub(crate) fn outlines(game: &Deathmatch, eye: Vec2, aim: Angle) -> [Vec<Vec2>; 2] {
    let (sight, walls) = (game.config.sight, &game.board.opaque);
    let half = sight.half_angle * 65_536 / 360;
    let side = |turn: i32| aim + Angle(turn as u16);
    [
        fan(walls, eye, side(-half), 2 * half, sight.range.max(sight.bubble) * PX),
        fan(walls, eye, side(half), 65_536 - 2 * half, sight.bubble * PX),
    ]
}

/// The outline of what rays reach from `eye`, which comes first, going left through `span`.
pub(super) fn fan(walls: &Blocks, eye: Vec2, first: Angle, span: i32, range: i32) -> Vec<Vec2> {
    let mut turns: Vec<i32> = (0..span).step_by(STEP as usize).collect();
    turns.push(span);
    // A ray on each side of every corner gives the shadows their sharp edges. A corner that is
    // deep in shadow casts none, so it is passed over.
    for rect in walls.rects() {
        for corner in rect.corners() {
            let turn = i32::from((Angle::of(corner - eye) - first).0);
            if (2..span - 2).contains(&turn)
                && (corner - eye).within(range)
                && walls.is_clear(eye, corner + (eye - corner) / 16)
            {
                for turn in [turn - 2, turn + 2] {
                    turns.insert(turns.partition_point(|&other| other < turn), turn);
                }
            }
        }
    }

    let mut outline = Vec::from([eye]);
    for turn in turns {
        let unit = (first + Angle(turn as u16)).unit();
        let point = eye + unit.scaled(walls.cast(eye, unit, range).unwrap_or(range), UNIT);
        // Along one face of a wall, only the two ends are needed.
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

/// Whether two points share their x, and their y, as nearly as a ray can tell.
pub(super) fn is_level(a: Vec2, b: Vec2) -> (bool, bool) {
    ((a.x - b.x).abs() < 8, (a.y - b.y).abs() < 8)
}
