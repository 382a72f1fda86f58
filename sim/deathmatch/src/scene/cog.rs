//! Cogs from above: the living, the wrecks, and the ghosts of enemies that are remembered.

use tickreel_core::{Angle, PX, Vec2, scene::Scene};

use super::{
    art::{self, Stamp},
    frame::{Frame, Pose, fade},
    palette::{INK, WHITE},
};
use crate::{Alias, Team};

pub(super) fn draw_living(frame: &Frame, scene: &mut Scene) {
    for (alias, _) in frame.game.living() {
        if frame.shows(alias) {
            draw_body(frame, alias, scene);
        }
    }
}

fn draw_body(frame: &Frame, alias: Alias, scene: &mut Scene) {
    let (Pose { pos, aim }, radius, team) = (frame.pose(alias), frame.radius(), alias.team());
    let (stamp, color) = (Stamp { origin: pos, axis: aim.times(radius) }, frame.colors.team(team));
    if frame.followed.is_some_and(|followed| followed.cog == Some(alias)) {
        scene.ring(pos, radius * 8 / 5, frame.colors.text.alpha(200), frame.dots(3) / 2);
    }

    // The wheel turns as the cog travels, so that it seems to roll.
    let roll = if frame.look.calm { aim } else { Angle(((pos.x + pos.y) * 2) as u16) };
    art::outlined(art::wheel(team, pos, roll, radius), color, radius / 8, scene);
    let gun = [[185, 9], [150, 9], [146, 17], [40, 17]];
    art::outlined(stamp.mirrored(&gun), WHITE.mixed(INK, 25), radius / 10, scene);

    let (helmet, visor): (&[_], &[_]) = match team {
        Team::Red => (
            &[[80, 0], [36, 50], [-22, 54], [-50, 32], [-60, 0]],
            &[[68, 0], [32, 42], [8, 44], [38, 0]],
        ),
        Team::Blue => (
            &[[60, 30], [40, 54], [-24, 56], [-48, 40], [-58, 16]],
            &[[52, 28], [36, 46], [14, 46], [24, 22]],
        ),
    };
    art::outlined(stamp.mirrored(helmet), color.mixed(WHITE, 72), radius / 12, scene);
    scene.fill(stamp.mirrored(visor), INK);
    scene.line(stamp.at(6, 0), stamp.at(-46, 0), color, radius / 5);

    let (left, whole) = (frame.game.cog(alias).windup, frame.game.config.gun.windup_ticks);
    if left > 0 {
        let charge = 14 + 22 * (whole - left) / whole;
        scene.disc(stamp.at(185, 0), radius * charge as i32 / 100, frame.colors.flash);
    }
}

pub(super) fn draw_absent(frame: &Frame, scene: &mut Scene) {
    let (radius, colors) = (frame.radius(), &frame.colors);
    for alias in Alias::ALL {
        let (cog, team) = (frame.game.cog(alias), alias.team());
        let color = colors.team(team);
        if !cog.is_alive() && frame.shows(alias) {
            let hollow = colors.floor.mixed(color, 22);
            scene.fill(art::wheel(team, cog.pos, cog.aim.angle(), radius), hollow);
            art::skull(cog.pos, radius * 62 / 100, colors.strong(color), hollow, scene);
        } else if let Some((at, alpha)) = ghost(frame, alias) {
            let outline = art::wheel(team, at, Angle(0), radius);
            scene.fill(outline.clone(), colors.floor.alpha(alpha));
            scene.stroke(outline, color.alpha(alpha), frame.dots(1).max(PX));
            scene.text(at, radius * 5 / 4, "?", colors.strong(color).alpha(alpha));
        }
    }
}

/// Where an enemy that is out of sight is remembered to be, and how vividly.
pub(super) fn ghost(frame: &Frame, alias: Alias) -> Option<(Vec2, u8)> {
    let followed = frame.followed.filter(|_| !frame.shows(alias))?;
    let (at, tick) = followed.sighting(frame.game, alias)?;
    let memory = frame.game.config.sight.memory_ticks as i32;
    // It never fades out whole, since it counts for as long as it is remembered.
    Some((at, fade(frame.age(tick), memory * 2 + 1)?))
}
