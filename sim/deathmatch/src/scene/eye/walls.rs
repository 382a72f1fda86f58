//! The ground, walls, crates and glass, in perspective.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    PX, Rect, Vec2,
    scene::{Color, Paint, Scene, Shape},
};

use super::camera::Camera;
use crate::{
    map::Blocks,
    scene::{
        cone::{fan, is_level},
        frame::Frame,
        palette::{INK, WHITE},
    },
};

/// The height of everything that stands on the board, in pixels.
const HEIGHT: i32 = 64;
/// The width of a wall's panels and of the floor's tiles, which give a sense of motion.
const PANEL: i32 = 48 * PX;
/// How far apart the studs on a wall are, and from how near they show.
const STUD: i32 = 4 * PX;
const STUDS_WITHIN: i32 = 60 * PX;

/// A flat stretch of wall that rays reach.
pub(super) struct Face {
    right: Vec2,
    left: Vec2,
}

pub(super) fn faces(camera: &Camera, blocks: &Blocks) -> Vec<Face> {
    let (first, span) = (camera.aim - camera.half_angle, 2 * i32::from(camera.half_angle.0));
    let mut faces = Vec::new();
    for pair in fan(blocks, camera.pos, first, span, camera.range)[1..].windows(2) {
        let (right, left) = (pair[0], pair[1]);
        // Two rays that land on either side of an inner corner have cut it off.
        let corner = [Vec2::new(right.x, left.y), Vec2::new(left.x, right.y)];
        let corner = corner.into_iter().find(|&corner| {
            let turns = |from: Vec2, to: Vec2| (from - camera.pos).cross(to - camera.pos) > 0;
            is_level(right, left) == (false, false)
                && turns(right, corner)
                && turns(corner, left)
                && blocks.touches(Rect::around(corner, Vec2::px(1, 1)))
        });
        let mut add = |face: Face| {
            // The rest of the outline is the edges of shadows, and the limit of sight.
            if blocks.touches(face.middle()) {
                faces.push(face);
            }
        };
        add(Face { right, left: corner.unwrap_or(left) });
        if let Some(right) = corner {
            add(Face { right, left });
        }
    }
    faces
}

impl Face {
    fn middle(&self) -> Rect {
        Rect::around((self.left + self.right) / 2, Vec2::px(1, 1))
    }

    /// Whether it is in front of something that takes up `reach` of the screen to each side.
    pub(super) fn hides(&self, camera: &Camera, point: Vec2, reach: i32) -> bool {
        let x = |point| camera.project(point, 0).x;
        let (near_end, gap) = if x(self.left) > x(point) {
            (self.left, x(self.left) - x(point))
        } else {
            (self.right, x(point) - x(self.right))
        };
        (0..reach).contains(&gap) && camera.depth(near_end) < camera.depth(point) - 6 * PX
    }

    /// The part of it between two heights.
    fn band(&self, camera: &Camera, low: i32, high: i32) -> Shape {
        // A little wider than it is, or a hairline would show between two faces.
        let lap = Vec2::new(PX / 2, 0);
        Shape::Polygon(vec![
            camera.project(self.left, low) - lap,
            camera.project(self.left, high) - lap,
            camera.project(self.right, high) + lap,
            camera.project(self.right, low) + lap,
        ])
    }
}

fn haze(frame: &Frame) -> Color {
    frame.colors.floor.mixed(frame.colors.wall, 22)
}

pub(super) fn draw_ground(frame: &Frame, camera: &Camera, scene: &mut Scene) {
    let (colors, screen, horizon) = (&frame.colors, camera.screen, camera.centre.y);
    let floor = Rect { min: Vec2::new(screen.min.x, horizon), max: screen.max };
    let fade = |y, start, end| Paint::Fade {
        from: Vec2::new(0, horizon),
        to: Vec2::new(0, y),
        start,
        end,
    };
    let sky = colors.floor.mixed(colors.blue, 14).mixed(colors.fog, 12);
    scene.paint(Shape::Rect { rect: screen, radius: 0 }, fade(screen.min.y, haze(frame), sky));
    scene.block(floor, 0, colors.floor.mixed(colors.wall, 45));
    if camera.is_large() {
        let size = frame.game.board.size;
        for x in (0..size.x).step_by(PANEL as usize) {
            draw_floor_line(frame, camera, [Vec2::new(x, 0), Vec2::new(x, size.y)], scene);
        }
        for y in (0..size.y).step_by(PANEL as usize) {
            draw_floor_line(frame, camera, [Vec2::new(0, y), Vec2::new(size.x, y)], scene);
        }
    }
    let mist = fade(floor.centre().y, colors.floor, colors.floor.alpha(0));
    scene.paint(Shape::Rect { rect: floor, radius: 0 }, mist);
}

fn draw_floor_line(frame: &Frame, camera: &Camera, ends: [Vec2; 2], scene: &mut Scene) {
    // The floor that is nearer than this is below the picture.
    const NEAR: i32 = 16 * PX;
    let [a, b] = ends;
    let (near, far) = if camera.depth(a) < camera.depth(b) { (a, b) } else { (b, a) };
    let (from, to) = (camera.depth(near), camera.depth(far));
    if to > NEAR {
        let near =
            if from < NEAR { near + (far - near).scaled(NEAR - from, to - from) } else { near };
        scene.line(
            camera.project(near, 0),
            camera.project(far, 0),
            frame.colors.text.alpha(34),
            PX,
        );
    }
}

pub(super) fn draw_wall(frame: &Frame, camera: &Camera, face: &Face, scene: &mut Scene) {
    let (colors, map) = (&frame.colors, &frame.game.config.map);
    let is_crate = map.cover.iter().any(|&area| Rect::px(area).touches(face.middle()));
    let (runs_down, runs_across) = is_level(face.left, face.right);
    // Light from one side tells two faces of a corner apart.
    let color = if is_crate { colors.cover } else { colors.wall };
    let color = if runs_down { color.mixed(WHITE, 16) } else { color.mixed(INK, 14) };
    let shade = |point| color.mixed(haze(frame), (camera.depth(point) / (13 * PX)).min(70));
    let on_horizon = |point| Vec2::new(camera.project(point, 0).x, camera.centre.y);
    let (from, to) = (on_horizon(face.left) - Vec2::px(1, 0), on_horizon(face.right));
    let (start, end) = (shade(face.left), shade(face.right));
    // A gradient is slow to paint, and lost in a thumbnail.
    let paint = if camera.is_large() {
        Paint::Fade { from, to, start, end }
    } else {
        Paint::Fill(start.mixed(end, 50))
    };
    scene.paint(face.band(camera, 0, HEIGHT), paint);
    if to.x - from.x < if camera.is_large() { 5 * PX } else { 14 * PX } {
        return;
    }

    let line = INK.alpha(46);
    scene.fill(face.band(camera, 0, 5), line);
    if is_crate {
        scene.fill(face.band(camera, HEIGHT / 2 - 2, HEIGHT / 2 + 3), line);
    }
    if camera.is_large() {
        scene.fill(face.band(camera, HEIGHT - 4, HEIGHT), WHITE.alpha(30));
        // The studs hold this rail, which is all of a wall that shows from right against it.
        scene.fill(face.band(camera, 24, 26), INK.alpha(24));
    }
    if runs_down == runs_across {
        return;
    }
    let (area, width) =
        (Rect::spanning(face.left, face.right), if is_crate { PANEL / 6 } else { PANEL });
    let (first, last) = if runs_down { (area.min.y, area.max.y) } else { (area.min.x, area.max.x) };
    // With its nose to a wall, a cog would otherwise see nothing move.
    for stud in (first / STUD + 1..=last / STUD).filter(|_| camera.is_large()) {
        let point = area.nearest(Vec2::new(stud, stud) * STUD);
        let nearness = (STUDS_WITHIN - camera.depth(point)) / PX;
        if nearness > 0 {
            let (low, high) = (camera.project(point, 24), camera.project(point, 25));
            let (radius, alpha) = ((low.y - high.y) / 3, 2 * nearness.min(46) as u8);
            scene.disc(high, radius, INK.alpha(alpha));
            scene.disc(high - Vec2::new(radius, radius) / 8, radius * 3 / 4, WHITE.alpha(alpha));
        }
    }
    for seam in first / width + 1..=last / width {
        let point = area.nearest(Vec2::new(seam, seam) * width);
        let (foot, top) = (camera.project(point, 0), camera.project(point, HEIGHT));
        // Far seams would only flicker.
        if (foot.y - top.y) / HEIGHT * (width / PX)
            > if camera.is_large() { 7 * PX } else { 16 * PX }
        {
            scene.line(foot, top, line, ((foot.y - top.y) / 90).max(PX * 2 / 3));
        }
    }
}

/// Draws the nearest pane along each ray.
pub(super) fn draw_glass(frame: &Frame, camera: &Camera, scene: &mut Scene) {
    let (board, color) = (&frame.game.board, frame.colors.glass);
    for face in faces(camera, &board.solid) {
        if board.glass.touches(face.middle()) && !board.opaque.touches(face.middle()) {
            scene.fill(face.band(camera, 0, HEIGHT), color.alpha(50));
            scene.fill(face.band(camera, 0, 4), color.alpha(190));
            scene.fill(face.band(camera, HEIGHT - 4, HEIGHT), color.alpha(190));
        }
    }
}
