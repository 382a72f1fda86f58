//! Whatever stands, walks or flies on a lawn, lane by lane from the back.

use alloc::vec::Vec;

use tickreel_core::{PX, Vec2, scene::Color};

use super::{
    LANE, Moment,
    figure::{Figure, Pose},
    foot, ground_at,
    organ::{EMBER, FROST, RIND, SPORE, VENOM, charged, fruit},
    pen::{INK, Pen, WHITE, swing},
    zombie::{self, Gait},
};
use crate::{
    Foe,
    battle::{PARKED, ROLL},
    genome::Kind,
    lawn::{LANES, LOB_TICKS, Lawn, Plant, Setting, Shot, Zombie},
};

/// How far above the ground a shot settles: a low one, and a high one.
const FLIGHT: [i32; 2] = [44 * PX, 68 * PX];
const PUFF_TICKS: i32 = 16;

pub(super) struct Field<'a> {
    pub(crate) pen: Pen<'a>,
    pub(crate) setting: Setting<'a>,
    /// One for each packet.
    pub(crate) figures: &'a [Figure],
    pub(crate) now: Moment,
    pub(crate) shows_health: bool,
}

impl Field<'_> {
    pub(super) fn draw(&self, lawn: &Lawn, barrows: &[Option<i32>]) {
        for lane in 0..LANES {
            let plants = lawn.plants.iter().filter(|plant| plant.tile.lane == lane);
            plants.for_each(|plant| self.plant(plant));
            let mut zombies: Vec<_> = lawn.zombies.iter().filter(|it| it.lane == lane).collect();
            // The largest go behind, and then those that came last.
            zombies.sort_unstable_by_key(|it| (-zombie::size(it.foe), -it.x, it.id));
            zombies.into_iter().for_each(|zombie| self.zombie(zombie));
            if let Some(&Some(x)) = barrows.get(usize::from(lane)) {
                let x = if x > PARKED { self.now.back(x, ROLL) } else { x };
                barrow(self.pen.at_fine(ground_at(x, lane)), x / PX);
            }
        }
        lawn.shots.iter().for_each(|shot| self.shot(shot));
    }

    fn plant(&self, plant: &Plant) {
        let (traits, figure) =
            (self.setting.traits(plant.packet), &self.figures[usize::from(plant.packet)]);
        let pen = self.pen.at_fine(foot(plant.tile));
        let offset = 53 * i32::from(plant.tile.column) + 97 * i32::from(plant.tile.lane);
        let rests: Vec<_> =
            traits.weapons.iter().map(|it| it.gene).zip(plant.rests.iter().copied()).collect();
        let pose = Pose {
            sway: swing(self.now.sway(3) + offset, 9),
            rests: &rests,
            is_blinking: (self.now.sway(1) + offset) % 130 < 4,
            is_ailing: 2 * plant.health < traits.health,
        };
        // It springs up a little too far, and settles.
        let growth = [70, 85, 100, 110, 113, 110, 105]
            .get(usize::from(plant.age))
            .filter(|_| self.now.is_moving);
        let flash = if self.now.is_calm { 0 } else { 9 * i32::from(plant.sting) };
        figure.draw(pen.scaled(*growth.unwrap_or(&100)).tinted(WHITE, flash), pose);

        for (weapon, &rest) in traits.weapons.iter().zip(&plant.rests) {
            if weapon.kind == Kind::Puff && i32::from(rest) < PUFF_TICKS.min(weapon.period.into()) {
                let cloud = pen.at_fine(figure.head(weapon.gene)).flipped(weapon.is_backward);
                let (age, color) =
                    (i32::from(rest) + 1, charged(Color::rgb(SPORE), weapon.elements));
                for along in 1..=5 {
                    let x = 14 + weapon.reach / PX * along / 5 * age.min(10) / 11;
                    let y = LANE * weapon.lane * x.min(100) / 100 + swing(70 * along, 8);
                    cloud.faded(75 - 4 * age).dot(x, y, 7 + 2 * along + age / 2, color);
                }
            }
        }
        self.health(pen.at(0, 12), plant.health, traits.health, Color::rgb(0x58d058));
    }

    fn zombie(&self, it: &Zombie) {
        let config = self.setting.config;
        let x = self.now.back(it.x, it.moved);
        // Those in one lane keep to lines of their own, so that a crowd can be counted.
        let pen = self.pen.at_fine(ground_at(x, it.lane)).at(0, (it.id % 13 * 7 % 13) as i32 - 4);
        let (whole, size) = (config.zombie(it.foe)[0], zombie::size(it.foe));
        let stride =
            x / size * if it.foe == Foe::Sprinter { 3 } else { 5 } / 2 + 37 * (it.id % 7) as i32;
        let body = pen.flipped(!it.is_turned);
        if it.is_under {
            return zombie::draw_molehill(body, stride);
        }
        let bite = (it.chew > 0).then(|| 256 * i32::from(it.chew) / i32::from(it.mouthful(config)));
        let body = body
            .tinted(FROST.mixed(Color::rgb(0x3f7fff), 45), if it.chill > 0 { 38 } else { 0 })
            .tinted(VENOM, if it.poison > 0 { 26 } else { 0 })
            .tinted(WHITE, if self.now.is_calm { 0 } else { 8 * i32::from(it.sting) });
        zombie::draw(
            body,
            it.foe,
            Gait { stride, bite, health: 100 * it.health / whole, has_door: it.door > 0 },
        );
        if it.burn > 0 {
            let flame = pen.scaled(size).at(8, -44).leaning(swing(self.now.sway(24) + stride, 50));
            flame.blob(&[(0, -30), (0, -30), (12, -4), (0, 6), (-12, -4)], EMBER);
        }
        let top = 112 * size / 100 + if it.foe == Foe::Balloonist { zombie::ALOFT } else { 0 };
        self.health(pen.at(0, -top), it.health, whole, Color::rgb(0xf0584a));
    }

    fn health(&self, pen: Pen, health: i32, whole: i32, color: Color) {
        if self.shows_health && health < whole {
            pen.block([-20, -3, 40, 6], 0, INK.alpha(190));
            pen.block([-19, -2, 38 * health / whole + 1, 4], 0, color);
        }
    }

    fn shot(&self, shot: &Shot) {
        let weapon = self.setting.weapon(shot);
        let muzzle = foot(shot.from) + self.figures[usize::from(shot.packet)].head(weapon.gene);
        let age = self.now.back(256 * i32::from(shot.age), 256).max(0);
        let between = |to: Vec2, of: i32| muzzle + (to - muzzle).scaled(age.min(of), of);
        if weapon.kind == Kind::Gourd {
            let whole = 256 * i32::from(LOB_TICKS);
            let rise = Vec2::new(0, age * (whole - age).max(0) / whole * (4 * 72 * PX / whole));
            let at = between(ground_at(shot.x, shot.lane) - Vec2::px(0, 70), whole) - rise;
            return fruit(
                self.pen.at_fine(at).turned(-age / 20),
                charged(Color::rgb(RIND), weapon.elements),
            );
        }
        let level = ground_at(self.now.back(shot.x, weapon.velocity()), shot.lane)
            - Vec2::new(0, FLIGHT[usize::from(weapon.is_high)]);
        // It keeps some of its muzzle's height, so that two from one plant do not look like one.
        let own = (muzzle.y - foot(shot.from).y + FLIGHT[0]).clamp(-36 * PX, 24 * PX) / 3;
        let x = if weapon.is_backward {
            level.x.min(muzzle.x - 16 * PX)
        } else {
            level.x.max(muzzle.x + 16 * PX)
        };
        let pen = self
            .pen
            .at_fine(Vec2::new(x, between(level + Vec2::new(0, own), 8 * 256).y))
            .flipped(weapon.is_backward);
        if weapon.kind == Kind::Needle {
            pen.limb([(-11, 0), (11, 0)], 4, charged(Color::rgb(0xfff3cf), weapon.elements));
        } else {
            pen.ball(
                0,
                0,
                if weapon.damage > 30 { 9 } else { 7 },
                charged(Color::rgb(0x6fcf30), weapon.elements),
            );
        }
    }
}

fn barrow(pen: Pen, rolled: i32) {
    pen.limb([(-38, -38), (-14, -18), (22, -10)], 4, Color::rgb(0x96643a));
    pen.line(&[(-16, -18), (-19, -1)], 3, Color::rgb(0x4a4a52));
    pen.shard(&[(-24, -38), (30, -38), (14, -16), (-17, -18)], Color::rgb(0xe0483c));
    pen.ball(20, -10, 10, Color::rgb(0x4a4a52));
    pen.at(20, -10).turned(-5 * rolled).lines(
        &[[(-6, 0), (6, 0)], [(0, -6), (0, 6)]],
        2,
        Color::rgb(0xd8d8d8),
    );
}
