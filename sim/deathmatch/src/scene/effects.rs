//! Med kits, and the short-lived marks of what just happened.

use tickreel_core::{Angle, Vec2, scene::Scene};

use super::{
    art::{self, Stamp},
    frame::{Frame, TICK, fade},
};
use crate::Event;

pub(super) fn draw_medkits(frame: &Frame, scene: &mut Scene) {
    let (game, color, half) = (frame.game, frame.colors.health, frame.radius() * 2 / 3);
    for (&at, &from) in game.board.medkits.iter().zip(&game.state.medkits_from) {
        if from <= game.tick() && frame.sees(at) {
            scene.glow(at, 3 * half, color.alpha(90));
            art::medkit(at, half, color, scene);
        } else {
            // Every seat has the sites on its map.
            art::plus(at, half, color.alpha(80), scene);
        }
    }
}

pub(super) fn draw_events(frame: &Frame, scene: &mut Scene) {
    for (age, event) in frame.events() {
        draw_event(frame, event, age, scene);
    }
}

/// Gives `None` for an event that has faded, or that the spectator may not know of.
fn draw_event(frame: &Frame, event: &Event, age: i32, scene: &mut Scene) -> Option<()> {
    let (colors, radius, calm) = (&frame.colors, frame.radius(), frame.look.calm);
    let known =
        |cog, at| Some(Vec2::pixel_centre(at)).filter(|&at| frame.is_friend(cog) || frame.sees(at));
    // A length in percent of a cog's radius, which grows by so many at each tick.
    let grown = |percent: i32, pace: i32| {
        radius * (percent + if calm { 3 * pace } else { pace * age / TICK }) / 100
    };
    match *event {
        Event::Shot { by, from, to, hit } => {
            // Where a teammate's shot ends could give away an enemy that only it has seen.
            let (alpha, [from, to]) = (fade(age, 8)?, [from, to].map(Vec2::pixel_centre));
            if !frame.looks_through(by) && !frame.sees(from) {
                return None;
            }
            let (color, axis) = (colors.team(by.team()), Angle::of(to - from).times(radius));
            scene.line(from, to, color.alpha(alpha / 3), radius * 2 / 5);
            scene.line(from, to, colors.strong(color).alpha(alpha), radius / 7);
            if hit.is_none() {
                scene.glow(to, radius * 2 / 3, colors.flash.alpha(alpha));
            }
            let flash = colors.flash.alpha(fade(age, 4).filter(|_| !calm)?);
            art::muzzle_flash(Stamp { origin: from + axis * 2, axis }, flash, scene);
        }
        Event::Hit { victim, at, .. } => {
            let (color, at) = (colors.flash.alpha(fade(age, 9)?), known(victim, at)?);
            art::hit_mark(at, [grown(130, 5), grown(205, 5)], color, scene);
        }
        Event::Kill { victim, at, .. } => {
            let (alpha, centre) = (fade(age, 20)?, known(victim, at)?);
            let color = colors.team(victim.team());
            scene.glow(centre, 4 * radius, color.alpha(alpha / 2));
            // Quick at first and then slowing, like thrown debris.
            let reach = grown(100, 30 - 3 * age / (4 * TICK));
            for n in 0..if calm { 0 } else { 10 } {
                let shard = Angle::degrees(36 * n + at[0]);
                let (near, far) = (shard.times(reach - radius / 2), shard.times(reach));
                scene.line(centre + near, centre + far, color.alpha(alpha), radius / 5);
            }
        }
        Event::Medkit { by, at, .. } => {
            let color = colors.health.alpha(fade(age, 14)?);
            scene.ring(known(by, at)?, grown(90, 16), color, radius / 4);
        }
        Event::Respawn { cog, at } => {
            let color = colors.strong(colors.team(cog.team())).alpha(fade(age, 12)?);
            scene.ring(known(cog, at)?, grown(300, -16), color, radius / 6);
        }
        _ => {}
    }
    Some(())
}
