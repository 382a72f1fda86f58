//! What is fixed to a cog's view: its gun, its sight, and the signs of hitting and being hit.

use alloc::format;

use tickreel_core::{
    Game, PX, Vec2,
    scene::{Paint, Scene, Shape},
};

use super::camera::Camera;
use crate::{
    Alias, Event,
    scene::{
        art::{self, Stamp},
        frame::{Frame, fade},
        palette::{INK, WHITE},
    },
};

pub(super) fn draw(frame: &Frame, camera: &Camera, alias: Alias, scene: &mut Scene) {
    let (colors, screen, calm) = (&frame.colors, camera.screen, frame.look.calm);
    let (size, sight) = (screen.size().y / 5, 2 * PX + screen.size().y / 70);
    let mut gun = Stamp::upright(Vec2::new(camera.centre.x, screen.max.y), size);
    for (age, event) in frame.events() {
        let Some(alpha) = fade(age, 9) else { continue };
        match *event {
            Event::Shot { by, .. } if by == alias && !calm => {
                gun.origin.y += size * i32::from(alpha) / 900;
                if let Some(alpha) = fade(age, 4) {
                    let muzzle = Stamp::upright(gun.at(118, 0), size * 2 / 3);
                    art::muzzle_flash(muzzle, colors.flash.alpha(alpha), scene);
                }
            }
            Event::Hit { by, .. } if by == alias => {
                art::hit_mark(
                    camera.centre,
                    [2 * sight, 4 * sight],
                    colors.flash.alpha(alpha),
                    scene,
                );
            }
            Event::Hit { by, victim, .. } if victim == alias && !calm => {
                let (color, radius) = (colors.team(by.team()), screen.size().x * 2 / 3);
                let (inner, outer) = (color.alpha(0), color.alpha(alpha / 4 * 3));
                let glow = Paint::Glow { centre: camera.centre, radius, inner, outer };
                scene.paint(Shape::Rect { rect: screen, radius: 0 }, glow);
            }
            _ => {}
        }
    }

    let (rim, steel) = (size / 40, colors.wall.mixed(INK, 55));
    art::outlined(
        gun.mirrored(&[[112, 9], [106, 13], [50, 19]]),
        steel.mixed(WHITE, 30),
        rim,
        scene,
    );
    art::outlined(gun.mirrored(&[[72, 18], [60, 30], [-10, 52]]), steel, rim, scene);
    scene.fill(gun.mirrored(&[[66, 6], [-10, 15]]), colors.team(alias.team()));
    // In a thumbnail, the sight would hide what it is on.
    if camera.is_large() {
        let is_charging = frame.game.cog(alias).windup > 0;
        let color = if is_charging { colors.flash } else { colors.text.alpha(150) };
        scene.ring(camera.centre, sight, color, PX + sight / 12);
    }
}

/// A dead cog sees nothing.
pub(super) fn draw_down(frame: &Frame, camera: &Camera, alias: Alias, scene: &mut Scene) {
    let (color, size) = (frame.colors.team(alias.team()), camera.screen.size().y / 5);
    let dark = frame.colors.floor.mixed(color, 14);
    scene.block(camera.screen, 0, dark);
    art::skull(camera.centre, size, color, dark, scene);
    if camera.is_large() {
        let ticks = frame.game.cog(alias).respawn_at.since(frame.game.tick());
        let text = format!("Back in {} s", ticks.div_ceil(frame.game.ticks_per_second()));
        scene.text(
            camera.centre + Vec2::new(0, size * 3 / 2),
            size / 5 + 6 * PX,
            &text,
            frame.colors.text,
        );
    }
}
