//! Med kits, and the short-lived marks of what just happened.

use tickreel_core::{
    Angle, PX, Rect, Vec2,
    scene::{Color, Paint, Scene, Shape},
};

use super::{palette, tenths};
use crate::{Deathmatch, Event};

pub(super) fn draw_medkits(game: &Deathmatch, scene: &mut Scene) {
    for (&at, &from) in game.board.medkits.iter().zip(&game.state.medkits_from) {
        let case = Shape::Rect { rect: Rect::around(at, Vec2::px(8, 8)), radius: 3 * PX };
        let cross = if from <= game.tick() {
            glow(at, 22 * PX, palette::HEALTH.alpha(90), scene);
            scene.fill(case, palette::WHITE);
            Color::rgb(0x14a85a)
        } else {
            scene.stroke(case, palette::HEALTH.alpha(60), PX);
            palette::HEALTH.alpha(40)
        };
        for half in [Vec2::new(tenths(55), 2 * PX), Vec2::new(2 * PX, tenths(55))] {
            scene.fill(Shape::Rect { rect: Rect::around(at, half), radius: 0 }, cross);
        }
    }
}

/// Draws an event that is `age` ticks old, if it still shows.
pub(super) fn draw_event(event: &Event, age: i32, scene: &mut Scene) {
    // From full strength down to nothing over `ticks`.
    let fade = |ticks: i32| (age < ticks).then(|| (255 * (ticks - age) / ticks) as u8);
    let ring = |at, radius: i32| Shape::Circle { centre: Vec2::pixel_centre(at), radius };
    match *event {
        Event::Shot { by, from, to, hit } => {
            let Some(alpha) = fade(8) else { return };
            let (from, to) = (Vec2::pixel_centre(from), Vec2::pixel_centre(to));
            scene.line(from, to, palette::team(by.team()).alpha(alpha / 2), tenths(50 - 4 * age));
            scene.line(from, to, palette::team_light(by.team()).alpha(alpha), tenths(17));
            if let Some(alpha) = fade(3) {
                let muzzle = from + Angle::of(to - from).times(20 * PX);
                glow(muzzle, 16 * PX, palette::FLASH.alpha(alpha), scene);
            }
            if hit.is_none() {
                glow(to, 8 * PX, palette::FLASH.alpha(alpha), scene);
            }
        }
        Event::Hit { at, .. } => {
            let Some(alpha) = fade(7) else { return };
            scene.stroke(ring(at, (13 + age) * PX), palette::FLASH.alpha(alpha), 2 * PX);
        }
        Event::Kill { victim, at, .. } => {
            let Some(alpha) = fade(20) else { return };
            // Quick at first and then slowing, like thrown debris.
            let reach = 12 * PX + age * (40 - age) * PX / 11;
            let (centre, color) = (Vec2::pixel_centre(at), palette::team(victim.team()));
            glow(centre, 44 * PX, color.alpha(alpha / 2), scene);
            for shard in (0..10).map(|n| Angle::degrees(36 * n + at[0])) {
                let (near, far) = (shard.times(reach - 7 * PX), shard.times(reach));
                scene.line(centre + near, centre + far, color.alpha(alpha), tenths(24));
            }
        }
        Event::Medkit { at, .. } => {
            let Some(alpha) = fade(14) else { return };
            scene.stroke(ring(at, (10 + 2 * age) * PX), palette::HEALTH.alpha(alpha), 3 * PX);
        }
        Event::Respawn { cog, at } => {
            let Some(alpha) = fade(12) else { return };
            let color = palette::team_light(cog.team()).alpha(alpha);
            scene.stroke(ring(at, (36 - 2 * age) * PX), color, 2 * PX);
        }
        _ => {}
    }
}

fn glow(centre: Vec2, radius: i32, color: Color, scene: &mut Scene) {
    let paint = Paint::Glow { centre, radius, inner: color, outer: color.alpha(0) };
    scene.paint(Shape::Circle { centre, radius }, paint);
}
