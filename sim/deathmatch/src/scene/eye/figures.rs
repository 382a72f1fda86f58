//! Cogs and med kits, seen from the front.

use alloc::vec::Vec;

use tickreel_core::{Angle, PX, Rect, UNIT, Vec2, scene::Scene};

use super::camera::Camera;
use crate::{
    Alias, Event, Team,
    scene::{
        art::{self, Stamp},
        frame::{Frame, fade},
        labels::haloed,
        palette::{INK, WHITE},
    },
};

/// A figure is drawn as if no nearer than this, or one that is touching would blot out the view.
const NEAREST: i32 = 36 * PX;

pub(super) struct Figure {
    pub(super) pos: Vec2,
    pub(super) is_behind_glass: bool,
    /// A med kit has none.
    cog: Option<Alias>,
}

/// What a cog sees in front of it, furthest first.
pub(super) fn in_sight(frame: &Frame, camera: &Camera, alias: Alias) -> Vec<Figure> {
    let (game, mut figures) = (frame.game, Vec::<Figure>::new());
    let mut add = |seen_at, pos, cog| {
        let depth = camera.depth(pos);
        if depth > 6 * PX && game.sees(game.cog(alias), seen_at) {
            let place = figures.partition_point(|other| camera.depth(other.pos) > depth);
            let is_behind_glass = !game.board.glass.is_clear(camera.pos, pos);
            figures.insert(place, Figure { pos, is_behind_glass, cog });
        }
    };
    for (other, cog) in game.living() {
        add(cog.pos, frame.pose(other).pos, Some(other));
    }
    for (_, at) in game.present_medkits() {
        add(at, at, None);
    }
    figures
}

impl Figure {
    /// Its middle on the screen, and its radius.
    pub(super) fn place(&self, camera: &Camera) -> (Vec2, i32) {
        let depth = camera.depth(self.pos);
        let pos = camera.pos + (self.pos - camera.pos).scaled(depth.max(NEAREST), depth);
        let (foot, middle) = (camera.project(pos, 0), camera.project(pos, 11));
        // At its true size, a cog across the board would be a speck.
        let least = 4 * PX + camera.screen.size().y / 110;
        (middle, (foot.y - middle.y).max(least).min(1000 * PX))
    }

    pub(super) fn draw(&self, frame: &Frame, camera: &Camera, scene: &mut Scene) {
        let (middle, size) = self.place(camera);
        let shadow = Rect::around(middle + Vec2::new(0, size), Vec2::new(size, size / 6));
        scene.block(shadow, size / 6, INK.alpha(70));
        if let Some(alias) = self.cog {
            draw_cog(frame, camera, alias, Stamp::upright(middle, size), scene);
        } else {
            art::medkit(middle + Vec2::new(0, size / 4), size * 3 / 4, frame.colors.health, scene);
        }
    }

    pub(super) fn draw_name(&self, frame: &Frame, camera: &Camera, scene: &mut Scene) {
        let (Some(alias), (middle, size)) = (self.cog, self.place(camera)) else { return };
        let above = middle - Vec2::new(0, size * 215 / 100 + 11 * PX);
        let color = frame.colors.strong(frame.colors.team(alias.team()));
        haloed(frame, above, 13 * PX, alias.call_sign(), color, scene);
    }
}

fn draw_cog(frame: &Frame, camera: &Camera, alias: Alias, stamp: Stamp, scene: &mut Scene) {
    let (team, pose, size) = (alias.team(), frame.pose(alias), -stamp.axis.y);
    let (color, rim) = (frame.colors.team(team), (size / 14).max(PX / 2));
    let roll = Angle(if frame.look.calm { 0 } else { ((pose.pos.x + pose.pos.y) * 2) as u16 });
    art::outlined(art::wheel(team, stamp.origin, roll, size), color, rim, scene);
    scene.disc(stamp.origin, size * 2 / 5, color.mixed(INK, 45));

    let (helmet, visor): (&[_], &[_]) = match team {
        Team::Red => (
            &[[215, 0], [168, 38], [132, 70], [72, 60], [52, 0]],
            &[[116, 0], [136, 46], [106, 42], [86, 0]],
        ),
        Team::Blue => {
            (&[[188, 26], [176, 54], [150, 68], [68, 68], [56, 50]], &[[140, 46], [102, 46]])
        }
    };
    art::outlined(stamp.mirrored(helmet), color.mixed(WHITE, 72), rim, scene);
    scene.line(stamp.at(180, 0), stamp.at(152, 0), color, size / 5);

    // Its visor and gun show which way it faces: `x` is toward the camera.
    let facing = (pose.aim - Angle::of(camera.pos - pose.pos)).unit();
    let aside = |percent: i32| facing.y * percent / UNIT;
    if facing.x > -UNIT / 4 {
        scene.fill(Stamp { origin: stamp.at(0, aside(20)), ..stamp }.mirrored(visor), INK);
        scene.line(stamp.at(10, aside(30)), stamp.at(10, aside(150)), INK, size / 2);
        scene.disc(stamp.at(10, aside(150)), size / 8, WHITE.mixed(INK, 35));
    }
    for (age, event) in frame.events() {
        if matches!(*event, Event::Shot { by, .. } if by == alias)
            && let Some(alpha) = fade(age, 4).filter(|_| !frame.look.calm)
        {
            let muzzle = Stamp { origin: stamp.at(0, aside(150)), ..stamp };
            art::muzzle_flash(muzzle, frame.colors.flash.alpha(alpha), scene);
        }
    }
}
