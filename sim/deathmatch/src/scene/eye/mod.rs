//! A cog's own view. Walls come from the ray cast that the rules use, and a cog or a med kit is
//! drawn exactly when the rules say that it is seen.

mod camera;
mod figures;
mod visor;
mod walls;

use tickreel_core::scene::Scene;

pub(super) use self::camera::Camera;
use super::frame::Frame;
use crate::Alias;

pub(super) fn draw(frame: &Frame, alias: Alias, scene: &mut Scene) {
    let camera = &Camera::new(frame, alias);
    if !frame.game.cog(alias).is_alive() {
        return visor::draw_down(frame, camera, alias, scene);
    }
    walls::draw_ground(frame, camera, scene);
    let faces = walls::faces(camera, &frame.game.board.opaque);
    for face in &faces {
        walls::draw_wall(frame, camera, face, scene);
    }

    let figures = figures::in_sight(frame, camera, alias);
    for is_behind_glass in [true, false] {
        for figure in figures.iter().filter(|figure| figure.is_behind_glass == is_behind_glass) {
            figure.draw(frame, camera, scene);
            let reach = figure.place(camera).1 * 2;
            // Its middle is in sight, but a corner may hide its side.
            for face in faces.iter().filter(|face| face.hides(camera, figure.pos, reach)) {
                walls::draw_wall(frame, camera, face, scene);
            }
        }
        if is_behind_glass {
            walls::draw_glass(frame, camera, scene);
        }
    }
    for figure in figures.iter().filter(|_| camera.is_large()) {
        figure.draw_name(frame, camera, scene);
    }
    visor::draw(frame, camera, alias, scene);
}
